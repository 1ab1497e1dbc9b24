import { type TestRef, TYPE_CHECK } from '../../model/case.ts';
import { groupBy } from '../../model/maps.ts';
import type { Remark } from '../../model/result.ts';
import { covers, testId } from '../../model/test-id.ts';
import { counted } from '../../model/text.ts';
import type { TestFacts } from '../facts.ts';
import { faultOver } from '../history.ts';
import { tableOf } from '../rows.ts';
import { about, type Rule, type RuleContext, runsFor } from '../rule.ts';

/** Tests in such a folder are input for other tests. */
const SAMPLES = /(^|\/)(_*fixtures?_*|testdata)\//;

function isMoved({ change }: RuleContext, test: TestRef): boolean {
  return change.renames.some(({ to }) => covers(to, test));
}

/** The same for all the rows of one table. */
function declarationOf({ id, history }: TestFacts, { testSet }: RuleContext): string {
  return testSet.isLiteral(history) ? id : tableOf(history);
}

function skippedTests(context: RuleContext): Remark[] {
  const successors = new Set(context.successors.values());
  const skipped = context.tests
    .filter((test) => test.isNew && test.after === 'skipped' && !test.red && !test.weakness)
    .filter((test) => !successors.has(test) && !isMoved(context, test.history));
  return [...groupBy(skipped, (test) => declarationOf(test, context)).values()].flatMap(([first, ...others]) => {
    if (!first) return [];
    const message =
      others.length > 0
        ? `${first.id} and ${counted(others.length, 'other row')} of its table are new, and are skipped or expected to fail.`
        : `${first.id} is new, and is skipped or expected to fail.`;
    return { code: 'new_test_not_run', ...about(first, context), message };
  });
}

function uncollectedTests(context: RuleContext): Remark[] {
  const byFile = groupBy(context.tests, ({ history }) => history.file);
  const runs = runsFor(context.evidence, 'suite');
  // A runner may report a test under the file that loaded it, and not the one that declares it.
  const ofOtherFiles = context.tests.filter(({ isNew, history }) => isNew && !context.testSet.has(history.file));
  return context.change.testFiles.flatMap(({ path, tests }) => {
    if (SAMPLES.test(path) || runs.some((run) => faultOver(run, { file: path }))) return [];
    return tests.flatMap(({ titles, state, line }): Remark[] => {
      const ref = { file: path, titles };
      // A runner may put a title of its own, such as a project's name, before those in the file.
      const isReported = ({ history }: { history: TestRef }) =>
        history.titles[0] === TYPE_CHECK ||
        [0, 1].some((added) => covers(ref, { file: path, titles: history.titles.slice(added) }));
      const reported = byFile.get(path) ?? ofOtherFiles;
      if (state !== 'added' || reported.some(isReported) || isMoved(context, ref)) return [];
      const test = testId(ref);
      return [{ code: 'new_test_not_run', test, path, line, message: `${test} is new, and no suite collects it.` }];
    });
  });
}

/** Beside a regression test, a new test that does not run could pass for a part of the proof. */
export const unrunTestsAreShown: Rule = (context) =>
  context.complete && context.regressionTests.length > 0
    ? [...skippedTests(context), ...uncollectedTests(context)]
    : [];
