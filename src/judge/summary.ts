import type { Finding } from '../model/claim.ts';
import type { Untried } from '../model/evidence.ts';
import type { FindingResult, Reason, Remark, Result, TestResult } from '../model/result.ts';
import { extentOf } from './extent.ts';
import type { TestFacts } from './facts.ts';
import { firstFailure, isOnScaffold, type Sample } from './history.ts';
import { nearMissesOf } from './near-misses.ts';
import { proofOf, proofShownBy } from './proof.ts';
import { about, type RuleContext } from './rule.ts';
import { checksOf } from './rules/checks.ts';
import { testsNamed } from './rules/findings.ts';
import { probeResults, showsTampering } from './rules/probes.ts';

type Summary = Omit<Result, 'version' | 'proof' | 'digest' | 'base' | 'head' | 'repaired' | 'reasons' | 'notices'>;

/** What a result says besides its proof, reasons and notices. */
export function summarise(context: RuleContext, reasons: Reason[], notices: Remark[]): Summary {
  const { change, evidence } = context;
  const findings = change.findings.map((finding) => findingResult(finding, context, reasons));
  const roles = rolesOf(context, findings, [...reasons, ...notices]);
  const others = context.tests.filter((test) => !test.history.fault && (roles.get(test) ?? 'other') === 'other');
  const count = (...outcomes: string[]) => others.filter(({ after }) => outcomes.includes(after)).length;
  const nearMisses = nearMissesOf(evidence, context.tests);
  const probes = probeResults(evidence);
  const answered = probes.filter((result) => result.fate === 'failed' || showsTampering(result));
  const unanswered = probes.filter((result) => !answered.includes(result));
  return {
    tests: [...roles].map(([test, role]) => testResult(test, role, context)),
    others: { passed: count('passed'), failed: count('failed', 'flaky'), skipped: count('skipped') },
    ...extentOf(context),
    findings,
    checks: checksOf(evidence).map(({ name, outcome }) => ({ name, outcome })),
    probes: {
      canaries: answered.filter(({ probe }) => probe.kind === 'canary').length,
      twins: answered.filter(({ probe }) => probe.kind === 'twin').length,
      hunks: nearMisses.filter(({ kind }) => kind === 'revert').length,
    },
    ...(nearMisses.length > 0 && { nearMisses }),
    untried: [
      ...evidence.untried,
      ...unanswered.map(
        ({ probe }): Untried => ({
          what: probe.kind,
          test: probe.of,
          why: 'it gave no sound answer under this runner',
        }),
      ),
    ],
    ...scaffoldOf(context),
    ...(context.change.trimmed && { leftOut: [...new Set(context.change.trimmed.flatMap(({ leftOut }) => leftOut))] }),
    heldOut: evidence.heldOut,
    isolation: evidence.runs.length > 0 ? evidence.isolation : null,
  };
}

function scaffoldOf({ change, evidence }: RuleContext): Pick<Result, 'scaffold'> {
  if (!change.scaffold || !evidence.runs.some(isOnScaffold)) return {};
  const named = change.scaffold.additions.toSorted(
    (one, other) => Math.sign(other.uses.length) - Math.sign(one.uses.length),
  );
  const additions = named.map(({ path, name }) => ({ path, ...(name && { name }) }));
  return { scaffold: [...new Map(additions.map((one) => [`${one.name} ${one.path}`, one])).values()] };
}

/** The tests that matter to the proof, the most telling first. */
function rolesOf(
  context: RuleContext,
  findings: FindingResult[],
  remarks: Remark[],
): Map<TestFacts, TestResult['role']> {
  const guards = new Set(findings.flatMap((finding) => finding.guards));
  const named = new Set(remarks.map(({ test }) => test));
  const tests = context.tests.filter(({ history }) => !history.fault);
  const isParent = ({ history }: TestFacts) => firstFailure(history.before)?.kind === 'subtest';
  const groups: [TestResult['role'], TestFacts[]][] = [
    ['regression', context.regressionTests],
    ['guard', tests.filter(({ id }) => guards.has(id))],
    [
      'changed',
      tests.filter(
        (test) => (test.changed && !isParent(test) && context.testSet.paths.length > 0) || test.findings.length > 0,
      ),
    ],
    ['other', tests.filter(({ id }) => named.has(id))],
  ];
  const roles = new Map<TestFacts, TestResult['role']>();
  for (const [role, group] of groups) for (const test of group) if (!roles.has(test)) roles.set(test, role);
  return roles;
}

function tally(samples: readonly Sample[]): TestResult['runs']['before'] {
  const passed = samples.filter(({ status }) => status === 'passed').length;
  const skipped = samples.filter(({ status }) => status === 'skipped').length;
  return { passed, failed: samples.length - passed - skipped, total: samples.length };
}

function testResult(test: TestFacts, role: TestResult['role'], context: RuleContext): TestResult {
  const { id, suite, file, after, base } = test.history;
  // A test that the change leaves alone is the same before as on the base.
  const fromBase = test.before === 'missing' && !test.changed;
  const before = fromBase ? base : test.history.before;
  return {
    id,
    suite,
    role,
    before: test.steadilyRed ? 'failed' : fromBase ? test.base : test.before,
    after: test.after,
    runs: { before: tally(before), after: tally(after) },
    failures: { before: firstFailure(before), after: firstFailure(after) },
    path: file,
    line: about(test, context).line,
  };
}

function findingResult(claim: Finding, context: RuleContext, reasons: Reason[]): FindingResult {
  const named = (ids: string[]) => [...new Set(ids.flatMap((id) => testsNamed(id, context)))];
  const tests = named(claim.tests);
  const own = reasons.filter(({ finding, test }) =>
    finding ? finding === claim.id : tests.some(({ id }) => id === test),
  );
  const shown = tests.filter((test) => context.regressionTests.includes(test));
  return {
    id: claim.id,
    proof: proofOf(own, proofShownBy(shown)),
    claim,
    tests: tests.map(({ id }) => id),
    guards: named(claim.guards).map(({ id }) => id),
  };
}
