import { summariseFailure } from '../ecosystems/failure-summary.ts';
import type { Failure } from '../model/case.ts';
import type { Change } from '../model/change.ts';
import type { Evidence, Execution, Run } from '../model/evidence.ts';
import type { Reason, Remark } from '../model/result.ts';
import { shorten } from '../model/text.ts';
import type { JudgedChange, TestFacts } from './facts.ts';

export interface RuleContext extends JudgedChange {
  evidence: Evidence;
  /** Every test of every suite. */
  tests: TestFacts[];
  /** With a repair, the tests that flip. Without one, those that the change makes steadily red. */
  regressionTests: TestFacts[];
  /** What each test that is gone became. */
  successors: Map<TestFacts, TestFacts>;
  /** Whether every run that the proof needs gave a report. If not, what is absent proves nothing. */
  complete: boolean;
  /** Suites that the change does not reach, and that could not be run on the base either. */
  excused: Set<string>;
  /** The suites in which most old tests fail on both sides, each with the reason that says so. */
  brokenSetups: Map<string, Reason>;
}

/** The code that a test or a step gets, and the words for it. Undefined if it gets none. */
export type Blame = [code: Remark['code'], words: string] | undefined;

/** Rules are pure: no I/O, no clock. */
export type Rule = (context: RuleContext) => Remark[];

/** A rule that needs only git objects, and so holds without evidence too. */
export type StaticRule = (judged: Pick<JudgedChange, 'policy' | 'change'>) => Remark[];

/** The fields that tie a remark to a test. */
export function about(test: TestFacts, { testSet }: Pick<JudgedChange, 'testSet'>) {
  const { id, file, suite, before, after } = test.history;
  const frames = [...after, ...before].flatMap(({ failure }) => failure?.frames ?? []);
  const line = testSet.declaration(test.history)?.line ?? frames.findLast((frame) => frame.file === file)?.line;
  return { test: id, suite, ...(file !== '.' && { path: file }), ...(line && { line }) };
}

/** A failure in one line, in the backticks that make reports show it as code. */
export function quotedFailure(failure: Failure | undefined): string {
  return failure ? `\`${shorten(summariseFailure(failure), 200).replaceAll('`', "'")}\`` : 'no message';
}

export function runsFor({ runs }: Pick<Evidence, 'runs'>, ...kinds: Run['purpose']['kind'][]): Run[] {
  return runs.filter(({ purpose }) => kinds.includes(purpose.kind));
}

export function isRepaired({ repair }: Change): boolean {
  return repair === 'code';
}

/** The end of a command's output, where its error most often stands. */
export function lastWords(execution: Execution | undefined): string {
  return (execution?.tail ?? '').trim().split('\n').slice(-15).join('\n');
}
