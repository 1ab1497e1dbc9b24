import { posix } from 'node:path';
import type { Tree } from '../model/tree.ts';

/** A manifest that both sides have, and that the change edits. */
export interface ManifestChange {
  path: string;
  baseText: string;
  headText: string;
  /** The base plus the test set. */
  before: Tree;
  head: Tree;
}

/** What gives the before side the development dependencies that a change adds, and nothing else of the change. */
export interface SharedDependencies {
  names: string[];
  /** The text of the manifest, and of any file that goes with it. */
  files: Map<string, string>;
  /** A folder of copied dependencies, which the before side takes from the head. */
  vendored?: string;
}

/** May throw for a text that does not parse. */
export type ShareDependencies = (change: ManifestChange) => Promise<SharedDependencies | undefined>;

/** A dependency in a folder that only the repair brings is product code, and could not be installed before it. */
export function existsBefore({ path, before }: ManifestChange, folder: unknown): boolean {
  if (typeof folder !== 'string') return true;
  const place = posix.join(posix.dirname(path), folder).replace(/\/$/, '');
  return place === '.' || before.paths.some((file) => file === place || file.startsWith(`${place}/`));
}

export function sharedManifest(
  { path }: ManifestChange,
  names: string[],
  text: string,
): SharedDependencies | undefined {
  return names.length > 0 ? { names, files: new Map([[path, text]]) } : undefined;
}
