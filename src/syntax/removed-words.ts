import { countsOf } from '../model/maps.ts';
import type { SourceEdit } from './languages.ts';
import { wordsIn } from './tokens.ts';

/** The words that some repaired file has fewer of than before, in lower case. */
export function findRemovedWords(repairs: SourceEdit[]): string[] {
  const countsIn = (text = '') => countsOf(wordsIn(text.toLowerCase().replace(/[_$]/g, ' ')));
  const removed = repairs.flatMap(({ base, head }) => {
    const left = countsIn(head);
    return [...countsIn(base)].flatMap(([word, count]) => (count > (left.get(word) ?? 0) ? word : []));
  });
  return [...new Set(removed)];
}
