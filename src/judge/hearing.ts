import type { Change } from '../model/change.ts';
import type { Evidence } from '../model/evidence.ts';
import type { Policy } from '../model/policy.ts';
import { factsOf, isRace, type TestFacts } from './facts.ts';
import { type Hearing, isRepaired } from './rule.ts';
import { excusedSuites, mishaps } from './rules/machine.ts';
import { findSuccessors } from './successors.ts';
import { TestSet } from './touch.ts';

/** Without a repair, the red test has to be the change's doing, and not one that the base fails too. */
function reproduces(test: TestFacts): boolean {
  const { steadilyRed, after, changed, base, findings } = test;
  return (
    steadilyRed &&
    (after === 'failed' || isRace(test)) &&
    (changed || findings.length > 0 || base === 'passed' || base === 'skipped')
  );
}

/** Puts together what the rules read. */
export function convene(policy: Policy, change: Change, evidence: Evidence): Hearing {
  const subject = { policy, change, testSet: new TestSet(change) };
  const tests = change.suites.flatMap(({ name }) =>
    factsOf(
      subject,
      name,
      evidence.runs.filter(({ suite }) => suite === name),
    ),
  );
  const excused = excusedSuites(subject, evidence);
  return {
    ...subject,
    evidence,
    tests,
    regressionTests: tests.filter((test) => test.flips || (!isRepaired(change) && reproduces(test))),
    successors: findSuccessors(subject, tests),
    complete: change.suites.length > 0 && mishaps(evidence).every(({ suite }) => excused.has(suite ?? '')),
    excused,
  };
}
