import { CONVENTIONS } from '../ecosystems/index.ts';
import { matchesAny } from '../model/patterns.ts';
import type { Reason } from '../model/result.ts';
import { isWithin } from '../model/tree.ts';
import { isFixture } from '../policy/conventions.ts';
import { isRejectedOnBothSides } from './facts.ts';
import { firstFailure } from './history.ts';
import { quotedFailure, type RuleContext } from './rule.ts';

/**
 * Whether the file holds tests that the project means to run, unlike a helper or data. If all its tests are new, it may
 * only have a name that the runner does not pick up, which is the author's to mend.
 */
function holdsProjectsTests(path: string, { testSet }: RuleContext): boolean {
  const declared = testSet.edit(path)?.tests ?? [];
  if (isFixture(path)) return false;
  if (matchesAny(CONVENTIONS.typeTests, path)) return true;
  return declared.length > 0 ? declared.some(({ state }) => state !== 'added') : /\.(test|spec)\.\w+$/.test(path);
}

/** The changed test files about which the runs say nothing. Any of them may hold the test that shows the bug. */
export function unmeasuredFiles(context: RuleContext): Reason[] {
  const { testSet, tests } = context;
  // A runner may report a test under a class name, or under the file that loaded it.
  if (tests.some(({ isNew, history }) => isNew && !testSet.has(history.file))) return [];
  return testSet.paths.flatMap(({ path, status }): Reason[] => {
    const own = tests.filter(({ history, before }) => before !== 'missing' && isWithin(path, history.file));
    const stuck = own.find(({ history }) => isRejectedOnBothSides(history));
    if (stuck) {
      const failure = quotedFailure(firstFailure(stuck.history.after));
      const message = `The type checker rejects ${path} on the base and on the head, so it cannot show the bug until a maintainer mends this: ${failure}`;
      return [{ code: 'setup_failed', path, message }];
    }
    if (status === 'deleted' || own.length > 0 || !holdsProjectsTests(path, context)) return [];
    const message = `No suite ran ${path} before the repair, so nothing is known about its tests. A maintainer can declare a suite that runs it in .github/wasred.yml on the target branch.`;
    return [{ code: 'setup_failed', path, message }];
  });
}
