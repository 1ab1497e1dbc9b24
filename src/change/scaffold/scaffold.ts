import { posix } from 'node:path';
import type { Entry, GitTree } from '../../git/tree.ts';
import type { Change } from '../../model/change.ts';
import { getOrCompute } from '../../model/maps.ts';
import type { Policy } from '../../model/policy.ts';
import { hasRole, pathsWithRole } from '../../model/roles.ts';
import type { Scaffold, Uses } from '../../model/scaffold.ts';
import { isTestPath } from '../../policy/conventions.ts';
import { isSource, syntaxOf } from '../../syntax/languages.ts';
import { chooseGrafts, means } from '../../syntax/scaffold/choose.ts';
import { findLacking, newOptionsOf, usesOf } from '../../syntax/scaffold/lacking.ts';
import { readWritten, type Written } from '../../syntax/scaffold/mentions.ts';
import {
  type Graft,
  grafted,
  type RepairedFile,
  readRepairedFile,
  stemOf,
} from '../../syntax/scaffold/repaired-file.ts';
import { digestOfIds, madeEntry } from '../digest.ts';
import type { Sides } from '../sides.ts';
import { isWhole, sourceEdit } from '../sources.ts';
import { OldCode } from './old-code.ts';

export interface BuiltScaffold {
  /** The files to lay over the before side. It is empty when no scaffold is needed. */
  overlay: Map<string, Entry>;
  facts: Pick<Change, 'scaffold' | 'newNames' | 'unparsedRepair'>;
}

const built = new WeakMap<Sides, Promise<BuiltScaffold>>();

/** Works the scaffold out from git objects alone, once for each pair of sides. */
export function scaffoldOf(policy: Policy, change: Change, sides: Sides): Promise<BuiltScaffold> {
  return getOrCompute(built, sides, () => build(policy, change, sides));
}

async function build(policy: Policy, change: Change, { base, before, after }: Sides): Promise<BuiltScaffold> {
  const tests = pathsWithRole(change, 'test');
  const written = await readWritten(await Promise.all(tests.map((path) => sourceEdit(path, base, before))));
  const oldCode = new OldCode(before, (path) => tests.includes(path) || isTestPath(policy, change, path));
  let whole: string[] = [];
  const parsed: RepairedFile[] = [];
  for (const changed of change.paths.filter(({ path }) => after.has(path))) {
    const { path } = changed;
    const isRepair = hasRole(changed, 'repair');
    if (!before.has(path) && (await goesInWhole(path, isRepair, { written, oldCode, before }))) whole.push(path);
    const edit = isRepair && syntaxOf(path) ? await sourceEdit(path, before, after) : undefined;
    const file = edit && isWhole(edit, before, after) && (await readRepairedFile(edit));
    if (file) parsed.push(file);
  }
  const discovered = await discoveredAmong(whole, parsed, written, oldCode);
  whole = whole.filter((path) => !discovered.includes(path));
  const files = parsed.filter(({ path }) => !whole.includes(path) && !discovered.includes(path));
  for (const file of files) file.additions = await withoutOverrides(file.additions, oldCode);
  const newFiles = parsed.filter(({ path }) => whole.includes(path));
  const grafts = chooseGrafts(files, {
    mentions: written.mentions,
    looksUp: written.lookups.length > 0,
    inNewFiles: newFiles.flatMap(({ head }) => head.mentions),
  });
  const held = [...grafts, ...newFiles.flatMap(({ additions }) => additions)];
  const newNames = findLacking(files, held, written.mentions, await knownOptions(files, written, oldCode));

  const isUnparsed = (path: string) => before.has(path) && !parsed.some((file) => file.path === path);
  const known = {
    newNames,
    ...(pathsWithRole(change, 'repair').some((path) => after.has(path) && isUnparsed(path)) && {
      unparsedRepair: true as const,
    }),
  };
  const overlay = new Map(whole.map((path) => [path, after.entries.get(path) as Entry]));
  const lines = whole.map((file) => ({ file, from: 1, to: Number.MAX_SAFE_INTEGER }));
  for (const file of files) {
    const own = grafts.filter((graft) => graft.file === file);
    if (own.length === 0) continue;
    const made = grafted(file, own);
    overlay.set(file.path, madeEntry(made.text, after.entries.get(file.path) as Entry));
    lines.push(...made.lines);
  }
  if (overlay.size === 0) return { overlay, facts: known };
  const additions = [
    ...whole.map((path) => ({ path, uses: usesOf([...usesOfFile(path, written), ...written.lookups]) })),
    ...grafts
      .filter(({ part }) => part.names.length > 0 && part.access !== 'header')
      .map((graft) => described(graft, written)),
  ];
  const onlyCompiles = whole.length === 0 && grafts.every((graft) => isOnlyCompiledAgainst(graft, written));
  return {
    overlay,
    facts: { ...known, scaffold: { overlay: digestOfIds('overlay', overlay), additions, lines, onlyCompiles } },
  };
}

function usesOfFile(path: string, { lines, mentions }: Written): Uses {
  const byName = lines.filter(({ text }) => text.includes(posix.basename(path)));
  return [...byName, ...(isSource(path) ? mentions.filter(({ name }) => name === stemOf(path)) : [])];
}

/** Data that only old code reads is an ordinary repair. A compiled package takes a new file's parts one by one. */
async function goesInWhole(
  path: string,
  isRepair: boolean,
  { written, oldCode, before }: { written: Written; oldCode: OldCode; before: GitTree },
): Promise<boolean> {
  const syntax = syntaxOf(path);
  if (syntax?.nameLookups === null) {
    // A file that is a program of its own is started by its stem. A file of a package never is.
    const names = [posix.basename(path), ...(syntax.folderIsPackage ? [] : [`"${stemOf(path)}"`])];
    const isNamed = written.lines.some(({ text }) => names.some((name) => text.includes(name)));
    return isNamed || !before.paths.some((old) => posix.dirname(old) === posix.dirname(path) && isSource(old));
  }
  if (usesOfFile(path, written).length > 0) return true;
  return isRepair && (isSource(path) || !(await oldCode.reads(path)));
}

/** The new source files that only old code can find, such as migrations. Like its data, they are an ordinary repair. */
async function discoveredAmong(
  added: string[],
  repaired: RepairedFile[],
  written: Written,
  oldCode: OldCode,
): Promise<string[]> {
  const discovered: string[] = [];
  for (const path of written.lookups.length > 0 ? [] : added.filter(isSource)) {
    const folder = posix.dirname(path);
    const isNamedByTests = written.lines.some(({ text }) =>
      [stemOf(path), posix.basename(folder)].some((name) => text.includes(name)),
    );
    const isNamedByRepair = repaired.some(
      (file) => posix.dirname(file.path) !== folder && file.head.text.includes(stemOf(path)),
    );
    if (!isNamedByTests && !isNamedByRepair && (await oldCode.discovers(path))) discovered.push(path);
  }
  return discovered;
}

/** An option that the project spoke of before is not new, so to ignore it was a bug. */
async function knownOptions(files: RepairedFile[], { mentions }: Written, oldCode: OldCode): Promise<Set<string>> {
  const known = new Set<string>();
  for (const name of new Set(files.flatMap(newOptionsOf).map(({ name }) => name))) {
    if (!mentions.some((mention) => mention.name === name) || (await oldCode.speaksOf(name))) known.add(name);
  }
  return known;
}

async function withoutOverrides(additions: Graft[], oldCode: OldCode): Promise<Graft[]> {
  const marked = additions.map(async (graft): Promise<Graft> => {
    const overrides = graft.part.access === 'guarded' && (await oldCode.isOverriddenBy(graft));
    return overrides ? { ...graft, part: { ...graft.part, access: 'implicit' } } : graft;
  });
  return Promise.all(marked);
}

function described(graft: Graft, { mentions, lookups }: Written): Scaffold['additions'][number] {
  const { file, part, owner } = graft;
  const name = `${owner && !/^(exports|prototype)$/.test(owner) ? `${owner}.` : ''}${part.names.join(', ')}`;
  return { path: file.path, name, uses: usesOf([...mentions.filter((mention) => means(mention, graft)), ...lookups]) };
}

/** A test that puts a method's name in a string, or declares it in an interface, asks for it at run time. */
function isOnlyCompiledAgainst(graft: Graft, { mentions }: Written): boolean {
  const isMember = graft.owner !== undefined || graft.part.completes !== undefined;
  const asksAtRunTime = mentions.some((one) => means(one, graft) && (one.as === 'string' || one.as === 'name'));
  return graft.file.isCompiled && !(isMember && asksAtRunTime);
}
