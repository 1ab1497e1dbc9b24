import {
  type Backtest,
  type FixOutcome,
  type JudgedFix,
  outcomeOf,
  type PolicySuggestion,
  type Remedy,
} from '../model/backtest.ts';
import { groupBy } from '../model/maps.ts';
import type { Policy } from '../model/policy.ts';
import { REASONS, type ReasonCode } from '../model/reasons.ts';
import type { FinishedProof } from './resume.ts';

const WHY: Record<Remedy['key'], string> = {
  suites: 'The tests could not be set up. Complete these lines, or install what the reason names.',
  inert: 'These paths lie outside the product, and fixes to them came with no test.',
  scope: 'Merged repairs lay outside the scope.',
  timeout: 'A command ran out of time. If it was slow and did not hang, give it longer.',
  budget: 'The runs did not fit in the budget.',
  whole_suite: 'The whole suite did not fit in the budget.',
};

const commitsOf = (fixes: JudgedFix[]) => fixes.map(({ commit }) => commit);

const hasReason = ({ reasons }: JudgedFix, ...codes: ReasonCode[]) => reasons.some(({ code }) => codes.includes(code));

/** Lists of paths are joined. Of any other key the newest fix's value counts, since it is nearest to today's project. */
function policyLinesOf(key: Remedy['key'], values: string[][], policy: Policy): string {
  if (key === 'inert' || key === 'scope') {
    const paths = [...new Set([...policy[key], ...values.flat()])];
    return [`${key}:`, ...paths.map((path) => `  - ${JSON.stringify(path)}`)].join('\n');
  }
  return [`${key}:`, ...(values[0] ?? [])].join(key === 'suites' ? '\n' : ' ');
}

function suggestionsOf(finished: FinishedProof[], policy: Policy): PolicySuggestion[] {
  const all = finished.flatMap(({ fix, remedies }) => remedies.map((remedy) => ({ ...remedy, fix })));
  return [...groupBy(all, ({ key }) => key)]
    .map(([key, alike]) => {
      const values = alike.map((remedy) => remedy.values);
      // An inert change has nothing to run, so its other reasons go too.
      const cleared = alike.filter(
        ({ fix, reason }) => key === 'inert' || fix.reasons.every(({ code }) => code === reason),
      );
      return {
        policy: policyLinesOf(key, values, policy),
        why: WHY[key],
        commits: commitsOf(alike.map(({ fix }) => fix)),
        clears: cleared.length,
      };
    })
    .sort((a, b) => b.clears - a.clears || b.commits.length - a.commits.length);
}

function timeOf(changes: JudgedFix[]): Backtest['time'] {
  // A proof that stopped at the install says nothing of how long one takes.
  const times = changes.flatMap((fix) => (fix.ms === null || hasReason(fix, 'setup_failed') ? [] : fix.ms));
  times.sort((a, b) => a - b);
  const middle = (times.length - 1) / 2;
  const [low = 0, high = 0] = [times[Math.floor(middle)], times[Math.ceil(middle)]];
  return times.length === 0 ? null : { medianMs: Math.round((low + high) / 2), longestMs: Math.max(...times) };
}

export function summarise(
  finished: FinishedProof[],
  policy: Policy,
): Omit<Backtest, 'version' | 'branch' | 'target' | 'searched'> {
  const changes = finished.map(({ fix }) => fix);
  const count = (outcome: FixOutcome) => changes.filter((fix) => outcomeOf(fix) === outcome).length;
  return {
    policyFile: policy.file,
    changes,
    counts: {
      proven: count('proven'),
      blocked: count('blocked'),
      inconclusive: count('inconclusive'),
      notApplicable: count('notApplicable'),
    },
    byReason: REASONS.map((code) => ({ code, commits: commitsOf(changes.filter((fix) => hasReason(fix, code))) }))
      .filter(({ commits }) => commits.length > 0)
      .sort((a, b) => b.commits.length - a.commits.length),
    neverShown: commitsOf(changes.filter((fix) => hasReason(fix, 'passes_before', 'weak_red'))),
    time: timeOf(changes),
    suggestions: suggestionsOf(finished, policy),
  };
}
