import { CONVENTIONS } from '../ecosystems/index.ts';
import type { Failure, TestRef } from '../model/case.ts';
import type { AssertionEdits } from '../model/change.ts';
import { matchesAny } from '../model/patterns.ts';
import { covers } from '../model/test-id.ts';
import { isClaim, isFixture, isTestPath } from '../policy/conventions.ts';
import type { JudgedChange } from './facts.ts';

/** Nothing tells an input from an expected value in a file that no parser reads. */
function editedData({ testSet }: JudgedChange): string[] {
  return testSet.paths
    .filter(({ path, status }) => status !== 'added' && !testSet.edit(path) && !isClaim(path))
    .map(({ path }) => path);
}

/** If a test's own text is the same, any data may be what mends it. Otherwise its file has to name the data. */
function mayRead({ change, testSet }: JudgedChange, test: TestRef, data: string): boolean {
  const isRewritten = testSet.removes(test) || testSet.declaration(test)?.state === 'edited';
  return !isRewritten || (change.dataUses ?? []).some((use) => use.file === test.file && use.data === data);
}

/** Whether the test set takes an assertion or an expected value from this test's own code. */
export function isLoosened({ change }: JudgedChange, test: TestRef): boolean {
  return change.assertions?.loosened.some((ref) => covers(ref, test)) ?? false;
}

/** A call that failed without entering the product is an assertion, whatever its name. */
function failedInLostCall(
  { policy, change }: JudgedChange,
  edits: AssertionEdits,
  test: TestRef,
  { frames }: Failure,
): boolean {
  const enteredProduct = frames.some(({ file }) => file !== test.file && !isTestPath(policy, change, file));
  return edits.alteredCalls.some(
    (call) =>
      (call.removed || !enteredProduct) &&
      frames.some(({ file, line }) => file === call.file && call.line <= line && line <= call.endLine),
  );
}

/** Whether the test set keeps all that code outside its own files could expect. */
export function keepsSharedAssertions(judged: JudgedChange): boolean {
  const { assertions } = judged.change;
  if (!assertions || editedData(judged).length > 0) return false;
  return assertions.loosenedHelpers.length + assertions.alteredValues.length === 0;
}

/** A new test, or a new file that only such a test loads, is no setup of an old one, whatever it leaves behind. */
function hasNewSetup({ testSet }: JudgedChange, test: TestRef): boolean {
  if (testSet.removes(test) || testSet.declaration(test)?.state === 'edited') return true;
  const loadedForAll = [...CONVENTIONS.loadedByRunner, ...CONVENTIONS.testsSharingAFolder];
  return testSet.paths.some(({ path, status }) => {
    const edit = testSet.edit(path);
    if (!edit || isFixture(path)) return !isClaim(path);
    if (status === 'added') return edit.tests.length === 0 && matchesAny(loadedForAll, path);
    return status === 'deleted' || edit.reachesOthers;
  });
}

/** Whether an old test keeps every assertion and expected value, in its own code, its helpers and its data. */
export function keepsItsAssertions(judged: JudgedChange, test: TestRef, oldFailure: Failure | undefined): boolean {
  const { change, testSet } = judged;
  const { assertions } = change;
  if (!assertions || isLoosened(judged, test) || !hasNewSetup(judged, test)) return false;
  if (oldFailure && failedInLostCall(judged, assertions, test, oldFailure)) return false;
  // Only in a file of the test set does the parser follow a test's names to their values.
  if (!testSet.edit(test.file)) return keepsSharedAssertions(judged);
  return assertions.loosenedHelpers.length === 0 && !editedData(judged).some((data) => mayRead(judged, test, data));
}
