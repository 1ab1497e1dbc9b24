import path from 'node:path';
import type { Case, Failure, Fault, Report, TestRef } from '../../../model/case.ts';
import { memoize } from '../../../model/maps.ts';
import { repositoryPath } from '../../runners/frames.ts';
import type { RawFailure } from './raw-failure.ts';

const MOST_FRAMES = 50;
const NOT_OURS = /^\.\.\/|^[A-Za-z]:\/|(^|\/)(site|dist)-packages\//;

/** The report of one run, as the events of its processes add to it. */
export class Findings {
  readonly cases: Case[] = [];
  readonly #faults = new Map<string, Fault>();
  /** Writes an absolute path as the repository does. */
  readonly relative: (file: string) => string;

  constructor(workspace: string) {
    this.relative = memoize((file) => repositoryPath(workspace, file) || '.');
  }

  report(): Report {
    return { cases: this.cases, faults: [...this.#faults.values()] };
  }

  /** The failure with only those frames that lie in the repository's own files. */
  failureOf(raw: RawFailure): Failure {
    const own = raw.frames.filter(([file]) => path.isAbsolute(file) && !NOT_OURS.test(this.relative(file)));
    return { ...raw, frames: own.slice(0, MOST_FRAMES).map(([file, line]) => ({ file: this.relative(file), line })) };
  }

  addCase(test: TestRef, status: Case['status'], failure?: RawFailure, ms?: number): void {
    this.cases.push({
      ...test,
      status,
      ...(failure && { failure: this.failureOf(failure) }),
      ...(ms !== undefined && { ms }),
    });
  }

  /** Each worker loads every file and so meets the same errors, which count once. */
  addFault(kind: Fault['kind'], file: string | null, raw: RawFailure): void {
    const fault = { kind, path: file && this.relative(file), failure: this.failureOf(raw) };
    this.#faults.set(JSON.stringify([fault.path, raw.message]), fault);
  }
}
