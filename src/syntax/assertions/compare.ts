import type { TestRef } from '../../model/case.ts';
import type { AssertionEdits } from '../../model/change.ts';
import { countsOf, countUp } from '../../model/maps.ts';
import type { RepairedNames } from '../repaired-names.ts';
import type { TestEntry } from '../source.ts';
import { lineFinder } from '../spans.ts';
import { type Call, CheckReader, type Checks } from './checks.ts';
import { assertedCallees, countNamesakes, countStandIns } from './stand-ins.ts';
import type { TestCode } from './test-code.ts';

export interface PlacedTest {
  code: TestCode;
  test: TestEntry;
}

/** A test of the base, and what it is on the head. */
export interface TestVersions {
  ref: TestRef;
  old: PlacedTest;
  now: PlacedTest | undefined;
}

/** A side is undefined if it lacks the file, or could not be parsed. */
export interface FileVersions {
  path: string;
  base: TestCode | undefined;
  head: TestCode | undefined;
}

/** The items of `some` that `others` has no equal of. Each of the others is the equal of only one. */
function unmatched<Item>(some: Item[], others: Item[], keyOf: (item: Item) => string = String): Item[] {
  const available = countsOf(others.map(keyOf));
  const met = new Map<string, number>();
  return some.filter((item) => countUp(met, keyOf(item)) > (available.get(keyOf(item)) ?? 0));
}

function keeps(old: Checks, now: Checks): boolean {
  return unmatched(old.demands, now.demands).length + unmatched(now.escapes, old.escapes).length === 0;
}

function alteredCalls({ source }: TestCode, old: Call[], now: Call[]) {
  const altered = unmatched(old, now, ({ guards, text }) => guards + text);
  if (altered.length === 0) return [];
  const written = unmatched(now, old, ({ guards, text }) => guards + text);
  const removed = unmatched(altered, written, ({ guards, callee }) => guards + callee);
  const lineOf = lineFinder(source.text);
  return altered.map((call) => ({
    line: lineOf(call.from),
    endLine: lineOf(call.to - 1),
    removed: removed.includes(call),
  }));
}

const NOTHING: Checks = { demands: [], escapes: [], calls: [] };

/** Finds the tests and the helpers that lose an assertion or an expected value. */
export function compareAssertions(files: FileVersions[], tests: TestVersions[], names: RepairedNames): AssertionEdits {
  const baseFiles = files.flatMap(({ base }) => base ?? []);
  const headFiles = files.flatMap(({ head }) => head ?? []);
  const [before, after] = [new CheckReader(baseFiles, names), new CheckReader(headFiles, names)];
  const edits: AssertionEdits = { loosened: [], alteredCalls: [], loosenedHelpers: [], alteredValues: [] };
  for (const { path, base, head } of files) {
    // A file that is deleted with its tests takes along helpers that only they used, or that moved with them.
    if (!base || (!head && base.tests.length > 0)) continue;
    const [was, is] = [before.checksOf(base), head ? after.checksOf(head) : NOTHING];
    const calls = alteredCalls(base, was.calls, is.calls);
    const losesAValue = unmatched(before.valuesOf(base), head ? after.valuesOf(head) : []).length > 0;
    if (!keeps(was, is)) edits.loosenedHelpers.push(path);
    if (losesAValue || calls.some(({ removed }) => removed)) edits.alteredValues.push(path);
    edits.alteredCalls.push(...calls.map((call) => ({ file: path, ...call })));
  }
  for (const { ref, old, now } of tests) {
    const was = before.checksOf(old.code, old.test);
    const is = now && after.checksOf(now.code, now.test);
    const calls = is ? alteredCalls(old.code, was.calls, is.calls) : [];
    // A test without an assertion checks that its calls do not fail.
    const losesItsPoint = was.demands.length === 0 && calls.some(({ removed }) => removed);
    const callees = assertedCallees(old.code, old.test, was);
    const assertsOnAStandIn =
      now &&
      countStandIns(headFiles, now.code, now.test, callees) > countStandIns(baseFiles, old.code, old.test, callees);
    // In some languages a second test of the same name takes the first one's place.
    const mayBeShadowed = now && countNamesakes(now.code, now.test) > Math.max(1, countNamesakes(old.code, old.test));
    if (!is || !keeps(was, is) || losesItsPoint || assertsOnAStandIn || mayBeShadowed) edits.loosened.push(ref);
    else edits.alteredCalls.push(...calls.map((call) => ({ file: ref.file, ...call })));
  }
  return edits;
}
