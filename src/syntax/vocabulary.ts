import { SYNTAXES } from './languages.ts';
import type { Vocabulary } from './source.ts';

/** Whether any language has the word for this job. A token does not know its language, and libraries borrow names. */
export function isWordFor(job: keyof Vocabulary, word: string | undefined): boolean {
  return word !== undefined && SYNTAXES.some(({ vocabulary }) => vocabulary[job].some((words) => words.test(word)));
}
