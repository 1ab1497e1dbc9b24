import type { Run } from '../model/evidence.ts';
import { testId } from '../model/test-id.ts';
import { type History, isOnBase, looksFor, outcomeOf } from './history.ts';
import type { TestSet } from './test-set.ts';

/** Tells whether the base is known not to have a test. */
export function newTestFinder(
  histories: History[],
  runs: readonly Run[],
  testSet: TestSet,
): (test: History) => boolean {
  const byId = new Map(histories.map((history) => [history.id, history]));
  const onBase = runs.filter(isOnBase);
  const oldRuns = runs.filter(({ purpose }) => purpose.kind === 'old_tests');
  const parentsOf = ({ file, titles }: History) =>
    titles.flatMap((_, depth) => (depth > 0 && byId.get(testId({ file, titles: titles.slice(0, depth) }))) || []);
  return (test) => {
    if (test.listed || test.base.length > 0) return false;
    if (testSet.adds(test)) return true;
    if (test.fault) return false;
    const parents = parentsOf(test);
    // A subtest comes into being when its parent runs, so a listing says nothing about it.
    const isSubtest = parents.some(({ listed }) => listed);
    // A listing may leave out doc tests, so only a run on the base makes a failing test of an unedited file new.
    const failsUnedited = !testSet.has(test.file) && outcomeOf(test.after) === 'failed';
    const isHiddenFromListing = isSubtest || failsUnedited;
    const isMissedOnBase = (run: Run) =>
      looksFor(run, test) && !(isHiddenFromListing && run.purpose.kind === 'listing');
    const isMissedByOldParent =
      testSet.has(test.file) &&
      test.old.length === 0 &&
      parents.some(({ old }) => outcomeOf(old) === 'passed') &&
      oldRuns.some((run) => looksFor(run, test));
    return onBase.some(isMissedOnBase) || isMissedByOldParent;
  };
}
