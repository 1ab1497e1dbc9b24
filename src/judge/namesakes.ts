import type { Case } from '../model/case.ts';
import type { Run } from '../model/evidence.ts';
import { addTo } from '../model/maps.ts';
import { testId } from '../model/test-id.ts';

/** Tests of one file and titles, in the order of their report. */
type Namesakes = Case[];
type Likeness = (one: Case, other: Case) => boolean;

const sharedId = ({ file, titles }: Case) => testId({ file, titles });
const sameStatus: Likeness = (one, other) => one.status === other.status;
const sameOutcome: Likeness = (one, other) => sameStatus(one, other) && one.failure?.message === other.failure?.message;

/** Pairing takes quadratic time, and more namesakes than this are the rows of a table, which keep their order. */
const MOST_NAMESAKES = 2000;

function namesakesIn(run: Run, ids: Set<string>): Map<string, Namesakes> {
  const groups = new Map<string, Namesakes>();
  for (const test of run.report?.cases ?? []) {
    const id = sharedId(test);
    if (ids.has(id)) addTo(groups, id, test);
  }
  return groups;
}

/** For each test, the place of the one in `reference` that it is. A test with no counterpart gets a place past the end. */
function placesIn(reference: Namesakes, tests: Namesakes, known = new Map<number, number>()): number[] {
  const places = tests.map((_, at) => known.get(at));
  const taken = new Set(known.values());
  const pair = (fits: (test: Case, other: Case, isInPlace: boolean) => boolean) => {
    for (const [at, test] of tests.entries()) {
      if (places[at] !== undefined) continue;
      const place = reference.findIndex((other, there) => !taken.has(there) && fits(test, other, there === at));
      if (place < 0) continue;
      places[at] = place;
      taken.add(place);
    }
  };
  for (const isLike of [sameOutcome, sameStatus]) {
    if (tests.length === reference.length) pair((test, other, isInPlace) => isInPlace && isLike(test, other));
    pair(isLike);
  }
  pair(() => true);
  let spare = reference.length;
  return places.map((place) => place ?? spare++);
}

/**
 * An old test that the repair breaks has no like on the head, unless one breaks there too. It is then taken for corrected
 * if a test turns green in its place, or as far behind that as the change adds tests. Gives the new place by the old.
 */
function correctedPlaces(base: Namesakes, old: Namesakes, before: Namesakes, after: Namesakes): Map<number, number> {
  const turning = (from: Namesakes, to: Namesakes, first: Case['status'], then: Case['status']) =>
    [...from.keys()].filter((at) => from[at]?.status === first && to[at]?.status === then);
  const places = new Map<number, number>();
  if (base.length !== old.length || turning(before, after, 'passed', 'failed').length > 0) return places;
  const repaired = new Set(turning(before, after, 'failed', 'passed'));
  for (const at of turning(base, old, 'passed', 'failed')) {
    const place = [...repaired].find((there) => there >= at && there <= at + before.length - base.length);
    if (place !== undefined && repaired.delete(place)) places.set(at, place);
  }
  return places;
}

/**
 * Tests that share an id are known only by their order, and that shifts when the change adds or deletes one of them, or
 * when workers report in another order. Runs of the same product code show which is which. This gives each run's cases
 * with numbers that mean the same test in every run.
 */
export function matchNamesakes(runs: readonly Run[]): (run: Run) => Case[] {
  const casesOf = (run: Run) => run.report?.cases ?? [];
  const ids = new Set(runs.flatMap((run) => casesOf(run).filter(({ occurrence }) => occurrence)).map(sharedId));
  if (ids.size === 0) return casesOf;

  const groups = new Map(runs.map((run) => [run, namesakesIn(run, ids)]));
  const renumbered = new Map(runs.map((run) => [run, new Map<Case, Case>()]));
  for (const id of ids) {
    const having = (is: (run: Run) => boolean) =>
      runs.flatMap((run) => {
        const tests = is(run) ? groups.get(run)?.get(id) : undefined;
        return tests && tests.length <= MOST_NAMESAKES ? [{ run, tests }] : [];
      });
    const ofHeadTests = (side: Run['side']) => having((run) => run.side === side && !hasBaseTests(run));
    const ofKind = (kind: Run['purpose']['kind']) => having(({ purpose }) => purpose.kind === kind);
    const [before, after, base] = [ofHeadTests('before'), ofHeadTests('after'), ofKind('base')];
    // The base and the before side have the same product code, so a test has the same outcome on both.
    const headTests = before[0]?.tests.length === after[0]?.tests.length ? before[0]?.tests : undefined;
    const [baseTests, oldTests = []] = [base[0]?.tests, ofKind('old_tests')[0]?.tests];
    const shift =
      headTests && baseTests
        ? placesIn(headTests, baseTests, correctedPlaces(baseTests, oldTests, headTests, after[0]?.tests ?? []))
        : [];

    const renumber = (alike: typeof base, shifted: number[]) => {
      const first = alike[0]?.tests ?? [];
      for (const { run, tests } of alike) {
        const places = tests.length === first.length ? placesIn(first, tests) : [...tests.keys()];
        for (const [at, test] of tests.entries()) {
          const place = places[at] ?? at;
          const number = (shifted[place] ?? place) + 1;
          if (number !== at + 1)
            renumbered.get(run)?.set(test, { ...test, occurrence: number > 1 ? number : undefined });
        }
      }
    };
    for (const alike of [before, after]) renumber(alike, []);
    for (const alike of [base, ofKind('old_tests'), ofKind('listing')]) renumber(alike, shift);
  }
  return (run) => casesOf(run).map((test) => renumbered.get(run)?.get(test) ?? test);
}

function hasBaseTests({ purpose: { kind } }: Run): boolean {
  return kind === 'base' || kind === 'old_tests' || kind === 'listing';
}
