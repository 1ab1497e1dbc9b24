import type { Exit, OpenRun } from './evidence.ts';
import type { Command } from './scalars.ts';

/** A process that a runner or an installer asks `observe/` to start. */
export interface Invocation {
  /**
   * Recorded as given. For tests it is always the suite's own `command`, which the judge compares. A program is
   * looked up on the `PATH` that the install gave.
   */
  command: Command;
  /** Added after the command, and quoted if the command goes to the shell. */
  args?: string[];
  /** Relative to the workspace. */
  dir: string;
  env?: Record<string, string>;
  /** A file that takes all of standard output, for a runner that reports there. */
  stdoutFile?: string;
  /** Absolute paths of the reports to keep in the bundle. It is called when the process has ended. */
  reports?: () => string[];
}

export interface Finished {
  exit: Exit;
  /** Standard output and error together, without colour codes. The middle of a long output is left out. */
  output: string;
}

/** Starts a process with the timeout, the clean environment and the sandbox, and records it in the evidence. */
export type Start = (invocation: Invocation) => Promise<Finished>;

export function succeeded({ exit }: Pick<Finished, 'exit'>): boolean {
  return exit.kind === 'exited' && exit.code === 0;
}

export function timedOut({ executions }: OpenRun): boolean {
  return executions.some(({ exit }) => exit.kind === 'timeout');
}

export function durationMs({ executions }: OpenRun): number {
  return executions.reduce((sum, { ms }) => sum + ms, 0);
}
