import type { Sides } from '../../change/sides.ts';
import { factsOf, type JudgedChange, type TestFacts } from '../../judge/facts.ts';
import { makesHistory } from '../../judge/history.ts';
import { findSuccessors } from '../../judge/successors.ts';
import { VARIES } from '../../judge/varying-ids.ts';
import type { Selection, TestRef } from '../../model/case.ts';
import type { Untried } from '../../model/evidence.ts';
import type { InstalledSuite } from '../installed-suite.ts';
import { isScrubbed } from '../scrub.ts';

/** What each step of one suite's plan works with. */
export interface SuiteContext extends JudgedChange {
  installed: InstalledSuite;
  sides: Sides;
  untried: Untried[];
}

/** A run of this selects the whole suite, or as much of it as the policy lets run. */
export const EVERYTHING: Selection = { scope: 'all' };

const known = new WeakMap<InstalledSuite, { runs: number; facts: TestFacts[] }>();

/** What the suite's runs say so far. */
export function facts(context: SuiteContext): TestFacts[] {
  const { installed } = context;
  const runs = installed.runs.filter(makesHistory);
  const cached = known.get(installed);
  if (cached?.runs === runs.length) return cached.facts;
  const fresh = factsOf(context, installed.suite.name, runs);
  known.set(installed, { runs: runs.length, facts: fresh });
  return fresh;
}

/** The tests that are not regression tests now, under their own titles or under new ones. */
export function uncorrectedTests(context: SuiteContext): TestFacts[] {
  const tests = facts(context);
  const successors = findSuccessors(context, tests);
  return tests.filter((test) => !(successors.get(test) ?? test).flips);
}

/** The tests that some run has reported, without the faults that are blamed like tests. */
export function knownTests(context: SuiteContext, is: (test: TestFacts) => boolean): TestRef[] {
  return facts(context)
    .filter((test) => !test.history.fault && is(test))
    .map(({ history }) => history);
}

export function wholeFile(file: string): TestRef {
  return { file, titles: [] };
}

/** A title that had a path, a secret or a varying value taken out of it would match nothing, so the suite around it is selected. */
function selectable({ file, titles }: TestRef): TestRef {
  const altered = titles.findIndex((title) => isScrubbed(title) || title.includes(VARIES));
  return { file, titles: altered < 0 ? titles : titles.slice(0, altered) };
}

export function selecting(refs: readonly TestRef[]): Selection {
  const usable = refs.map(selectable);
  const files = new Set(usable.filter(({ titles }) => titles.length === 0).map(({ file }) => file));
  const needed = usable.filter(({ file, titles }) => titles.length === 0 || !files.has(file));
  return { scope: 'tests', tests: [...new Map(needed.map((ref) => [JSON.stringify(ref), ref])).values()] };
}

/** A fault of a folder or of the whole run can only be seen again by running everything. */
export function selectingTests(
  { installed }: SuiteContext,
  tests: readonly TestFacts[],
  more: TestRef[] = [],
): Selection {
  const isOutOfReach = tests.some(({ history }) => !installed.runsFile(history.file));
  return isOutOfReach ? EVERYTHING : selecting([...tests.map(({ history }) => history), ...more]);
}

export function selectingFiles(context: SuiteContext, tests: readonly TestFacts[]): Selection {
  return selectingTests(
    context,
    tests,
    tests.map(({ history }) => wholeFile(history.file)),
  );
}
