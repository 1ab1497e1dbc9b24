import fs from 'node:fs';
import type { Start } from '../model/process.ts';
import { counted } from '../model/text.ts';

const TICK_MS = 500;
const CHUNK_BYTES = 2 ** 22;

/** Rewrites one line of a terminal. An empty line clears it. */
export type ShowStatus = (line: string) => void;

function clock(ms: number): string {
  const seconds = Math.ceil(ms / 1000);
  return seconds < 60 ? `${seconds} s` : `${Math.floor(seconds / 60)} min ${seconds % 60} s`;
}

/** How far a run has come. The time left follows from the pace since `first`, which leaves out the runner's start. */
export function describeCount(now: { done: number; ms: number }, first: typeof now, total: number): string {
  const { done, ms } = now;
  // A listing leaves out subtests, so the count may pass it.
  if (done > total || total === 0) return `${done > 0 ? `${counted(done, 'test')} done, ` : ''}${clock(ms)} so far`;
  const left = ((ms - first.ms) / (done - first.done)) * (total - done);
  return `${done} of ${counted(total, 'test')}, ${done > first.done ? `about ${clock(left)} left` : `${clock(ms)} so far`}`;
}

/** Counts the matching lines of reports while they are written. */
export class LineCounter {
  count = 0;
  readonly #pattern: RegExp;
  readonly #offsets = new Map<string, number>();
  readonly #buffer = Buffer.allocUnsafe(CHUNK_BYTES);

  constructor(pattern: RegExp) {
    this.#pattern = pattern;
  }

  read(file: string): void {
    // The change's code could put a pipe in a report's place.
    const descriptor = fs.openSync(file, fs.constants.O_RDONLY | fs.constants.O_NONBLOCK);
    try {
      const offset = this.#offsets.get(file) ?? 0;
      const chunk = this.#buffer.subarray(0, fs.readSync(descriptor, this.#buffer, 0, CHUNK_BYTES, offset));
      const end = chunk.lastIndexOf('\n') + 1;
      this.#offsets.set(file, offset + end);
      const lines = chunk.toString('utf8', 0, end).split('\n');
      this.count += lines.filter((line) => this.#pattern.test(line.slice(0, 1000))).length;
    } finally {
      fs.closeSync(descriptor);
    }
  }
}

/** Shows the progress of the processes that `start` starts. `testEnd` matches a test's end in their reports. */
export function withStatusLine(start: Start, testEnd: RegExp | undefined, total: number, show: ShowStatus): Start {
  const counter = testEnd && new LineCounter(testEnd);
  const began = Date.now();
  let first = { done: 0, ms: 0 };
  return async (invocation) => {
    const timer = setInterval(() => {
      try {
        if (counter) for (const file of invocation.reports?.() ?? []) counter.read(file);
      } catch {
        // A report that is not there yet is read at the next tick.
      }
      const now = { done: counter?.count ?? 0, ms: Date.now() - began };
      if (first.done === 0) first = now;
      show(describeCount(now, first, counter ? total : 0));
    }, TICK_MS);
    try {
      return await start(invocation);
    } finally {
      clearInterval(timer);
      show('');
    }
  };
}
