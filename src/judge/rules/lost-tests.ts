import { groupBy } from '../../model/maps.ts';
import { covers, testId } from '../../model/test-id.ts';
import { keepsSharedAssertions } from '../adaptation.ts';
import { failureOfOldVersion, type TestFacts } from '../facts.ts';
import { faultOver, looksFor, selects } from '../history.ts';
import { goesWithData, tableOf, wordsOfTitle } from '../rows.ts';
import { about, type Blame, quotedFailure, type Rule, type RuleContext, runsFor } from '../rule.ts';

/** Whether a run after would have reported the test, had it been there. */
export function wasLookedFor({ history }: TestFacts, { evidence, testSet }: RuleContext): boolean {
  const ofSuite = { runs: evidence.runs.filter(({ suite }) => suite === history.suite) };
  const runs = runsFor(ofSuite, 'suite');
  if (runs.some((run) => !run.report)) return false;
  const fault = runs.map((run) => faultOver(run, history)).find(Boolean);
  // A file that does not load is blamed as a whole.
  if (fault?.kind === 'load') return false;
  if (fault) return testSet.removes(history) || runsFor(ofSuite, 'recheck').some((run) => looksFor(run, history));
  return runs.some((run) => selects(run, history)) || (testSet.has(history.file) && !evidence.stopped);
}

/** The rows of the table that a test is folded into, if all of them pass, and the inputs that it brought. */
function foldOf({ history }: TestFacts, { change, tests }: RuleContext) {
  const fold = change.folds?.find(({ from }) => covers(from, history));
  const rows = fold ? tests.filter((row) => row.after !== 'missing' && covers(fold.to, row.history)) : [];
  return fold && rows.length > 0 && rows.every(({ after }) => after === 'passed') ? { ...fold, rows } : undefined;
}

/** A test that the repair breaks may be folded only into a row that has its inputs and is a regression test. */
function correctedRow(test: TestFacts, context: RuleContext): TestFacts | undefined {
  const fold = foldOf(test, context);
  const wanted = wordsOfTitle(fold?.inputs.join(' ') ?? '');
  const hasInputs = ({ history }: TestFacts) =>
    wanted.length > 0 && wanted.every((word) => wordsOfTitle(history.titles.at(-1) ?? '').includes(word));
  return fold?.rows.find((row) => row.flips && hasInputs(row));
}

/** Whether the test's unedited code no longer makes it, so that only the repair can have taken it away. */
function vanishesWithRepair(test: TestFacts, context: RuleContext): boolean {
  const { evidence, testSet } = context;
  const { history } = test;
  if (test.old !== 'missing' || testSet.removes(history) || testSet.isLiteral(history)) return false;
  const oldRuns = runsFor(evidence, 'old_tests').filter((run) => run.suite === history.suite && selects(run, history));
  if (oldRuns.length === 0) return testSet.paths.length === 0;
  // Another file's old version may keep a whole package from compiling, and then only the parser can tell.
  return (
    oldRuns.every((run) => looksFor(run, history)) || (!testSet.has(history.file) && keepsSharedAssertions(context))
  );
}

function judgeLoss(test: TestFacts, fate: string, rows: TestFacts[], context: RuleContext): Blame {
  const lost = `${test.id} passed on the base, and is ${fate} on the head.`;
  if (test.old === 'passed') {
    const isFolded = fate === 'gone' && foldOf(test, context);
    return isFolded ? undefined : ['test_dropped', `${lost} Its old version still passes there.`];
  }
  const failure = failureOfOldVersion(test.history);
  const fails = failure ? ` Its old version fails there: ${quotedFailure(failure)}` : '';
  if (fate === 'gone' && vanishesWithRepair(test, context)) {
    const others = rows.filter(({ after }) => after === 'passed').map(({ history }) => history);
    const parent = testId({ file: test.history.file, titles: test.history.titles.slice(0, -1) });
    const isSubtest = context.tests.some(({ id, after }) => id === parent && after === 'passed');
    if (isSubtest || goesWithData(test.history, others, context.change.removedWords ?? []))
      return ['test_dropped', `${lost} It is a row that the test made from what the repair takes out.`];
  }
  const row = failure && correctedRow(test, context);
  if (row) return ['expectation_changed', `${test.id} expected something else, and is now ${row.id}.${fails}`];
  return ['test_removed', lost + fails];
}

/** A test that the repair breaks is still there and still runs. Any other loss is shown. A moved test is not gone. */
export const noTestIsLost: Rule = (context) => {
  const losses = context.tests.flatMap((test) => {
    if (test.base !== 'passed' || test.history.fault) return [];
    const now = context.successors.get(test) ?? test;
    if (now.after === 'skipped') return { test, fate: 'skipped' };
    return now.after === 'missing' && wasLookedFor(test, context) ? { test, fate: 'gone' } : [];
  });
  const tables = groupBy(losses.length > 0 ? context.tests : [], ({ history }) => tableOf(history));
  return losses.flatMap(({ test, fate }) => {
    const [code, message = ''] = judgeLoss(test, fate, tables.get(tableOf(test.history)) ?? [], context) ?? [];
    return code ? { code, ...about(test, context), message } : [];
  });
};
