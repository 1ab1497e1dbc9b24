import { failedItself, type TestFacts, wasStoppedAfter } from '../facts.ts';
import type { Sample } from '../history.ts';
import { about, type Rule } from '../rule.ts';

function tally(samples: readonly Sample[]): string {
  return `${samples.filter(failedItself).length} of ${samples.length}`;
}

/** Whether it was red before, and its repeats disagree. */
export function isUnsteady(test: TestFacts, repeat: number): boolean {
  const hadItsRuns = test.history.before.length >= repeat;
  return test.red && !wasStoppedAfter(test) && ((hadItsRuns && !test.steadilyRed) || test.after === 'flaky');
}

/** The repeats of a regression test agree, or luck could pass for a repair. */
export const repeatsAgree: Rule = (context) =>
  context.tests
    .filter((test) => isUnsteady(test, context.policy.repeat))
    .map((test) => {
      const { before, after } = test.history;
      const belongs = test.changed || test.findings.length > 0;
      const message = `${test.id} failed ${tally(before)} runs before the repair and ${tally(after)} after it.`;
      return { code: belongs ? 'flaky' : 'flaky_elsewhere', ...about(test, context), message };
    });
