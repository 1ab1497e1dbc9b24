import * as z from 'zod';
import { Command } from './scalars.ts';

/** One runner in one folder. It follows from git objects and the policy alone, so it is the same on any machine. */
export const Suite = z.object({
  /** Unique in a repository. */
  name: z.string(),
  runner: z.string(),
  /** Where the tests are started, relative to the repository. */
  dir: z.string(),
  /** Where the install is made: the top of the suite's workspace. Suites with one root and setup share an install. */
  root: z.string(),
  /** What the suite was read from, such as a key of a manifest, or the policy's file. */
  source: z.string(),
  declared: z.boolean(),
  /** Runs in `root`. An install that is only detected may be left out when the machine has what is needed. */
  setup: z.object({ command: Command, declared: z.boolean() }).nullable(),
  /** Run in `dir`, on each side, and again whenever the side's files change. */
  build: z.array(Command),
  /** Starts the runner with the project's own flags, less those that hide outcomes. */
  command: Command,
  /** The files and patterns that the project names for a run of the whole suite. */
  targets: z.array(z.string()),
  /** Set where the project starts the runner once for each file of the targets. */
  fileByFile: z.literal(true).optional(),
  /** The test script's other steps that run the project's own code. They run in `dir`, and count like tests. */
  steps: z.array(Command).optional(),
  /** For a suite that only some changes have, and that no matrix can list: the suite whose job runs it too. */
  runsWith: z.string().optional(),
  /** Variables that the project's script sets. */
  env: z.record(z.string(), z.string()),
  /** For a runner that reads reports: patterns of the reports, relative to `dir`. */
  report: z.array(z.string()),
});
export type Suite = z.infer<typeof Suite>;

/** The test files that a suite runs where the policy does not ask for all. `all` is for one that cannot select. */
export const SuitePart = z.object({ suite: z.string(), files: z.union([z.array(z.string()), z.literal('all')]) });
export type SuitePart = z.infer<typeof SuitePart>;

export function partOf({ parts }: { parts?: SuitePart[] }, suite: string): SuitePart['files'] {
  return parts?.find((part) => part.suite === suite)?.files ?? 'all';
}
