import { createHash, type Hash } from 'node:crypto';
import type { Entries, Entry, GitTree } from '../git/tree.ts';

/** Each kind of digest has its own label, so that one can never stand for another. */
export type Domain = 'test-set' | 'test-patch' | 'tree' | 'path' | 'overlay' | 'held-out';

const DELETED = '000000';

export interface Item {
  path: string;
  mode: string;
  content: string | Uint8Array;
}

function begin(domain: Domain): Hash {
  return field(createHash('sha256'), `wasred/${domain}/v1`);
}

/** A field is its length in bytes, in decimal, a colon, and the bytes. */
function field(hash: Hash, value: string | Uint8Array): Hash {
  if (typeof value === 'string') return hash.update(`${Buffer.byteLength(value)}:${value}`);
  return hash.update(`${value.length}:`).update(value);
}

function byPath(one: string, other: string): number {
  return one < other ? -1 : Number(one > other);
}

export function digestOf(domain: Domain, items: readonly Item[]): string {
  const hash = begin(domain);
  for (const { path, mode, content } of items.toSorted((one, other) => byPath(one.path, other.path))) {
    field(field(field(hash, path), mode), content);
  }
  return hash.digest('hex');
}

/** The same as `digestOf`, with the contents streamed from git. A deleted path has the mode 000000 and no content. */
export async function digestOfEntries(domain: Domain, entries: Entries, source: GitTree): Promise<string> {
  const hash = begin(domain);
  for (const [path, entry] of [...entries].sort(([one], [other]) => byPath(one, other))) {
    field(field(hash, path), entry?.mode ?? DELETED);
    if (!entry) field(hash, '');
    else await source.stream(entry, { size: (size) => hash.update(`${size}:`), data: (chunk) => hash.update(chunk) });
  }
  return hash.digest('hex');
}

/** Object ids stand for the contents, so that a large tree is not read. */
export function digestOfIds(domain: Domain, entries: Entries): string {
  const items = [...entries].map(([path, entry]) => ({
    path,
    mode: entry?.mode ?? DELETED,
    content: entry?.oid ?? '',
  }));
  return digestOf(domain, items);
}

/** An entry for content that no commit holds, with the id that git would give it. `like` lends its mode. */
export function madeEntry(content: string | Buffer, like: Entry): Entry {
  const bytes = Buffer.from(content);
  const hash = createHash(like.oid.length === 64 ? 'sha256' : 'sha1');
  return { mode: like.mode, oid: hash.update(`blob ${bytes.length}\0`).update(bytes).digest('hex'), bytes };
}
