import type { Sides } from '../../change/sides.ts';
import { loadRunner } from '../../ecosystems/index.ts';
import type { JudgedChange } from '../../judge/facts.ts';
import { ranThrough } from '../../judge/hang.ts';
import { suitesApart } from '../../judge/rules/run-problems.ts';
import { type Selection, TYPE_CHECK } from '../../model/case.ts';
import type { Evidence } from '../../model/evidence.ts';
import { timedOut } from '../../model/process.ts';
import type { Suite } from '../../model/suite.ts';
import type { CommandExecutor } from '../executor.ts';
import { install } from '../install.ts';
import { InstalledSuite } from '../installed-suite.ts';
import { listBase, runBaseline, runOnBase } from './baseline.ts';
import { runChecks } from './checks.ts';
import { compareInCompany } from './company.ts';
import { EVERYTHING, facts, type SuiteContext, selecting } from './context.ts';
import { withEarlyProgress } from './early-progress.ts';
import { companyOf, resumeSuite, runOldTests, runSuite } from './head.ts';
import { type HeldOutFile, runHeldOut } from './held-out.ts';
import { withListingBeside } from './listing.ts';
import { tryNearMisses } from './near-misses.ts';
import { runProbes } from './probes.ts';
import { type Reach, reachOf } from './reach.ts';
import { recheckSuspects } from './rechecks.ts';
import { repeatRedTests } from './repeats.ts';
import { search, widen } from './search.ts';
import { runSteps } from './steps.ts';
import { findVaryingIds, followingIds } from './varying-ids.ts';
import { widestSelection } from './widest-selection.ts';

export interface Plan extends JudgedChange {
  executor: CommandExecutor;
  sides: Sides;
  suites: Suite[];
  heldOutFiles: HeldOutFile[] | null;
  /** Filled in as the plan goes, so that a stop keeps what was found. */
  notes: Pick<Evidence, 'tools' | 'untried' | 'heldOut'>;
}

/** Makes every run that the judge needs. Tests never overlap, since two could meet on a port, a file or a database. */
export async function followPlan(plan: Plan): Promise<void> {
  const { executor, change, suites, heldOutFiles, notes } = plan;
  // Of the jobs in a matrix, the one with the first suite runs the checks.
  const runsChecks = suites[0] === change.suites[0];
  // A check or a held-out test may need the tools of a suite that has nothing else to run.
  const needsAll = (runsChecks && Object.keys(plan.policy.checks).length > 0) || heldOutFiles !== null;
  const needed = suites.filter((suite) => needsAll || widestSelection(plan, suite));
  const environmentsBySuite = await install(executor, change, needed);
  // An install may need the tags, to work out a version.
  if (executor.options.hidesHistory)
    for (const workspace of Object.values(executor.options.workspaces)) workspace.forgetHistory();
  const contexts: SuiteContext[] = [];
  for (const suite of needed) {
    const environments = environmentsBySuite.get(suite);
    if (!environments) continue;
    Object.assign(notes.tools, environments.after.tools);
    const widest = widestSelection(plan, suite);
    const runner = await loadRunner(suite.runner);
    const installed = new InstalledSuite(executor, suite, runner, environments, widest ?? selecting([]));
    if (await installed.prepare({ side: 'after' })) continue;
    const context = { ...plan, installed, untried: notes.untried };
    contexts.push(context);
    if (widest) await observeSuite(context);
  }
  const proving = contexts.filter((context) => facts(context).some(({ flips }) => flips));
  // Even a comment is a repair once it turns a test green.
  if (change.repair === 'none' || (change.repair === 'cosmetic' && proving.length === 0)) return;

  executor.options.folders.release('before');
  if (runsChecks) {
    const lacksAnInstall =
      contexts.length < needed.length && (contexts.length === 0 || suites.some(({ declared }) => declared));
    await runChecks(
      executor,
      contexts.map(({ installed }) => installed),
      lacksAnInstall,
    );
  }
  await tryNearMisses(proving);
  if (!heldOutFiles) return;
  await executor.options.workspaces.after.restore();
  notes.heldOut = await runHeldOut(contexts, heldOutFiles, change.head);
}

async function observeSuite(context: SuiteContext): Promise<void> {
  const { runner, suite } = context.installed;
  // A build tool finds only as it runs that the machine lacks what it needs. Its suite has to run on the base anyway.
  const mayBeExcused = !runner.selects && suitesApart(context).includes(suite.name);
  if (mayBeExcused && !ranThrough(await runOnBase(context, EVERYTHING))) return;
  const reach = reachOf(context);
  // It loads while the first tests run. `runProbes` meets any failure again.
  import('../../syntax/probes.ts').catch(() => {});
  await search(context, reach);
  const company = companyOf(context, reach);
  if (!(await withListingBeside(context, () => runSuiteAndRepeats(context, reach, company)))) return;
  await listBase(context);
  await findVaryingIds(context);
  await resumeSuite(context, ({ isNew }) => !isNew);
  await followingIds(context, () => runBaseline(context, reach));
  await compareInCompany(context, reach, company);
  await recheckSuspects(context);
  await runSteps(context);
  // Every run of a type checker has its own canary.
  const flipping = facts(context).filter(({ flips, history }) => flips && history.titles[0] !== TYPE_CHECK);
  if (flipping.length > 0) await runProbes(context, flipping);
}

/** Says whether the suite ran to its end. */
async function runSuiteAndRepeats(context: SuiteContext, reach: Reach, company: Selection): Promise<boolean> {
  const suiteRun = await withEarlyProgress(context, () => runSuite(context, reach));
  // After a hang or a broken run the proof is inconclusive at best, and each further run could cost a timeout.
  if (suiteRun && (!suiteRun.report || timedOut(suiteRun))) return false;
  await findVaryingIds(context);
  // The reds that ended the search may have been old tests that fail on both sides.
  if (!facts(context).some(({ red, changed, after }) => red && (changed || after !== 'failed')))
    await widen(context, reach);
  await resumeSuite(context, ({ before }) => before !== 'missing');
  await runOldTests(context, reach, company);
  await followingIds(context, () => repeatRedTests(context));
  return true;
}
