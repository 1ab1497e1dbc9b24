import fs from 'node:fs';
import path from 'node:path';
import { borrowObjects } from '../git/borrow.ts';
import { GitError, runGit, WITHOUT_SETTINGS } from '../git/process.ts';
import type { Repository } from '../git/repository.ts';
import { type GitTree, MODES } from '../git/tree.ts';
import { fillLargeFiles } from './large-files.ts';
import { openSubmodule } from './submodules.ts';

const ON_WINDOWS = process.platform === 'win32' ? ['symlinks = false', 'filemode = false'] : [];
const SETTINGS = ['longpaths = true', 'eol = lf', ...ON_WINDOWS];

export interface Checkout {
  repo: Repository;
  tree: GitTree;
  /** What the workspace's `HEAD` names. It is the same on both sides, so that git does not tell a test which it is on. */
  commit: string;
  /** Where submodules that the repository lacks are fetched to. */
  downloads: string;
}

/** The paths whose content this machine lacks. */
export interface Missing {
  largeFiles: string[];
  submodules: string[];
}

/**
 * Writes a tree into a new folder. The folder is a git repository of its own that borrows the objects and the tags,
 * since builds ask git for a version. The user's repository is only read.
 */
export async function checkOut(source: Checkout, folder: string): Promise<Missing> {
  const { repo, tree, commit } = source;
  const tags = tagsOf(repo);
  borrowObjects(repo, { folder: path.join(folder, '.git'), commit, head: commit, settings: SETTINGS });
  const git = (args: string[], input?: string | Buffer) => runGit(folder, args, { input, env: WITHOUT_SETTINGS });
  for (const { bytes } of tree.entries.values()) if (bytes) await git(['hash-object', '-w', '--stdin'], bytes);
  const index = [...tree.entries].map(([file, { mode, oid }]) => `${mode} ${oid}\t${file}\0`);
  await git(['update-index', '-z', '--index-info'], index.join(''));
  const write = () => git(['checkout-index', '--all', '--force', '--index']);
  await write().catch(async (error: unknown) => {
    if (!(error instanceof GitError) || /No space left/.test(error.message)) throw error;
    await fetchPromised(source);
    await write();
  });
  fs.writeFileSync(path.join(folder, '.git', 'packed-refs'), await tags);
  const missing: Missing = { largeFiles: await fillLargeFiles(repo, tree, folder), submodules: [] };
  for (const [file, { mode, oid }] of tree.entries) {
    const inner = mode === MODES.submodule ? await openSubmodule(source, file, oid) : undefined;
    if (inner === 'missing') {
      missing.submodules.push(file);
      // Git refuses to work with a link where its index has a submodule.
      await git(['update-index', '--force-remove', '--', file]);
      linkToEmptyFolder(path.join(folder, file), path.join(folder, '.git'));
    }
    if (!inner || inner === 'missing') continue;
    try {
      const submodule = { ...source, repo: inner, tree: await inner.tree(oid), commit: oid };
      const within = await checkOut(submodule, path.join(folder, file));
      for (const name of within.largeFiles) missing.largeFiles.push(`${file}/${name}`);
      for (const name of within.submodules) missing.submodules.push(`${file}/${name}`);
    } finally {
      inner.close();
    }
  }
  return missing;
}

/** A search for a file in an empty folder leaves no trace, but one through a link moves the link's access time. */
function linkToEmptyFolder(place: string, store: string): void {
  const empty = fs.mkdtempSync(path.join(store, 'submodule-'));
  fs.rmdirSync(place);
  fs.symlinkSync(path.relative(path.dirname(place), empty), place, 'junction');
}

const TAGS = new WeakMap<Repository, Promise<string>>();

/** Read once, so that both sides have the same. */
function tagsOf(repo: Repository): Promise<string> {
  const tags = TAGS.get(repo) ?? repo.git(['for-each-ref', '--format=%(objectname) %(refname)', 'refs/tags']);
  TAGS.set(repo, tags);
  // The checkout may fail before it waits for them.
  tags.catch(() => TAGS.delete(repo));
  return tags;
}

/** A partial clone fetches a blob when it is first read, but only through its own repository. */
async function fetchPromised({ repo, tree, commit }: Checkout): Promise<void> {
  const nothing = (await repo.git(['hash-object', '-t', 'tree', '--stdin'], { input: '' })).trim();
  await repo.tryGit(['diff', '--shortstat', '--no-ext-diff', '--no-textconv', nothing, commit]);
  await Promise.all(tree.paths.map((file) => tree.bytes(file, 0)));
}
