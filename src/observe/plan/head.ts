import { overlayWithout } from '../../change/scaffold/left-out.ts';
import type { TestFacts } from '../../judge/facts.ts';
import { runsFor } from '../../judge/rule.ts';
import { renamed } from '../../judge/successors.ts';
import type { Selection, TestRef } from '../../model/case.ts';
import { leftOutOf, type Run } from '../../model/evidence.ts';
import { timedOut } from '../../model/process.ts';
import { covers } from '../../model/test-id.ts';
import { EVERYTHING, facts, knownTests, type SuiteContext, selecting, selectingTests, wholeFile } from './context.ts';
import { withoutUncompiled } from './left-out.ts';
import type { Reach } from './reach.ts';
import { resume } from './resume.ts';
import { searchBefore } from './search.ts';
import { taintedTests } from './tainted.ts';

/** Runs the whole suite after, or as much of it as the policy asks for. */
export async function runSuite(context: SuiteContext, reach: Reach): Promise<Run | undefined> {
  const { installed } = context;
  // A long search may have needed this run's time already.
  const run =
    runsFor(installed, 'suite')[0] ??
    (await installed.test({ purpose: { kind: 'suite' }, side: 'after', selection: EVERYTHING }));
  if (!run?.report || timedOut(run)) return run;
  if (!installed.runner.selects) {
    await searchForBail(context, run);
    return run;
  }

  // The project's own command may leave a test out, such as one behind a feature flag.
  const tests = facts(context);
  const unseen = tests.filter(({ before, after }) => before !== 'missing' && after === 'missing');
  const faulted = new Set(run.report.faults.map(({ path }) => path));
  const wanted = unseen.filter(
    ({ history }) => !faulted.has(history.file) && reach.touched.some((ref) => covers(ref, history)),
  );
  await installed.test({
    purpose: { kind: 'recheck' },
    side: 'after',
    selection: selecting(wanted.map(({ history }) => history)),
  });
  return run;
}

/** Only a whole run of the before side shows whether a command stops at a failure, and so hides the tests after it. */
async function searchForBail(context: SuiteContext, { selection, report }: Run): Promise<void> {
  const mayHaveStopped = selection?.scope === 'all' && report?.cases.some(({ status }) => status === 'failed');
  const isSearched = runsFor(context.installed, 'search').some((run) => run.selection?.scope === 'all');
  if (mayHaveStopped && !isSearched) await searchBefore(context, EVERYTHING);
}

/** Runs those of the wanted tests that the suite ended too early for. */
export function resumeSuite(context: SuiteContext, isWanted: (test: TestFacts) => boolean): Promise<void> {
  return resume(context, {
    runs: runsFor(context.installed, 'suite', 'recheck'),
    purpose: { kind: 'recheck' },
    expected: () => knownTests(context, isWanted),
  });
}

/** What the suite ran on the head, and the files of the base that the test set takes tests out of. */
export function companyOf({ installed: { widest } }: SuiteContext, { old }: Reach): Selection {
  const oldFiles = old === 'all' ? [] : old.map(({ file }) => wholeFile(file));
  if (widest.scope === 'all' || oldFiles.every((file) => widest.tests.some((ref) => covers(ref, file))))
    return EVERYTHING;
  return selecting([...widest.tests, ...oldFiles]);
}

/** Runs the selection on the head, with the base's version of the test set. */
export async function runOldVersions(
  context: SuiteContext,
  { old }: Reach,
  selection: Selection,
  round?: number,
): Promise<void> {
  const purpose = { kind: 'old_tests' as const, ...(round && { round }) };
  const again = async (leftOut: string[]) =>
    context.installed.test({
      purpose: { ...purpose, ...(leftOut.length > 0 && { leftOut }) },
      side: 'after',
      selection,
      overlay: await overlayWithout(context, 'old', leftOut),
    });
  const first = await again([]);
  if (!first) return;
  const run = await withoutUncompiled(context, first, { version: 'old', wanted: old, again });
  const edited = old === 'all' ? [] : old;
  const expected = () => [...edited, ...knownTests(context, ({ isNew }) => !isNew)];
  const overlay = await overlayWithout(context, 'old', leftOutOf(run));
  await resume(context, { purpose: run.purpose, overlay, runs: [run], expected });
}

/** An edit that makes no red test could hide a break, and the old version may show that only among its neighbours. */
function mayHideABreak(context: SuiteContext, old: TestRef[]): boolean {
  const reds = knownTests(context, ({ red }) => red);
  return old.some((ref) => context.testSet.has(ref.file) && !reds.some((test) => covers(renamed(context, ref), test)));
}

/** Runs the base's version of the edited tests on the head. One that fails there may have been corrected. */
export async function runOldTests(context: SuiteContext, reach: Reach, company: Selection): Promise<void> {
  const { old } = reach;
  const isRepair = context.change.repair === 'code';
  const tainted = isRepair ? taintedTests(context) : [];
  const isWide = old === 'all' || tainted === 'all' || (isRepair && mayHideABreak(context, old));
  await runOldVersions(context, reach, isWide ? company : selecting([...old, ...tainted]));
  const tests = facts(context);
  if (!tests.some((test) => test.old === 'failed')) return;
  const corrected = tests.filter(
    (test) => test.before === 'missing' && test.after === 'passed' && test.old === 'failed',
  );
  if (corrected.length > 0) await searchBefore(context, selectingTests(context, corrected));
}
