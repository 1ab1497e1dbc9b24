import fs from 'node:fs';
import path from 'node:path';
import { markUnread, wasRead } from './access-times.ts';
import { isRealFolder, stampOf } from './snapshot.ts';

/** Whether the file system records a listing, and a copy even if it is made by sharing blocks. */
function recordsAccess(folder: string): boolean {
  const trial = fs.mkdtempSync(path.join(folder, 'access-'));
  const file = path.join(trial, 'file');
  fs.writeFileSync(file, 'text');
  markUnread(file);
  fs.copyFileSync(file, path.join(trial, 'copy'), fs.constants.COPYFILE_FICLONE);
  markUnread(trial);
  fs.readdirSync(trial);
  const isRecorded = wasRead(file) && wasRead(trial);
  fs.rmSync(trial, { recursive: true });
  return isRecorded;
}

/**
 * Which files of the test set a side's builds use. Most builds use none, and need not run again when those are swapped.
 * What one build has used stays used, since a later one may take its result from a cache.
 */
export class BuildInputs {
  readonly #root: string;
  /** The files of the test set and their folders, less those that a build may have used. */
  readonly #unused: Set<string>;
  /** When each marked file was last changed. */
  readonly #marked = new Map<string, number | undefined>();
  #recordsAccess: boolean | undefined;

  constructor(root: string, testSet: string[]) {
    this.#root = root;
    this.#unused = new Set([...testSet, ...testSet.map((file) => path.posix.dirname(file))]);
  }

  /** To be called before each command of a build. Gives the files whose stamps it has moved. */
  watch(isUnaltered: (file: string) => boolean): string[] {
    this.#recordsAccess ??= recordsAccess(path.dirname(this.#root));
    if (!this.#recordsAccess) this.#unused.clear();
    this.#marked.clear();
    for (const name of this.#unused) {
      const file = path.join(this.#root, name);
      if (isRealFolder(file)) markUnread(file);
      // A missing file counts through its folder, which would show it in a listing.
      else if (!stampOf(file) && isRealFolder(path.dirname(file))) continue;
      else if (isRealFolder(path.dirname(file)) && isUnaltered(name)) {
        markUnread(file);
        this.#marked.set(name, stampOf(file)?.changed);
      } else this.#unused.delete(name);
    }
    return [...this.#marked.keys()];
  }

  /** To be called right after that command. A new hard link is a use too, and moves the file's stamp. */
  collect(): void {
    for (const name of this.#unused) {
      const file = path.join(this.#root, name);
      const isTouched = this.#marked.has(name) && this.#marked.get(name) !== stampOf(file)?.changed;
      if (isTouched || !isRealFolder(path.dirname(file)) || wasRead(file)) this.#unused.delete(name);
    }
  }

  /** Whether the builds so far would have made the same with another text in the file, or with the file come or gone. */
  ignores(file: string, comesOrGoes: boolean): boolean {
    return this.#unused.has(file) && (!comesOrGoes || this.#unused.has(path.posix.dirname(file)));
  }
}
