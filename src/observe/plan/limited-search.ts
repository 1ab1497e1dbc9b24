import type { Entries } from '../../git/tree.ts';
import { ranThrough } from '../../judge/hang.ts';
import { runsFor } from '../../judge/rule.ts';
import { isWidest, type Selection } from '../../model/case.ts';
import type { Run } from '../../model/evidence.ts';
import { durationMs, timedOut } from '../../model/process.ts';
import { hasTestSet } from '../../model/roles.ts';
import { hangLimit, hangLimitFrom } from '../hang-limit.ts';
import type { SuiteContext } from './context.ts';

/** How long a search may go without a test's end before wasred finds out how long its tests take after the repair. */
const FIRST_WAIT_MS = 10_000;

/** How long to wait before the repair, with room for a cold start. Undefined if the runs after do not tell. */
async function measureLimit(context: SuiteContext, selection: Selection): Promise<number | undefined> {
  const { installed } = context;
  const isSuiteRun = isWidest(selection);
  const order = { purpose: { kind: 'trial' }, side: 'after', selection } as const;
  const cold = isSuiteRun
    ? (runsFor(installed, 'suite')[0] ?? (await installed.test({ ...order, purpose: { kind: 'suite' } })))
    : await installed.test(order);
  if (!ranThrough(cold)) return undefined;
  const coldMs = durationMs(cold);
  const mayBeWarmer = !isSuiteRun && hangLimitFrom(coldMs) > FIRST_WAIT_MS;
  const warm = mayBeWarmer ? await installed.test({ ...order, limitMs: FIRST_WAIT_MS }) : undefined;
  const warmMs = ranThrough(warm) ? Math.min(coldMs, durationMs(warm)) : coldMs;
  return hangLimitFrom(warmMs) + 2 * (coldMs - warmMs);
}

/**
 * Runs tests before the repair without waiting `timeout` for a hang. A run that stalls is stopped and counts for
 * nothing. It is made again under a limit that follows from the time of the same tests after the repair.
 */
export async function searchWithLimit(
  context: SuiteContext,
  selection: Selection,
  overlay?: Entries,
  leftOut?: string[],
): Promise<Run | undefined> {
  const { installed, change, policy } = context;
  const order = {
    purpose: { kind: 'search', ...(leftOut && { leftOut }) },
    side: 'before',
    selection,
    overlay,
  } as const;
  // Without a repair there is no time to compare with, and a runner that cannot select names no test that hangs.
  const canCompare = change.repair === 'code' && installed.runner.selects;
  const hasLimit = policy.timeoutMs <= FIRST_WAIT_MS || hangLimit(installed.runs, order) !== undefined;
  if (!canCompare || hasLimit) return installed.test(order);
  // The run of the whole suite after the repair is made in any case, and gives the time for nothing.
  const isTimeFree = isWidest(selection) && (!hasTestSet(change) || runsFor(installed, 'suite').length > 0);
  if (!isTimeFree) {
    const { testEnd } = installed.runner;
    // The whole suite may outlast `timeout` on both sides, and its run after the repair is needed anyway.
    const goesOn = testEnd && !isWidest(selection);
    const wait = goesOn ? { stall: { ms: FIRST_WAIT_MS, testEnd } } : { limitMs: FIRST_WAIT_MS };
    const first = await installed.test({ ...order, ...wait });
    if (!first || !timedOut(first)) return first;
    first.purpose = { kind: 'trial' };
  }
  const limitMs = await measureLimit(context, selection);
  // Tests that hang after the repair too have had their whole `timeout` there.
  const hangsAfter = limitMs === undefined && installed.runs.some((run) => run.side === 'after' && timedOut(run));
  return installed.test({ ...order, limitMs: hangsAfter ? FIRST_WAIT_MS : limitMs });
}
