import type { SharedDependencies } from '../ecosystems/dev-dependencies.ts';
import { CONVENTIONS } from '../ecosystems/index.ts';
import type { Entries, Entry, GitTree } from '../git/tree.ts';
import type { Change } from '../model/change.ts';
import { countsOf } from '../model/maps.ts';
import { matchesAny } from '../model/patterns.ts';
import { hasTestSet, pathsWithRole } from '../model/roles.ts';
import { isWithin } from '../model/tree.ts';
import { madeEntry } from './digest.ts';
import { compareManifest, manifestOf } from './manifests.ts';

/** A binary lock file is left out, since nothing shows whether it only adds packages. */
const TEXT_LOCK_FILES = [/\.lock$/, ...CONVENTIONS.lockFiles];
/** The lines of a lock file that pin a package. */
const PINS = /^\s*"?(version|resolution)\b.*/gm;

async function sharedBy(path: string, before: GitTree, head: GitTree): Promise<SharedDependencies | undefined> {
  const manifest = manifestOf(path);
  if (!manifest?.devDependencies) return undefined;
  const [baseText, headText] = await Promise.all([before.text(path), head.text(path)]);
  if (baseText === undefined || headText === undefined) return undefined;
  const share = await manifest.devDependencies();
  // A manifest that does not parse stays repair, and its install says what is wrong with it.
  return share({ path, baseText, headText, before, head }).catch(() => undefined);
}

/** Whether the head's lock file only adds packages. A version that moves may be the repair. */
async function onlyAddsPackages(lock: string, before: GitTree, head: GitTree): Promise<boolean> {
  const [old = [], now = []] = await Promise.all(
    [before, head].map(async (tree) => String((await tree.bytes(lock)) ?? '').match(PINS) ?? []),
  );
  const kept = countsOf(now);
  return head.has(lock) && [...countsOf(old)].every(([pin, count]) => count <= (kept.get(pin) ?? 0));
}

async function locksFit(locks: string[], repairs: string[], shared: GitTree, head: GitTree): Promise<boolean> {
  for (const lock of locks) if (!(await onlyAddsPackages(lock, shared, head))) return false;
  for (const path of repairs.filter((one) => !matchesAny(TEXT_LOCK_FILES, one))) {
    const edit = await compareManifest(path, () => Promise.all([shared.text(path), head.text(path)]), [], shared);
    if (edit?.dependenciesChanged) return false;
  }
  return true;
}

async function testsMention(names: string[], change: Pick<Change, 'paths'>, head: GitTree): Promise<boolean> {
  const plain = (text: string) => text.toLowerCase().replaceAll('-', '_');
  for (const path of pathsWithRole(change, 'test')) {
    const text = plain((await head.text(path)) ?? '');
    if (names.some((name) => text.includes(plain(name)))) return true;
  }
  return false;
}

/** What gives the before side the development dependencies that the change adds, which its tests may need to load. */
export async function newDevDependencies(
  change: Pick<Change, 'paths'>,
  before: GitTree,
  head: GitTree,
): Promise<Entries> {
  const repairs = hasTestSet(change) ? pathsWithRole(change, 'repair') : [];
  const entries = new Map<string, Entry | null>();
  const take = (path: string) => entries.set(path, head.entries.get(path) ?? null);
  const names: string[] = [];
  for (const manifest of repairs) {
    const shared = await sharedBy(manifest, before, head);
    if (!shared) continue;
    names.push(...shared.names);
    for (const [path, text] of shared.files) {
      const like = head.entries.get(path);
      const left = await compareManifest(path, async () => [text, await head.text(path)], [], before);
      // The head's own text is kept where it says the same, so that nothing of it is left for the repair.
      const saysTheSame = left?.rest === 'nothing' && left.protectedKeys.length === 0;
      if (like) entries.set(path, saysTheSame ? like : madeEntry(text, like));
    }
    const { vendored } = shared;
    if (vendored) for (const path of before.changesTo(head).keys()) if (isWithin(path, vendored)) take(path);
  }
  const locks = repairs.filter((path) => matchesAny(TEXT_LOCK_FILES, path) && !entries.has(path));
  if (names.length === 0 || locks.length === 0) return entries;
  // The base's lock file lags behind the manifest then. An install may refuse that, so it is risked only for a need.
  if (!(await locksFit(locks, repairs, before.with(entries), head)))
    return (await testsMention(names, change, head)) ? entries : new Map();
  for (const lock of locks) take(lock);
  return entries;
}
