import { failedItself, type TestFacts } from '../../judge/facts.ts';
import { firstFailure, selects } from '../../judge/history.ts';
import { wordsOfTitle } from '../../judge/rows.ts';
import { runsFor } from '../../judge/rule.ts';
import { isWidest, type Selection, type TestRef } from '../../model/case.ts';
import type { Run } from '../../model/evidence.ts';
import { changesRunnerSettings, pathsWithRole } from '../../model/roles.ts';
import { testId } from '../../model/test-id.ts';
import { EVERYTHING, facts, knownTests, type SuiteContext, selecting, selectingTests } from './context.ts';
import { runOldVersions } from './head.ts';
import { ranTheBase, runListing } from './listing.ts';
import type { Reach } from './reach.ts';
import { resume } from './resume.ts';

export function runOnBase(
  { installed, sides }: SuiteContext,
  selection: Selection,
  round = 1,
): Promise<Run | undefined> {
  return installed.test({
    purpose: { kind: 'base', round },
    side: 'before',
    overlay: sides.before.changesTo(sides.base),
    selection,
  });
}

/** Runs the base's tests that a run of the base ended too early for. */
export async function resumeOnBase(context: SuiteContext, run: Run | undefined): Promise<void> {
  const { sides } = context;
  if (!run) return;
  await resume(context, {
    runs: [run],
    purpose: run.purpose,
    overlay: sides.before.changesTo(sides.base),
    expected: () => knownTests(context, ({ isNew }) => !isNew),
  });
}

/** Finds the base's tests, so that one that the repair makes vanish, or that never got its turn, is missed. */
export async function listBase(context: SuiteContext): Promise<void> {
  const { installed, change } = context;
  if (ranTheBase(context)) return;
  const { lists, selects } = installed.runner;
  if (!selects || (!lists && changesRunnerSettings(change))) {
    await runOnBase(context, EVERYTHING);
    return;
  }
  await runListing(context);
  await runOnBase(context, selecting(await testsOverRepairedData(context)));
}

/**
 * No listing shows subtests, so those that the repair takes away are found only by running their parent on the base.
 * That is done for a parent with a subtest whose title could come from a repaired file.
 */
async function testsOverRepairedData(context: SuiteContext): Promise<TestRef[]> {
  const { change, sides } = context;
  const tests = facts(context).filter(({ after }) => after === 'passed');
  const listed = new Map(tests.filter(({ history }) => history.listed).map(({ id, history }) => [id, history]));
  const subtests = tests.flatMap(({ history: { file, titles, listed: isListed } }) => {
    const parent = isListed ? undefined : listed.get(testId({ file, titles: titles.slice(0, -1) }));
    return parent ? { parent, words: wordsOfTitle(titles.at(-1) ?? '') } : [];
  });
  if (subtests.length === 0 || !change.removedWords?.length) return [];
  const texts = await Promise.all(pathsWithRole(change, 'repair').map((path) => sides.base.text(path)));
  const repaired = new Set(wordsOfTitle(texts.join('\n')));
  return subtests
    .filter(({ words }) => words.length > 0 && words.every((word) => repaired.has(word)))
    .map(({ parent }) => parent);
}

function needsBase(test: TestFacts, { testSet }: SuiteContext): boolean {
  const { history, after, old, base } = test;
  if (test.isNew || base !== 'missing') return false;
  // A test that hangs before the repair may hang on the base too, where no shorter limit can be trusted.
  if (test.flips && (testSet.paths.length === 0 || firstFailure(history.before)?.kind === 'hang') && old !== 'failed')
    return false;
  const isOld =
    history.listed ||
    (testSet.paths.length === 0 && test.before !== 'missing') ||
    old !== 'missing' ||
    (after !== 'missing' && !testSet.adds(history));
  return isOld && (after !== 'passed' || history.old.some(failedItself) || (test.red && !test.changed));
}

/** Only its old version tells whether a test was lost to the test set or to the repair, and whether it would pass. */
async function runLostTests(context: SuiteContext, reach: Reach): Promise<void> {
  const oldRuns = runsFor(context.installed, 'old_tests');
  const lost = facts(context).filter(
    ({ base, after, history }) =>
      (base === 'passed' || base === 'failed') &&
      (after === 'missing' || after === 'skipped') &&
      !oldRuns.some((run) => selects(run, history)),
  );
  if (lost.length > 0 && context.testSet.paths.length > 0)
    await runOldVersions(context, reach, selectingTests(context, lost));
}

/** Runs on the base only the tests that do not pass after, or whose old version does not. */
export async function runBaseline(context: SuiteContext, reach: Reach): Promise<void> {
  const { installed } = context;
  // The old tests of a file that no longer loads on the head are known only from the base.
  const oldRun = installed.runs.find(({ purpose }) => purpose.kind === 'old_tests');
  const unloaded = oldRun?.report?.faults.length ? reach.old : [];
  const wanted = facts(context).filter((test) => needsBase(test, context));
  if (!installed.runs.some(({ purpose, selection }) => purpose.kind === 'base' && isWidest(selection))) {
    await runOnBase(
      context,
      unloaded === 'all' ? (oldRun?.selection ?? EVERYTHING) : selectingTests(context, wanted, unloaded),
    );
  }
  await runLostTests(context, reach);
}
