import { countsOf } from '../model/maps.ts';
import type { OutlineEntry } from './source.ts';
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
  const lineAt = ({ from }: Token) => text.slice(text.lastIndexOf('\n', from) + 1, text.indexOf('\n', from) >>> 0);
  const writes = (token: Token, at: number) =>
    token.kind === 'name' ? isWordFor('stubbing', token.text) : assignsToMember(tokens, at);
  return [
    ...others.filter(({ reach, scope }) => reach === 'all' || (reach === 'scope' && !scope)).map(({ form }) => form),
    ...tokens.filter(writes).map((token) => lineAt(token).trim()),
  ];
}

/** Whether an edit of a test file adds code that may change what later tests of the same process see. */
export function leavesState(base: Side, head: Side): boolean {
  const known = countsOf(writesOf(base));
  return [...countsOf(writesOf(head))].some(([write, count]) => count > (known.get(write) ?? 0));
}
