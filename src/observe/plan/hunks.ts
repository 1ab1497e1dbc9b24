import { type DiffHunk, diffTrees } from '../../change/diff.ts';
import { madeEntry } from '../../change/digest.ts';
import type { Sides } from '../../change/sides.ts';
import { type Entries, isRegular } from '../../git/tree.ts';
import type { Change } from '../../model/change.ts';
import type { Hunk, Untried } from '../../model/evidence.ts';
import { durationMs } from '../../model/process.ts';
import { pathsWithRole } from '../../model/roles.ts';
import { languageOf } from '../../syntax/languages.ts';
import { facts, type Inquiry, selectingFiles, selectingTests } from './inquiry.ts';
import { reachOf } from './reach.ts';
import { needsNeighbours } from './repeats.ts';

/** Reverting hunks may take this much of the policy's budget, and no more hunks than this are tried. */
const SHARE_OF_BUDGET = 0.1;
const MOST_HUNKS = 20;

const OTHER_SOURCE = /\.(java|kt|scala|groovy|c|cc|cpp|h|hpp|cs|rb|php|swift|exs?|dart)$/;

interface Reversal {
  hunk: Hunk;
  /** Undefined if the hunk is one that no test could notice. */
  overlay(): Promise<Entries | undefined>;
}

function revert(head: string, base: string, { from, to }: DiffHunk): string {
  const [old, now] = [base, head].map((text) => text.split(/(?<=\n)/)) as [string[], string[]];
  return now.toSpliced(to.start, to.count, ...old.slice(from.start, from.start + from.count)).join('');
}

/** Putting back lines that only moved would double them, which says nothing. The hunk that they moved to is tried. */
function withoutMoves(hunks: DiffHunk[]): DiffHunk[] {
  const code = ({ lines }: DiffHunk, sign: string) =>
    lines.filter((line) => line.startsWith(sign)).map((line) => line.slice(1).trim());
  const added = new Set(['', ...hunks.flatMap((hunk) => code(hunk, '+'))]);
  return hunks.filter((hunk) => hunk.to.count > 0 || !code(hunk, '-').every((line) => added.has(line)));
}

async function reversalsOf(paths: string[], { before, after }: Sides): Promise<Reversal[]> {
  const reversals: Reversal[] = [];
  for (const { path, from, to, hunks } of await diffTrees(before, after, paths, 0)) {
    if (!isRegular(to)) continue;
    for (const hunk of withoutMoves(hunks ?? [])) {
      reversals.push({
        hunk: { path, line: Math.max(1, hunk.to.start + Math.min(1, hunk.to.count)) },
        async overlay() {
          const head = String(await after.read(to));
          const base = revert(head, from ? String(await before.read(from)) : '', hunk);
          const { sameCode } = await import('../../syntax/same-code.ts');
          if (await sameCode({ path, base, head }, { behaviour: true })) return undefined;
          return new Map([[path, from ? madeEntry(base, to) : null]]);
        },
      });
    }
  }
  return reversals;
}

/** Reverts each hunk of the repair in turn, to see whether the changed tests notice. `inquiries` have regression tests. */
export async function revertHunks(
  inquiries: Inquiry[],
  change: Change,
  sides: Sides,
  untried: Untried[],
): Promise<void> {
  const lab = inquiries[0]?.bench.lab;
  if (!lab) return;
  const repairs = pathsWithRole(change, 'repair');
  const sources = repairs.filter((path) => languageOf(path) || OTHER_SOURCE.test(path));
  const reversals = await reversalsOf(sources, sides);
  // Without its only hunk, the head is the before side, which is known to be red.
  if (reversals.length === 1 && sides.before.changesTo(sides.after).size === 1) return;
  const until = Math.min(Date.now() + lab.options.policy.budgetMs * SHARE_OF_BUDGET, lab.deadline);
  const orders = inquiries.map(orderFor);
  let tried = 0;
  for (const { hunk, overlay: prepare } of reversals) {
    const why =
      tried >= MOST_HUNKS
        ? `only the first ${MOST_HUNKS} are tried`
        : Date.now() >= until
          ? 'the share of the budget for hunks ran out'
          : undefined;
    const overlay = why ? undefined : await prepare();
    if (why) untried.push({ what: 'hunk', hunk, why });
    if (!overlay) continue;
    tried += 1;
    for (const { bench, selection, patienceMs } of orders) {
      const limit = Math.min(until, Date.now() + patienceMs);
      const run = await bench.test({
        purpose: { kind: 'hunk', hunk },
        side: 'after',
        overlay,
        selection,
        until: limit,
      });
      const isUnanswered = !run?.report && Date.now() >= until;
      if (isUnanswered) untried.push({ what: 'hunk', hunk, why: 'the share of the budget for hunks ran out' });
    }
  }
}

function orderFor(inquiry: Inquiry) {
  const { bench } = inquiry;
  const tests = facts(inquiry).filter(({ flips }) => flips);
  const selection = needsNeighbours(inquiry)
    ? selectingFiles(inquiry, tests)
    : selectingTests(inquiry, tests, reachOf(inquiry).touched);
  const longest = Math.max(...bench.runs.map(durationMs));
  // Half a repair often loops for ever. A run that takes far longer than any other has noticed the hunk.
  return { bench, selection, patienceMs: 10_000 + 4 * longest };
}
