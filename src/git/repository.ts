import path from 'node:path';
import { UsageError } from '../model/errors.ts';
import { getOrCompute } from '../model/maps.ts';
import { BlobReader } from './blobs.ts';
import { findMergeBase } from './merge-base.ts';
import { GitError, type GitOptions, runGit } from './process.ts';
import { searchCommit } from './search.ts';
import { GitTree, parseListing } from './tree.ts';

export interface Repository {
  /** The top of the checkout. Null for a bare repository. */
  readonly root: string | null;
  /** The git directory that all worktrees share. */
  readonly gitDir: string;
  /** Standard output, as it came. Hooks are off. */
  git(args: string[], options?: GitOptions): Promise<string>;
  /** Trimmed standard output, or undefined if git fails. */
  tryGit(args: string[], options?: GitOptions): Promise<string | undefined>;
  /** The commit that a branch, tag or id names. */
  resolve(ref: string): Promise<string>;
  mergeBase(target: string, head: string): Promise<string | undefined>;
  /** `commit` is a full id. */
  tree(commit: string): Promise<GitTree>;
  /** Leaves no git running until the next read. */
  rest(): Promise<void>;
  close(): void;
}

export async function openRepository(cwd: string): Promise<Repository> {
  const { root, gitDir } = await locate(cwd);
  const home = root ?? gitDir;
  const blobs = new BlobReader(home);
  const trees = new Map<string, Promise<GitTree>>();
  const git: Repository['git'] = async (args, options) => (await runGit(home, args, options)).toString();
  const tryGit: Repository['tryGit'] = (args, options) =>
    git(args, options).then(
      (output) => output.trim(),
      (error: unknown) => (error instanceof GitError ? undefined : Promise.reject(error)),
    );
  const readTree = async (commit: string) => {
    const listing = await runGit(home, ['ls-tree', '-r', '-z', '--full-tree', '--end-of-options', commit]);
    return new GitTree(parseListing(listing, commit), blobs, (words) => searchCommit(home, commit, words));
  };
  return {
    root,
    gitDir,
    git,
    tryGit,
    async resolve(ref) {
      const commit = await tryGit(['rev-parse', '--verify', '--quiet', '--end-of-options', `${ref}^{commit}`]);
      if (commit && /^[0-9a-f]+$/.test(commit)) return commit;
      throw new UsageError(
        `${JSON.stringify(ref)} is not a branch, tag or commit of this repository. Check its spelling, or fetch it first.`,
      );
    },
    mergeBase: (target, head) => findMergeBase({ git, tryGit }, target, head),
    tree(commit) {
      const tree = getOrCompute(trees, commit, readTree);
      // The commit may yet be fetched.
      tree.catch(() => trees.delete(commit));
      return tree;
    },
    rest: () => blobs.rest(),
    close: () => blobs.close(),
  };
}

async function locate(cwd: string): Promise<Pick<Repository, 'root' | 'gitDir'>> {
  try {
    const output = await runGit(cwd, ['rev-parse', '--git-common-dir', '--is-inside-work-tree', '--show-cdup']);
    const [gitDir = '', inCheckout, up = ''] = output.toString().split('\n');
    return { root: inCheckout === 'true' ? path.resolve(cwd, up) : null, gitDir: path.resolve(cwd, gitDir) };
  } catch (error) {
    if (!(error instanceof GitError)) throw error;
    if (!error.message.includes('not a git repository')) throw new UsageError(error.message);
    throw new UsageError(`${cwd} is not in a git repository. Run wasred in a clone of the project.`);
  }
}

/** Opens the repository around a folder for the time of some work. */
export async function withRepository<T>(cwd: string, work: (repo: Repository) => Promise<T>): Promise<T> {
  const repo = await openRepository(cwd);
  try {
    return await work(repo);
  } finally {
    repo.close();
  }
}
