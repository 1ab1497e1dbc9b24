import { TICK_MS } from './test-count.ts';

/** Gives the time to wait before it is asked again, or 0 once the time is up. The time begins with the first call. */
export type TimeLimit = () => number;

export function limitOf(ms: number): TimeLimit {
  let end: number | undefined;
  return () => {
    end ??= performance.now() + ms;
    return Math.max(0, end - performance.now());
  };
}

/** Like `limit`, but the time is also up once `count` has stood still for `stallMs`. */
export function untilStall(limit: TimeLimit, stallMs: number, count: () => number): TimeLimit {
  let seen = 0;
  let stall = limitOf(stallMs);
  return () => {
    const now = count();
    if (now > seen) [seen, stall] = [now, limitOf(stallMs)];
    return Math.min(limit(), stall(), TICK_MS);
  };
}
