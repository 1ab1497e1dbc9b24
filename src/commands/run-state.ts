// What the run job asks the forge. An event can be old, and a re-run keeps its old event. A token that may not ask
// leaves the job with what the event says.
import fs from 'node:fs';
import path from 'node:path';
import { partName } from '../action/bundles.ts';
import type { PullEvent } from '../action/event.ts';
import type { Job } from '../action/job.ts';
import { log, warn } from '../action/log.ts';
import { readBundle } from '../evidence/read.ts';
import { type Forge, ForgeError, type Issue, type Pull, type WorkflowRun } from '../forge/forge.ts';
import { wasJudged } from '../gate/judged.ts';
import { ARTIFACT_PREFIX } from '../gate/names.ts';
import { isRunOf, RUNS_TRIED } from '../gate/runs.ts';
import type { Result } from '../model/result.ts';
import { gitSource } from './gate-source.ts';

/** These events leave the head and the target as they were, or may. Reopening is the way to ask for a new run. */
const MAY_REUSE = ['edited', 'labeled', 'unlabeled', 'ready_for_review', 'converted_to_draft', 'synchronize'];

export interface PresentPull extends PullEvent {
  /** Null when the forge could not be asked. */
  current: Pull | null;
  /** Whether a later push has made the event's head an old one. */
  superseded: boolean;
}

async function ask<T>(job: Job, question: (forge: Forge) => Promise<T>, failed: (error: ForgeError) => void) {
  if (!job.inputs.token) return undefined;
  try {
    return await question(await job.forge());
  } catch (error) {
    if (!(error instanceof ForgeError)) throw error;
    failed(error);
    return undefined;
  }
}

/** The pull request with its present title, labels, target and state. */
export async function presentPull(job: Job, event: PullEvent): Promise<PresentPull> {
  const current = await ask(
    job,
    (forge) => forge.pull(event.number),
    ({ message }) => warn(`Could not read the pull request as it is now, so its event decides. ${message}`),
  );
  if (!current) return { ...event, closed: event.closed || current === null, current: null, superseded: false };
  // The API can lag behind the event for the very thing that the event reports.
  const isPush = event.action === 'synchronize' || event.action === 'opened';
  return {
    ...event,
    current,
    closed: false,
    superseded: !isPush && current.head.commit !== event.head,
    draft: current.draft && event.action !== 'ready_for_review',
    target: current.target,
    told: { titles: [current.title, ...event.told.titles], labels: [...current.labels, ...event.told.labels] },
  };
}

/** Whether the gate has judged the pull request before, and the issues that it closes. */
export async function recordsOfPull(job: Job, pull: PresentPull): Promise<{ wasJudged: boolean; issues: Issue[] }> {
  const { number, head, before, current } = pull;
  const found = await ask(
    job,
    async (forge) => {
      const { comments, closedIssues } = await forge.discussion({ number, body: current?.body ?? '' });
      const heads = before ? [head, before] : [head];
      return { wasJudged: await wasJudged(forge, number, comments, heads), issues: await closedIssues() };
    },
    // The gate knows better, and blocks for lack of evidence if this guess is wrong.
    ({ message }) =>
      warn(`Could not learn whether this pull request was judged before, so its title decides. ${message}`),
  );
  return found ?? { wasJudged: false, issues: [] };
}

/** Whether a run has uploaded the evidence of one suite of a matrix. */
async function hasPart(job: Job, forge: Forge, run: number, suite: string): Promise<boolean> {
  const into = fs.mkdtempSync(path.join(job.scratch, 'part-'));
  for (const folder of await forge.downloadArtifacts(run, `${ARTIFACT_PREFIX}-${partName(suite)}`, into)) {
    const bundle = await readBundle(folder).catch(() => undefined);
    if (bundle?.evidence.suites.some(({ name }) => name === suite)) return true;
  }
  return false;
}

/** One job of a matrix has no proof. */
export type RunOutputs = Pick<Result, 'digest'> & Partial<Pick<Result, 'proof'>>;

interface EarlierEvidence extends RunOutputs {
  url: string;
}

/** The newest earlier run of this head that left evidence, if that still fits the target and the policy. */
export async function earlierEvidence(job: Job, pull: PresentPull, tip: string): Promise<EarlierEvidence | undefined> {
  const { current, action, head } = pull;
  const { evidence, suite } = job.inputs;
  const { GITHUB_RUN_ID: ownRun, GITHUB_RUN_ATTEMPT: attempt = '1', GITHUB_WORKFLOW_REF: ref = '' } = process.env;
  const isAskedFor = attempt !== '1' || !MAY_REUSE.includes(action ?? '');
  if (isAskedFor || current?.head.commit !== head || evidence !== null) return undefined;
  const workflow = /\/workflows\/([^@]+)@/.exec(ref)?.[1] ?? job.inputs.workflow;
  const counts = (run: WorkflowRun) =>
    run.head.commit === head &&
    run.state !== 'cancelled' &&
    String(run.id) !== ownRun &&
    isRunOf(current, workflow, run);

  const search = async (forge: Forge) => {
    const runs = ((await forge.runs(workflow, current.head)) ?? []).filter(counts).slice(0, RUNS_TRIED);
    if (runs.length === 0) return undefined;
    const facts = await gitSource(job, forge).inspect(current, tip);
    for (const { id, url, state } of runs) {
      const reading = await facts.readRun(id);
      if (!reading) continue;
      if (!('result' in reading) || reading.foreign) return undefined;
      const { digest, proof, reasons } = reading.result;
      const fits = reasons.every(({ code }) => code !== 'stale_evidence');
      if (suite === null) return fits ? { digest, proof, url } : undefined;
      // That run's other jobs may still be at work. If this job ran its suite again alone, the gate would lack the rest.
      const isUnderWay = state === 'running' && (await hasPart(job, forge, id, suite));
      return fits || isUnderWay ? { digest, url } : undefined;
    }
    return undefined;
  };
  return ask(job, search, ({ message }) => log(`Could not look for earlier evidence, so the tests run. ${message}`));
}
