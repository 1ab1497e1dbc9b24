import type { Failure } from '../../model/case.ts';
import type { Finding } from '../../model/claim.ts';
import type { Reason } from '../../model/result.ts';
import { names } from '../../model/test-id.ts';
import { failedItself, type TestFacts } from '../facts.ts';
import { faultOver } from '../history.ts';
import { about, quotedFailure, type Rule, type RuleContext } from '../rule.ts';
import { lastSearches, weakFault, weakRed } from './shows-the-bug.ts';

export function testsNamed(claimed: string, { tests }: Pick<RuleContext, 'tests'>): TestFacts[] {
  return tests.filter(
    ({ id, history, before, after }) =>
      !history.fault && names(claimed, id) && (before !== 'missing' || after !== 'missing'),
  );
}

/** The fault that kept a claimed test from running before the repair, as a weak red. */
export function faultBefore(claimed: string, context: RuleContext): Reason | undefined {
  for (const run of lastSearches(context)) {
    const fault = faultOver(run, { file: claimed.split('::')[0] ?? '' });
    if (fault) return weakFault(fault, run.suite ?? '', context);
  }
  return undefined;
}

function matches(failure: Failure | undefined, claimed: string): boolean {
  if (claimed === 'timeout' && failure?.kind === 'hang') return true;
  const squeeze = (text: string) => text.replace(/\s+/g, ' ').trim();
  return squeeze(`${failure?.type ?? ''}: ${failure?.message ?? ''}`).includes(squeeze(claimed));
}

function wrongFailure(test: TestFacts, { failsWith }: Finding, context: RuleContext): Reason[] {
  const other = test.history.before.find((sample) => failedItself(sample) && !matches(sample.failure, failsWith ?? ''));
  if (!other) return [];
  return [
    {
      code: 'wrong_failure',
      ...about(test, context),
      message: `${test.id} should fail with \`${failsWith}\`, and fails with ${quotedFailure(other.failure)}`,
    },
  ];
}

function reasonsFor(claimed: string, finding: Finding, context: RuleContext): Reason[] {
  const tests = testsNamed(claimed, context);
  const red = tests.filter((test) => test.red);
  if (red.length > 0) return red.flatMap((test) => wrongFailure(test, finding, context));
  const weak = tests.filter(({ weakness }) => weakness);
  if (weak.length > 0) return weak.map((test) => weakRed(test, context));
  const ran = tests.some(({ before }) => before === 'passed');
  const fault = ran ? undefined : faultBefore(claimed, context);
  if (fault) return [fault];
  if (!context.complete) return [];
  const place = { test: claimed, path: finding.path, line: finding.line };
  if (ran)
    return [{ code: 'passes_before', ...place, message: `The claimed test ${claimed} passes without the repair.` }];
  const fate = tests.some(({ before }) => before === 'skipped') ? 'is skipped' : 'was never collected';
  return [{ code: 'not_run', ...place, message: `The claimed test ${claimed} ${fate}.` }];
}

/** Each test of each finding is truly red before the repair, in the way that is claimed. */
export const claimedTestsAreRed: Rule = (context) =>
  context.change.findings.flatMap((finding) =>
    finding.tests
      .flatMap((claimed) => reasonsFor(claimed, finding, context))
      .map((reason) => ({ ...reason, finding: finding.id })),
  );
