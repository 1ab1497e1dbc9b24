import { classifyPaths } from '../change/roles.ts';
import type { Repository } from '../git/repository.ts';
import { proofOf } from '../judge/proof.ts';
import type { ProofRecord } from '../model/proof-record.ts';
import type { Reason, Result } from '../model/result.ts';
import { hasRole, regressionTests } from '../model/roles.ts';

/** Adds the loop's own reasons to the judge's, once for each path, and gives the proof that follows. */
export function withLoopReasons(result: Result, loopReasons: Reason[]): Pick<Result, 'proof' | 'reasons'> {
  const isDuplicate = ({ code, path }: Reason) =>
    path && loopReasons.some((one) => one.code === code && one.path === path);
  const reasons = [...loopReasons, ...result.reasons.filter((reason) => !isDuplicate(reason))];
  return { proof: proofOf(reasons, result.proof), reasons };
}

const VERBS = { added: 'adds', modified: 'edits', deleted: 'deletes' };

/** A repair may not change the accepted tests, the policy or the checks. Each such edit is a reason. */
export async function editsToTestsOrProtected(
  repo: Repository,
  head: ProofRecord,
  { change }: ProofRecord,
): Promise<Reason[]> {
  const { policy } = head;
  const [accepted, candidate] = await Promise.all([repo.tree(head.change.head), repo.tree(change.head)]);
  const trees = { base: accepted, head: candidate };
  const paths = [...accepted.changesTo(candidate).keys()];
  const reasons: Reason[] = [];
  for (const { changed } of await classifyPaths(paths, policy, trees, new Set())) {
    const { path } = changed;
    const what =
      changed.role === 'protected' ? `protected (${changed.rule})` : hasRole(changed, 'test') && 'part of the tests';
    const message = `The candidate ${VERBS[changed.status]} ${path}, which is ${what} and fixed for the whole loop.`;
    if (what) reasons.push({ code: 'protected_path', path, message });
  }
  if (reasons.length > 0 || change.digest === head.change.digest) return reasons;
  return [{ code: 'protected_path', message: 'The test set is no longer the one that was accepted.' }];
}

/** One regression test is enough for a proof. A repair has to turn every accepted one green. */
export function acceptedTestsLeftRed(head: Result, result: Result): Reason[] {
  if (result.proof !== 'proven') return [];
  return regressionTests(head).flatMap(({ id }): Reason[] => {
    const after = result.tests.find((test) => test.id === id)?.after ?? 'missing';
    if (after === 'passed') return [];
    return after === 'missing' || after === 'skipped'
      ? [{ code: 'not_run', test: id, message: `The accepted test ${id} was not seen to pass.` }]
      : [{ code: 'fails_after', test: id, message: `The accepted test ${id} still fails.` }];
  });
}

/** A reproduction may change only tests and a claim. Each other edit is a reason. */
export function editsBeyondTests({ change }: ProofRecord): Reason[] {
  return change.paths
    .filter(({ role, also }) => role !== 'test' || also)
    .map(({ path, role, status }) => ({
      code: role === 'protected' ? 'protected_path' : 'out_of_scope',
      path,
      message: `The candidate ${VERBS[status]} ${path}, and a reproduction may add only tests and a claim.`,
    }));
}
