import { posix } from 'node:path';
import { CONVENTIONS } from '../../ecosystems/index.ts';
import type { JudgedChange } from '../../judge/facts.ts';
import type { TestRef } from '../../model/case.ts';
import type { ChangedPath } from '../../model/change.ts';
import { matchesAny } from '../../model/patterns.ts';
import { hasTestSet, pathsWithRole } from '../../model/roles.ts';
import { isWithin } from '../../model/tree.ts';
import { isClaim, snapshotOwner } from '../../policy/conventions.ts';
import { type SuiteContext, wholeFile } from './context.ts';

/** Which of a suite's tests the test set can reach, going by its text. */
export interface Reach {
  /** The tests that it adds or edits, and those that a claim names. */
  touched: TestRef[];
  /** Its files that hold tests. */
  files: TestRef[];
  /** Whether it has helpers or data, which any test may use, or there is no test set to go by. */
  hasSupport: boolean;
  /** The base's tests that it edits, removes, or may make behave differently. */
  old: TestRef[] | 'all';
}

export function reachOf(context: SuiteContext): Reach {
  const { installed, testSet, sides } = context;
  const reach: Reach = { touched: claimedTests(context), files: [], hasSupport: mayMendAnyTest(context), old: [] };
  const addOld = (refs: TestRef[] | 'all') => {
    reach.old = refs === 'all' || reach.old === 'all' ? 'all' : reach.old.concat(refs);
  };
  for (const changed of testSet.paths.filter(({ path }) => concerns(context, path))) {
    const { path, status } = changed;
    const edit = testSet.edit(path);
    const declares = edit ? edit.tests.length + edit.removed.length > 0 : false;
    // A file of tests that the parser cannot make out is still a file of tests.
    if (installed.runsFile(path) && status !== 'deleted') reach.files.push(wholeFile(path));
    if (!declares || !installed.runsFile(path)) {
      const owner = snapshotOwner(path);
      const tested = owner && sides.before.has(owner) ? wholeFile(owner) : undefined;
      if (tested) reach.files.push(tested);
      else reach.hasSupport = true;
      if (tested ? status !== 'added' : mayAlterOldTests(context, changed)) addOld(tested ? [tested] : 'all');
      continue;
    }
    const refs = (all: string[][]) => all.map((titles) => ({ file: path, titles }));
    const written = edit?.tests.filter(({ state }) => state !== 'same') ?? [];
    const touched = refs(written.flatMap(({ titles, inherited }) => inherited ?? [titles]));
    reach.touched.push(...(edit?.reachesOthers && status !== 'deleted' ? [wholeFile(path)] : touched));
    const edited = written.filter(({ state }) => state === 'edited').map(({ titles }) => titles);
    // Its tables and helpers may serve the tests of other files too.
    reach.hasSupport ||= edit?.reachesOthers === true && status === 'modified';
    if (edit?.reachesOthers || status === 'deleted') addOld(neighbours(context, path));
    else addOld(refs([...edited, ...(edit?.removed ?? [])]));
  }
  return reach;
}

/** A repair with no test set can be proven only by an old test that is red without it. */
function mayMendAnyTest(context: SuiteContext): boolean {
  const { policy, change } = context;
  const isBareRepair = change.repair === 'code' && !hasTestSet(change);
  return (
    isBareRepair &&
    policy.wholeSuite !== false &&
    pathsWithRole(change, 'repair').some((path) => concerns(context, path))
  );
}

/** A path that lies in no suite may serve any of them. */
function concerns({ installed, change }: SuiteContext, path: string): boolean {
  if (isClaim(path)) return false;
  return isWithin(path, installed.suite.root) || !change.suites.some(({ root }) => isWithin(path, root));
}

function mayAlterOldTests({ testSet }: SuiteContext, { path, status }: ChangedPath): boolean {
  const edit = testSet.edit(path);
  if (status === 'added') return matchesAny(CONVENTIONS.loadedByRunner, path) && (edit?.reachesOthers ?? true);
  return status === 'deleted' || (edit?.reachesOthers ?? true);
}

/** The pattern of the test files that are built into one program with this one, in a language that has such. */
export function sharesItsFolder(path: string): RegExp | undefined {
  return CONVENTIONS.testsSharingAFolder.find((pattern) => pattern.test(path));
}

/** The file, and the test files that may use its helpers without importing them. */
export function neighbours({ sides }: SuiteContext, path: string): TestRef[] {
  const sharing = sharesItsFolder(path);
  if (!sharing) return [wholeFile(path)];
  const folder = posix.dirname(path);
  return sides.base.paths.filter((other) => sharing.test(other) && posix.dirname(other) === folder).map(wholeFile);
}

/** A title may hold `::`, so a claimed id is only narrowed to a test that its file declares. */
export function claimedTests({ change, testSet }: JudgedChange): TestRef[] {
  return change.findings
    .flatMap(({ tests, guards }) => [...tests, ...guards])
    .map((id) => {
      const [file = ''] = id.split('::');
      const declared = testSet
        .edit(file)
        ?.tests.find(({ exact, titles }) => exact && [file, ...titles].join('::') === id);
      return { file, titles: declared?.titles ?? [] };
    });
}
