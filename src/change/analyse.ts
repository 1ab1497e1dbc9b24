import { suggestPolicy } from '../ecosystems/suggestion.ts';
import { findSuites, fitSuites } from '../ecosystems/suites.ts';
import type { GitTree } from '../git/tree.ts';
import type { Change, RunnableChange } from '../model/change.ts';
import type { Policy } from '../model/policy.ts';
import { pathsWithRole } from '../model/roles.ts';
import { isFixture, isTestPath } from '../policy/conventions.ts';
import { findDataUses } from '../syntax/data-uses.ts';
import { type SourceEdit, syntaxOf } from '../syntax/languages.ts';
import { findRemovedWords } from '../syntax/removed-words.ts';
import { diffTrees, type FileDiff } from './diff.ts';
import { digestOf, digestOfEntries, digestOfIds } from './digest.ts';
import { findForbidden } from './forbidden.ts';
import { allowingLaggingLock } from './lagging-lock.ts';
import { findStrayLinks } from './links.ts';
import { findParts } from './related/related.ts';
import { scaffoldOf } from './scaffold/scaffold.ts';
import type { Sides } from './sides.ts';
import { isWhole, sourceEdit } from './sources.ts';

/** Adds the facts that take long to work out, to the outline of a change that has something to run. */
export async function analyseChange(policy: Policy, change: Change, sides: Sides): Promise<RunnableChange> {
  const { base, before, after } = sides;
  const testPaths = pathsWithRole(change, 'test');
  const [digest, diffs, suites, strayLinks, forbidden, sources] = await Promise.all([
    digestOfEntries('test-set', sides.testSet, after),
    diffTrees(base, before, testPaths, 0),
    suitesOf(policy, change, sides),
    findStrayLinks(after, change.paths),
    change.repair === 'none' ? [] : findForbidden(policy, after),
    testPaths.length > 0 ? analyseSources(policy, change, sides) : {},
  ]);
  return {
    ...change,
    digest,
    patchDigest: digestOf('test-patch', diffs.map(patchItem)),
    trees: { before: digestOfIds('tree', before.entries), after: digestOfIds('tree', after.entries) },
    suites,
    ...(policy.wholeSuite !== true && {
      parts: await findParts({ policy, change: { ...change, ...sources }, sides }, suites),
    }),
    ...(suites.length === 0 && { suggestion: await suggestPolicy(before) }),
    strayLinks,
    forbidden,
    ...sources,
    ...(change.repair === 'code' && (await scaffoldOf(policy, change, sides)).facts),
  };
}

async function suitesOf(policy: Policy, change: Change, sides: Sides): Promise<Change['suites']> {
  const { base, before, after } = sides;
  const written = pathsWithRole(change, 'test').filter((path) => syntaxOf(path) && !isFixture(path));
  const [found, tests] = await Promise.all([findSuites(policy, change, before, after), editsOf(written, base, before)]);
  return allowingLaggingLock(await fitSuites(found, tests, before), change, sides);
}

function patchItem({ path, from, to, hunks }: FileDiff) {
  const content = hunks ? hunks.map(({ lines }) => lines.join('\n')).join('\n@@\n') : `${to?.oid}`;
  return { path, mode: `${from?.mode}>${to?.mode}`, content };
}

async function analyseSources(
  policy: Policy,
  change: Change,
  { base, before, after }: Sides,
): Promise<Partial<Change>> {
  const [tests, repairs, { compareTests }, { findSuspectLines }] = await Promise.all([
    editsOf(pathsWithRole(change, 'test').filter(syntaxOf), base, before),
    editsOf(pathsWithRole(change, 'repair'), before, after),
    import('../syntax/test-edits.ts'),
    import('../syntax/suspect-lines.ts'),
  ]);
  const editedData = pathsWithRole(change, 'test').filter((path) => base.has(path) && !syntaxOf(path));
  return {
    ...(await compareTests(tests, repairs)),
    dataUses: findDataUses(tests, editedData),
    removedWords: findRemovedWords(repairs),
    sightings: await findSuspectLines({ repairs, tests, isTestPath: (path) => isTestPath(policy, change, path) }),
  };
}

async function editsOf(paths: string[], from: GitTree, to: GitTree): Promise<SourceEdit[]> {
  const edits = await Promise.all(paths.map((path) => sourceEdit(path, from, to)));
  return edits.filter((edit) => isWhole(edit, from, to));
}
