import * as z from 'zod';
import { Report, Selection, TestRef } from './case.ts';
import { MissingContent } from './missing-content.ts';
import { NearMiss } from './near-miss.ts';
import { Command, CommitId, Line, Sha256 } from './scalars.ts';
import { Suite } from './suite.ts';

export const Side = z.enum(['before', 'after']);
export type Side = z.infer<typeof Side>;

export const Exit = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('exited'), code: z.int() }),
  z.object({ kind: z.literal('killed'), signal: z.string() }),
  /** Stopped by wasred: past `timeout`, past `budget`, or past the limit on output. */
  z.object({ kind: z.enum(['timeout', 'budget', 'flood']) }),
  /** The program is missing, or the machine could not start it. */
  z.object({ kind: z.literal('not_started'), cause: z.string() }),
]);
export type Exit = z.infer<typeof Exit>;

/** One process. Paths of the machine are written as `<workspace>`, `<home>` and the like. */
export const Execution = z.object({
  /** As the suite or the policy gives it. */
  command: Command,
  /** What wasred added: reporters and the selection. */
  args: z.array(z.string()),
  dir: z.string(),
  startedAt: z.iso.datetime(),
  ms: z.number(),
  exit: Exit,
  /** The end of what it printed. Null for held-out tests. */
  tail: z.string().nullable(),
  /** Its output and reports, as paths in the bundle. */
  files: z.array(z.string()),
  /** Some of the pointers that it read in place of content that the machine lacks. A submodule's path ends in `/`. */
  pointersRead: z.array(z.string()).optional(),
  /** Some of the missing submodules that it came by in a walk of their folder, which hides whether it needs them. */
  submodulesWalked: z.array(z.string()).optional(),
});
export type Execution = z.infer<typeof Execution>;

/** A test that wasred added, and that must fail. */
export const Probe = z.object({ kind: z.enum(['canary', 'twin']), test: TestRef, of: TestRef, line: Line });
export type Probe = z.infer<typeof Probe>;

const Hunk = z.object({ path: z.string(), line: Line });

/** The tests that a run went without because they do not compile. */
const LeftOut = z.array(z.string()).optional();

export const Purpose = z.discriminatedUnion('kind', [
  /**
   * - `setup`, `build`: no tests.
   * - `search`: before, to find red tests. `suite`: after, the whole suite.
   * - `listing`: the base, to collect its tests without running them.
   * - `recheck`: after, tests that failed in the whole suite or were left out of it.
   * - `trial`: gives no test an outcome. It shows how long tests take, or whether their ids vary.
   *
   * A search that leaves tests out has a control: a trial after the repair that leaves out the same ones.
   */
  z.object({
    kind: z.enum(['setup', 'build', 'search', 'suite', 'listing', 'recheck', 'trial']),
    leftOut: LeftOut,
  }),
  /** After, with the base's version of the test set. Its rounds are those of `base`, and the first has no number. */
  z.object({ kind: z.literal('old_tests'), round: z.int().optional(), leftOut: LeftOut }),
  /**
   * `repeat` runs the red tests again, and `base` runs tests on the base. A test that depends on its neighbours gets
   * a second, wider round, and then only that round counts.
   */
  z.object({ kind: z.enum(['repeat', 'base']), round: z.int() }),
  /** After, with probes. On the before side it is the control: would these probes run at all? */
  z.object({ kind: z.literal('probe'), probes: z.array(Probe) }),
  /** After, with one hunk of the repair reverted. Version 1 did not keep the lines. */
  z.object({ kind: z.literal('hunk'), hunk: Hunk, nearMiss: NearMiss.optional() }),
  /** After, with any other near miss. The control of a wrong result throws in its place: do the tests get there? */
  z.object({ kind: z.literal('near_miss'), nearMiss: NearMiss, control: z.literal(true).optional() }),
  /**
   * The suite's `steps`, one execution each. On the before side they run on the base. With `crossed`, each side has
   * the other's tests: the before side the new ones, and the after side the old ones.
   */
  z.object({ kind: z.literal('steps'), crossed: z.literal(true).optional() }),
  z.object({ kind: z.literal('check'), name: z.string() }),
  z.object({ kind: z.literal('held_out') }),
]);
export type Purpose = z.infer<typeof Purpose>;

export const Run = z.object({
  /** Its place in `runs`, from 1. */
  id: z.int(),
  /** Null for a check. */
  suite: z.string().nullable(),
  purpose: Purpose,
  side: Side,
  tree: Sha256,
  /** Of the files that were laid over the tree. */
  overlay: Sha256.nullable(),
  /** Null when no tests were asked for, and for held-out tests. */
  selection: Selection.nullable(),
  executions: z.array(Execution),
  /** Null when there is none. */
  report: Report.nullable(),
  /** Why a run that should have reported did not, or why a setup could not be made. */
  problem: z.string().nullable(),
  /** Set when the problem is a runner that is missing or too old. */
  bySetup: z.literal(true).optional(),
  /** Of a setup: each way in which the side's tests get something other than what the project asks for. */
  standIns: z.array(z.string()).optional(),
  /** Test and protected files that the run wrote to. Null is a missing file; equal digests mean written and put back. */
  moved: z.array(z.object({ path: z.string(), before: Sha256.nullable(), after: Sha256.nullable() })),
});
export type Run = z.infer<typeof Run>;
/** A run that has no place in the evidence yet. */
export type OpenRun = Omit<Run, 'id'>;

export function leftOutOf({ purpose }: Run): string[] {
  return ('leftOut' in purpose && purpose.leftOut) || [];
}

/** The searches that went without the tests which do not compile before the repair. */
export function trimmedSearches(runs: readonly Run[]): Run[] {
  return runs.filter((run) => run.purpose.kind === 'search' && leftOutOf(run).length > 0);
}

export const HeldOut = z.discriminatedUnion('state', [
  z.object({ state: z.literal('none') }),
  /** They were asked for and could not be had, as on a fork. */
  z.object({ state: z.literal('unavailable') }),
  z.object({
    state: z.literal('ran'),
    digest: Sha256,
    passed: z.int(),
    failed: z.int(),
    skipped: z.int(),
    /** Files that did not load, and runs that ended early or gave no report. */
    faults: z.int(),
  }),
]);
export type HeldOut = z.infer<typeof HeldOut>;

export const Isolation = z.object({
  sandbox: z.enum(['bubblewrap', 'none']),
  /** What the tests could reach. */
  network: z.enum(['host', 'loopback']),
});

export const Untried = z.discriminatedUnion('what', [
  z.object({ what: z.enum(['canary', 'twin']), test: TestRef, why: z.string() }),
  z.object({ what: z.literal('hunk'), hunk: Hunk, why: z.string() }),
  z.object({ what: z.literal('near_miss'), nearMiss: NearMiss, why: z.string() }),
]);
export type Untried = z.infer<typeof Untried>;

/** Observations, never conclusions. Null stands for a value that was not measured. */
export const Evidence = z.object({
  version: z.literal(2),
  wasred: z.string(),
  base: CommitId,
  head: CommitId,
  /** The target's commit when the runs were made. Absent when that was `base`. */
  target: CommitId.optional(),
  digest: Sha256,
  trees: z.object({ before: Sha256, after: Sha256 }).nullable(),
  /** The suites that this evidence covers. One job of a matrix covers only its own. */
  suites: z.array(Suite),
  startedAt: z.iso.datetime(),
  ms: z.number(),
  platform: z.string(),
  tools: z.record(z.string(), z.string().nullable()),
  isolation: Isolation,
  runs: z.array(Run),
  /** The SHA-256 of each protected file of the head, before the first run and after the last. */
  protectedFiles: z.array(z.object({ path: z.string(), before: Sha256.nullable(), after: Sha256.nullable() })),
  unwatched: z.array(MissingContent).optional(),
  heldOut: HeldOut,
  untried: z.array(Untried),
  /** Why the runs stopped before the plan's end. */
  stopped: z.object({ by: z.enum(['budget', 'machine', 'signal']), message: z.string() }).nullable(),
});
export type Evidence = z.infer<typeof Evidence>;
