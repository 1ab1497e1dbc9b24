import { expect, onTestFinished, test, vi } from 'vitest';
import { limitOf, untilStall } from '../../src/observe/time-limit.ts';

test.each([
  ['no test ends', [], 10_000],
  ['the last test ends at 17 s', [8000, 17_000], 27_000],
  ['tests go on ending', [9000, 18_000, 27_000, 36_000], 40_000],
])('a process is stopped in time if %s', (_, ends, stoppedAt) => {
  vi.useFakeTimers({ toFake: ['performance'] });
  onTestFinished(() => vi.useRealTimers());
  let now = 0;
  const limit = untilStall(limitOf(40_000), 10_000, () => ends.filter((end) => end <= now).length);
  for (let waitMs = limit(); waitMs > 0; waitMs = limit()) {
    now += waitMs;
    vi.advanceTimersByTime(waitMs);
  }
  expect(now).toBe(stoppedAt);
});
