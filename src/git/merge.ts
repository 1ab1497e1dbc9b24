import { messageOf } from '../model/errors.ts';
import { getOrCompute } from '../model/maps.ts';
import { BlobReader } from './blobs.ts';
import { borrowObjects } from './borrow.ts';
import { GitError, runGit, WITHOUT_SETTINGS } from './process.ts';
import type { Repository } from './repository.ts';
import { withScratchFolder } from './scratch.ts';
import { type Entry, GitTree, MODES, parseListing } from './tree.ts';

export interface MergeRequest {
  base: string;
  target: string;
  head: string;
}

/** The merged tree, or the paths in conflict, or why git could not try. */
export type Merged = { tree: GitTree } | { conflicts: string[] } | { problem: string };

/** A forge leaves a new file where it is when the target renames its folder. */
const SETTINGS = ['bare = true', 'attributesFile =', '[merge]', 'directoryRenames = false'];

const MERGES = new WeakMap<Repository, Map<string, Promise<Merged>>>();

/** Merges the head into the target, to the same result on any machine. Nothing is written to the repository. */
export function mergeOf(repo: Repository, request: MergeRequest): Promise<Merged> {
  const known = getOrCompute(MERGES, repo, () => new Map<string, Promise<Merged>>());
  return getOrCompute(known, `${request.target} ${request.head}`, () => merge(repo, request));
}

async function merge(repo: Repository, request: MergeRequest): Promise<Merged> {
  const [base, target, head] = await Promise.all([
    repo.tree(request.base),
    repo.tree(request.target),
    repo.tree(request.head),
  ]);
  const [ours, theirs] = [base.changesTo(target), base.changesTo(head)];
  if (areApart([...ours.keys()], [...theirs.keys()])) return { tree: target.with(theirs) };
  try {
    // A partial clone fetches a blob when it is first read, but only through its own repository.
    const compared = [
      ...[...ours.keys()].flatMap((file) => (theirs.has(file) || !base.has(file) ? [target.bytes(file, 0)] : [])),
      ...[...theirs.keys()].flatMap((file) => [base.bytes(file, 0), head.bytes(file, 0)]),
    ];
    await Promise.all(compared);
    return await withScratchFolder('merge', (folder) => {
      // The user's own settings can name merge drivers.
      borrowObjects(repo, { folder, commit: request.head, head: 'ref: refs/heads/unborn', settings: SETTINGS });
      return mergeIn(folder, request, [target, head]);
    });
  } catch (error) {
    if (!(error instanceof GitError)) throw error;
    return {
      problem: /usage: git merge-tree/.test(error.message) ? 'That needs git 2.38 or later.' : messageOf(error),
    };
  }
}

/** Whether no path of one list is a path of the other, or a folder above one. Git then has nothing to decide. */
function areApart(one: string[], other: string[]): boolean {
  const withFolders = (file: string) => file.split('/').map((_, at, steps) => steps.slice(0, at + 1).join('/'));
  const reaches = (files: string[], others: Set<string>) => files.flatMap(withFolders).some((name) => others.has(name));
  return !reaches(one, new Set(other)) && !reaches(other, new Set(one));
}

async function mergeIn(scratch: string, request: MergeRequest, [target, head]: [GitTree, GitTree]): Promise<Merged> {
  const env = { ...WITHOUT_SETTINGS, GIT_DIR: scratch };
  const command = ['merge-tree', '--write-tree', '--name-only', '--no-messages', '-z', request.target, request.head];
  const output = await runGit(scratch, command, { env, succeedsWith: [0, 1] });
  const [id = '', ...conflicts] = output.toString().split('\0').filter(Boolean);
  if (conflicts.length > 0) return { conflicts };
  const listing = await runGit(scratch, ['ls-tree', '-r', '-z', id], { env });
  const changes = new Map(target.changesTo(new GitTree(parseListing(listing, id), new BlobReader(scratch))));
  const withBytes = async (entry: Entry) => ({
    ...entry,
    bytes: await runGit(scratch, ['cat-file', 'blob', entry.oid], { env }),
  });
  for (const [file, entry] of changes) {
    const isMadeByMerge = entry && entry.mode !== MODES.submodule && entry.oid !== head.entries.get(file)?.oid;
    if (isMadeByMerge) changes.set(file, await withBytes(entry));
  }
  return { tree: target.with(changes) };
}
