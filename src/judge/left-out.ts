import { isDeepStrictEqual } from 'node:util';
import { leftOutOf, type Run, trimmedSearches } from '../model/evidence.ts';
import { testId } from '../model/test-id.ts';
import { type History, outcomeOf } from './history.ts';

/** A control makes a search that left tests out again after the repair, so that the two runs differ by the repair alone. */
function isControlOf(search: Run, run: Run): boolean {
  const isAlike = isDeepStrictEqual([leftOutOf(run), run.selection], [leftOutOf(search), search.selection]);
  return run.purpose.kind === 'trial' && run.side === 'after' && isAlike;
}

/** Whether the test ran without other tests before the repair, and no control shows that the repair alone turns it. */
export function mayNeedLeftOutTests({ id, before, after }: History, runs: readonly Run[]): boolean {
  const searches = trimmedSearches(runs);
  const ranWithoutThem = searches.some(({ overlay }) => before.some(({ run }) => run.overlay === overlay));
  // A test that fails on the head as it is has its reason from another rule.
  if (!ranWithoutThem || outcomeOf(after) === 'failed') return false;
  const statusIn = ({ report }: Run) => report?.cases.find((test) => testId(test) === id)?.status;
  const isTurnedByRepair = (search: Run) =>
    statusIn(search) === 'failed' && runs.some((run) => isControlOf(search, run) && statusIn(run) === 'passed');
  return !searches.some(isTurnedByRepair);
}
