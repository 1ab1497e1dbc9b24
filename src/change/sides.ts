import { posix } from 'node:path';
import { CONVENTIONS } from '../ecosystems/index.ts';
import { mergeOf } from '../git/merge.ts';
import type { Repository } from '../git/repository.ts';
import type { Entries, Entry, GitTree } from '../git/tree.ts';
import type { Change } from '../model/change.ts';
import { UsageError } from '../model/errors.ts';
import { hasRole } from '../model/roles.ts';
import { shortCommit } from '../model/text.ts';
import { newDevDependencies } from './dev-dependencies.ts';
import { madeEntry } from './digest.ts';
import { newRegistrations } from './registrations.ts';
import { inlineTestsOf } from './sources.ts';

/** The trees that tests run on. */
export interface Sides {
  base: GitTree;
  /** The base plus the test set, and the markers and development dependencies that the change adds. */
  before: GitTree;
  /** The head, or its merge into a target that has moved. That target then stands for the base. */
  after: GitTree;
  /** The test set as it is on the head. Of a split file, only its tests. */
  testSet: Entries;
  /** What puts the base's tests on the head. A new file stays if a runner's edited settings cannot do without it. */
  oldTests: Entries;
}

type Compared = Pick<Change, 'base' | 'head' | 'merge'>;

async function treesOf(repo: Repository, { base, head, merge }: Compared): Promise<[GitTree, GitTree]> {
  if (merge?.state !== 'clean') return Promise.all([repo.tree(base), repo.tree(head)]);
  const merged = await mergeOf(repo, { base, head, target: merge.target });
  if ('tree' in merged) return [await repo.tree(merge.target), merged.tree];
  throw new UsageError(
    `${shortCommit(head)} can no longer be merged into ${shortCommit(merge.target)} on this machine.`,
  );
}

export async function readSides(repo: Repository, change: Compared & Pick<Change, 'paths'>): Promise<Sides> {
  const [base, after] = await treesOf(repo, change);
  const onBase = new Map<string, Entry | null>();
  const testSet = new Map<string, Entry | null>();
  const oldTests = new Map<string, Entry | null>();
  for (const changed of change.paths.filter((candidate) => hasRole(candidate, 'test'))) {
    const { path } = changed;
    const [old = null, now = null] = [base.entries.get(path), after.entries.get(path)];
    const inline = changed.inline ? await inlineTestsOf(path, base, after) : undefined;
    const like = now ?? old;
    const made = (text: string | undefined) => (text === undefined || !like ? null : madeEntry(text, like));
    testSet.set(path, inline ? made(inline.headTests) : now);
    onBase.set(path, inline?.codeChanged ? made(inline.before) : now);
    oldTests.set(path, inline?.codeChanged ? made(inline.oldTestsOnHead) : old);
  }
  const added = [...oldTests.keys()].filter((path) => !base.has(path));
  for (const path of await namedBySettings(added, change, after)) oldTests.delete(path);
  const withTests = base.with(onBase);
  const withNames = withTests.with(await newRegistrations(change, withTests, after));
  const before = withNames.with(await newDevDependencies(change, withNames, after));
  return { base, before, after, testSet, oldTests };
}

async function namedBySettings(files: string[], change: Pick<Change, 'paths'>, after: GitTree): Promise<string[]> {
  const named = change.paths
    .filter(({ protection }) => protection?.by === 'runner')
    .map(async ({ path }) => {
      const written = (await after.text(path)) ?? '';
      const text = CONVENTIONS.rootPlaceholders.reduce((all, root) => all.replaceAll(root, '.'), written);
      const words = text.match(/[\w./-]+/g) ?? [];
      // A plugin may be named as a module, with dots for slashes.
      const paths = words.flatMap((word) => [word, word.replaceAll('.', '/')]);
      const meant = new Set(paths.map((one) => posix.join(posix.dirname(path), one)));
      return files.filter((file) => meant.has(file) || meant.has(file.replace(/(\/index)?\.\w+$/, '')));
    });
  return (await Promise.all(named)).flat();
}
