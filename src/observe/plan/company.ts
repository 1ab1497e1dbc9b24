import { failedItself, failsAfter, type TestFacts } from '../../judge/facts.ts';
import { faultOver } from '../../judge/history.ts';
import { runsFor } from '../../judge/rule.ts';
import { isWidest, type Selection } from '../../model/case.ts';
import type { Run } from '../../model/evidence.ts';
import { resumeOnBase, runOnBase } from './baseline.ts';
import { facts, type SuiteContext, uncorrectedTests } from './context.ts';
import { runOldVersions } from './head.ts';
import type { Reach } from './reach.ts';

/** The round of the runs that have the same company as the suite had on the head. */
const WIDE_ROUND = 2;

const ranEverything = ({ selection }: Run) => isWidest(selection);
const oldVersionFails = ({ history }: TestFacts) => history.old.some(failedItself);

/** Whether its outcome on the base would excuse the change, though it may be due to running alone. */
function isExcusedAlone(test: TestFacts, baseRuns: Run[]): boolean {
  const { base, after, changed, history } = test;
  if (base === 'passed' || (base === 'missing' && !baseRuns.some((run) => faultOver(run, history)))) return false;
  const isNewlySkipped = after === 'skipped' && (changed || base !== 'skipped');
  return failsAfter(test) || oldVersionFails(test) || after === 'missing' || isNewlySkipped;
}

function needsCompany(test: TestFacts, baseRuns: Run[]): boolean {
  if (test.isNew) return false;
  // The test that ends a process may stand in another file than those that it keeps from running.
  const endsEarly = test.history.fault?.kind === 'exit';
  return endsEarly || isExcusedAlone(test, baseRuns);
}

/**
 * A test may need its neighbours, or be spoiled by them, and its message does not tell. So whatever a narrow run leaves
 * in doubt runs again in the company that it had on the head: first on the base, and then in its old version.
 */
export async function compareInCompany(context: SuiteContext, reach: Reach, company: Selection): Promise<void> {
  const { installed } = context;
  const baseRuns = runsFor(installed, 'base');
  const mayHideABreak = uncorrectedTests(context).some((test) => !test.isNew && oldVersionFails(test));
  if (!mayHideABreak && !facts(context).some((test) => needsCompany(test, baseRuns))) return;
  await resumeOnBase(context, baseRuns.find(ranEverything) ?? (await runOnBase(context, company, WIDE_ROUND)));

  const isSuspect = (test: TestFacts) => test.base === 'passed' && oldVersionFails(test);
  if (facts(context).some(isSuspect) && !runsFor(installed, 'old_tests').some(ranEverything))
    await runOldVersions(context, reach, company, WIDE_ROUND);
}
