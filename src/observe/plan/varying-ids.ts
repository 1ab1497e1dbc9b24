import type { TestFacts } from '../../judge/facts.ts';
import { type History, looksFor, makesHistory, selects } from '../../judge/history.ts';
import { haveSameCode, VARIES } from '../../judge/varying-ids.ts';
import type { Run } from '../../model/evidence.ts';
import { groupBy } from '../../model/maps.ts';
import { testId } from '../../model/test-id.ts';
import { facts, type SuiteContext, selecting, wholeFile } from './context.ts';
import { redSideOverlay } from './scaffold.ts';

const varies = ({ id }: TestFacts) => id.includes(VARIES);

function reported({ before, after, base, old, scaffold, listed }: History, run: Run): boolean {
  if (run.purpose.kind === 'listing') return listed;
  return [before, after, base, old, scaffold].some((samples) => samples.some((sample) => sample.run === run));
}

/** The first run that reported the test, if its id may vary: a run that should have had it too did not. */
function doubtfulRun(test: TestFacts, ofFile: TestFacts[], runs: Run[], { testSet }: SuiteContext): Run | undefined {
  const { before, after, base, old, listed, fault } = test.history;
  const seen = [...before, ...after].map(({ run }) => run).sort((one, other) => one.id - other.id);
  const [first] = seen;
  if (!first || fault || varies(test)) return undefined;
  const isSeenOnce = seen.length === 1 && base.length + old.length === 0 && !listed;
  const asksForItsId = ({ selection }: Run) =>
    selection?.scope === 'tests' && selection.tests.some((ref) => testId(ref) === test.id);
  // A listing leaves out subtests and doc tests, but then nothing stands in their place.
  const hasStandIn = (run: Run) =>
    ofFile.some(({ history }) => reported(history, run) && !reported(history, first) && looksFor(first, history));
  const missesIt = (run: Run) =>
    !reported(test.history, run) &&
    (isSeenOnce || haveSameCode(run, first)) &&
    looksFor(run, test.history) &&
    (asksForItsId(run) || hasStandIn(run));
  return runs.some(missesIt) && !testSet.isLiteral(test.history) ? first : undefined;
}

/**
 * Runs the files of tests whose ids may vary once more, on the side that first reported them, where a clock has had the
 * most time to move on. Says whether that showed more ids to vary.
 */
export async function findVaryingIds(context: SuiteContext): Promise<boolean> {
  const { installed } = context;
  if (!installed.runner.selects) return false;
  const runs = installed.runs.filter((run) => makesHistory(run) && run.purpose.kind !== 'trial');
  const tests = facts(context);
  const byFile = groupBy(tests, ({ history }) => history.file);
  const firstRuns = new Map<string, Run>();
  for (const test of tests) {
    const { file } = test.history;
    const run = doubtfulRun(test, byFile.get(file) ?? [], runs, context);
    if (run && run.id < (firstRuns.get(file)?.id ?? Number.POSITIVE_INFINITY)) firstRuns.set(file, run);
  }
  const trials = installed.runs.filter(({ purpose }) => purpose.kind === 'trial');
  for (const side of ['before', 'after'] as const) {
    const files = [...firstRuns].filter(([, run]) => run.side === side).map(([file]) => wholeFile(file));
    const untried = files.filter(
      (file) => !trials.some((run) => run.report?.faults.length === 0 && selects(run, file)),
    );
    const ofFiles = tests.filter(({ history }) => untried.some(({ file }) => file === history.file));
    const overlay = side === 'before' ? await redSideOverlay(context, ofFiles) : undefined;
    await installed.test({ purpose: { kind: 'trial' }, side, overlay, selection: selecting(untried) });
  }
  return facts(context).filter(varies).length > tests.filter(varies).length;
}

/** A run that asks for a test by an id of the past finds nothing, so the step is taken again once the id is known to vary. */
export async function followingIds(context: SuiteContext, step: () => Promise<void>): Promise<void> {
  await step();
  if (await findVaryingIds(context)) await step();
}
