import type { Pull, WorkflowRun } from '../forge/forge.ts';
import { ACTION_FOLDER } from '../model/project.ts';
import type { Reason } from '../model/result.ts';
import { hashOf } from './hash.ts';
import { type Basis, judgementOf } from './judgement.ts';
import type { Judgement } from './ledger-format.ts';
import { workflowPaths } from './names.ts';
import type { PullRecords } from './records.ts';
import { RUNS_TRIED } from './runs.ts';
import type { ChangeFacts, EvidenceReading } from './source.ts';
import { concerns, type Gate } from './trigger.ts';
import type { WaitingFor } from './verdict.ts';

/** A pull request that is older than this, and has no run, is not about to get one. */
const GRACE_MS = 15 * 60_000;
const AGAIN = 'Run the wasred workflow again, push a commit, or close and reopen the pull request.';

/** `by_label`: only a label or an issue makes it a fix. Either can come after the run, and start no other. */
export type Judging = 'no' | 'by_label' | 'yes';

interface Search {
  gate: Gate;
  pull: Pull;
  records: PullRecords;
  facts: ChangeFacts;
  basis: Basis;
  /** The last judgement, if it was made for this head, base and policy. */
  held: Judgement | undefined;
  judging: Judging;
  without(cause: string, from?: Judgement['from']): Judgement;
}

/** Whether it rests on evidence that fits the change. */
const isSound = (judgement: Judgement | undefined) =>
  judgement?.result?.reasons.every(({ code }) => code !== 'stale_evidence') ?? false;

const isForeign = (reading: EvidenceReading) => 'result' in reading && reading.foreign;

/** Matched in any case, because some file systems ignore it. */
const isInAction = (path: string) => `${path.toLowerCase()}/`.startsWith(`${ACTION_FOLDER}/`);

function judged(search: Search, from: Judgement['from'], reading: EvidenceReading): Judgement {
  if ('result' in reading) return judgementOf(search.basis, from, reading.result);
  return search.without(`The evidence was refused. ${reading.problem} ${AGAIN}`, from);
}

async function fromFolder(search: Search): Promise<Judgement | undefined> {
  const { gate, pull, facts, held } = search;
  if (gate.folder === null || !concerns(gate, pull)) return undefined;
  const head = 'head' in gate.trigger ? gate.trigger.head : null;
  // A late event brings the evidence of a head that is no longer the pull request's.
  if (head !== null && head !== pull.head.commit) return undefined;
  const reading = await facts.readFolder(gate.folder);
  if (reading && !isForeign(reading)) return judged(search, 'folder', reading);
  if (head === null || isSound(held)) return undefined;
  if (reading) return judged(search, 'folder', reading);
  return gate.trigger.kind === 'pull' ? search.without(`The evidence folder is empty. ${AGAIN}`, 'folder') : undefined;
}

/** The newest run that left evidence decides, whichever ended last. */
async function fromArtifacts(search: Search, runs: WorkflowRun[]): Promise<Judgement | undefined> {
  const { facts, held } = search;
  const heldRun = held && isSound(held) && typeof held.from !== 'string' ? held.from : undefined;
  // A run that is being repeated may have spoken against the change, so none before it can stand in.
  const repeated = runs.find(({ attempt, state }) => attempt > 1 && state !== 'ended');
  const oldest = Math.max(heldRun?.id ?? 0, repeated?.id ?? 0);
  const candidates = runs.filter(({ id, state }) => state === 'ended' && id >= oldest).slice(0, RUNS_TRIED);
  let foreign: Judgement | undefined;
  for (const { id, attempt, url } of candidates) {
    if (id === heldRun?.id && attempt === heldRun.attempt) break;
    const reading = await facts.readRun(id);
    if (!reading) continue;
    const judgement = judged(search, { id, attempt, url }, reading);
    // One branch can be offered to two targets, and a run does not say which it was for.
    if (!isForeign(reading)) return judgement;
    foreign ??= judgement;
  }
  return isSound(held) ? held : (foreign ?? (held?.result ? held : undefined));
}

/** Why evidence that the gate once had no longer serves. */
function whyEvidenceIsLost({ records, pull, held }: Search): string | undefined {
  if (records.lostJudgement)
    return "The verdict comment's ledger was lost or altered, and the evidence is not at hand.";
  if (held || records.ledger.judgement?.head !== pull.head.commit || !records.ledger.judgement.result) return undefined;
  return 'The policy or the merge base changed after this commit was judged, and the evidence is not at hand.';
}

async function withoutRuns(search: Search): Promise<Judgement | WaitingFor> {
  const { gate, pull, records, held } = search;
  if (held) return held;
  const cause = whyEvidenceIsLost(search);
  if (cause) return search.without(`${cause} ${AGAIN}`);
  if (await gate.forge.conflicts(pull.number)) return 'conflict';
  const isOld = !pull.createdAt || gate.now().getTime() - Date.parse(pull.createdAt) > GRACE_MS;
  const predatesWorkflow =
    isOld && records.runs?.length === 0 && records.ledger.revision === 0 && gate.trigger.kind === 'comment';
  if (gate.trigger.kind !== 'sweep' && !predatesWorkflow) return 'running';
  return search.without(
    `The workflow ${gate.workflow} has not run on this commit. Push a commit, or close and reopen the pull request.`,
  );
}

async function fromRuns(search: Search): Promise<Judgement | WaitingFor> {
  const { gate, pull, records, held, judging } = search;
  const runs = (records.runs ?? []).filter(({ head }) => head.commit === pull.head.commit);
  const [newest] = runs;
  if (!newest) return withoutRuns(search);
  const finished = runs.filter(({ state }) => state === 'ended' || state === 'cancelled');
  const mark = hashOf(finished.map(({ id, attempt }) => [id, attempt]));
  const found = held?.runs === mark ? held : await fromArtifacts(search, runs);
  if (!isSound(found)) {
    if (runs.some(({ state }) => state === 'running')) return 'running';
    if (newest.state === 'approval') return 'approval';
  }
  const cause =
    newest.state === 'cancelled' ? 'The run was cancelled.' : 'The run left no evidence, or it has expired.';
  const { id, attempt, url } = newest;
  const mayHavePassedOver = !found && judging === 'by_label' && newest.state === 'ended' && attempt === 1;
  if (mayHavePassedOver && (await gate.forge.rerun(id))) return 'running';
  return {
    ...(found ?? search.without(`${whyEvidenceIsLost(search) ?? cause} ${AGAIN}`, { id, attempt, url })),
    runs: mark,
  };
}

/** A change with nothing to prove has no comment, and so no ledger. Its status stands in when the evidence is gone. */
function nothingToProve({ cleared }: PullRecords, facts: ChangeFacts, basis: Basis): Judgement | undefined {
  const result = cleared === basis.basis ? facts.unobserved(false) : undefined;
  // As with a folder, there is no run to name.
  return result && judgementOf(basis, 'folder', result);
}

/** Judges the present head from the best that there is: git objects, a folder, an artifact, or the ledger. */
export async function findJudgement(
  gate: Gate,
  pull: Pull,
  records: PullRecords,
  facts: ChangeFacts,
  judging: Judging,
): Promise<Judgement | WaitingFor> {
  if (pull.draft) return 'draft';
  const isJudged = judging !== 'no';
  const head = pull.head.commit;
  const mark = hashOf([head, facts.base, facts.rules, facts.fault, isJudged]);
  const earlier = records.ledger.judgement?.basis === mark ? records.ledger.judgement : undefined;
  // The present tip would serve as well, but then every push to the target would rewrite the comment.
  const basis = { head, basis: mark, target: earlier?.target ?? facts.target };
  if (facts.fault) return judgementOf(basis, 'git', [facts.fault, ...facts.evidentReasons(isJudged)]);
  const unobserved = facts.unobserved(isJudged);
  if (unobserved) return judgementOf(basis, 'git', unobserved);

  const withRepair = { ...basis, repair: await facts.repairDigest() };
  const noEvidence = (cause: Pick<Reason, 'message' | 'actor'>, from: Judgement['from']) =>
    judgementOf(withRepair, from, [{ code: 'no_evidence', ...cause }, ...facts.evidentReasons(isJudged)]);
  const without: Search['without'] = (message, from = 'git') => noEvidence({ message }, from);
  const editsWorkflow = workflowPaths(gate.workflow).some((path) => facts.paths.includes(path));
  if (editsWorkflow || facts.paths.some(isInAction)) {
    const message = `The change edits the ${editsWorkflow ? 'workflow' : 'action'} that makes the evidence. Move that edit to its own pull request.`;
    return noEvidence({ message, actor: 'author' }, 'git');
  }
  const held = earlier ? { ...earlier, ...basis } : nothingToProve(records, facts, basis);
  const search = { gate, pull, records, facts, basis: withRepair, without, held, judging };
  return (await fromFolder(search)) ?? fromRuns(search);
}
