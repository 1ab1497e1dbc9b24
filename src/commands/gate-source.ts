import fs from 'node:fs';
import path from 'node:path';
import { bundlesIn } from '../action/bundles.ts';
import type { Job } from '../action/job.ts';
import { judgeWithOldTests } from '../change/adopted-tests.ts';
import { changesOnlyDependencies } from '../change/dependencies.ts';
import { readMerge } from '../change/merged.ts';
import { patchOf, readPatches, repairDigestOf, unchangedFiles } from '../change/patches.ts';
import { readChange } from '../change/read.ts';
import { withTrimmedSides } from '../change/scaffold/left-out.ts';
import { joinEvidence } from '../evidence/join.ts';
import { readEvidence } from '../evidence/read.ts';
import { type Forge, ForgeError, type Pull } from '../forge/forge.ts';
import type { TestSetDigests } from '../gate/ledger-format.ts';
import { ARTIFACT_PREFIX, workflowPaths } from '../gate/names.ts';
import type { ChangeFacts, EvidenceReading, Source } from '../gate/source.ts';
import { FetchError } from '../git/fetch.ts';
import type { Repository } from '../git/repository.ts';
import { wasTarget } from '../git/targets.ts';
import { judge } from '../judge/judge.ts';
import { judgeUnobserved, reasonsWithoutEvidence } from '../judge/unobserved.ts';
import type { Change } from '../model/change.ts';
import { messageOf, PolicyError, UsageError } from '../model/errors.ts';
import type { Evidence } from '../model/evidence.ts';
import { beforeCommit } from '../model/merged-commits.ts';
import type { Policy } from '../model/policy.ts';
import type { Reason } from '../model/result.ts';
import { hasClaim, hasTestSet, regressionFiles } from '../model/roles.ts';
import { DEFAULT_POLICY } from '../policy/defaults.ts';
import { readPolicy } from '../policy/read.ts';
import { rulesOf } from '../policy/rules.ts';

interface ParsedChange {
  target: string;
  policy: Policy;
  change: Change | null;
  fault: Reason | null;
}

async function parseChange(repo: Repository, target: string, head: string): Promise<ParsedChange> {
  const found: ParsedChange = { target, policy: DEFAULT_POLICY, change: null, fault: null };
  try {
    found.policy = await readPolicy(await repo.tree(target));
  } catch (error) {
    if (!(error instanceof PolicyError)) throw error;
    found.fault = { code: 'invalid_policy', message: error.message };
  }
  try {
    found.change = await readChange(repo, found.policy, { target, head });
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    const message = error instanceof PolicyError ? error.message : `The change cannot be read. ${error.message}`;
    found.fault ??= { code: error instanceof PolicyError ? 'invalid_policy' : 'no_evidence', message };
  }
  return found;
}

function testSetOf(change: Change | null): TestSetDigests | null {
  return change && hasTestSet(change)
    ? { digest: change.digest, patchDigest: change.patchDigest, base: change.base }
    : null;
}

interface Fetched {
  repo: Repository;
  /** The target's commit when the head was pushed or the target was chosen, as the forge recorded it. */
  oldestTarget: string | undefined;
}

/** Only the observations are taken from a bundle. Its own policy, change and result are the author's word. */
async function judgeBundles(
  { repo, oldestTarget }: Fetched,
  { policy, change }: ParsedChange,
  bundles: () => Promise<string[]>,
): Promise<EvidenceReading | undefined> {
  const parts: Evidence[] = [];
  let folders: string[] = [];
  try {
    folders = await bundles();
    for (const folder of folders) parts.push(await readEvidence(folder));
  } catch (error) {
    if (!(error instanceof UsageError || (error instanceof ForgeError && error.kind === 'bad_artifact'))) throw error;
    return { problem: folders.reduce((text, folder) => text.replaceAll(folder, 'the bundle'), messageOf(error)) };
  }
  const [first, ...rest] = parts;
  if (!first || !change) return undefined;
  const evidence = rest.length > 0 ? joinEvidence([first, ...rest]) : first;
  // Evidence outlasts a move of the target. But it may name only a commit at which a run of this head can have found it.
  const named = evidence.target ?? evidence.base;
  const isOfTarget = await wasTarget(repo, change, named, oldestTarget);
  const foreign = !isOfTarget || parts.some(({ head, base }) => head !== change.head || base !== change.base);
  try {
    const merged = await readMerge(repo, policy, change, isOfTarget ? named : change.target);
    const observed = await withTrimmedSides(repo, policy, merged, evidence);
    const { result } = await judgeWithOldTests(repo, observed, (one) => judge(policy, one, evidence, []));
    return { result, foreign };
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    return { problem: `The merged change cannot be read. ${error.message}` };
  }
}

async function factsOf(job: Job, forge: Forge, fetched: Fetched, found: ParsedChange): Promise<ChangeFacts> {
  const { repo } = fetched;
  const { target, policy, change, fault } = found;
  return {
    policy,
    rules: rulesOf(policy),
    fault,
    target,
    base: change?.base ?? null,
    testSet: testSetOf(change),
    claimed: change !== null && hasClaim(change),
    dependenciesOnly: change !== null && (await changesOnlyDependencies(change)),
    repairDigest: async () => (change ? repairDigestOf(repo, change) : ''),
    paths: change?.paths.map((changed) => changed.path) ?? [],
    testsPatch: async () => (change && hasTestSet(change) ? (await readPatches(repo, change)).tests : ''),
    regressionFiles: async (result) => unchangedFiles(await repo.tree(beforeCommit(result)), regressionFiles(result)),
    unobserved: (judged) => (change ? judgeUnobserved(change, { judged }) : undefined),
    evidentReasons: (judged) =>
      change ? (judgeUnobserved(change, { judged })?.reasons ?? reasonsWithoutEvidence(policy, change)) : [],
    readFolder: (folder) => judgeBundles(fetched, found, async () => bundlesIn(folder)),
    async readRun(run) {
      const into = fs.mkdtempSync(path.join(job.scratch, 'artifacts-'));
      try {
        return await judgeBundles(fetched, found, () => forge.downloadArtifacts(run, ARTIFACT_PREFIX, into));
      } finally {
        fs.rmSync(into, { recursive: true, force: true, maxRetries: 3 });
      }
    },
  };
}

/** What the gate knows from git objects and from evidence. Nothing is checked out. */
export function gitSource(job: Job, forge: Forge): Source {
  const branchOf = (pull: Pull) => `refs/heads/${pull.target.branch}`;
  const list = async (pull: Pull, ...more: string[]) =>
    (await job.mirror(pull.target.cloneUrl)).list([branchOf(pull), ...more]);
  const repoWith = async (pull: Pull, tip: string, commit: string, ref?: string) => {
    const mirror = await job.mirror(pull.target.cloneUrl);
    await mirror.fetchPair({ commit: tip, ref: branchOf(pull) }, { commit, ref });
    return mirror.repo;
  };
  return {
    async target(pull) {
      const { branch, commit, cloneUrl } = pull.target;
      const queuing = `refs/heads/gh-readonly-queue/${branch}/`;
      const refs = (await list(pull, `${queuing}*`)) ?? new Map<string, string>();
      const queue = [...refs]
        .filter(([ref]) => ref.startsWith(queuing))
        .map(([ref, head]) => ({ branch: ref.slice('refs/heads/'.length), commit: head }));
      return {
        tip:
          refs.get(branchOf(pull)) ??
          (await forge.branchTip(branch)) ??
          (await (await job.mirror(cloneUrl)).latestKnown(branch, commit)),
        queue,
      };
    },
    moved: async (pull, tip) => ((await list(pull))?.get(branchOf(pull)) ?? tip) !== tip,
    async inspect(pull, tip) {
      const repo = await repoWith(pull, tip, pull.head.commit, `refs/pull/${pull.number}/head`);
      // On Gitea the recorded commit follows the branch, so it says nothing about when a run began.
      const oldestTarget = job.forgeKind === 'gitea' ? undefined : pull.target.commit;
      return factsOf(job, forge, { repo, oldestTarget }, await parseChange(repo, tip, pull.head.commit));
    },
    async testSetAt(pull, tip, head) {
      try {
        const { change } = await parseChange(await repoWith(pull, tip, head), tip, head);
        return change ? testSetOf(change) : 'unknown';
      } catch (error) {
        if (error instanceof FetchError) return 'unknown';
        throw error;
      }
    },
    async patchSince(pull, tip, head, paths) {
      try {
        const repo = await repoWith(pull, tip, head);
        return await patchOf(await repo.tree(head), await repo.tree(pull.head.commit), paths);
      } catch (error) {
        if (error instanceof FetchError) return '';
        throw error;
      }
    },
    async hasWorkflow(pull, branch, workflowFile) {
      const ref = `refs/heads/${branch}`;
      const mirror = await job.mirror(pull.target.cloneUrl);
      const commit = (await mirror.list([ref]))?.get(ref) ?? (await forge.branchTip(branch));
      // A branch that cannot be read must not let a pull request go unjudged.
      if (commit === null) return branch === pull.target.branch;
      await mirror.fetchPair({ commit, ref }, { commit, ref });
      const tree = await mirror.repo.tree(commit);
      return workflowPaths(workflowFile).some((path) => tree.has(path));
    },
    async mergedHeads(pull, tip, { commit, branch }) {
      const repo = await repoWith(pull, tip, commit, `refs/heads/${branch}`);
      const merges = await repo.git(['rev-list', '--first-parent', '--parents', `${tip}..${commit}`, '--']);
      return merges.split('\n').flatMap((line) => line.split(' ').slice(2));
    },
  };
}
