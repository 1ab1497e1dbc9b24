import path from 'node:path';
import { messageOf, UsageError } from '../model/errors.ts';
import { GitError } from './process.ts';
import type { Repository } from './repository.ts';
import { withScratchFolder } from './scratch.ts';

type Git = Pick<Repository, 'git' | 'tryGit'>;

/** Every machine has to make the same commit, because the gate compares its base with that of the evidence. */
const SAME_EVERYWHERE = Object.fromEntries(
  ['AUTHOR', 'COMMITTER'].flatMap((who) => [
    [`GIT_${who}_NAME`, 'wasred'],
    [`GIT_${who}_EMAIL`, 'wasred@example.invalid'],
    [`GIT_${who}_DATE`, '@0 +0000'],
  ]),
);

/** The best common ancestors. There are several after a criss-cross merge, in which each branch merged the other. */
export async function commonAncestors(repo: Git, one: string, other: string): Promise<string[]> {
  return (await repo.tryGit(['merge-base', '--all', '--end-of-options', one, other]))?.split('\n').sort() ?? [];
}

/** The tree with the given files as the target has them. */
function withTargetsFiles(repo: Git, tree: string, target: string, files: string[]): Promise<string> {
  return withScratchFolder('index', async (folder) => {
    const env = { GIT_INDEX_FILE: path.join(folder, 'index'), GIT_LITERAL_PATHSPECS: '1' };
    const removed = files.map((file) => `0 ${'0'.repeat(tree.length)}\t${file}\0`).join('');
    const added = await repo.git(['ls-tree', '-r', '-z', '--full-tree', target, '--', ...files], { env });
    await repo.git(['read-tree', tree], { env });
    await repo.git(['update-index', '-z', '--index-info'], { env, input: removed + added });
    return (await repo.git(['write-tree'], { env })).trim();
  });
}

async function merged(repo: Git, one: string, other: string, target: string): Promise<string> {
  const merge = ['merge-tree', '--write-tree', '--allow-unrelated-histories', '--name-only', '--no-messages', '-z'];
  const output = await repo.git([...merge, one, other], { succeedsWith: [0, 1], env: { GIT_ATTR_SOURCE: target } });
  const [clean = '', ...conflicts] = output.split('\0').filter(Boolean);
  // Each branch settled these conflicts for itself. Where the head settled one differently, that is its change.
  const tree = conflicts.length > 0 ? await withTargetsFiles(repo, clean, target, conflicts) : clean;
  const commit = ['commit-tree', '--no-gpg-sign', '-p', one, '-p', other, '-m', 'Merge the merge bases', tree];
  return (await repo.git(commit, { env: SAME_EVERYWHERE })).trim();
}

/**
 * What the head is compared with. Any one of several common ancestors lacks work that both branches have, so they are
 * merged, as git does for a merge. No ref holds the new commit.
 */
export async function findMergeBase(repo: Git, target: string, head: string): Promise<string | undefined> {
  const [first, ...others] = await commonAncestors(repo, target, head);
  if (first === undefined) return undefined;
  try {
    let base = first;
    for (const other of others) base = await merged(repo, base, other, target);
    return base;
  } catch (error) {
    if (!(error instanceof GitError)) throw error;
    throw new UsageError(
      `The branches have several merge bases, which could not be merged. That needs git 2.38 or later. Or merge the target into the branch. ${messageOf(error)}`,
    );
  }
}
