import { isDeepStrictEqual } from 'node:util';
import type { TestEntry } from '../source.ts';
import { holds } from '../spans.ts';
import { distinctWordsIn } from '../tokens.ts';
import type { Checks } from './checks.ts';
import type { TestCode } from './test-code.ts';

/** The functions whose results a test asserts on. */
export function assertedCallees(code: TestCode, test: TestEntry, { demands }: Checks): Set<string> {
  const asserted = distinctWordsIn(demands.join(' '));
  const tokens = code.tokens(test);
  const called = tokens.filter(({ kind }, at) => kind === 'name' && tokens[at + 1]?.text === '(');
  return new Set(called.map(({ text }) => text).filter((name) => asserted.has(name)));
}

/**
 * Counts the places that may put something else in the place of these functions for a test: a definition in the test
 * set, and a string that names one, as a mock does.
 */
export function countStandIns(files: TestCode[], own: TestCode, test: TestEntry, callees: Set<string>): number {
  const inFile = (code: TestCode) => {
    const naming = [...callees].flatMap((name) => code.stringsEndingIn(name));
    const reaching = naming.filter((token) => (code === own && holds(test, token)) || !code.isInTest(token));
    const defined = [...callees].flatMap((name) => code.definitionsOf(name, code === own ? test : undefined));
    return reaching.length + defined.length;
  };
  return files.reduce((sum, code) => sum + inFile(code), 0);
}

export function countNamesakes(code: TestCode, { titles }: TestEntry): number {
  return code.tests.filter((other) => other.exact && isDeepStrictEqual(other.titles, titles)).length;
}
