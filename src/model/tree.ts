import { posix } from 'node:path';

/** The files of one commit, read from git objects. Paths are relative to the repository and use `/`. */
export interface Tree {
  /** Files and links, sorted. Submodules are not listed. */
  readonly paths: readonly string[];
  has(path: string): boolean;
  /** The decoded text, or undefined if there is no such file or it is too large to parse. */
  text(path: string): Promise<string | undefined>;
}

/** Whether `path` is `folder` or lies in it. The repository's root is `.`. */
export function isWithin(path: string, folder: string): boolean {
  return folder === '.' || path === folder || path.startsWith(`${folder}/`);
}

/** A folder of the repository, then each one above it. */
export function upwardsFrom(dir: string): string[] {
  return dir === '.' || dir === '/' ? ['.'] : [dir, ...upwardsFrom(posix.dirname(dir))];
}
