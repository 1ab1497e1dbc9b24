import path from 'node:path';
import type { Failure } from '../../../model/case.ts';
import { memoize } from '../../../model/maps.ts';
import { repositoryPath } from '../../runners/frames.ts';

const MOST_FRAMES = 50;
const NOT_OURS = /^\.\.\/|^[A-Za-z]:\/|(^|\/)(site|dist)-packages\//;

/** Writes absolute paths as the repository does. */
export function relativeTo(workspace: string): (file: string) => string {
  return memoize((file) => repositoryPath(workspace, file) || '.');
}

/** Gives the frames that lie in the repository's own files. */
export function frameFinder(workspace: string): (frames: [file: string, line: number][]) => Failure['frames'] {
  const relative = relativeTo(workspace);
  const own = memoize((file) => path.isAbsolute(file) && !NOT_OURS.test(relative(file)));
  return (frames) =>
    frames
      .filter(([file]) => own(file))
      .slice(0, MOST_FRAMES)
      .map(([file, line]) => ({ file: relative(file), line }));
}
