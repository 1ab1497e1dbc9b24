import * as z from 'zod';
import { TestRef } from './case.ts';
import { ClaimFault, Finding } from './claim.ts';
import { ROLES } from './codes.ts';
import { Merge } from './merge.ts';
import { NewName, Scaffold } from './scaffold.ts';
import { CommitId, Line, Sha256 } from './scalars.ts';
import { Suite, SuitePart } from './suite.ts';

export const ChangedPath = z.object({
  path: z.string(),
  /** A rename is one deleted and one added path. */
  status: z.enum(['added', 'modified', 'deleted']),
  /** The first role that fits. */
  role: z.enum(ROLES),
  /** The role of the rest of a file that is split: a manifest with a protected key, or code with tests in it. */
  also: z.enum(ROLES).optional(),
  /** Set for a product file whose own tests change. */
  inline: z.literal(true).optional(),
  /** Why it has the role, in words. */
  rule: z.string(),
  protection: z
    .object({
      /** `policy` holds on every pull request. The others hold when there is something to prove. */
      by: z.enum(['policy', 'workflow', 'runner', 'claim']),
      /** The keys or hooks that changed. Empty when the whole file is protected. */
      keys: z.array(z.string()),
      /** Of the path's mode and bytes on the head. */
      digest: Sha256,
    })
    .optional(),
});
export type ChangedPath = z.infer<typeof ChangedPath>;

/** A test as its file's text declares it. */
export const DeclaredTest = z.object({
  titles: z.array(z.string()),
  /** False when a title is computed. `titles` then holds only the literal ones before it. */
  exact: z.boolean(),
  /** For an added or edited test that classes inherit: its titles in each of them, if the file shows them all. */
  inherited: z.array(z.array(z.string())).optional(),
  /** True when it runs once for each row of a table or a loop, or has subtests. */
  rows: z.boolean(),
  line: Line,
  endLine: Line,
  /** Against the base. Comments and layout do not count. */
  state: z.enum(['added', 'edited', 'same']),
});
export type DeclaredTest = z.infer<typeof DeclaredTest>;

/** What the change does to one source file of the test set. */
export const TestFileEdit = z.object({
  path: z.string(),
  /** The head's tests. Empty for a helper and for a deleted file. */
  tests: z.array(DeclaredTest),
  /** The base's tests that have literal titles and no table, and that the head does not declare. */
  removed: z.array(z.array(z.string())),
  /**
   * Whether the edit can reach a test of the base whose own text is the same: through a helper, a table, a hook, a
   * mock, an `.only` or a shadowed name. Added tests, added imports and new helpers alone do not.
   */
  reachesOthers: z.boolean(),
  /** Set if it adds code whose effect may outlast its own tests, such as a stub. */
  leavesState: z.literal(true).optional(),
  /** The lines at which it raises an error on purpose. Absent when there is none. */
  throws: z.array(Line).optional(),
});
export type TestFileEdit = z.infer<typeof TestFileEdit>;

/** What the test set does to the assertions and expected values of the base's tests. */
export const AssertionEdits = z.object({
  /** The tests that lose one, or gain a way around one. Names are followed to their values throughout the test set. */
  loosened: z.array(TestRef),
  /** The lines on the base of calls that other tests edit or remove. Only a run can tell if one is an assertion. */
  alteredCalls: z.array(z.object({ file: z.string(), line: Line, endLine: Line, removed: z.boolean() })),
  /** The files whose code outside tests loses an assertion, or that could not be parsed. */
  loosenedHelpers: z.array(z.string()),
  /** The files that change a value which they offer to other files. */
  alteredValues: z.array(z.string()),
});
export type AssertionEdits = z.infer<typeof AssertionEdits>;

/** A line that a reviewer should look at, found without running anything. */
export const SuspectLine = z.object({
  code: z.enum(['special_cased_input', 'test_aware_repair', 'test_reads_source', 'equality_changed']),
  path: z.string(),
  line: Line,
  message: z.string(),
});
export type SuspectLine = z.infer<typeof SuspectLine>;

/** Everything that git objects and the policy say about a change. Nothing in it comes from running code. */
export const Change = z.object({
  /** The merge base. */
  base: CommitId,
  head: CommitId,
  /** The tip of the target branch, which the policy came from. */
  target: CommitId,
  /** Absent when the target has not moved, and when nothing has to run. The digests are always those of the head. */
  merge: Merge.optional(),
  paths: z.array(ChangedPath),
  /** Of the test set. `/accept` binds to it. */
  digest: Sha256,
  /** With no test set, that of the files of the old tests that the repair turns green. Only the runs tell it. */
  adoptedDigest: Sha256.optional(),
  /** Of the lines that the test set adds and removes, without their places. A rebase keeps it. */
  patchDigest: Sha256,
  /** `cosmetic`: only comments, layout, housekeeping or, without a test set, dependency versions. */
  repair: z.enum(['none', 'cosmetic', 'code']),
  dependenciesChanged: z.boolean(),
  /** Null, and `suites` is empty, when the change has nothing to run. */
  trees: z.object({ before: Sha256, after: Sha256 }).nullable(),
  suites: z.array(Suite),
  /** Absent when the policy asks for the whole suite. */
  parts: z.array(SuitePart).optional(),
  /** Where no suite was found: the runner that the project seems to use, and a policy that would run it. */
  suggestion: z.object({ runner: z.string().optional(), policy: z.string() }).optional(),
  testFiles: z.array(TestFileEdit),
  /** Tests that kept their substance under another title or in another file. */
  renames: z.array(z.object({ from: TestRef, to: TestRef })),
  /** Removed tests whose calls and inputs are now in a table. */
  folds: z.array(z.object({ from: TestRef, to: TestRef, inputs: z.array(z.string()) })).optional(),
  /** Absent when the test set edits no code that an old test could use. */
  assertions: AssertionEdits.optional(),
  /** The edited data files that each edited test file may read. */
  dataUses: z.array(z.object({ file: z.string(), data: z.string() })).optional(),
  /** The words that the repair takes out of its files, in lower case. */
  removedWords: z.array(z.string()).optional(),
  newNames: z.array(NewName),
  /** Absent when the repair adds nothing that a test could lack. */
  scaffold: Scaffold.optional(),
  /** For each set of tests that a search left out, the digests of the files that are then laid over each side. */
  trimmed: z.array(z.object({ leftOut: z.array(z.string()), before: Sha256, after: Sha256 })).optional(),
  /** Set when the repair edits a file that no parser reads, so that its additions are unknown. */
  unparsedRepair: z.literal(true).optional(),
  sightings: z.array(SuspectLine),
  /** Links in the test set that lead into the repair or out of the repository. */
  strayLinks: z.array(z.object({ path: z.string(), target: z.string(), leads: z.enum(['repair', 'outside']) })),
  /** Where the policy's `forbid` patterns match on the head. */
  forbidden: z.array(z.object({ pattern: z.string(), why: z.string().optional(), path: z.string(), line: Line })),
  findings: z.array(Finding),
  claimFaults: z.array(ClaimFault),
});
export type Change = z.infer<typeof Change>;

export type RunnableChange = Change & { trees: NonNullable<Change['trees']> };
