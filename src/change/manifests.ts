import { posix } from 'node:path';
import { CONVENTIONS, ECOSYSTEMS } from '../ecosystems/index.ts';
import type { Key, Keys, Manifest } from '../ecosystems/manifest.ts';
import { matchesAny } from '../model/patterns.ts';
import { isWithin, type Tree } from '../model/tree.ts';

const MANIFESTS = ECOSYSTEMS.flatMap(({ manifests }) => manifests);
const LOCK_FILES = [/(^|\/)[\w.-]+\.lock(file|b)?$/, ...CONVENTIONS.lockFiles];
const OTHER_SOURCES = [/\//, ...CONVENTIONS.dependencySources];
const INSTALL_INPUTS = [/(^|\/)\.gitmodules$/, ...CONVENTIONS.installInputs];

export interface ManifestEdit {
  protectedKeys: string[];
  /** Whether it registers other names for tests to use. */
  registers?: boolean;
  /** What else changed. Versions and housekeeping are cosmetic. */
  rest: 'nothing' | 'cosmetic' | 'more';
  dependenciesChanged: boolean;
}

/** The file on the base and on the head: undefined for a side that lacks it, and null where it cannot be read. */
type Texts = () => Promise<[string | undefined | null, string | undefined | null]>;

export function manifestOf(path: string): Manifest | undefined {
  return MANIFESTS.find((manifest) => manifest.path.test(path));
}

export function isManifest(path: string): boolean {
  return manifestOf(path) !== undefined;
}

/**
 * How a manifest or a lock file changed. Undefined for any other path. `commandKeys` are protected besides its own, and
 * `tree` is the base.
 */
export async function compareManifest(
  path: string,
  texts: Texts,
  commandKeys: Iterable<string> = [],
  tree?: Tree,
): Promise<ManifestEdit | undefined> {
  const manifest = manifestOf(path);
  const isLock = matchesAny(LOCK_FILES, path);
  const opaque: ManifestEdit = { protectedKeys: [], rest: isLock ? 'cosmetic' : 'more', dependenciesChanged: true };
  if (!manifest) return isLock || matchesAny(INSTALL_INPUTS, path) ? opaque : undefined;
  const [base, head] = await Promise.all((await texts()).map((text) => keysOf(manifest, text)));
  for (const name of commandKeys) {
    for (const key of [base?.get(name), head?.get(name)]) if (key) key.kind = 'protected';
  }
  for (const [name, key] of head ?? []) {
    const isNewAndEmpty = key.settings === 'empty' && !base?.has(name);
    if (isNewAndEmpty && tree && !(await mayHideSettings(path, tree))) head?.delete(name);
  }
  if (base && head) return compareKeys(base, head);
  // What cannot be read might hide any setting.
  return isLock || !base ? opaque : { ...opaque, protectedKeys: ['(the file cannot be parsed)'] };
}

/** A new table of settings takes the place of one beside it or above it, and a new file moves the runner's root. */
async function mayHideSettings(path: string, base: Tree): Promise<boolean> {
  if (!base.has(path) && path.includes('/')) return true;
  for (const other of base.paths.filter((each) => isManifest(each) && isWithin(path, posix.dirname(each)))) {
    const manifest = manifestOf(other);
    const keys = manifest && (await keysOf(manifest, await base.text(other)));
    if ([...(keys?.values() ?? [])].some(({ settings }) => settings)) return true;
  }
  return false;
}

async function keysOf(manifest: Manifest, text: string | undefined | null): Promise<Keys | undefined> {
  if (text === undefined) return new Map();
  try {
    return text === null ? undefined : await manifest.keys(text);
  } catch {
    return undefined;
  }
}

function compareKeys(base: Keys, head: Keys): ManifestEdit {
  const changed = [...new Set([...base.keys(), ...head.keys()])]
    .map((name) => ({ name, sides: [base.get(name), head.get(name)] }))
    .filter(({ sides: [before, after] }) => before?.value !== after?.value);
  const having = (...kinds: Key['kind'][]) =>
    changed.filter(({ sides }) => sides.some((key) => key && kinds.includes(key.kind)));
  const protectedOnes = having('protected');
  const others = changed.filter(
    ({ sides }) => !sides.some((key) => key?.kind === 'protected' || key?.kind === 'registration'),
  );
  return {
    protectedKeys: protectedOnes.map(({ name }) => name),
    registers: having('registration').length > 0,
    rest: others.length === 0 ? 'nothing' : others.every(({ sides }) => isCosmetic(sides)) ? 'cosmetic' : 'more',
    dependenciesChanged: having('dependency', 'locked', 'install').length > 0,
  };
}

function isCosmetic(sides: (Key | undefined)[]): boolean {
  if (sides.some((key) => key?.kind === 'locked' || key?.kind === 'housekeeping')) return true;
  // A path, an address or an alias brings other code, not another version of the same.
  return sides.every((key) => key?.kind === 'dependency' && !matchesAny(OTHER_SOURCES, key.value));
}
