import picomatch from 'picomatch';
import { memoize } from '../model/maps.ts';

/** A path as users type it (`./docs/`, `/docs`, `docs\a.md`), in the form that git uses. */
export function tidyPath(path: string): string {
  const parts = path
    .trim()
    .replace(/\\(?![[\](){}])/g, '/')
    .split('/');
  return parts.filter((part) => part !== '' && part !== '.').join('/') || '.';
}

const matcherOf = memoize((pattern) => picomatch([pattern, `${pattern}/**`], { dot: true }));

/** The folders before the first special character, or the whole pattern if it has none. */
const PLAIN_START = /^[\w./-]+(?=\/|$)/;

function fits(pattern: string, path: string): boolean {
  // A name such as `app/[id].ts` is meant as it stands, although it reads as a glob.
  if (pattern === '.' || path === pattern || path.startsWith(`${pattern}/`)) return true;
  // A compiled glob takes some 15 KB, so none is made for a pattern that cannot fit.
  const start = pattern.includes('|') ? '' : (PLAIN_START.exec(pattern)?.[0] ?? '');
  if (start === pattern || !path.startsWith(start)) return false;
  // No glob matches a line break, so a name that holds one would slip past.
  return matcherOf(pattern)(path.replace(/[\n\r\u2028\u2029]/g, ' '));
}

/** The first pattern that the path fits. A bare folder stands for all that is in it. */
export function matchingPattern(patterns: readonly string[], path: string): string | undefined {
  return patterns.find((pattern) => fits(pattern, path));
}
