import { HANG_FACTOR, hungInATest, ranThrough } from '../judge/hang.ts';
import { isOnBase, selects } from '../judge/history.ts';
import { isWidest } from '../model/case.ts';
import type { Run } from '../model/evidence.ts';
import { durationMs } from '../model/process.ts';

type Order = Pick<Run, 'side' | 'purpose' | 'selection'>;

const LEAST_WAIT_MS = 5000;
/** The wait is longer than the judge asks for, since the load on the machine may rise before the last run. */
const WAIT_FACTOR = 1.5 * HANG_FACTOR;

/** How long to wait for tests that took `afterMs` after the repair. */
export function hangLimitFrom(afterMs: number): number {
  return Math.max(LEAST_WAIT_MS, WAIT_FACTOR * afterMs);
}

/** Once a test has hung before the repair, the limit for further runs of that side. It follows the latest run after. */
export function hangLimit(runs: readonly Run[], { side, purpose, selection }: Order): number | undefined {
  if (side !== 'before' || isOnBase({ purpose }) || !selection) return undefined;
  if (!runs.some((run) => run.purpose.kind === 'search' && hungInATest(run))) return undefined;
  const ranAsMuch = (run: Run) =>
    selection.scope === 'all' ? isWidest(run.selection) : selection.tests.every((test) => selects(run, test));
  const measured = runs.filter((run) => run.side === 'after' && run.overlay === null && ranThrough(run));
  const narrow = measured.filter((run) => run.selection?.scope === selection.scope);
  const like = narrow.findLast(ranAsMuch) ?? measured.findLast(ranAsMuch);
  return like && hangLimitFrom(durationMs(like));
}

/** A runner's own limit is for one test, so after such a hang the repeats say how long each test takes. */
export function timesTests(runs: readonly Run[], { purpose }: Order): boolean {
  const hung = ({ report }: Run) => report?.cases.some(({ failure }) => failure?.kind === 'hang');
  return purpose.kind === 'repeat' && runs.some((run) => run.side === 'before' && hung(run));
}
