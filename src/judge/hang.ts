import type { OpenRun, Run } from '../model/evidence.ts';
import { durationMs, timedOut } from '../model/process.ts';
import type { History, Sample } from './history.ts';

/** A hang shows a bug if it lasted this many times as long as the test takes after the repair. */
export const HANG_FACTOR = 4;
/** A machine can stall for this long, however quick the test is. */
const STALL_MS = 100;

function median(values: number[]): number | undefined {
  return values.toSorted((one, other) => one - other)[Math.floor(values.length / 2)];
}

/** Whether the run reported tests and ended in time. Only such a run shows how long they take. */
export function ranThrough<R extends OpenRun>(run: R | undefined): run is R {
  return run !== undefined && Boolean(run.report?.cases.length) && !timedOut(run);
}

/** Whether wasred stopped the run while a test was under way. */
export function hungInATest(run: Run): boolean {
  return timedOut(run) && (run.report?.cases.some(({ failure }) => failure?.kind === 'hang') ?? false);
}

/** How long the hang lasted, and the times after the repair that measure the same thing: the test, or its process. */
function timesOf(
  hang: Sample,
  before: readonly Sample[],
  passes: readonly Sample[],
): { waited: number; after: number[] } {
  const own = passes.flatMap(({ ms }) => ms ?? []);
  // The search is not timed, and the runner's limit is the same in the repeats.
  const limit = hang.ms ?? before.find(({ failure, ms }) => failure?.kind === 'hang' && ms !== undefined)?.ms;
  if (limit !== undefined && own.length > 0) return { waited: limit, after: own };
  const narrow = passes.filter(({ run }) => run.selection?.scope !== 'all');
  return {
    waited: durationMs(hang.run),
    after: (narrow.length > 0 ? narrow : passes).map(({ run }) => durationMs(run)),
  };
}

/**
 * Whether a hang before the repair was under a limit far above the test's time after it. A test that is merely slow, or
 * a machine that is, takes long on both sides.
 */
export function isTrueHang(hang: Sample, { before, after: samples }: History, repeat: number): boolean {
  const passes = samples.filter(({ status }) => status === 'passed');
  // Only the repeats time the test without the rest of the suite, and no test is a regression test without them.
  if (passes.length === samples.length && passes.length < repeat) return true;
  const { waited, after } = timesOf(hang, before, passes);
  const usual = median(after);
  return usual !== undefined && waited >= HANG_FACTOR * usual + STALL_MS;
}
