import { countsOf } from '../model/maps.ts';
import { linesOf } from '../model/text.ts';
import type { OutlineEntry } from './source.ts';
import { lineFinder } from './spans.ts';
import type { Token } from './tokens.ts';
import { isWordFor } from './vocabulary.ts';

interface Side {
  source?: { text: string; tokens: Token[] };
  others: OutlineEntry[];
}

function assignsToMember(tokens: Token[], at: number): boolean {
  return tokens[at]?.text === '=' && (tokens[at - 1]?.text === ']' || tokens[at - 2]?.text === '.');
}

/** What may outlast a test: the code that runs as the file loads, and the lines that set a member or make a stub. */
function writesOf({ source, others }: Side): string[] {
  const { text = '', tokens = [] } = source ?? {};
  const lines = linesOf(text).map((line) => line.trim());
  const lineOf = lineFinder(text);
  const writes = (token: Token, at: number) =>
    token.kind === 'name' ? isWordFor('stubbing', token.text) : assignsToMember(tokens, at);
  return [
    ...others.filter(({ reach, scope }) => reach === 'all' || (reach === 'scope' && !scope)).map(({ form }) => form),
    ...tokens.filter(writes).map(({ from }) => lines[lineOf(from) - 1] ?? ''),
  ];
}

/** Whether an edit of a test file adds code that may change what later tests of the same process see. */
export function leavesState(base: Side, head: Side): boolean {
  const known = countsOf(writesOf(base));
  return [...countsOf(writesOf(head))].some(([write, count]) => count > (known.get(write) ?? 0));
}
