import type { DiffHunk } from '../../change/diff.ts';
import type { Entries } from '../../git/tree.ts';
import { hungInATest, ranThrough } from '../../judge/hang.ts';
import { answerOf } from '../../judge/near-misses.ts';
import type { Purpose, Untried } from '../../model/evidence.ts';
import type { NearMiss, NearMissResult } from '../../model/near-miss.ts';
import { durationMs, timedOut } from '../../model/process.ts';
import { counted } from '../../model/text.ts';
import { DEFAULT_POLICY } from '../../policy/defaults.ts';
import type { CommandExecutor } from '../executor.ts';
import type { Candidate } from './candidates.ts';
import { facts, type SuiteContext, selectingFiles, selectingTests } from './context.ts';
import { reachOf } from './reach.ts';
import { needsNeighbours } from './repeats.ts';

const LEAST_ALLOWANCE_MS = 10_000;
const SHARE_OF_PROOF = 0.25;
/** A hang here decides no reason, so its limit can be far shorter than that of a red. */
const LEAST_PATIENCE_MS = 3000;
const PATIENCE_FACTOR = 4;

const NO_TIME = 'the time for near misses ran out';

type Order = ReturnType<typeof orderFor>;

function orderFor(context: SuiteContext) {
  const { installed } = context;
  const tests = facts(context);
  const flipping = tests.filter(({ flips }) => flips);
  const selection = needsNeighbours(context)
    ? selectingFiles(context, flipping)
    : selectingTests(context, flipping, reachOf(context).touched);
  const measured = installed.runs.filter((run) => run.side === 'after' && ranThrough(run));
  const alike = measured.filter((run) => run.selection?.scope === selection.scope);
  const times = (alike.length > 0 ? alike : measured).map(durationMs);
  return {
    installed,
    tests,
    selection,
    // A test that fails on the head too would end every run.
    failFast: tests.every(({ after }) => after !== 'failed' && after !== 'flaky'),
    leastMs: times.length > 0 ? Math.min(...times) : 0,
    limitMs: Math.max(LEAST_PATIENCE_MS, PATIENCE_FACTOR * Math.max(0, ...times)) as number | undefined,
  };
}

/** When the near misses must be done. A policy that asks for more than the default gets more time in proportion. */
function endOfAllowance({ options: { policy }, deadline }: CommandExecutor): number {
  const spentMs = Date.now() - (deadline - policy.budgetMs);
  const scale = Math.max(1, policy.nearMisses / DEFAULT_POLICY.nearMisses);
  return Math.min(deadline, Date.now() + scale * Math.max(LEAST_ALLOWANCE_MS, SHARE_OF_PROOF * spentMs));
}

/** Runs the suites' changed tests until one suite notices. Undefined if the time did not suffice. */
async function attempt(
  orders: Order[],
  purpose: Purpose,
  overlay: Entries,
  until: number,
): Promise<NearMissResult['outcome'] | undefined> {
  for (const order of orders) {
    const { installed, tests, selection, failFast, limitMs } = order;
    if (Date.now() + order.leastMs > until) return undefined;
    const run = await installed.test({ purpose, side: 'after', overlay, selection, failFast, limitMs, until });
    if (!run) continue;
    if (!run.report && Date.now() >= until) return undefined;
    if (timedOut(run) && !hungInATest(run)) {
      // It may only be slow to compile, so the others get what time there is.
      order.limitMs = undefined;
      return undefined;
    }
    const { outcome } = answerOf(run, tests);
    if (outcome !== 'passed') return outcome;
  }
  return 'passed';
}

function purposeOf(nearMiss: NearMiss): Purpose {
  const { kind, path, line } = nearMiss;
  return kind === 'revert' ? { kind: 'hunk', hunk: { path, line }, nearMiss } : { kind: 'near_miss', nearMiss };
}

function notTried(nearMiss: NearMiss, why: string): Untried {
  const { kind, path, line } = nearMiss;
  return kind === 'revert' ? { what: 'hunk', hunk: { path, line }, why } : { what: 'near_miss', nearMiss, why };
}

/** Tries near misses of the repair, to see whether the changed tests notice. `contexts` have regression tests. */
export async function tryNearMisses(contexts: SuiteContext[]): Promise<void> {
  const [first] = contexts;
  if (!first || first.policy.nearMisses === 0) return;
  const { policy, change, sides, untried, installed } = first;
  const until = endOfAllowance(installed.executor);
  const orders = contexts.map(orderFor);
  const { candidatesOf } = await import('./candidates.ts');
  /** Edits of a hunk that no test needs, or that changes no behaviour, would all pass and say nothing more. */
  const idle = new Set<DiffHunk>();

  const outcomeOf = async ({ nearMiss, control }: Candidate, overlay: Entries) => {
    const outcome = await attempt(orders, purposeOf(nearMiss), overlay, until);
    if (outcome !== 'passed' || !control) return outcome;
    return (await attempt(orders, { kind: 'near_miss', nearMiss, control: true }, control(), until)) && outcome;
  };

  let left = policy.nearMisses;
  for (const candidate of await candidatesOf(change, sides, policy.nearMisses)) {
    const { nearMiss, hunk } = candidate;
    const isRevert = nearMiss.kind === 'revert';
    if (idle.has(hunk) || (left === 0 && !isRevert)) continue;
    const hasTime = Date.now() < until;
    const overlay = hasTime ? await candidate.overlay() : undefined;
    if (hasTime && !overlay) idle.add(hunk);
    else if (left === 0)
      untried.push(notTried(nearMiss, `the policy allows ${counted(policy.nearMisses, 'near miss', 'near misses')}`));
    else {
      const outcome = overlay && (await outcomeOf(candidate, overlay));
      if (outcome !== 'invalid') left -= 1;
      if (!outcome) untried.push(notTried(nearMiss, NO_TIME));
      if (isRevert && outcome === 'passed') idle.add(hunk);
    }
  }
}
