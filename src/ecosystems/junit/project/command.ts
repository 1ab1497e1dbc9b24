import { UsageError } from '../../../model/errors.ts';
import type { Command } from '../../../model/scalars.ts';
import type { Suite } from '../../../model/suite.ts';
import { plainWordsOf } from '../../../shell/parse.ts';

/** Stands for the chosen tests. What follows the colon joins them; without it the word is repeated for each. */
export const TEST_PLACEHOLDER = /(?<!\$)\{(files|classes|names)(?::([^{}]+))?\}/;
/** Stands for the path of a script that wasred brings along. */
export const SCRIPT_PLACEHOLDER = /(?<!\$)\{(rspec_reporter|minitest_runner|gradle_settings)\}/;

const PLACEHOLDER = new RegExp(`${TEST_PLACEHOLDER.source}|${SCRIPT_PLACEHOLDER.source}`, 'g');
const hasPlaceholder = (text: string) => text.search(PLACEHOLDER) >= 0;

/** Parts a line before the first word with a placeholder. A shell would take the braces and `|` for its own. */
function splitLine(line: string): [start: string, words: string[] | undefined] {
  const start = line.slice(0, line.search(PLACEHOLDER)).replace(/\S*$/, '');
  const placeholders: string[] = [];
  const rest = line.slice(start.length).replace(PLACEHOLDER, (text) => `@@${placeholders.push(text) - 1}@@`);
  const words = plainWordsOf(`program ${rest}`)?.slice(1);
  return [start.trim(), words?.map((word) => word.replace(/@@(\d+)@@/g, (text, at) => placeholders[at] ?? text))];
}

/** The words from the first placeholder on become the suite's `targets`, which each run fills in and adds. */
export function splitCommand(command: Command): Pick<Suite, 'command' | 'targets'> {
  if (![command].flat().some(hasPlaceholder)) return { command, targets: [] };
  const at = [command].flat().findIndex(hasPlaceholder);
  const [start, targets] = typeof command === 'string' ? splitLine(command) : [command.slice(0, at), command.slice(at)];
  if (start.length === 0 || !targets)
    throw new UsageError(
      "A placeholder in a suite's `command` must come after the program, and only plain words may follow it.",
    );
  const last = typeof start === 'string' ? start.split(/\s/).at(-1) : start.at(-1);
  const isValueOfOption = last?.startsWith('-') && last !== '--' && !last.includes('=');
  if (isValueOfOption && /^\{(classes|names)\b/.test(targets[0] ?? ''))
    throw new UsageError(
      `A run of the whole suite leaves out ${targets[0]}, and ${last} would lack its value. Write ${last}=${targets[0]} in the suite's \`command\`, or put -- between them.`,
    );
  return { command: start, targets };
}
