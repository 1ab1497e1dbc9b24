import fs from 'node:fs';
import path from 'node:path';
import { partName } from '../action/bundles.ts';
import { readPullEvent } from '../action/event.ts';
import type { Job } from '../action/job.ts';
import { addSummary, log, setOutputs } from '../action/log.ts';
import { changesOnlyDependencies } from '../change/dependencies.ts';
import { readChange } from '../change/read.ts';
import { decideJudging } from '../gate/fixes.ts';
import { ARTIFACT_PREFIX } from '../gate/names.ts';
import type { Repository } from '../git/repository.ts';
import { wasTarget } from '../git/targets.ts';
import { judgeUnobserved } from '../judge/unobserved.ts';
import { EXIT_CODES } from '../model/codes.ts';
import { UsageError } from '../model/errors.ts';
import type { Policy } from '../model/policy.ts';
import type { Result } from '../model/result.ts';
import { hasClaim } from '../model/roles.ts';
import { readPolicy } from '../policy/read.ts';
import { renderSummary } from '../report/summary.ts';
import { renderTerminal } from '../report/terminal.ts';
import { interruptible } from './interrupt.ts';
import { prove } from './prove.ts';
import { earlierEvidence, type PresentPull, presentPull, type RunOutputs, recordsOfPull } from './run-state.ts';

interface FetchedPull {
  pull: PresentPull;
  repo: Repository;
  /** The target's present tip. */
  target: string;
  policy: Policy;
}

function logAndSummarise(words: string): void {
  log(words);
  addSummary(`${words}\n`);
}

async function fetchPull(job: Job, pull: PresentPull): Promise<FetchedPull> {
  const mirror = await job.mirror(pull.target.cloneUrl);
  const branch = `refs/heads/${pull.target.branch}`;
  const target =
    (await mirror.list([branch]))?.get(branch) ?? (await mirror.latestKnown(pull.target.branch, pull.target.commit));
  await mirror.fetchPair({ commit: target, ref: branch }, { commit: pull.head, ref: `refs/pull/${pull.number}/head` });
  return { pull, repo: mirror.repo, target, policy: await readPolicy(await mirror.repo.tree(target)) };
}

/** The result for a pull request that is not a fix. Undefined for one that is to be judged. */
async function passOver(job: Job, { pull, repo, target, policy }: FetchedPull): Promise<Result | undefined> {
  if (policy.when === 'always') return undefined;
  const change = await readChange(repo, policy, { target, head: pull.head });
  const signs = {
    when: policy.when,
    claimed: hasClaim(change),
    dependenciesOnly: await changesOnlyDependencies(change),
    ...pull.told,
  };
  // Most fixes say so themselves, and need no request.
  if ((await decideJudging(signs)).judged) return undefined;
  const { wasJudged, issues } = await recordsOfPull(job, pull);
  const { judged, why } = await decideJudging({ ...signs, closedIssues: async () => issues });
  if (judged || wasJudged) return undefined;
  const result = judgeUnobserved(change, { judged: false });
  const protects = result?.reasons.length
    ? ' It edits a path that the policy protects, which the gate will block.'
    : '';
  logAndSummarise(`Nothing was run: this pull request is not judged, because ${why}.${protects}`);
  return result;
}

/** The outputs for a head that has its evidence already. Undefined for one that has to run. */
async function reuse(job: Job, { pull, target }: FetchedPull): Promise<RunOutputs | undefined> {
  const earlier = await earlierEvidence(job, pull, target);
  if (!earlier) return undefined;
  logAndSummarise(
    `Nothing was run: this commit has its evidence already, from ${earlier.url}. To run it again, re-run this job.`,
  );
  return earlier;
}

/** The jobs of a matrix start at different times, and have to merge into one commit: the one that the forge recorded. */
async function sharedTarget({ pull, repo, target }: FetchedPull): Promise<string> {
  const { head, target: recorded } = pull;
  const base = await repo.mergeBase(target, head);
  return base && (await wasTarget(repo, { base, target, head }, recorded.commit)) ? recorded.commit : target;
}

/** Gives no proof for one part of several, which proves nothing alone. */
async function observe(job: Job, fetched: FetchedPull): Promise<RunOutputs> {
  const { pull, repo, target, policy } = fetched;
  const { evidence, heldOut, installEnv, suite } = job.inputs;
  const part = suite === null ? [] : [partName(suite)];
  const out = evidence === null ? path.join(job.scratch, 'bundle') : path.join(evidence, ...part);
  // A fork's job has no secret to fetch them with, so whatever lies in that folder came with the change.
  const unavailable = heldOut !== null && (pull.fork || !fs.existsSync(heldOut));
  const onto = suite === null ? target : await sharedTarget(fetched);
  const upload = async (name: string) => {
    if (evidence === null) await (await job.forge()).uploadArtifact([name, ...part].join('-'), out);
  };
  const proofRecord = await interruptible((signal) =>
    prove(repo, {
      target,
      onto,
      head: pull.head,
      policy,
      out,
      heldOut: unavailable ? 'unavailable' : (heldOut ?? undefined),
      suites: suite === null ? undefined : [suite],
      installEnv,
      progress: log,
      signal,
      onStopped: async (stopped) => {
        logAndSummarise(
          `${stopped.evidence.stopped?.message ?? 'The job was cancelled.'} The evidence so far is kept.`,
        );
        // The gate does not read this name, so the evidence of a run that ended is never set aside for it.
        await upload(`stopped-${ARTIFACT_PREFIX}`);
      },
    }),
  );
  const suites = proofRecord.change.suites.length;
  const isWhole = proofRecord.evidence.suites.length === suites;
  if (isWhole) {
    log(renderTerminal(proofRecord, { colour: false, width: 120 }));
    addSummary(renderSummary(proofRecord));
  } else {
    logAndSummarise(`One of ${suites} suites was observed. The gate joins the parts and gives the proof.`);
  }
  await upload(ARTIFACT_PREFIX);
  return isWhole ? proofRecord.result : { digest: proofRecord.change.digest };
}

/** The action's `run` mode: observes a pull request and hands the evidence on. */
export async function run(job: Job): Promise<number> {
  const { name } = job.event;
  if (name === 'merge_group') {
    logAndSummarise('Nothing was run: the gate gives this commit the verdicts of the pull requests in its group.');
    return 0;
  }
  if (name !== 'pull_request') {
    throw new UsageError(
      `\`mode: run\` starts the change's code, so it acts only on pull_request events, not on ${name}. For other events use \`mode: gate\`.`,
    );
  }
  const pull = await presentPull(job, readPullEvent(job.event));
  if (pull.superseded) {
    logAndSummarise('Nothing was run: this pull request has a newer head, which has a run of its own.');
    return 0;
  }
  if (pull.closed || pull.draft) {
    logAndSummarise(`Nothing was run: this pull request is ${pull.closed ? 'closed' : 'a draft'}.`);
    if (!pull.closed) setOutputs({ verdict: 'waiting' });
    return 0;
  }
  const fetched = await fetchPull(job, pull);
  const { proof, digest } =
    (await passOver(job, fetched)) ?? (await reuse(job, fetched)) ?? (await observe(job, fetched));
  setOutputs({ proof: proof ?? '', digest });
  return job.inputs.failOnReject && proof ? EXIT_CODES[proof] : 0;
}
