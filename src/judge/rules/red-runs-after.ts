import { faultOver } from '../history.ts';
import { about, gist, isRepaired, type Rule, runsFor } from '../rule.ts';

/** A skipped test shows nothing, so a test that was red has to run after the repair, every time. */
export const redTestsRunAfter: Rule = (hearing) =>
  hearing.tests.flatMap((test) => {
    const { history, after, red, weakness } = test;
    if (!hearing.complete || !isRepaired(hearing.change) || !(red || weakness) || history.fault) return [];
    if (!test.changed && test.base !== 'passed' && test.findings.length === 0) return [];
    const short = after === 'passed' && red && history.after.length < hearing.policy.repeat;
    if (after !== 'skipped' && after !== 'missing' && !short) return [];
    const runs = runsFor(hearing.evidence, 'suite', 'recheck').filter(({ suite }) => suite === history.suite);
    const fault = runs.map((run) => faultOver(run, history)).find(Boolean);
    // A file that does not load after is blamed as a whole.
    if (fault?.kind === 'load') return [];
    const unrun = short ? `ran only ${history.after.length} of ${hearing.policy.repeat} times` : 'did not run';
    const fate = after === 'skipped' ? 'is skipped' : fault ? `never finished (${gist(fault.failure)})` : unrun;
    return {
      code: 'not_run',
      ...about(test, hearing),
      message: `${test.id} fails before the repair, and ${fate} after it.`,
    };
  });
