import { failedItself, failsAfter, type TestFacts } from '../../judge/facts.ts';
import { firstFailure } from '../../judge/history.ts';
import type { Selection } from '../../model/case.ts';
import type { Run } from '../../model/evidence.ts';
import { durationMs } from '../../model/process.ts';
import { changesRunnerSettings } from '../../model/roles.ts';
import { EVERYTHING, facts, type Inquiry, selecting, selectingFiles, selectingTests, wholeFile } from './inquiry.ts';
import type { Reach } from './reach.ts';

/** A listing that loads each file in its own process is made only for a suite that took less than this. */
const QUICK_SUITE_MS = 5000;

export function runOnBase({ bench, sides }: Inquiry, selection: Selection, round = 1): Promise<Run | undefined> {
  return bench.test({
    purpose: { kind: 'base', round },
    side: 'before',
    overlay: sides.before.changesTo(sides.base),
    selection,
  });
}

/** Finds the base's tests, so that one that the repair makes vanish is missed. */
async function listBase(inquiry: Inquiry, suiteRun: Run | undefined): Promise<void> {
  const { bench, change, sides } = inquiry;
  const { listing, selects } = bench.runner;
  if (suiteRun?.selection?.scope !== 'all') return;
  const isQuick = durationMs(suiteRun) < QUICK_SUITE_MS;
  if (!selects || (listing === 'none' && changesRunnerSettings(change))) {
    await runOnBase(inquiry, EVERYTHING);
    return;
  }
  const reported = new Set(suiteRun.report?.cases.map(({ file }) => file));
  const isWhole = listing === 'cheap' || isQuick || changesRunnerSettings(change) || sides.oldTests.size === 0;
  const silent = () =>
    sides.base.paths.filter((file) => !reported.has(file) && /[._-](test|spec)\.\w+$/.test(file)).map(wholeFile);
  const selection = isWhole ? EVERYTHING : selecting(silent());
  if (listing !== 'none')
    await bench.test({
      purpose: { kind: 'listing' },
      side: 'before',
      overlay: sides.before.changesTo(sides.base),
      selection,
    });
}

function needsBase(test: TestFacts, { testSet }: Inquiry): boolean {
  const { history, after, old, base } = test;
  if (test.isNew || base !== 'missing') return false;
  const isOld = history.listed || old !== 'missing' || (after !== 'missing' && !testSet.adds(history));
  return isOld && (after !== 'passed' || history.old.some(failedItself) || (test.red && !test.changed));
}

/** Runs on the base only the tests that do not pass after, or whose old version does not. */
export async function runBaseline(inquiry: Inquiry, reach: Reach, suiteRun: Run | undefined): Promise<void> {
  const { bench } = inquiry;
  await listBase(inquiry, suiteRun);
  // The old tests of a file that no longer loads on the head are known only from the base.
  const oldRun = bench.runs.find(({ purpose }) => purpose.kind === 'old_tests');
  const unloaded = oldRun?.report?.faults.length ? reach.old : [];
  const wanted = facts(inquiry).filter((test) => needsBase(test, inquiry));
  if (!bench.runs.some(({ purpose, selection }) => purpose.kind === 'base' && selection?.scope === 'all')) {
    await runOnBase(
      inquiry,
      unloaded === 'all' ? (oldRun?.selection ?? EVERYTHING) : selectingTests(inquiry, wanted, unloaded),
    );
  }
  const doubtful = facts(inquiry).filter(mayNeedItsNeighbours);
  if (doubtful.length > 0) await runOnBase(inquiry, selectingFiles(inquiry, doubtful), 2);
}

/** A test that fails on the base in another way than on the head may fail there only because it ran alone. */
function mayNeedItsNeighbours(test: TestFacts): boolean {
  const { base, after, old, fault } = test.history;
  const ranAlone = base.every(({ run }) => run.selection?.scope === 'tests');
  if (fault || !ranAlone || !base.some(failedItself) || (test.after === 'passed' && test.old !== 'failed'))
    return false;
  const words = (samples: typeof base) => firstFailure(samples)?.message.replace(/0x[\da-f]+|\d+/g, '');
  return words(base) !== words(failsAfter(test) ? after : old);
}
