import type { Report, Selection } from '../model/case.ts';
import type { Invocation, Start } from '../model/process.ts';
import type { Suite } from '../model/suite.ts';

export interface RunRequest {
  suite: Suite;
  /** The real, absolute path of the side's files. */
  workspace: string;
  /** An empty folder outside the workspace, for this run's reporters and reports. */
  scratch: string;
  /** The links that stand for missing submodules. A look through one counts, so a runner's own search should avoid them. */
  submoduleLinks?: string[];
  /** What the process will inherit, for a runner that adds to a variable. */
  env: Readonly<Record<string, string>>;
  /**
   * Every file in it exists and passed `runs`. One may still be a helper with no tests, and a title may match
   * nothing: neither is a fault, and neither keeps the other tests from running.
   */
  selection: Selection;
  /** False if the policy forbids a run of the whole suite in place of a selection that missed a test. */
  mayRunWhole?: boolean;
  /** Collect the tests and report each as skipped, without running any. Asked only of a runner that `lists`. */
  listOnly: boolean;
  /** Give each test's `ms`. A runner needs this only if it has a time limit of its own for each test. */
  timed?: boolean;
  /** One failure answers the question, so a runner that can may stop at the first. */
  failFast?: boolean;
  start: Start;
}

/** What is known of a run before its turn. */
export type RunPlace = Pick<RunRequest, 'suite' | 'workspace' | 'scratch' | 'env'>;

/** The runner did not start or left nothing readable. `problem` says why, and what to do if that is known. */
export interface NoReport {
  problem: string;
  /** Whether the cause is a tool that is missing or too old, which only a maintainer can mend. */
  bySetup?: true;
}

/**
 * Starts one kind of test runner and reads its outcomes.
 *
 * A report says what happened and no more. A test that was under way when the process ended is `failed`, of the kind
 * `exit` or `hang`. A test that never began is left out, and a fault covers its file. A file is never a case.
 */
export interface Runner {
  /** Whether this runner could run tests in the file, going by its path in the repository. */
  runs(path: string, suite: Suite): boolean;
  /** False for a runner that cannot be relied on to find a given test. */
  selects: boolean;
  /** Whether such a runner can still try, in this suite. Its tests may have a class name in place of a file. */
  selectsSome?(suite: Suite): boolean;
  /** Whether it can name its tests without running them, as `listOnly` asks. */
  lists: boolean;
  /** Matches a line with which a report tells of a test's end, so that a terminal can show a count. */
  testEnd?: RegExp;
  /**
   * For a suite whose process can start before its turn, gives the invocation that `run` will ask for. The process loads
   * nothing of the workspace, and waits for the end of its input.
   */
  standby?(suite: Suite): ((place: RunPlace) => Invocation) | undefined;
  run(request: RunRequest): Promise<Report | NoReport>;
}
