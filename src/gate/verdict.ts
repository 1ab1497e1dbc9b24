import type { Status } from '../forge/forge.ts';
import { settle } from '../judge/decisions.ts';
import type { Verdict } from '../model/codes.ts';
import type { Decision } from '../model/decision.ts';
import type { GateState, Lapse } from '../model/gate-state.ts';
import type { Policy } from '../model/policy.ts';
import { regressionTests } from '../model/roles.ts';
import { acceptLine } from './decisions.ts';
import { needsAcceptance } from './doubts.ts';
import type { Judgement, Ledger, LedgerEntry, TestSetDigests } from './ledger-format.ts';

export type WaitingFor = NonNullable<GateState['waitingFor']>;

const STATES = {
  blocked: 'failure',
  waiting: 'pending',
  awaiting_acceptance: 'pending',
  waived: 'success',
  verified: 'success',
  not_applicable: 'success',
} as const satisfies Record<Verdict, Status['state']>;

const WORST_FIRST = Object.keys(STATES);

/** The state of the commit status. In advisory mode nothing holds a merge back. */
export function statusStateOf({ verdict, advisory }: GateState) {
  return advisory ? 'success' : STATES[verdict];
}

/** Sorts the worse first. A verdict that is enforced is worse than any that is only advice. */
export function worseFirst(a: GateState, b: GateState): number {
  const isGreen = (gateState: GateState) => Number(statusStateOf(gateState) === 'success');
  return isGreen(a) - isGreen(b) || WORST_FIRST.indexOf(a.verdict) - WORST_FIRST.indexOf(b.verdict);
}

function decisionOf(entry: LedgerEntry): Decision {
  const made = { by: entry.by, at: entry.at, text: entry.text, via: 'comment' } as const;
  if (entry.kind === 'accept') return { kind: 'accept', digest: entry.digest ?? '', ...made };
  return entry.kind === 'waive' ? { kind: 'waive', reason: entry.scope.code, ...made } : { kind: 'revoke', ...made };
}

type Outcome = Pick<GateState, 'result' | 'reasons' | 'accepted'>;

/** A missing repair is no reason, so it cannot be waived. */
function lacksRepair({ result }: Outcome): boolean {
  return result?.repaired === false && regressionTests(result).length > 0;
}

/** The one line that waives every reason that is left, and accepts the test set if it needs that. */
function settleLineOf(outcome: Outcome, accepting: string): string | null {
  const codes = new Set(outcome.reasons.filter(({ waived }) => !waived).map(({ code }) => code));
  if (codes.size === 0 || lacksRepair(outcome)) return null;
  return `${outcome.accepted === false ? `${accepting} ` : ''}/waive ${[...codes].join()} Reviewed by hand.`;
}

function verdictOf(outcome: Outcome): Verdict {
  const { result, reasons, accepted } = outcome;
  if (reasons.length > 0) {
    return reasons.every(({ waived }) => waived) && accepted !== false && !lacksRepair(outcome) ? 'waived' : 'blocked';
  }
  if (result?.proof === 'not_applicable') {
    return needsAcceptance(result) && accepted === false ? 'awaiting_acceptance' : 'not_applicable';
  }
  if (result?.proof === 'proven') return accepted ? 'verified' : 'awaiting_acceptance';
  return result?.proof === 'reproduced' && !accepted ? 'awaiting_acceptance' : 'blocked';
}

function outcomeOf(judgement: Judgement, inForce: LedgerEntry[], accepted: boolean | null) {
  const answers = inForce.flatMap((entry) =>
    // An acceptance that was carried over a rebase answers for the present test set.
    entry.kind === 'accept' && judgement.result ? [decisionOf({ ...entry, digest: judgement.result.digest })] : [],
  );
  const result = judgement.result && settle(judgement.result, answers);
  const waivers = inForce.flatMap((entry) => (entry.kind === 'waive' ? [entry.scope] : []));
  const covered = judgement.scopes
    .filter(({ code, keys }) => keys.every((key) => waivers.some((by) => by.code === code && by.keys.includes(key))))
    .map(({ code }) => code);
  const reasons = (result ?? judgement).reasons.map((reason) => ({ ...reason, waived: covered.includes(reason.code) }));
  return {
    verdict: verdictOf({ result, reasons, accepted }),
    result,
    reasons,
    omitted: judgement.omitted,
    waitingFor: null,
    runUrl: typeof judgement.from === 'string' ? null : judgement.from.url,
  };
}

interface Facts {
  ledger: Ledger;
  found: Judgement | WaitingFor;
  base: string | null;
  testSet: TestSetDigests | null;
  policy: Policy;
  noWorkflow: boolean;
  /** Why each entry of the ledger is not in force, or null if it is. */
  lapses: Map<LedgerEntry, Lapse | null>;
}

export function gateStateOf(facts: Facts): Omit<GateState, 'testsPatch' | 'sinceAccepted'> {
  const { ledger, found, base, testSet, policy, noWorkflow, lapses } = facts;
  const inForce = ledger.entries.filter((entry) => lapses.get(entry) === null);
  const accepted = testSet && inForce.some(({ kind }) => kind === 'accept');
  const common = {
    head: ledger.head,
    base,
    digest: testSet?.digest ?? null,
    accepted,
    acceptLine: acceptLine(ledger, testSet),
    approvalsCount: policy.accept.approval,
    advisory: !policy.enforce,
    noWorkflow,
    decisions: ledger.entries.map((entry) => ({
      ...decisionOf(entry),
      inForce: inForce.includes(entry),
      lapse: lapses.get(entry) ?? null,
    })),
    attempts: ledger.attempts,
  };
  if (typeof found !== 'string') {
    const outcome = outcomeOf(found, inForce, accepted);
    const settleLine = settleLineOf({ ...outcome, accepted }, common.acceptLine);
    // `wasred verify` always judges, so it cannot repeat the verdict on a change that is no fix.
    return { ...common, ...outcome, settleLine, target: (ledger.judged && found.target) || null };
  }
  const nothing = { result: null, reasons: [], settleLine: null, runUrl: null, target: null };
  return {
    ...common,
    ...nothing,
    verdict: 'waiting',
    waitingFor: found,
    omitted: { reasons: 0, notices: 0, tests: 0 },
  };
}
