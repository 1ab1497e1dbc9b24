import type { Span, Splice } from './spans.ts';

/** An observed regression test. */
export interface ProbeTarget {
  titles: string[];
  /** The lines of its file on the stack of its failure before the repair. */
  failureLines: number[];
}

/** Random values for one twin. */
export interface RandomValues {
  /** A word of lower-case letters. */
  word: string;
  /** 0 for the first twin of a test, 1 for the second. */
  turn: number;
  /** A whole number far from `value`, on one side of it for the first twin and on the other for the second. */
  far(value: number): number;
  /** A whole number that is not near `value` and that fits every numeric type. */
  small(value: number): number;
}

/**
 * An expected value, or a literal within one. A truth value is never flipped: a twin runs after its original, and
 * honest code may well answer the second call the other way.
 */
export interface Expected extends Span {
  wrong(random: RandomValues): string;
}

/** A plain, positive equality that a passing test is certain to have checked. */
export interface Equality extends Span {
  expected: Expected[];
}

/** Where a target is declared in its file, and how to write probes beside it. */
export interface ProbeSite {
  /** The titles of the suites around it, as observed. */
  suites: string[];
  /** The offset at which the target's declaration starts. */
  from: number;
  /** Tests of one kind go through the same code of the runner. */
  kind: string;
  title(suffix: string): string;
  /** Statements that are certain to fail. The first throws, and the others call the test's own assertion functions. */
  failures: string[];
  canary(title: string, failure: string): string;
  /** How to copy the target with wrong expected values, or the reason why such a twin might pass honestly. */
  twin: { equalities: Equality[]; copy(title: string, wrong: Splice[]): string } | string;
  /** Puts tests after the target. */
  place(tests: string[]): Splice[];
}

export const NO_TWIN = {
  undeclared: 'its file does not declare it as a plain test',
  unparsed: 'the parser cannot read all of it',
  expectsFailure: 'it may be expected to fail',
  wrapped: 'it has a decorator or an attribute that may change its outcome',
  loose: 'it uses a wildcard, a matcher or an approximate value',
} as const;

/** Names of values that honestly equal many things. */
const LOOSE =
  /^(ANY\w*|Any([A-Z]\w*)?|any_\w+|any[A-Z]\w*|Is[A-Z]\w*|InstanceOf|Unordered|unordered|closeTo|\w+(Containing|Matching))$|[aA]pprox|[aA]nything|[eE]verything|[wW]ild_?[cC]ard|WILDCARD|[mM]atcher|[aA]lways_?[eE]q|ALWAYS_EQ/;

export function isLoose(name: string): boolean {
  return LOOSE.test(name);
}

/** Whether the name of a variable or a field says that it holds an expectation. */
export function namesExpectation(name: string): boolean {
  return /^([wW]ant|[eE]xpect|EXPECTED|exp($|[_A-Z]))|(_e|E)xpected$|(_w|W)ant$/.test(name);
}

/** Of the two sides of an equality, the one that `rank` puts higher. Undefined for a tie, which leaves it unclear. */
export function expectedSide<T>(left: T, right: T, rank: (side: T, isRight: boolean) => number): T | undefined {
  const lead = rank(right, true) - rank(left, false);
  if (lead === 0) return undefined;
  return lead > 0 ? right : left;
}
