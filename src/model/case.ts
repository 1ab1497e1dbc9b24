import * as z from 'zod';
import { Line } from './scalars.ts';

/**
 * Names tests by their file and their titles, from the outermost suite inwards. It covers every test whose titles
 * start with these, so `titles: []` is the whole file. A last title also covers its rows: `test_a` covers `test_a[1]`.
 */
export const TestRef = z.object({ file: z.string(), titles: z.array(z.string()) });
export type TestRef = z.infer<typeof TestRef>;

export const Failure = z.object({
  /**
   * `thrown`: an assertion or an exception. `hang`: a time limit, the runner's or ours. `exit`: the process ended
   * inside the test. `subtest`: only because a test within it failed.
   */
  kind: z.enum(['thrown', 'hang', 'exit', 'subtest']),
  /** The error's class, such as `AssertionError`. */
  type: z.string().nullable(),
  message: z.string(),
  /** The stack's frames in the repository's own files, innermost first. */
  frames: z.array(z.object({ file: z.string(), line: Line })),
  expected: z.string().optional(),
  actual: z.string().optional(),
  /** Set when a fixture or a hook failed, and not the test's own body. */
  inHook: z.literal(true).optional(),
});
export type Failure = z.infer<typeof Failure>;

/** The `type` of a failure in which a type checker rejects a test's own lines. */
export const TYPE_ERROR = 'TypeCheckError';

/** A type checker accepts or rejects a file as a whole, which makes the file one test with this title. */
export const TYPE_CHECK = '(types)';

/** One test's outcome in one run. `file` is relative to the repository, or a class name if the report has no file. */
export const Case = TestRef.extend({
  /** `flaky`: the runner retried it, and it both failed and passed. */
  status: z.enum(['passed', 'failed', 'skipped', 'flaky']),
  failure: Failure.optional(),
  /** From 2 up, for a test that has the same file and titles as an earlier one. */
  occurrence: z.int().optional(),
  /** How long it took, in a run that was asked to time its tests. */
  ms: z.number().optional(),
});
export type Case = z.infer<typeof Case>;

/** Something that kept tests from reporting, or that failed outside any test. */
export const Fault = z.object({
  /** `load`: an import, collection or compile error. `exit`: ended early. `hang`: stopped. `hook`: outside a test. */
  kind: z.enum(['load', 'exit', 'hang', 'hook']),
  /** The file or folder whose tests it concerns. Null for the whole run. */
  path: z.string().nullable(),
  failure: Failure,
});
export type Fault = z.infer<typeof Fault>;

export const Report = z.object({ cases: z.array(Case), faults: z.array(Fault) });
export type Report = z.infer<typeof Report>;

/** What a run is asked for. A runner may run more than this, never less. */
export const Selection = z.discriminatedUnion('scope', [
  z.object({ scope: z.literal('all') }),
  z.object({ scope: z.literal('tests'), tests: z.array(TestRef), widest: z.literal(true).optional() }),
]);
export type Selection = z.infer<typeof Selection>;

/** Whether the selection is the whole suite, or all of it that the policy lets run. */
export function isWidest(selection: Selection | null): boolean {
  return selection?.scope === 'all' || selection?.widest === true;
}
