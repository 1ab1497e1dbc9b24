import { isUtf8 } from 'node:buffer';
import { UsageError } from '../model/errors.ts';
import { LIMITS } from '../model/limits.ts';
import { getOrCompute } from '../model/maps.ts';
import { decodeText } from '../model/text.ts';
import type { Tree } from '../model/tree.ts';
import type { BlobReader, BlobSink } from './blobs.ts';

export const MODES = { file: '100644', executable: '100755', link: '120000', submodule: '160000' } as const;

export interface Entry {
  mode: string;
  oid: string;
  /** Set for a file that no commit holds, such as the base's code with the head's inline tests. */
  bytes?: Buffer;
}

/** Files by path. Null stands for a path that is not there. */
export type Entries = ReadonlyMap<string, Entry | null>;

export function isRegular(entry: Entry | null | undefined): entry is Entry {
  return entry?.mode.startsWith('100') ?? false;
}

/** Gives the files of a commit that hold one of the words, or undefined if it cannot tell. */
export type Search = (words: string[]) => Promise<string[] | undefined>;

export class GitTree implements Tree {
  readonly entries: ReadonlyMap<string, Entry>;
  readonly #blobs: BlobReader;
  readonly #search: Search | undefined;
  readonly #searched = new Map<string, ReturnType<Search> | undefined>();
  readonly #changes = new Map<GitTree, Entries>();
  #paths: string[] | undefined;

  constructor(entries: ReadonlyMap<string, Entry>, blobs: BlobReader, search?: Search) {
    this.entries = entries;
    this.#blobs = blobs;
    this.#search = search;
  }

  get paths(): readonly string[] {
    this.#paths ??= [...this.entries.keys()].filter((path) => this.has(path)).sort();
    return this.#paths;
  }

  has(path: string): boolean {
    return (this.entries.get(path)?.mode ?? MODES.submodule) !== MODES.submodule;
  }

  /** A submodule's content is the id of its commit. */
  async stream(entry: Entry, sink: BlobSink): Promise<void> {
    const bytes = entry.mode === MODES.submodule ? Buffer.from(entry.oid) : entry.bytes;
    if (!bytes) return this.#blobs.stream(entry.oid, sink);
    sink.size(bytes.length);
    sink.data(bytes);
  }

  async read(entry: Entry): Promise<Buffer> {
    const chunks: Buffer[] = [];
    await this.stream(entry, { size() {}, data: (chunk) => chunks.push(chunk) });
    return Buffer.concat(chunks);
  }

  /** Undefined if the path is not there, or is larger than `limit`. */
  async bytes(path: string, limit = Number.POSITIVE_INFINITY): Promise<Buffer | undefined> {
    const entry = this.entries.get(path);
    if (!entry) return undefined;
    const chunks: Buffer[] = [];
    let fits = true;
    await this.stream(entry, {
      size: (size) => {
        fits = size <= limit;
      },
      data: (chunk) => fits && chunks.push(chunk),
    });
    return fits ? Buffer.concat(chunks) : undefined;
  }

  async text(path: string): Promise<string | undefined> {
    const bytes = isRegular(this.entries.get(path)) ? await this.bytes(path, LIMITS.parsedSourceBytes) : undefined;
    return bytes && decodeText(bytes);
  }

  /** The files that may hold one of the words. That is all of them, in a tree that no commit holds. */
  async mentioning(words: Iterable<string>): Promise<readonly string[]> {
    const distinct = [...new Set(words)];
    if (distinct.length === 0) return [];
    return (await getOrCompute(this.#searched, distinct.join('\0'), () => this.#search?.(distinct))) ?? this.paths;
  }

  with(changes: Entries): GitTree {
    const entries = new Map(this.entries);
    for (const [path, entry] of changes) {
      if (entry) entries.set(path, entry);
      else entries.delete(path);
    }
    return new GitTree(entries, this.#blobs);
  }

  /** The entries that differ in `other`, with null for those that it lacks. */
  changesTo(other: GitTree): Entries {
    return getOrCompute(this.#changes, other, () => this.#compare(other));
  }

  #compare(other: GitTree): Entries {
    const changes = new Map<string, Entry | null>();
    for (const [path, entry] of other.entries) {
      const mine = this.entries.get(path);
      if (mine?.oid !== entry.oid || mine.mode !== entry.mode) changes.set(path, entry);
    }
    for (const path of this.entries.keys()) if (!other.entries.has(path)) changes.set(path, null);
    return changes;
  }
}

/** Git refuses to check such paths out, but a crafted commit can hold them. */
const UNSAFE_PATH = process.platform === 'win32' ? /(^|[\\/])(\.\.?|\.git)([\\/]|$)|:/i : /(^|\/)(\.\.?|\.git)(\/|$)/i;

/** Reads the output of `git ls-tree -r -z`. */
export function parseListing(listing: Buffer, commit: string): Map<string, Entry> {
  const entries = new Map<string, Entry>();
  for (let at = 0; at < listing.length; ) {
    const tab = listing.indexOf(9, at);
    const end = listing.indexOf(0, tab);
    const mode = listing.toString('latin1', at, listing.indexOf(32, at));
    const oid = listing.toString('latin1', listing.lastIndexOf(32, tab) + 1, tab);
    const path = pathOf(listing, tab + 1, end);
    if (UNSAFE_PATH.test(path) || entries.has(path)) {
      throw new UsageError(
        `The commit ${commit} holds the path ${JSON.stringify(path)}, which is unsafe to check out.`,
      );
    }
    entries.set(path, { mode, oid });
    if (entries.size > LIMITS.treeFiles) {
      throw new UsageError(`The commit ${commit} has more than ${LIMITS.treeFiles} files, which is wasred's limit.`);
    }
    at = end + 1;
  }
  return entries;
}

/** A name that is not UTF-8 is percent-encoded, so that two such names stay apart. */
function pathOf(listing: Buffer, start: number, end: number): string {
  const path = listing.toString('utf8', start, end);
  if (!path.includes('\ufffd') || isUtf8(listing.subarray(start, end))) return path;
  return listing
    .toString('latin1', start, end)
    .replace(/[\x80-\xff]/g, (byte) => `%${byte.charCodeAt(0).toString(16)}`);
}
