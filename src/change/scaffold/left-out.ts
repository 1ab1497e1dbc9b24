import type { Repository } from '../../git/repository.ts';
import type { Entries } from '../../git/tree.ts';
import type { Change } from '../../model/change.ts';
import { type Evidence, leftOutOf, type Side, trimmedSearches } from '../../model/evidence.ts';
import type { Policy } from '../../model/policy.ts';
import { parseSource } from '../../syntax/parse.ts';
import { lineFinder, spliced } from '../../syntax/spans.ts';
import { digestOfIds, madeEntry } from '../digest.ts';
import { readSides, type Sides } from '../sides.ts';
import { scaffoldOf } from './scaffold.ts';

/** Evidence that asks for more trees than any plan makes is left stale, so that it cannot keep the gate busy. */
const MOST_TRIMMED = 200;

/** `before` has the scaffold, and `old` is the head with the base's version of the test set. */
export type Version = Side | 'old';

interface Compared {
  policy: Policy;
  change: Change;
  sides: Sides;
}

async function overlayOf({ policy, change, sides }: Compared, version: Version): Promise<Entries> {
  if (version === 'before') return (await scaffoldOf(policy, change, sides)).overlay;
  return version === 'old' ? sides.oldTests : new Map();
}

/** The tests of a file that can be left out. There are none in a language that loads without being compiled. */
export async function removableTests(compared: Compared, version: Version, path: string) {
  const tree = compared.sides[version === 'old' ? 'after' : version].with(await overlayOf(compared, version));
  const [entry, source] = [tree.entries.get(path), await parseSource(path, (await tree.text(path)) ?? '')];
  if (!entry || !source?.leavingOut) return [];
  const lineOf = lineFinder(source.text);
  // An old test that runs under another's title would look new if only that other one ran.
  const tests = source.outline().tests.filter(({ exact }) => exact || version !== 'old');
  return tests.map(({ key, from, to }) => {
    const id = path + key.replaceAll('/', '::');
    return { id, entry, source, from, to, line: lineOf(from), endLine: lineOf(to - 1) };
  });
}

/** The files to lay over a side, so that it is this version and lacks these tests. */
export async function overlayWithout(compared: Compared, version: Version, leftOut: string[]): Promise<Entries> {
  const overlay = new Map(await overlayOf(compared, version));
  for (const { path } of compared.change.testFiles) {
    if (!leftOut.some((id) => id.startsWith(`${path}::`))) continue;
    const tests = (await removableTests(compared, version, path)).filter(({ id }) => leftOut.includes(id));
    const [{ source, entry } = {}] = tests;
    if (source?.leavingOut && entry)
      overlay.set(path, madeEntry(spliced(source.text, source.leavingOut(tests)), entry));
  }
  return overlay;
}

/** Only the runs tell which tests were left out. What each side then holds is worked out from git objects. */
export async function withTrimmedSides<Judged extends Change>(
  repo: Repository,
  policy: Policy,
  change: Judged,
  { runs }: Evidence,
): Promise<Judged> {
  const searches = trimmedSearches(runs);
  if (searches.length === 0) return change;
  const context = { policy, change, sides: await readSides(repo, change) };
  const trimmed: Change['trimmed'] = [];
  for (const leftOut of searches.slice(0, MOST_TRIMMED).map(leftOutOf)) {
    const digest = async (side: Side) => digestOfIds('overlay', await overlayWithout(context, side, leftOut));
    trimmed.push({ leftOut, before: await digest('before'), after: await digest('after') });
  }
  return { ...change, trimmed };
}
