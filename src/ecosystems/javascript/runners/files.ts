import path from 'node:path';
import type { Selection } from '../../../model/case.ts';
import type { Suite } from '../../../model/suite.ts';
import { isWithin } from '../../../model/tree.ts';
import { expandGlob, isGlob } from '../globs.ts';

export const SCRIPT = /\.[cm]?[jt]sx?$/;

/** The path from the suite's folder, if it is a script that lies there. */
export function scriptIn(suite: Suite, file: string): string | undefined {
  if (!isWithin(file, suite.dir) || !SCRIPT.test(file) || /(^|\/)node_modules\/|\.d\.[cm]?ts$/.test(file)) return;
  return path.posix.relative(suite.dir, file);
}

export function selectedFiles(selection: Selection): string[] | undefined {
  return selection.scope === 'all' ? undefined : [...new Set(selection.tests.map(({ file }) => file))];
}

/** A target as a path that `isWithin` understands. */
export function folderOf(target: string): string {
  return path.posix.normalize(target).replace(/\/$/, '');
}

/** The suite's targets as its script's shell would hand them over: a pattern that matches no file stays as it is. */
export function expandedTargets(top: string, suite: Suite): string[] {
  return suite.targets.flatMap((target) => {
    const files = isGlob(target) ? expandGlob(top, target) : [];
    return files.length > 0 ? files : [target];
  });
}
