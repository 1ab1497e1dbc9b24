import type { Suite } from './suite.ts';

interface Outcomes {
  passed: number;
  failed: number;
  skipped: number;
  /** The files with a test that ran, and the files or folders that failed as a whole. */
  paths: string[];
  firstFailure: string | undefined;
  /** Whether the time ran out before the run ended, or before it started. */
  outlasted: boolean;
}

/** What one run of a whole suite showed. */
export type Trial = { suite: Suite; ms: number } & (Outcomes | { problem: string });
