import type { Repository } from '../../git/repository.ts';
import type { Entries, GitTree } from '../../git/tree.ts';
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

/** The tests of a file that can be left out. There are none in a language that loads without being compiled. */
export async function removableTests(tree: GitTree, path: string) {
  const source = await parseSource(path, (await tree.text(path)) ?? '');
  if (!source?.leavingOut) return [];
  const lineOf = lineFinder(source.text);
  return source.outline().tests.map(({ key, from, to }) => {
    const id = path + key.replaceAll('/', '::');
    return { id, source, from, to, line: lineOf(from), endLine: lineOf(to - 1) };
  });
}

/** The files to lay over a side so that it lacks these tests. The before side also gets the scaffold. */
export async function overlayWithout(
  { policy, change, sides }: { policy: Policy; change: Change; sides: Sides },
  side: Side,
  leftOut: readonly string[],
): Promise<Entries> {
  const overlay = new Map(side === 'before' ? (await scaffoldOf(policy, change, sides)).overlay : []);
  const tree = sides[side].with(overlay);
  for (const { path } of change.testFiles.filter(({ path }) => leftOut.some((id) => id.startsWith(`${path}::`)))) {
    const tests = (await removableTests(tree, path)).filter(({ id }) => leftOut.includes(id));
    const [source, entry] = [tests[0]?.source, tree.entries.get(path)];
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
