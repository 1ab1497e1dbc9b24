import { relative, sep } from 'node:path';
import type { Failure } from '../../model/case.ts';

/** Turns a path that a runner printed into one in the repository, if it is there. */
export type Locate = (printed: string) => string | undefined;

type Place = [printed: string | undefined, line: unknown];

/** A failure of which only the message is known. */
export function bareFailure(kind: Failure['kind'], message: string): Failure {
  return { kind, type: null, message, frames: [] };
}

/** The places that lie in the repository, each once. */
export function framesAt(places: Place[], locate: Locate): Failure['frames'] {
  const frames = new Map<string, Failure['frames'][number]>();
  for (const [printed, line] of places) {
    const file = printed && locate(printed);
    if (file && Number(line) > 0) frames.set(`${file}:${line}`, { file, line: Number(line) });
  }
  return [...frames.values()];
}

/** The places that a pattern finds, with the path in its first group and the line in its second. */
export function placesMatching(text: string, pattern: RegExp): Place[] {
  return [...text.matchAll(pattern)].map(([, printed, line]) => [printed, line]);
}

export function framesMatching(text: string, pattern: RegExp, locate: Locate): Failure['frames'] {
  return framesAt(placesMatching(text, pattern), locate);
}

/** Writes an absolute path as git does: from the top of the workspace, and with forward slashes. */
export function repositoryPath(workspace: string, file: string): string {
  return relative(workspace, file).split(sep).join('/');
}
