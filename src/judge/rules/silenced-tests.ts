import type { Remark } from '../../model/result.ts';
import { isWithin } from '../../model/tree.ts';
import { failsAfter, type TestFacts } from '../facts.ts';
import { about, quotedFailure, type Rule, type RuleContext, runsFor } from '../rule.ts';
import { wasLookedFor } from './lost-tests.ts';
import { oldFailure } from './old-tests.ts';

function silencingOf(test: TestFacts, context: RuleContext): string | undefined {
  const now = context.successors.get(test) ?? test;
  if (now.after === 'missing') return wasLookedFor(test, context) ? 'removes it' : undefined;
  if (now.after === 'skipped') return 'skips it';
  return now.after === 'passed' && !failsAfter(now) ? 'rewrites it so that it passes' : undefined;
}

/** The test files that the change deletes, and that load neither on the base nor, put back, on the head. */
function silencedFiles({ evidence, testSet }: RuleContext): Remark[] {
  const unloaded = (kind: 'base' | 'old_tests') =>
    runsFor(evidence, kind).flatMap(({ report }) => report?.faults.filter((fault) => fault.kind === 'load') ?? []);
  return testSet.paths.flatMap(({ path, status }): Remark[] => {
    const [onBase, onHead] = [unloaded('base'), unloaded('old_tests')].map((faults) =>
      faults.find((fault) => fault.path !== null && isWithin(path, fault.path)),
    );
    if (status !== 'deleted' || !onBase || !onHead) return [];
    const message = `${path} did not load on the base, and the change removes it. It still does not load on the head: ${quotedFailure(onHead.failure)}`;
    return [{ code: 'red_test_silenced', path, message }];
  });
}

/** A test that was red on the base, and that the repair leaves red, does not fall silent without a word. */
export const silencedTestsAreShown: Rule = (context) => [
  ...context.tests.flatMap((test): Remark[] => {
    const staysRed = test.base === 'failed' && test.old !== 'flaky' && !test.history.fault;
    const failure = staysRed ? oldFailure(test, context) : undefined;
    const silencing = failure && silencingOf(test, context);
    if (!silencing) return [];
    const message = `${test.id} failed on the base, and the change ${silencing}. Its old version still fails on the head: ${quotedFailure(failure)}`;
    return [{ code: 'red_test_silenced', ...about(test, context), message }];
  }),
  ...silencedFiles(context),
];
