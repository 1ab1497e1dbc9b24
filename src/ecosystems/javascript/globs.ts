import fs from 'node:fs';
import path from 'node:path';
import picomatch from 'picomatch';
import { memoize } from '../../model/maps.ts';

export function isGlob(target: string): boolean {
  return picomatch.scan(target).isGlob;
}

const matcherOf = memoize((glob) => picomatch(path.posix.normalize(glob)));

export function matchesGlob(file: string, glob: string): boolean {
  return matcherOf(glob)(file);
}

/** The files in `folder` and at most `depth` levels down, as paths from `top`. */
export function filesIn(top: string, folder: string, depth = Number.POSITIVE_INFINITY): string[] {
  if (!fs.statSync(path.join(top, folder), { throwIfNoEntry: false })?.isDirectory()) return [];
  return fs.readdirSync(path.join(top, folder), { withFileTypes: true }).flatMap((entry) => {
    const name = path.posix.join(folder, entry.name);
    if (!entry.isDirectory()) return [name];
    return depth > 0 && !['node_modules', '.git'].includes(entry.name) ? filesIn(top, name, depth - 1) : [];
  });
}

/** The files under `top` that a pattern matches, sorted as a shell would. */
export function expandGlob(top: string, pattern: string): string[] {
  const { base, glob } = picomatch.scan(path.posix.normalize(pattern));
  const depth = glob.includes('**') ? undefined : glob.split('/').length - 1;
  return filesIn(top, base || '.', depth)
    .filter((file) => matchesGlob(file, pattern))
    .sort();
}
