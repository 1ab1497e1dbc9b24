import { posix } from 'node:path';
import { addTo } from '../../model/maps.ts';
import type { Mention } from './mentions.ts';
import { type Graft, type RepairedFile, stemOf } from './repaired-file.ts';

export interface Demand {
  /** The names on the lines that the test set writes. */
  mentions: Mention[];
  /** Whether the test set may look a name up at run time, without spelling it. */
  looksUp: boolean;
  /** The names in the new files that go into the scaffold whole. */
  inNewFiles: Mention[];
}

/** Old code of its own file spells its name, so the lack of it may be the very bug. */
function isAwaited({ file, part, siblings }: Graft): boolean {
  const isDeclared = (name: string) => siblings.parts.some(({ names }) => names.includes(name));
  return part.names.some((name) => file.base.words.has(name) && !isDeclared(name));
}

/** Whether this mention can mean the addition. */
export function means(mention: Mention, graft: Graft): boolean {
  const { part, file } = graft;
  if (part.access === 'implicit' || !part.names.includes(mention.name)) return false;
  if (part.access === 'protocol') return addsProtocol(graft);
  if (part.access === 'entry') return mention.as === 'member';
  const servesOwnFile = part.access === 'file' || part.access === 'header' || (part.isImport && isAwaited(graft));
  return !servesOwnFile || mention.file === file.path;
}

/** No old code reaches it, so it cannot repair anything. A test may still find it at run time. */
function isUnreached(graft: Graft): boolean {
  return graft.part.access === 'name' && !graft.part.isImport && !isAwaited(graft);
}

/** A test uses a special method without naming it. One that replaces what old members gave is an edit. */
function addsProtocol({ part, siblings }: Graft): boolean {
  const hadFallback = siblings.parts.some(({ names }) => names.some((name) => part.fallbacks?.includes(name)));
  return part.access === 'protocol' && !hadFallback;
}

function isFoundByLookup(graft: Graft): boolean {
  const { access, isImport } = graft.part;
  return (access === 'name' || access === 'guarded') && !(isImport && isAwaited(graft));
}

/** Adding it may change what old code does, so only an addition that the test set names can bring it in. */
function mayRepair(graft: Graft): boolean {
  const { part, owner } = graft;
  return !part.isImport && (isAwaited(graft) || (owner !== undefined && part.access !== 'name'));
}

/** A declaration that only moves to another file of its package would be declared twice. */
function hasMoved({ file, part, owner }: Graft, files: RepairedFile[]): boolean {
  if (!file.sharesNames || owner !== undefined || part.access !== 'name') return false;
  return files
    .filter(({ path }) => posix.dirname(path) === posix.dirname(file.path))
    .some(({ base }) => base.layout.parts.some(({ keys }) => keys.some((key) => part.keys.includes(key))));
}

/** Whether `other` has to come with `graft`, although no code names it. */
function accompanies(other: Graft, { file, part, code }: Graft): boolean {
  const isSameFile = other.file === file;
  if (other.part.access === 'header') return isSameFile;
  const declared = code === '' ? [] : part.names.filter((name) => part.keys.includes(name));
  const mayComplete = isSameFile || (file.isCompiled && !part.isImport);
  if (mayComplete && part.access !== 'file' && other.part.completes?.some((name) => declared.includes(name)))
    return true;
  // A compiler finds a new module's file only through its declaration.
  return file.isCompiled && other.part.access === 'name' && other.part.keys.includes(stemOf(file.path));
}

/** The additions that go into the scaffold, in the order of their files. */
export function chooseGrafts(files: RepairedFile[], { mentions, looksUp, inNewFiles }: Demand): Graft[] {
  const all = files.flatMap(({ additions }) => additions).filter((graft) => !hasMoved(graft, files));
  const byName = new Map<string, Graft[]>();
  for (const graft of all) for (const name of graft.part.names) addTo(byName, name, graft);
  const meantBy = (some: Mention[]) =>
    some.flatMap((mention) => byName.get(mention.name)?.filter((graft) => means(mention, graft)) ?? []);
  const chosen = new Set<Graft>();
  const addWithNeeds = (first: Graft[], allows: (needed: Graft) => boolean) => {
    const queue = new Set(first);
    for (const graft of queue) {
      if (chosen.has(graft)) continue;
      chosen.add(graft);
      for (const needed of meantBy(graft.mentions)) if (allows(needed)) queue.add(needed);
      for (const other of all) if (accompanies(other, graft)) queue.add(other);
    }
  };
  const atRunTime = all.filter(({ file }) => !file.isCompiled);
  const unnamed = atRunTime.filter((graft) => addsProtocol(graft) || (looksUp && isFoundByLookup(graft)));
  addWithNeeds([...meantBy(mentions), ...unnamed], () => true);
  const isHarmless = (graft: Graft) => !mayRepair(graft);
  const wildcards = byName.get('*')?.filter(({ part }) => part.access === 'name') ?? [];
  addWithNeeds([...atRunTime.filter(isUnreached), ...wildcards, ...meantBy(inNewFiles).filter(isHarmless)], isHarmless);
  return all.filter((graft) => chosen.has(graft));
}
