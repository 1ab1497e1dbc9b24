import type { Change } from '../model/change.ts';
import type { Proof } from '../model/codes.ts';
import type { Decision } from '../model/decision.ts';
import type { Evidence } from '../model/evidence.ts';
import type { Policy } from '../model/policy.ts';
import type { Reason, Remark, Result } from '../model/result.ts';
import { hasClaim } from '../model/roles.ts';
import { buildRuleContext } from './context.ts';
import { settle } from './decisions.ts';
import { missingContent } from './missing-content.ts';
import { proofOf, proofShownBy, sortRemarks } from './proof.ts';
import { isRepaired, type RuleContext } from './rule.ts';
import { staleness } from './rules/fresh-evidence.ts';
import { RULES } from './rules.ts';
import { allowForStandIns } from './stand-ins.ts';
import { STATIC_RULES } from './static-rules.ts';
import { summarise } from './summary.ts';
import { bareResult, judgeUnobserved, policyViolations, reasonsWithoutEvidence } from './unobserved.ts';

const UNSHOWN: Reason = { code: 'no_report', message: 'The runs neither show a regression test nor rule one out.' };

/** The same arguments give the same result on any machine. `decisions` are those in force. */
export function judge(policy: Policy, change: Change, evidence: Evidence, decisions: readonly Decision[]): Result {
  const unobserved = judgeUnobserved(change, { judged: true });
  if (unobserved) return unobserved;
  const stale = staleness({ policy, change }, evidence);
  if (stale.length > 0) return bareResult(change, [...stale, ...reasonsWithoutEvidence(policy, change)]);

  const context = buildRuleContext(policy, change, evidence);
  // Where the setup is broken, every test is red, and no red is the author's to mend.
  const comesOfBrokenSetup = ({ code, suite }: Remark) => code === 'weak_red' && context.brokenSetups.has(suite ?? '');
  const found = RULES.flatMap((rule) => rule(context)).filter((remark) => !comesOfBrokenSetup(remark));
  const remarks = sortRemarks(allowForStandIns(found, context));
  const missing = missingContent(evidence, remarks.reasons);
  const observed = missing.length > 0 ? { reasons: missing, notices: [] } : remarks;
  const shown = shownBy(context);
  const given = STATIC_RULES.flatMap((rule) => rule(context));
  const nothingToProve = shown === 'not_applicable' && observed.reasons.length === 0 && change.strayLinks.length === 0;
  const { reasons, notices } = sortRemarks([
    ...(nothingToProve ? policyViolations(change) : given),
    ...observed.reasons,
    ...observed.notices,
  ]);
  // Without this, a waiver of some unrelated reason would turn a change green that nothing has shown to be a fix.
  const explained =
    observed.reasons.some(({ code }) => code !== 'ambiguous_requirement') ||
    reasons.some(({ code }) => code === 'no_regression_test' || code === 'invalid_claim');
  if (shown === 'inconclusive' && !explained) reasons.push(UNSHOWN);
  const result = {
    ...bareResult(change, reasons),
    proof: proofOf(reasons, shown),
    digest: change.adoptedDigest ?? change.digest,
    notices,
    ...summarise(context, reasons, notices),
  };
  return settle(result, decisions);
}

/** The proof, if nothing speaks against the change. */
function shownBy({ change, regressionTests }: RuleContext): Proof {
  const saysNothing = regressionTests.length === 0 && !isRepaired(change) && !hasClaim(change);
  return saysNothing ? 'not_applicable' : proofShownBy(regressionTests);
}
