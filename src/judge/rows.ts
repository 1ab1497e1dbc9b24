import { CONVENTIONS } from '../ecosystems/index.ts';
import type { TestRef } from '../model/case.ts';

const TABLE_NAME = /^\w+\[/;

const BARE_NUMBER = /^\d{1,3}(?=$|[:.)] )/;

/** The part of a title that stands for a row's place in its table. */
function numberIn(file: string): RegExp {
  const numbers = CONVENTIONS.rowNumbers.flatMap(({ number, onlyIn }) => (onlyIn?.test(file) === false ? [] : number));
  return new RegExp([...numbers, BARE_NUMBER].map(({ source }) => source).join('|'), 'g');
}

/** The start of the last title, if that marks the test as a row, as in `test_a[`. */
export function tableNameOf({ titles }: TestRef): string | undefined {
  return TABLE_NAME.exec(titles.at(-1) ?? '')?.[0];
}

/** The same for all the rows of one table. */
export function tableOf(test: TestRef): string {
  return [test.file, ...test.titles.slice(0, -1), tableNameOf(test)].join('\0');
}

export function withoutNumber({ file, titles }: TestRef): TestRef {
  return { file, titles: [...titles.slice(0, -1), titles.at(-1)?.replace(numberIn(file), '') ?? ''] };
}

export function isNumbered(row: TestRef): boolean {
  return row.titles.at(-1) !== withoutNumber(row).titles.at(-1);
}

export function wordsOfTitle(title: string): string[] {
  return title.replace(TABLE_NAME, '').match(/[\p{L}\p{N}]+/gu) ?? [];
}

function wordsOf({ titles }: TestRef): string[] {
  return wordsOfTitle(titles.at(-1) ?? '');
}

/**
 * Whether a test that vanished is a row made from data. Where its title does not mark it as a row, the repair has to
 * remove every word that tells it from the rows that are left.
 */
export function goesWithData(test: TestRef, rowsLeft: TestRef[], removedWords: string[]): boolean {
  if (tableNameOf(test)) return true;
  const common = new Set(rowsLeft.flatMap(wordsOf));
  const isExplained = (word: string) => common.has(word) || removedWords.includes(word.toLowerCase());
  return rowsLeft.length > 0 && wordsOf(withoutNumber(test)).every(isExplained);
}

/** The words of a row's title that are not just part of every title in its table. */
export function tellingWords(row: TestRef, others: TestRef[]): string[] {
  const common = others.map(wordsOf);
  return wordsOf(row).filter((word) => common.length === 0 || !common.every((words) => words.includes(word)));
}

/** Whether two rows of one table share a telling word. */
export function resemble(old: TestRef, next: TestRef, others: TestRef[]): boolean {
  const telling = tellingWords(old, others);
  const words = wordsOf(next);
  // In a title that is only the expected value, `7` becomes `007`.
  const [only = ''] = words.length === 1 && telling.length === 1 ? words : [];
  return telling.some((word) => words.includes(word) || (only !== '' && (only.includes(word) || word.includes(only))));
}
