import * as z from 'zod';
import { Failure } from './case.ts';
import { Finding } from './claim.ts';
import { PROOFS } from './codes.ts';
import { Via } from './decision.ts';
import { HeldOut, Isolation, Untried } from './evidence.ts';
import { Merge } from './merge.ts';
import { NearMissResult } from './near-miss.ts';
import { NOTICES } from './notices.ts';
import { ACTORS, REASONS } from './reasons.ts';
import { Addition } from './scaffold.ts';
import { CommitId, Line, Sha256 } from './scalars.ts';

const remark = {
  /** The cause, as plain text. It can hold text from the change. */
  message: z.string(),
  test: z.string().optional(),
  path: z.string().optional(),
  line: Line.optional(),
  suite: z.string().optional(),
};

export const Reason = z.object({
  code: z.enum(REASONS),
  ...remark,
  finding: z.string().optional(),
  /** The check, the forbidden pattern, or the name that the before side lacks. */
  name: z.string().optional(),
  /** Of a protected path's bytes, or of the held-out tests. */
  digest: Sha256.optional(),
  /** Who can take the next step, where the cause tells that better than the code does. */
  actor: z.enum(ACTORS).optional(),
});
export type Reason = z.infer<typeof Reason>;

export const Notice = z.object({ code: z.enum(NOTICES), ...remark });
export type Notice = z.infer<typeof Notice>;

/** A reason or a notice. */
export type Remark = Omit<Reason, 'code'> & { code: Reason['code'] | Notice['code'] };

/** A test's runs on one side, taken together. `flaky`: they disagree. `missing`: it was not run, or did not report. */
export const Outcome = z.enum(['passed', 'failed', 'skipped', 'flaky', 'missing']);
export type Outcome = z.infer<typeof Outcome>;

const Tally = z.object({ passed: z.int(), failed: z.int(), total: z.int() });

export const TestResult = z.object({
  id: z.string(),
  suite: z.string(),
  /** `changed`: another test that the change adds or edits. `other`: one that a reason or a notice names. */
  role: z.enum(['regression', 'guard', 'changed', 'other']),
  before: Outcome,
  after: Outcome,
  runs: z.object({ before: Tally, after: Tally }),
  /** The first failure on each side. */
  failures: z.object({ before: Failure.optional(), after: Failure.optional() }),
  path: z.string(),
  line: Line.optional(),
});
export type TestResult = z.infer<typeof TestResult>;

export const FindingResult = z.object({
  id: z.string(),
  proof: z.enum(PROOFS),
  claim: Finding,
  /** The ids of the observed tests that the claim names. */
  tests: z.array(z.string()),
  guards: z.array(z.string()),
  /** A person's answer to the claim's question. */
  answer: z.object({ by: z.string(), at: z.string(), text: z.string(), via: Via }).optional(),
});
export type FindingResult = z.infer<typeof FindingResult>;

export const Result = z.object({
  version: z.literal(1),
  proof: z.enum(PROOFS),
  /** The earlier release whose rules gave this result. Absent when this release's rules did. */
  judgedBy: z.string().optional(),
  /** Of the test set. */
  digest: Sha256,
  base: CommitId,
  head: CommitId,
  /** Absent when the target had not moved past `base`, and when nothing had to run. */
  merge: Merge.optional(),
  /** Whether the change has a repair. */
  repaired: z.boolean(),
  reasons: z.array(Reason),
  notices: z.array(Notice),
  /** Only the tests that matter to the proof. `others` counts the rest. */
  tests: z.array(TestResult),
  others: z.object({ passed: z.int(), failed: z.int(), skipped: z.int() }),
  wholeSuite: z.enum(['ran', 'left_to_ci', 'not_run']),
  /** What ran, where the policy does not ask for the whole suite. `files` counts the test files that reported. */
  part: z
    .object({
      related: z.boolean(),
      files: z.int(),
      suitesNotRun: z.array(z.string()),
      suitesRunWhole: z.array(z.string()),
    })
    .optional(),
  findings: z.array(FindingResult),
  checks: z.array(z.object({ name: z.string(), outcome: z.enum(['passed', 'failed', 'not_run']) })),
  /** How many of each were run and gave an answer. */
  probes: z.object({ canaries: z.int(), twins: z.int(), hunks: z.int() }),
  /** In the order in which they were tried, reverted hunks included. Absent when none gave an answer. */
  nearMisses: z.array(NearMissResult).optional(),
  untried: z.array(Untried),
  /** Set when tests ran on a scaffold: the additions that went into it. */
  scaffold: z.array(Addition).optional(),
  /** The tests that were left out before the repair because they do not compile there. */
  leftOut: z.array(z.string()).optional(),
  heldOut: HeldOut,
  /** Null when nothing ran. */
  isolation: Isolation.nullable(),
});
export type Result = z.infer<typeof Result>;
