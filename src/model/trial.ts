import type { Suite } from './suite.ts';

/** What one run of a whole suite showed. `outlasted`: the time ran out before it ended, or before it started. */
export type Trial = { suite: Suite; ms: number } & (
  | { passed: number; failed: number; skipped: number; firstFailure: string | undefined; outlasted: boolean }
  | { problem: string }
);
