import { tallyNearMisses } from '../../model/near-miss.ts';
import type { Result } from '../../model/result.ts';
import { type Block, blocks, fence, folded } from '../markdown.ts';
import { notListed } from '../phrase.ts';
import type { Headline } from '../view/headline.ts';
import { diffOf } from '../view/near-misses.ts';
import { shortPatch, shortRegressionTests } from '../view/patch.ts';
import { placeOf } from '../view/remarks.ts';
import { visibleLine, visiblePatch } from '../visible.ts';
import type { Room } from './fit.ts';

function fenced(patch: string | undefined, room: Room): Block {
  return !!patch?.trim() && room.block > 0 && fence(visiblePatch(patch), room.block, 'diff');
}

export function foldedDiff(title: string, patch: string, room: Room): Block {
  return folded(title, fenced(patch, room));
}

export function openIfShort(title: string, patch: string, room: Room): Block {
  const open = fenced(shortPatch(patch), room);
  return open ? blocks(`${title}:`, open) : foldedDiff(title, patch, room);
}

/** The part of the test set's diff that is shown at once, and a fold with the whole diff if that part is not all of it. */
export function testDiff(patch: string, result: Result | null, { reasons }: Headline, room: Room) {
  const whole = foldedDiff('The test’s diff', patch, room);
  // Under a block the cause matters more than the test, unless the cause is a question about it.
  if (!result || reasons.some(({ code }) => code !== 'ambiguous_requirement')) return { open: undefined, fold: whole };
  const all = fenced(shortPatch(patch), room);
  if (all) return { open: all, fold: undefined };
  const part = fenced(shortRegressionTests(patch, result), room);
  return { open: part && blocks(part, 'The test set has more than this. Its whole diff is below.'), fold: whole };
}

/** Each near miss that passes. They are shown unfolded when a notice rests on them. */
export function passingNearMisses({ nearMisses, notices }: Result, room: Room) {
  const { passed } = tallyNearMisses(nearMisses);
  const shown = passed.slice(0, room.items);
  const lines = shown.flatMap((one) => [`@@ ${visibleLine(placeOf(one), room.line)} @@`, ...diffOf(one)]);
  const diff = fenced(lines.join('\n'), room);
  const body = diff && blocks(diff, notListed(passed.length - shown.length, 'near miss', 'near misses'));
  const title = passed.length > 1 ? `The ${passed.length} near misses that pass` : 'The near miss that passes';
  return notices.some(({ code }) => code === 'weak_test')
    ? { open: body && blocks(`${title}:`, body), fold: undefined }
    : { open: undefined, fold: folded(title, body) };
}
