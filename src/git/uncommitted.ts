import fs from 'node:fs';
import path from 'node:path';
import { UsageError } from '../model/errors.ts';
import type { Repository } from './repository.ts';
import { withScratchFolder } from './scratch.ts';

const IDENTITY = {
  GIT_AUTHOR_NAME: 'wasred',
  GIT_AUTHOR_EMAIL: 'wasred@wasred.invalid',
  GIT_COMMITTER_NAME: 'wasred',
  GIT_COMMITTER_EMAIL: 'wasred@wasred.invalid',
};

/** `ignored` holds patterns as in `.gitignore`. A folder that is a repository of its own is left out. */
async function untrackedFiles(repo: Repository, ignored: string[]): Promise<string[]> {
  const excluded = ignored.map((pattern) => `--exclude=${pattern}`);
  const listed = await repo.git(['ls-files', '-z', '--others', '--exclude-standard', ...excluded]);
  return listed.split('\0').filter((name) => name && !name.endsWith('/'));
}

/** Whether `commitWorkingTree` would find anything. */
export async function hasWorkToCommit(repo: Repository, ignored: string[]): Promise<boolean> {
  if (repo.root === null) return false;
  const edits = await repo.git(['status', '--porcelain', '--untracked-files=no', '--ignore-submodules=dirty']);
  return edits !== '' || (await untrackedFiles(repo, ignored)).length > 0;
}

/** Makes a commit of the working tree on top of `head`. No ref names it, and the index is only read. */
export async function commitWorkingTree(repo: Repository, head: string, ignored: string[]): Promise<string> {
  if (repo.root === null) throw new UsageError('--uncommitted needs a working tree, and this repository has none.');
  const index = path.resolve(repo.root, (await repo.git(['rev-parse', '--git-path', 'index'])).trim());
  return withScratchFolder('index', async (scratch) => {
    const env = { ...IDENTITY, GIT_INDEX_FILE: path.join(scratch, 'index') };
    // A split index would be written beside the user's own.
    const git = async (args: string[], input?: string) =>
      (await repo.git(['-c', 'core.splitIndex=false', ...args], { env, input })).trim();
    // By the index's own time, git tells which of its entries it can trust.
    if (fs.existsSync(index)) fs.cpSync(index, env.GIT_INDEX_FILE, { preserveTimestamps: true });
    await git(['add', '--update']);
    const untracked = (await untrackedFiles(repo, ignored)).map((name) => `${name}\0`);
    await git(['update-index', '--add', '--replace', '-z', '--stdin'], untracked.join(''));
    const merging = await repo.tryGit(['rev-parse', '--verify', '--quiet', 'MERGE_HEAD']);
    const parents = [head, ...(merging ? [merging] : [])].flatMap((parent) => ['-p', parent]);
    return git(['commit-tree', '--no-gpg-sign', ...parents, await git(['write-tree'])], 'Uncommitted work\n');
  });
}
