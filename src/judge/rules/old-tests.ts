import type { Failure } from '../../model/case.ts';
import { leftOutOf } from '../../model/evidence.ts';
import { isLoosened, keepsItsAssertions } from '../adaptation.ts';
import { failsSteadily, failureOfOldVersion, type TestFacts } from '../facts.ts';
import { faultOver, firstFailure, selects } from '../history.ts';
import { about, type Blame, quotedFailure, type Rule, type RuleContext, runsFor } from '../rule.ts';

/** How the base's version of a test fails on the head. A file that no longer loads counts against its edited tests. */
export function oldFailure(test: TestFacts, context: RuleContext): Failure | undefined {
  const { history } = test;
  if (history.old.length > 0) return failureOfOldVersion(history);
  if (!test.changed && !context.successors.has(test) && !test.flips && !isLoosened(context, history)) return undefined;
  const runs = runsFor(context.evidence, 'old_tests').filter(
    (run) => run.suite === history.suite && selects(run, history) && leftOutOf(run).length === 0,
  );
  const faults = runs.map((run) => faultOver(run, history));
  return faults.every(Boolean) ? faults.at(-1)?.failure : undefined;
}

/** The code and the message for a test whose old version fails on the head. `now` is what the test became. */
function judgeEdit(test: TestFacts, now: TestFacts, failure: Failure, context: RuleContext): Blame {
  const fails = `Its old version fails on the head: ${quotedFailure(failure)}`;
  const isOtherRow = now !== test && !context.testSet.isLiteral(now.history);
  // The line at which a file fails to compile says nothing about what a call there checks.
  const isAdapted = now.after === 'passed' && keepsItsAssertions(context, test.history, firstFailure(test.history.old));
  const adapted = `${test.id} keeps its assertions, with another setup or input. ${fails}`;
  if (now.flips || context.regressionTests.some(({ id }) => id.startsWith(`${now.id}::`))) {
    if (isAdapted && !isOtherRow) return ['test_adapted', adapted];
    return ['expectation_changed', `${test.id} expected something else on the base. ${fails}`];
  }
  if (test.history.old.length > 0 && !failsSteadily(test.history.old)) {
    const message = `The base's version of ${test.id} both passed and failed on the head.`;
    return test.old === 'flaky' ? ['flaky_elsewhere', message] : undefined;
  }
  if (isAdapted) return ['test_adapted', adapted];
  const neither = 'its new version is no regression test, and is not known to keep its assertions';
  return [
    'regression',
    `The base's version of ${test.id} fails on the head, and ${neither}: ${quotedFailure(failure)}`,
  ];
}

/** An edit cannot hide that the repair breaks a test. It may correct the test, or adapt it and keep its assertions. */
export const oldTestsHold: Rule = (context) =>
  context.tests.flatMap((test) => {
    const failure = test.base === 'passed' && !test.history.fault ? oldFailure(test, context) : undefined;
    const now = context.successors.get(test) ?? test;
    // A test that is gone, or that fails in the same version as on the base, has its reason from another rule.
    const hasOtherReason =
      now.after === 'missing' || now.after === 'skipped' || (now.after !== 'passed' && !now.changed);
    if (!failure || hasOtherReason) return [];
    const [code, message = ''] = judgeEdit(test, now, failure, context) ?? [];
    return code ? { code, ...about(now, context), message } : [];
  });
