import type { Sighting } from '../model/change.ts';
import type { SourceEdit } from './languages.ts';
import { readFresh } from './sightings/fresh-code.ts';
import { literalsIn } from './sightings/literals.ts';
import { mayReadSource, sourceReads } from './sightings/source-reads.ts';
import { type Suspect, specialCases, suspectsIn } from './sightings/special-cases.ts';
import { testAwareness } from './sightings/test-awareness.ts';

interface SightingRequest {
  repairs: SourceEdit[];
  tests: SourceEdit[];
  isTestPath: (path: string) => boolean;
}

/** More of one kind in one file would tell a reviewer nothing more. */
const MOST_OF_A_KIND = 5;

function thinned(sightings: Sighting[]): Sighting[] {
  const lines = new Map<string, Set<number>>();
  return sightings.filter(({ code, path, line }) => {
    const seen = lines.get(code + path) ?? new Set();
    const kept = !seen.has(line) && seen.size < MOST_OF_A_KIND;
    lines.set(code + path, seen.add(line));
    return kept;
  });
}

/** Lines of a change that suggest a fix which only looks like one. Only one file's tree is held at a time. */
export async function findSightings({ repairs, tests, isTestPath }: SightingRequest): Promise<Sighting[]> {
  if (repairs.length === 0) return [];
  const sightings: Sighting[][] = [];
  const found: Suspect[][] = [];
  const oldLiterals = new Set<string>();
  const functions = new Map<string, string>();
  for (const edit of repairs) {
    const repair = await readFresh(edit, 'repair');
    if (!repair) continue;
    sightings.push(testAwareness(repair, isTestPath));
    found.push(suspectsIn(repair));
    for (const key of literalsIn(repair.old)) oldLiterals.add(key);
    for (const { name, callable } of repair.source.declarations()) if (callable) functions.set(name, edit.path);
  }
  // Code that only moved, even to another file, brings nothing new.
  const isNew = (key: string) => !oldLiterals.has(key);
  const suspects = found
    .flat()
    .filter(({ key }) => isNew(key))
    .map((suspect) => ({ ...suspect, answers: suspect.answers.filter(isNew) }));
  const repaired = repairs.map(({ path }) => path);
  for (const edit of tests) {
    const test = suspects.length > 0 || mayReadSource(edit.head ?? '') ? await readFresh(edit, 'test') : undefined;
    if (test) sightings.push(specialCases(suspects, test), sourceReads(test, repaired, functions));
  }
  return thinned(sightings.flat());
}
