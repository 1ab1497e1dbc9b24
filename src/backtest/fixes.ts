import { changesOnlyDependencies } from '../change/dependencies.ts';
import { outlineChange } from '../change/read.ts';
import { decideJudging } from '../gate/fixes.ts';
import type { Repository } from '../git/repository.ts';
import type { JudgedFix } from '../model/backtest.ts';
import type { Change } from '../model/change.ts';
import type { Policy } from '../model/policy.ts';
import { hasClaim, hasTestSet } from '../model/roles.ts';
import { type Commit, firstParents, titleOf, wereRebasedTogether } from './history.ts';

/** What a merge did to its branch lies between `base` and `commit`, whichever way it was merged. */
export type MergedFix = Pick<JudgedFix, 'commit' | 'base' | 'title' | 'mergedAt' | 'judgedBecause'>;

interface FixSearch {
  tip: string;
  since: string | undefined;
  count: number;
}

/** Undefined for a change that cannot be read. Its proof then says why. */
async function outlineOf(repo: Repository, policy: Policy, { id, parents: [base] }: Commit) {
  return base ? outlineChange(repo, policy, { target: base, head: id }, base).catch(() => undefined) : undefined;
}

/** A rebase lands each commit of a pull request apart, so a repair's tests can lie in the commits beside it. */
async function testsBeside(repo: Repository, policy: Policy, fix: Commit, neighbours: Commit[]): Promise<Commit[]> {
  const holdsOnlyTests = (change?: Change) => change?.repair === 'none' && hasTestSet(change);
  const found: Commit[] = [];
  for (const commit of neighbours) {
    if (!wereRebasedTogether(fix, commit) || !holdsOnlyTests(await outlineOf(repo, policy, commit))) break;
    found.push(commit);
  }
  return found;
}

/** The newest changes that the gate would have judged, and how many commits were searched for them. */
export async function findFixes(repo: Repository, policy: Policy, { tip, since, count }: FixSearch) {
  const [commits, touchingClaims] = await Promise.all([
    firstParents(repo, tip, since),
    repo.git(['rev-list', '--first-parent', tip, ...(since ? [`^${since}`] : []), '--', '.wasred']),
  ]);
  const fixes: MergedFix[] = [];
  let searched = 0;
  let taken = 0;
  for (const [index, commit] of commits.entries()) {
    if (fixes.length >= count) break;
    searched++;
    if (index < taken || commit.parents.length === 0) continue;
    const title = await titleOf(repo, commit);
    const decide = (claimed: boolean, dependenciesOnly: boolean) =>
      decideJudging({ when: policy.when, claimed, dependenciesOnly, titles: [title] });
    // Most commits are ruled out without reading their trees.
    if (!(await decide(touchingClaims.includes(commit.id), false)).judged) continue;
    const change = await outlineOf(repo, policy, commit);
    const { judged, why } = await (change
      ? decide(hasClaim(change), await changesOnlyDependencies(change))
      : decide(false, false));
    if (!judged) continue;
    const lacksTests = change?.repair === 'code' && !hasTestSet(change);
    const beside = async (neighbours: Commit[]) => (lacksTests ? testsBeside(repo, policy, commit, neighbours) : []);
    const newer = await beside(commits.slice(taken, index).reverse());
    const older = await beside(commits.slice(index + 1));
    const [base = ''] = (older.at(-1) ?? commit).parents;
    const mergedAt = new Date(commit.committedAt * 1000).toISOString();
    fixes.push({ commit: (newer.at(-1) ?? commit).id, base, title, mergedAt, judgedBecause: why });
    taken = index + older.length + 1;
  }
  return { fixes, searched };
}
