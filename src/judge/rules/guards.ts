import type { Finding } from '../../model/claim.ts';
import type { Reason } from '../../model/result.ts';
import { about, type Rule, type RuleContext } from '../rule.ts';
import { faultBefore, testsNamed } from './findings.ts';

const STATES = { passed: 'passes', failed: 'fails', skipped: 'is skipped', flaky: 'is flaky', missing: 'does not run' };

function reasonsFor(guard: string, { path, line }: Finding, context: RuleContext): Reason[] {
  const tests = testsNamed(guard, context);
  const fault = tests.every(({ before }) => before === 'missing') ? faultBefore(guard, context) : undefined;
  if (fault) return [fault];
  if (!context.complete) return [];
  if (tests.length === 0) {
    const message = `The guard ${guard} was never collected.`;
    return (['not_run', 'guard_failed'] as const).map((code) => ({ code, test: guard, path, line, message }));
  }
  return tests
    .filter(({ before, after }) => before !== 'passed' || after !== 'passed')
    .map((test) => ({
      code: 'guard_failed',
      ...about(test, context),
      message: `The guard ${test.id} ${STATES[test.before]} before the repair and ${STATES[test.after]} after it.`,
    }));
}

/** A guard passes on both sides. */
export const guardsHold: Rule = (context) =>
  context.change.findings.flatMap((finding) =>
    finding.guards
      .flatMap((guard) => reasonsFor(guard, finding, context))
      .map((reason) => ({ ...reason, finding: finding.id })),
  );
