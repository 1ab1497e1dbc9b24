import path from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Failure } from '../../../model/case.ts';
import { memoize } from '../../../model/maps.ts';
import { linesOf } from '../../../model/text.ts';
import { liesIn } from '../../projects/folders.ts';
import { repositoryPath } from '../../runners/frames.ts';

/** The path from the workspace's top with `/`, or undefined for a file outside it. */
export function pathIfInside(workspace: string, file: string): string | undefined {
  return liesIn(file, workspace) ? repositoryPath(workspace, file) || '.' : undefined;
}

function placeIn(line: string, first: boolean): string | undefined {
  const frame = /^\s+at (?:async )?(.*)$/.exec(line)?.[1];
  // Node puts the place of a syntax or import error on a line of its own, above the message.
  if (frame === undefined) return first ? line : undefined;
  return frame.endsWith(')') ? frame.slice(frame.indexOf(' (') + 2, -1) : frame;
}

function fileOf(location: string): string | undefined {
  try {
    const file = location.startsWith('file://') ? fileURLToPath(location) : location;
    return path.isAbsolute(file) ? file : undefined;
  } catch {
    return undefined;
  }
}

/** Gives the frames of a V8 stack that lie in the repository's own files, innermost first. */
export function frameFinder(workspace: string): (stack: string) => Failure['frames'] {
  const ownFile = memoize((location) => {
    const absolute = fileOf(location);
    const file = absolute && pathIfInside(workspace, absolute);
    return file && !file.split('/').includes('node_modules') ? file : undefined;
  });
  return (stack) =>
    linesOf(stack).flatMap((text, index) => {
      const [, location, line] = /^(.+?):([1-9]\d{0,8})(?::\d+)?$/.exec(placeIn(text, index === 0) ?? '') ?? [];
      const file = location && ownFile(location);
      return file ? [{ file, line: Number(line) }] : [];
    });
}
