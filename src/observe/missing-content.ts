import fs from 'node:fs';
import path from 'node:path';
import type { MissingContent } from '../model/missing-content.ts';
import { markUnread, wasRead } from './access-times.ts';

type Kind = MissingContent['kind'];

/**
 * What a workspace holds in place of content that the machine lacks: a Git LFS pointer, or a link to an empty folder for
 * a submodule. The access time of either shows who reads it.
 */
export class Pointers {
  readonly files = new Map<string, Kind>();
  readonly #root: string;
  readonly #keepsAccessTimes = new Map<Kind, boolean>();

  constructor(root: string) {
    this.#root = root;
  }

  /** Those whose access time the file system does not keep. */
  get unwatched(): MissingContent[] {
    return [...this.files].flatMap(([path, kind]) => (this.#keepsAccessTimes.get(kind) ? [] : { path, kind }));
  }

  add(file: string, kind: Kind): void {
    this.files.set(file, kind);
    this.markUnread(file);
    if (this.#keepsAccessTimes.has(kind)) return;
    if (kind === 'submodule') fs.existsSync(path.join(this.#root, file, 'anything'));
    else fs.readFileSync(path.join(this.#root, file));
    this.#keepsAccessTimes.set(kind, this.read().includes(file));
    this.markUnread(file);
  }

  markUnread(file: string): void {
    markUnread(path.join(this.#root, file));
  }

  /** Those that were read since they were marked. */
  read(): string[] {
    return [...this.files.keys()].filter((file) => wasRead(path.join(this.#root, file)));
  }
}
