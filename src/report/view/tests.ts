import type { Failure } from '../../model/case.ts';
import type { Side } from '../../model/evidence.ts';
import type { Outcome, Result, TestResult } from '../../model/result.ts';
import { regressionTests } from '../../model/roles.ts';

/** The tests that a short report lists, the most important first. The others are only counted. */
export function relevantTests(result: Result): TestResult[] {
  const blamed = new Set(result.reasons.map(({ test }) => test));
  const nothingRed = result.proof !== 'not_applicable' && regressionTests(result).length === 0;
  const rank = (test: TestResult) => {
    if (blamed.has(test.id)) return 0;
    if (test.role === 'regression') return 1;
    if (test.role === 'guard') return 2;
    return test.role === 'changed' && (nothingRed || test.after !== 'passed') ? 3 : 4;
  };
  return result.tests.filter((test) => rank(test) < 4).sort((a, b) => rank(a) - rank(b));
}

export const ROLE_WORDS: Record<TestResult['role'], string> = {
  regression: 'regression test',
  guard: 'guard',
  changed: 'changed test',
  other: 'existing test',
};

interface SideView {
  outcome: Outcome;
  /** `failed`, `not run` and so on. */
  word: string;
  /** `3 of 3`. Empty when there is no run to count. */
  count: string;
  failure: Failure | undefined;
}

export function sideOf(test: TestResult, side: Side): SideView {
  const outcome = test[side];
  const { passed, failed, total } = test.runs[side];
  const failure = outcome === 'passed' ? undefined : test.failures[side];
  const of = (count: number) => (total ? `${count} of ${total}` : '');
  switch (outcome) {
    case 'passed':
      return { outcome, word: 'passed', count: of(passed), failure };
    case 'failed':
      return { outcome, word: 'failed', count: of(failed), failure };
    case 'flaky':
      // A runner's own retries leave no failed run to count.
      return failed && failed < total
        ? { outcome, word: 'failed', count: of(failed), failure }
        : { outcome, word: 'flaky', count: '', failure };
    case 'skipped':
      return { outcome, word: 'skipped', count: '', failure };
    case 'missing':
      return { outcome, word: 'not run', count: '', failure };
  }
}

export function sideWords({ word, count }: SideView): string {
  return `${word} ${count}`.trim();
}
