import type { Start } from '../model/process.ts';
import { counted } from '../model/text.ts';
import { TestCounter, TICK_MS } from './test-count.ts';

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

/** Shows the progress of the processes that `start` starts. `testEnd` matches a test's end in their reports. */
export function withStatusLine(start: Start, testEnd: RegExp | undefined, total: number, show: ShowStatus): Start {
  const counter = testEnd && new TestCounter(testEnd);
  const began = Date.now();
  let first = { done: 0, ms: 0 };
  return async (invocation) => {
    const timer = setInterval(() => {
      const now = { done: counter?.count(invocation) ?? 0, ms: Date.now() - began };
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
