import type { Entries, Entry, GitTree } from '../git/tree.ts';
import type { Change } from '../model/change.ts';
import { hasTestSet } from '../model/roles.ts';
import { madeEntry } from './digest.ts';
import { compareManifest, manifestOf } from './manifests.ts';

/** What gives the before side the names that a manifest registers beside other edits, since a runner may insist on them. */
export async function newRegistrations(
  change: Pick<Change, 'paths'>,
  before: GitTree,
  head: GitTree,
): Promise<Entries> {
  const entries = new Map<string, Entry | null>();
  for (const { path } of hasTestSet(change) ? change.paths : []) {
    const manifest = manifestOf(path);
    const like = head.entries.get(path);
    if (!manifest?.withRegistrations || !like) continue;
    const [baseText, headText] = await Promise.all([before.text(path), head.text(path)]);
    if (baseText === undefined || headText === undefined) continue;
    const edit = await compareManifest(path, async () => [baseText, headText]);
    if (edit?.registers) entries.set(path, madeEntry(await manifest.withRegistrations(baseText, headText), like));
  }
  return entries;
}
