import type { TestFacts } from '../facts.ts';
import { faultOver } from '../history.ts';
import { about, isRepaired, quotedFailure, type Rule, type RuleContext, runsFor } from '../rule.ts';

/** A reporter may give a failed case another name, such as its hook's. The test then shows under its own only after. */
function mayBeRenamed({ history, after }: TestFacts, { tests, testSet }: RuleContext): boolean {
  const appearsAfter = (other: TestFacts) =>
    other.history.file === history.file && other.isNew && other.before === 'missing' && other.after === 'passed';
  return after === 'missing' && !testSet.isLiteral(history) && tests.some(appearsAfter);
}

/** A skipped test shows nothing, so a test that was red has to run after the repair, every time. */
export const redTestsRunAfter: Rule = (context) =>
  context.tests.flatMap((test) => {
    const { history, after, red, weakness } = test;
    const wasRed = Boolean(red || weakness) && !history.fault;
    const isOwn = test.changed || test.base === 'passed' || test.findings.length > 0;
    if (!context.complete || !isRepaired(context.change) || !wasRed || !isOwn) return [];
    const lacksRepeats = after === 'passed' && red && history.after.length < context.policy.repeat;
    if (after !== 'skipped' && after !== 'missing' && !lacksRepeats) return [];
    const runs = runsFor(context.evidence, 'suite', 'recheck').filter(({ suite }) => suite === history.suite);
    const fault = runs.map((run) => faultOver(run, history)).find(Boolean);
    // A file that does not load after is blamed as a whole.
    if (fault?.kind === 'load') return [];
    if (mayBeRenamed(test, context)) {
      const message = `${test.id} fails before the repair, and no test has that id after it. The runner may name a case differently when it fails.`;
      return { code: 'no_report', ...about(test, context), message };
    }
    const unrun = lacksRepeats ? `ran only ${history.after.length} of ${context.policy.repeat} times` : 'did not run';
    const fate =
      after === 'skipped' ? 'is skipped' : fault ? `never finished (${quotedFailure(fault.failure)})` : unrun;
    return {
      code: 'not_run',
      ...about(test, context),
      message: `${test.id} fails before the repair, and ${fate} after it.`,
    };
  });
