import type { Change } from '../model/change.ts';
import type { Evidence } from '../model/evidence.ts';
import type { Policy } from '../model/policy.ts';
import { brokenSetup } from './broken-setup.ts';
import { factsOf, isRace, type TestFacts } from './facts.ts';
import { isRepaired, type RuleContext } from './rule.ts';
import { excusedSuites, runProblems, suitesApart } from './rules/run-problems.ts';
import { findSuccessors } from './successors.ts';
import { TestSet } from './test-set.ts';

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
export function buildRuleContext(policy: Policy, change: Change, evidence: Evidence): RuleContext {
  const judged = { policy, change, testSet: new TestSet(change) };
  const runsOf = (name: string) => evidence.runs.filter(({ suite }) => suite === name);
  const tests = change.suites.flatMap(({ name }) => factsOf(judged, name, runsOf(name)));
  const excused = excusedSuites(judged, evidence);
  const regressionTests = tests.filter((test) => test.flips || (!isRepaired(change) && reproduces(test)));
  const apart = suitesApart(judged);
  // A change that neither repairs nor reproduces anything has no proof that a broken setup could spoil.
  const relied = isRepaired(change) || regressionTests.length > 0 ? change.suites : [];
  const brokenSetups = new Map(
    relied.flatMap(({ name }) => {
      const reason = apart.includes(name) ? undefined : brokenSetup(name, tests, evidence);
      return reason ? [[name, reason] as const] : [];
    }),
  );
  const toolsReported = runProblems(evidence).every(({ suite }) => excused.has(suite ?? ''));
  return {
    ...judged,
    evidence,
    tests,
    regressionTests,
    successors: findSuccessors(judged, tests),
    complete: change.suites.length > 0 && toolsReported && brokenSetups.size === 0,
    excused,
    brokenSetups,
  };
}
