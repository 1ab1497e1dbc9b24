import type { Repository } from '../git/repository.ts';
import type { GitTree } from '../git/tree.ts';
import type { Change } from '../model/change.ts';
import { UsageError } from '../model/errors.ts';
import { LIMITS } from '../model/limits.ts';
import type { Policy } from '../model/policy.ts';
import { hasRole, needsRuns } from '../model/roles.ts';
import { shortCommit } from '../model/text.ts';
import { isClaim } from '../policy/conventions.ts';
import { readClaims } from './claims.ts';
import { newDevDependencies } from './dev-dependencies.ts';
import { digestOf } from './digest.ts';
import { housekeepingIsProduct, isNamedAsHousekeeping } from './housekeeping.ts';
import { type Classified, classifyPaths } from './roles.ts';
import { readSides } from './sides.ts';
import { inlineTestsOf, isWhole, sourceEdit } from './sources.ts';

export interface Commits {
  /** The tip of the target branch. */
  target: string;
  head: string;
}

/** Works out what a change is, from git objects alone. It reads no more than the change calls for. */
export async function readChange(repo: Repository, policy: Policy, commits: Commits): Promise<Change> {
  const outline = await outlineChange(repo, policy, commits, await mergeBaseOf(repo, commits));
  if (!needsRuns(outline)) return outline;
  const [{ analyseChange }, sides] = await Promise.all([import('./analyse.ts'), readSides(repo, outline)]);
  return analyseChange(policy, outline, sides);
}

/** The paths, their roles and the claims. For a change that has something to run, `analyseChange` adds the rest. */
export async function outlineChange(repo: Repository, policy: Policy, commits: Commits, base: string): Promise<Change> {
  const { target, head } = commits;
  const [baseTree, headTree] = await Promise.all([repo.tree(base), repo.tree(head)]);
  const changed = [...baseTree.changesTo(headTree).keys()].sort();
  if (changed.length > LIMITS.changedFiles) {
    throw new UsageError(
      `The change touches ${changed.length} files, and the limit is ${LIMITS.changedFiles}. Split it.`,
    );
  }
  const claimPaths = changed.filter((path) => isClaim(path) && headTree.has(path));
  const { cited, ...claims } = await readClaims(claimPaths, policy, baseTree, headTree);
  const classified = await classifyPaths(changed, policy, { base: baseTree, head: headTree }, cited);
  const paths = classified.map((item) => item.changed);
  return {
    base,
    head,
    target,
    paths,
    digest: digestOf('test-set', []),
    patchDigest: digestOf('test-patch', []),
    repair: await repairOf(classified, policy, baseTree, headTree),
    dependenciesChanged:
      classified.some(({ manifest }) => manifest?.dependenciesChanged) || (await isReadBySetup(policy, changed)),
    trees: null,
    suites: [],
    testFiles: [],
    renames: [],
    newNames: [],
    sightings: [],
    strayLinks: [],
    forbidden: [],
    ...claims,
  };
}

export async function mergeBaseOf(repo: Repository, { target, head }: Commits): Promise<string> {
  const base = await repo.mergeBase(target, head);
  if (base) return base;
  const remedy =
    (await repo.tryGit(['rev-parse', '--is-shallow-repository'])) === 'true'
      ? 'This clone is shallow: run git fetch --unshallow and try again.'
      : 'They share no history: name the branch that the change was made from with --base.';
  throw new UsageError(`${shortCommit(target)} and ${shortCommit(head)} have no merge base. ${remedy}`);
}

async function isReadBySetup(policy: Policy, paths: string[]): Promise<boolean> {
  const setups = policy.suites.flatMap(({ setup }) => (setup ? [setup] : []));
  if (setups.length === 0) return false;
  const { wordsOf } = await import('../shell/parse.ts');
  const named = new Set(setups.flatMap(wordsOf).flatMap((word) => word.split(/[\s/=]/)));
  return paths.some((path) => named.has(path.split('/').at(-1) ?? ''));
}

async function repairOf(
  classified: Classified[],
  policy: Policy,
  base: GitTree,
  head: GitTree,
): Promise<Change['repair']> {
  const shared = await newDevDependencies({ paths: classified.map(({ changed }) => changed) }, base, head);
  const isOnBothSides = (path: string) => shared.has(path) && shared.get(path)?.oid === head.entries.get(path)?.oid;
  const repairs = classified.filter(({ changed }) => hasRole(changed, 'repair') && !isOnBothSides(changed.path));
  if (repairs.length === 0) return 'none';
  // Beside a test, another version of a dependency may be the fix.
  const hasTests = classified.some(({ changed }) => hasRole(changed, 'test'));
  if (hasTests && repairs.some(({ manifest }) => manifest?.dependenciesChanged)) return 'code';
  for (const repair of repairs) if (!(await isCosmetic(repair, base, head))) return 'code';
  const housekeeping = repairs.map(({ changed }) => changed.path).filter(isNamedAsHousekeeping);
  return (await housekeepingIsProduct(housekeeping, policy, { base, head })) ? 'code' : 'cosmetic';
}

async function isCosmetic({ changed, manifest }: Classified, base: GitTree, head: GitTree): Promise<boolean> {
  if (manifest) return manifest.rest !== 'more';
  if (isNamedAsHousekeeping(changed.path)) return true;
  if (base.entries.get(changed.path)?.mode !== head.entries.get(changed.path)?.mode) return false;
  const edit = await sourceEdit(changed.path, base, head);
  if (!isWhole(edit, base, head)) return false;
  // A split file is compared with its own before side, which has the same tests.
  const before = changed.inline ? (await inlineTestsOf(changed.path, base, head))?.before : edit.base;
  return (await import('../syntax/same-code.ts')).sameCode({ ...edit, base: before });
}
