import fs from 'node:fs';
import path from 'node:path';
import { inlineTestsOf } from '../change/sources.ts';
import { rolesByUse } from '../change/use.ts';
import type { Repository } from '../git/repository.ts';
import { MODES } from '../git/tree.ts';
import type { Evidence } from '../model/evidence.ts';
import type { ProofRecord } from '../model/proof-record.ts';
import type { Reason } from '../model/result.ts';
import { regressionTests } from '../model/roles.ts';
import { testId } from '../model/test-id.ts';
import { isClaim, policyRole, roleByName } from '../policy/conventions.ts';
import { commitTree } from './commits.ts';
import type { Evaluation, Prove } from './task.ts';

const REASONS = {
  failed: { code: 'wrong_failure', what: 'fails on the known-good version too, so it does not show this bug.' },
  not_run: { code: 'no_report', what: 'did not run on the known-good version, where it has to pass.' },
} as const;

/** Commits the candidate's tests on top of the known-good code. All test files go along, since some are helpers. */
async function commitTestsOnKnownGood(
  repo: Repository,
  knownGood: string,
  proofRecord: ProofRecord,
  index: string,
): Promise<string> {
  const { policy, change, result } = proofRecord;
  const [good, candidate] = await Promise.all([repo.tree(knownGood), repo.tree(change.head)]);
  const named = candidate.paths.filter((file) => (policyRole(policy, file) ?? roleByName(file))?.role === 'test');
  const roles = await rolesByUse(named, policy, { base: await repo.tree(change.base), head: candidate });
  const lines = [...candidate.entries]
    .filter(([file]) => roles.get(file)?.role === 'test' && !isClaim(file))
    .map(([file, { mode, oid }]) => `${mode} ${oid}\t${file}\0`);
  const write = async (file: string, input: string) =>
    lines.push(`${MODES.file} ${(await repo.git(['hash-object', '-w', '--stdin'], { input })).trim()}\t${file}\0`);
  for (const { path: file } of change.paths.filter(({ inline }) => inline)) {
    const text = (await inlineTestsOf(file, good, candidate))?.before;
    if (text !== undefined) await write(file, text);
  }
  // A claim makes the tests run even if the known-good commit has the very same ones.
  const tests = regressionTests(result).map(({ id }) => id);
  await write(`.wasred/${change.head}.yml`, JSON.stringify({ findings: [{ id: 'known-good', tests }] }));
  const env = { GIT_INDEX_FILE: index };
  const git = (args: string[], input = '') =>
    repo.git(['-c', 'core.splitIndex=false', '-c', 'core.sparseCheckout=false', ...args], { env, input });
  try {
    await git(['read-tree', knownGood]);
    await git(['update-index', '-z', '--index-info'], lines.join(''));
    const tree = (await git(['write-tree', '--missing-ok'])).trim();
    return await commitTree(repo, tree, knownGood, 'Lay the tests over the known-good commit');
  } finally {
    fs.rmSync(index, { force: true });
  }
}

function outcomeOf(id: string, { runs }: Evidence): NonNullable<Evaluation['knownGood']> {
  const statuses = runs
    .filter(
      ({ overlay, purpose }) => overlay === null && ['search', 'suite', 'repeat', 'recheck'].includes(purpose.kind),
    )
    .flatMap(({ report }) => report?.cases.filter((test) => testId(test) === id).map(({ status }) => status) ?? []);
  if (statuses.includes('failed') || statuses.includes('flaky')) return 'failed';
  return statuses.includes('passed') ? 'passed' : 'not_run';
}

/** Runs the red tests on the known-good commit. The reasons go to the agent, so they hold nothing that was seen there. */
export async function tryOnKnownGood(
  repo: Repository,
  prove: Prove,
  { knownGood, proofRecord, folder }: { knownGood: string; proofRecord: ProofRecord; folder: string },
): Promise<Pick<Evaluation, 'knownGood' | 'reasons'>> {
  const head = await commitTestsOnKnownGood(repo, knownGood, proofRecord, path.join(folder, 'index'));
  const policy = { ...proofRecord.policy, wholeSuite: false };
  const { evidence } = await prove({ target: knownGood, head, policy, out: path.join(folder, 'known-good') });
  const reasons = regressionTests(proofRecord.result).flatMap(({ id }): Reason[] => {
    const outcome = outcomeOf(id, evidence);
    if (outcome === 'passed') return [];
    const { code, what } = REASONS[outcome];
    return [{ code, test: id, message: `${id} ${what}` }];
  });
  const failed = reasons.some(({ code }) => code === 'wrong_failure');
  return { knownGood: failed ? 'failed' : reasons.length > 0 ? 'not_run' : 'passed', reasons };
}
