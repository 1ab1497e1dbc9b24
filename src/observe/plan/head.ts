import type { Run } from '../../model/evidence.ts';
import { timedOut } from '../../model/process.ts';
import { covers } from '../../model/test-id.ts';
import { EVERYTHING, facts, type Inquiry, selecting, selectingTests } from './inquiry.ts';
import type { Reach } from './reach.ts';
import { searchBefore } from './search.ts';

/** Runs the whole suite after, or only what the test set reaches if the policy leaves the rest to CI. */
export async function runSuite(inquiry: Inquiry, reach: Reach): Promise<Run | undefined> {
  const { bench, policy } = inquiry;
  const failed = facts(inquiry).filter(({ red, weakness }) => red || weakness);
  const selection = policy.wholeSuite
    ? EVERYTHING
    : selectingTests(inquiry, failed, [...reach.files, ...reach.touched]);
  const run = await bench.test({ purpose: { kind: 'suite' }, side: 'after', selection });
  if (!run?.report || timedOut(run) || !bench.runner.selects) return run;

  // The project's own command may leave a test out, as Cargo does with one behind a feature.
  const tests = facts(inquiry);
  const unseen = tests.filter(({ before, after }) => before !== 'missing' && after === 'missing');
  const faulted = new Set(run.report.faults.map(({ path }) => path));
  const wanted = unseen.filter(
    ({ history }) => !faulted.has(history.file) && reach.touched.some((ref) => covers(ref, history)),
  );
  await bench.test({
    purpose: { kind: 'recheck' },
    side: 'after',
    selection: selecting(wanted.map(({ history }) => history)),
  });
  return run;
}

/** Runs the base's version of the edited tests on the head. One that fails there may have been corrected. */
export async function runOldTests(inquiry: Inquiry, { old, files }: Reach): Promise<void> {
  const { bench, policy, sides } = inquiry;
  const selection = old !== 'all' ? selecting(old) : policy.wholeSuite ? EVERYTHING : selecting(files);
  await bench.test({ purpose: { kind: 'old_tests' }, side: 'after', overlay: sides.oldTests, selection });
  const tests = facts(inquiry);
  if (!tests.some((test) => test.old === 'failed')) return;
  const corrected = tests.filter(
    (test) => test.before === 'missing' && test.after === 'passed' && test.old === 'failed',
  );
  if (corrected.length > 0) await searchBefore(inquiry, selectingTests(inquiry, corrected));
}
