import type { Case, TestRef } from '../model/case.ts';
import type { Run } from '../model/evidence.ts';
import { addTo, countUp, groupBy } from '../model/maps.ts';
import { testId } from '../model/test-id.ts';
import { tableNameOf } from './rows.ts';

/** Stands in a title for the part that differs from run to run. */
export const VARIES = '<varies>';

/** The text of one title around the part that varies. A title that does not vary has no `end`. */
interface Shape {
  start: string;
  end?: string;
}

/** What two runs of the same code showed about the ids in one file. */
interface Variation {
  shapes: Shape[][];
  steady: Set<string>;
  fleeting: Set<string>;
}

type LooksFor = (run: Run, test: TestRef) => boolean;

export function haveSameCode(one: Run, other: Run): boolean {
  return one.tree === other.tree && one.overlay === other.overlay;
}

/** Whole words vary, so that two clock values give the same shape however many digits they share. */
function shapeOf(one: string, other: string): Shape {
  if (one === other) return { start: one };
  const [ours = [], theirs = []] = [one, other].map((title) => title.match(/[\p{L}\p{N}]+|./gsu) ?? []);
  const differs = ours.findIndex((part, at) => part !== theirs[at]);
  const shared = differs < 0 ? ours.length : differs;
  const [rest, theirRest] = [ours.slice(shared), theirs.slice(shared)];
  const last = rest.findLastIndex((part, at) => part !== theirRest.at(at - rest.length));
  // The numbers that lead up to the difference, such as the hour before the second, change too in time.
  const start = ours
    .slice(0, shared)
    .join('')
    .replace(/(?<![\p{L}\p{N}_])\d[\d:.TZ+/-]*$/u, '');
  return { start, end: rest.slice(last + 1).join('') };
}

function fits(title: string, { start, end }: Shape): boolean {
  return end === undefined ? title === start : title.startsWith(start) && title.slice(start.length).endsWith(end);
}

/** Tests can take each other's place only at the same depth and, if they are rows, in the same table. */
function kindOf(test: TestRef): string {
  return `${test.titles.length} ${tableNameOf(test)}`;
}

/** The tests of one run that the other looked for and did not report. */
function lacking(tests: Case[], other: Run, reported: Case[], looksFor: LooksFor): Case[] {
  const ids = new Set(reported.map(testId));
  return tests.filter((test) => !ids.has(testId(test)) && looksFor(other, test));
}

function variationIn(file: string, trial: Run, runs: readonly Run[], looksFor: LooksFor): Variation {
  const casesOf = ({ report }: Run) => report?.cases.filter((test) => test.file === file) ?? [];
  const now = casesOf(trial);
  const variation: Variation = { shapes: [], steady: new Set(now.map(testId)), fleeting: new Set() };
  for (const run of runs.filter((other) => other !== trial && haveSameCode(other, trial))) {
    const then = casesOf(run);
    const fresh = groupBy(lacking(now, run, then, looksFor), kindOf);
    for (const [kind, gone] of groupBy(lacking(then, trial, now, looksFor), kindOf)) {
      const others = fresh.get(kind);
      if (others?.length !== gone.length) continue;
      for (const [place, { titles }] of gone.entries())
        variation.shapes.push(titles.map((title, depth) => shapeOf(title, others[place]?.titles[depth] ?? '')));
      for (const test of [...gone, ...others]) variation.fleeting.add(testId(test));
    }
  }
  return variation;
}

function steadyTitles(test: Case, variations: Variation[]): string[] | undefined {
  const id = testId(test);
  if (variations.some(({ steady }) => steady.has(id)) && !variations.some(({ fleeting }) => fleeting.has(id)))
    return undefined;
  const { titles } = test;
  return variations
    .flatMap(({ shapes }) => shapes)
    .find((shape) => shape.length === titles.length && shape.every((part, depth) => fits(titles[depth] ?? '', part)))
    ?.map(({ start, end }) => (end === undefined ? start : start + VARIES + end));
}

/**
 * A title may hold a clock value, an address or a random value. It is known to vary only when a trial and another run of
 * the very same code differ in it, since a title that the repair changes may well be another test. This gives such a
 * test one id in every run: its title without the value, numbered by its place among the others of that shape.
 */
export function followByPlace(runs: readonly Run[], looksFor: LooksFor): (cases: Case[]) => Case[] {
  const byFile = new Map<string, Variation[]>();
  const trials = runs.filter(({ purpose, selection }) => purpose.kind === 'trial' && selection?.scope === 'tests');
  for (const trial of trials) {
    for (const file of new Set(trial.report?.cases.map((test) => test.file))) {
      const variation = variationIn(file, trial, runs, looksFor);
      if (variation.shapes.length > 0) addTo(byFile, file, variation);
    }
  }
  if (byFile.size === 0) return (cases) => cases;
  return (cases) => {
    const counts = new Map<string, number>();
    return cases.map((test) => {
      const titles = steadyTitles(test, byFile.get(test.file) ?? []);
      if (!titles) return test;
      const place = countUp(counts, testId({ file: test.file, titles }));
      return { ...test, titles, occurrence: place > 1 ? place : undefined };
    });
  };
}
