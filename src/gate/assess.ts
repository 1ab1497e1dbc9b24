import type { Comment, Pull } from '../forge/forge.ts';
import type { GateState, Lapse } from '../model/gate-state.ts';
import { regressionFiles } from '../model/roles.ts';
import { type AccessCheck, accessCheck } from './access.ts';
import { bodyMark, type CommandResponse, type NewCommands, withNewCommands } from './decisions.ts';
import { needsAcceptance } from './doubts.ts';
import { findJudgement, type Judging } from './evidence.ts';
import { decideJudging } from './fixes.ts';
import { hashOf } from './hash.ts';
import { withJudgement, withTestSet } from './history.ts';
import { lapseOf, type Present, withVoided } from './lapses.ts';
import { type EncodedLedger, encodeLedger, fitLedger } from './ledger.ts';
import type { Judgement, Ledger, LedgerEntry } from './ledger-format.ts';
import { newlyRevoked, withLostDecisions, withMarkedRevocations } from './reactions.ts';
import { type PullRecords, readRecords } from './records.ts';
import type { ChangeFacts, Target } from './source.ts';
import { isCountedApproval, isSeen } from './thread.ts';
import { concerns, type Gate } from './trigger.ts';
import { gateStateOf, type WaitingFor } from './verdict.ts';

/** With more unseen heads than this, a bare `/accept` is refused without looking at them. */
const HEADS_INSPECTED = 10;
const EDITED = 'An edited comment does not count. Write the command in a new comment.';

/** All that the gate makes of one pull request, before it writes anything. */
export interface Assessment {
  pull: Pull;
  target: Target;
  records: PullRecords;
  gateState: GateState;
  ledger: Ledger;
  /** Null when the pull request gets no comment. */
  encoded: EncodedLedger | null;
  responses: CommandResponse[];
  /** The comments whose decisions have just been revoked. */
  revoked: Comment[];
}

/** What was read about one pull request. */
interface Subject {
  gate: Gate;
  pull: Pull;
  records: PullRecords;
  facts: ChangeFacts;
}

/** Counts the present test set, and those of the heads that the gate has not seen. */
async function withHistory({ gate, pull, records, facts }: Subject): Promise<Ledger> {
  let ledger = withTestSet(records.ledger, facts.testSet, true);
  const lostAnother = records.onlySet !== '' && !facts.testSet?.digest.startsWith(records.onlySet);
  if (lostAnother || records.headsSince.length > HEADS_INSPECTED) ledger = withTestSet(ledger, 'unknown', false);
  for (const head of records.headsSince) {
    if (!ledger.several) ledger = withTestSet(ledger, await gate.source.testSetAt(pull, facts.target, head), false);
  }
  return { ...ledger, lastRun: Math.max(ledger.lastRun, ...(records.runs ?? []).map(({ id }) => id)) };
}

/** Whether the event says that the comment was edited. Undefined when the event is about something else. */
function editedByEvent({ trigger }: Gate, { place, id, body }: Comment): boolean | undefined {
  if (trigger.kind !== 'comment' || place !== 'conversation' || trigger.comment !== id) return undefined;
  return trigger.posted === null || bodyMark(trigger.posted) !== bodyMark(body);
}

/** A comment's two times decide only where neither the forge nor the event says. */
function isEdited(gate: Gate, comment: Comment): boolean {
  return comment.edited === true || (editedByEvent(gate, comment) ?? comment.edited === null);
}

async function reviewedSetOf({ gate, pull, facts }: Subject, { commit }: Comment) {
  if (commit === null) return null;
  const set = commit === pull.head.commit ? facts.testSet : await gate.source.testSetAt(pull, facts.target, commit);
  return set === 'unknown' ? null : set;
}

async function newCommandsIn(subject: Subject, refusalFor: AccessCheck): Promise<NewCommands[]> {
  const { gate, records, facts } = subject;
  const found: NewCommands[] = [];
  for (const comment of records.thread.withCommands.filter((each) => !isSeen(records.ledger, each))) {
    const isApproval = isCountedApproval(comment, facts.policy.accept.approval);
    if (comment.commands.length === 0 && !isApproval) continue;
    const barred = await refusalFor(comment.author);
    const refusal = isEdited(gate, comment) ? EDITED : barred;
    const reviewedSet = barred === null ? await reviewedSetOf(subject, comment) : null;
    found.push({ comment, refusal, approves: isApproval && barred === null, reviewedSet });
  }
  return found;
}

/** Why each decision is not in force, or null. One lapses too when its author loses the right to make it. */
async function lapsesOf(present: Present, refusalFor: AccessCheck): Promise<Map<LedgerEntry, Lapse | null>> {
  const lapses = new Map<LedgerEntry, Lapse | null>();
  for (const entry of present.ledger.entries) {
    const lapse = lapseOf(entry, present);
    const lostAccess =
      !lapse && entry.kind !== 'revoke' && (await refusalFor({ login: entry.by, bot: false })) !== null;
    lapses.set(entry, lostAccess ? 'no_access' : lapse);
  }
  return lapses;
}

/** No run can come for a branch that lacks the workflow. On the default branch that is a fault, and blocks. */
async function targetLacksWorkflow({ gate, pull, records }: Subject): Promise<boolean> {
  const { target, defaultBranch } = pull;
  if (defaultBranch === null || defaultBranch === target.branch) return false;
  if (await gate.source.hasWorkflow(pull, target.branch, gate.workflow)) return false;
  return records.runs?.length === 0 || gate.source.hasWorkflow(pull, defaultBranch, gate.workflow);
}

async function judgingOf({ gate, pull, records, facts }: Subject): Promise<Judging> {
  const told = gate.trigger.kind === 'pull' && concerns(gate, pull) ? gate.trigger.told : undefined;
  const signs = {
    when: facts.policy.when,
    claimed: facts.claimed,
    dependenciesOnly: facts.dependenciesOnly,
    titles: [pull.title, ...(told?.titles ?? [])],
  };
  if ((await decideJudging(signs)).judged) return 'yes';
  const labelled = { ...signs, labels: [...pull.labels, ...(told?.labels ?? [])], closedIssues: records.closedIssues };
  return records.ledger.judged || (await decideJudging(labelled)).judged ? 'by_label' : 'no';
}

/** A pull request from before wasred gets a status only, until it has a run or someone gives a command. */
function isUntouched({ gate, records }: Subject, found: Judgement | WaitingFor): boolean {
  const { kind } = gate.trigger;
  const hasNoRun = records.runs
    ? records.runs.length === 0 && (kind === 'sweep' || kind === 'comment')
    : kind === 'sweep';
  const hasEvidence = typeof found !== 'string' && found.from !== 'git';
  return hasNoRun && !hasEvidence && records.thread.withCommands.every(({ commands }) => commands.length === 0);
}

function needsComment(subject: Subject, found: Judgement | WaitingFor, judged: boolean): boolean {
  if (subject.records.stored || subject.records.lost) return true;
  if (isUntouched(subject, found)) return false;
  if (typeof found === 'string') return judged;
  return found.result?.proof !== 'not_applicable' || needsAcceptance(found.result);
}

/** What changed since the last acceptance, when a change is why it is asked for again. */
async function changesSinceAccepted({ gate, pull, facts }: Subject, lapses: Map<LedgerEntry, Lapse | null>) {
  const acceptances = [...lapses].filter(([entry]) => entry.kind === 'accept');
  const [entry, lapse] = acceptances.at(-1) ?? [];
  const isAskedAgain = acceptances.every(([, why]) => why) && (lapse === 'tests_changed' || lapse === 'new_doubt');
  if (!isAskedAgain || entry?.kind !== 'accept' || entry.head === null || entry.head === pull.head.commit) return null;
  const patch = await gate.source.patchSince(pull, facts.target, entry.head, facts.paths);
  return patch ? { head: entry.head, patch } : null;
}

/** Where old tests prove a repair, their files are what a reviewer reads and accepts. */
function withAdoptedTests(facts: ChangeFacts, found: Judgement | WaitingFor): ChangeFacts {
  const result = typeof found === 'string' ? null : found.result;
  const hasTests = result?.repaired && regressionFiles(result).length > 0;
  if (facts.testSet || !hasTests) return facts;
  const { digest, base } = result;
  const testsPatch = () => facts.regressionFiles(result);
  return { ...facts, testSet: { digest, patchDigest: digest, base }, testsPatch };
}

/** Reads the present state of a pull request and works out its verdict. It writes nothing. */
export async function assess(gate: Gate, identity: string | null, pull: Pull): Promise<Assessment> {
  const records = await readRecords(gate, identity, pull);
  const target = await gate.source.target(pull);
  const inspected = { gate, pull, records, facts: await gate.source.inspect(pull, target.tip) };
  const noWorkflow = await targetLacksWorkflow(inspected);
  const judging = noWorkflow ? 'no' : await judgingOf(inspected);
  const judged = judging !== 'no';
  const found = await findJudgement(gate, pull, records, inspected.facts, judging);
  const facts = withAdoptedTests(inspected.facts, found);
  const subject = { ...inspected, facts };
  const { testSet, base, policy } = facts;
  const present = { head: pull.head.commit, judged: records.ledger.judged || (judged && !pull.draft) };
  const common = { found, base, testSet, policy, noWorkflow };

  if (!needsComment(subject, found, judged)) {
    const ledger = { ...records.ledger, ...present, judgement: typeof found === 'string' ? null : found };
    const gateState = { ...gateStateOf({ ...common, ledger, lapses: new Map() }), testsPatch: '', sinceAccepted: null };
    return { pull, target, records, gateState, ledger, encoded: null, responses: [], revoked: [] };
  }

  const refusalFor = accessCheck(gate.forge, pull, policy.accept);
  const { others: comments, verdicts } = records.thread;
  const history = await withLostDecisions(gate.forge, { ...(await withHistory(subject)), ...present }, records);
  const view = { ledger: history, present: testSet, verdict: verdicts[0]?.id };
  const decided = withNewCommands(view, await newCommandsIn(subject, refusalFor));
  let ledger = withVoided(decided.ledger, comments, (comment) => editedByEvent(gate, comment) === true);
  const revoked = newlyRevoked(ledger, records, policy.accept.approval);
  ledger = await withMarkedRevocations(gate.forge, ledger, records);
  if (typeof found !== 'string') ledger = withJudgement(ledger, found, testSet, gate.now());

  const unchanged = records.stored && hashOf(ledger) === hashOf(records.stored.ledger) ? records.stored : null;
  if (!unchanged) ledger = fitLedger({ ...ledger, revision: ledger.revision + 1 });
  const lapses = await lapsesOf({ ledger, testSet, comments, approvalsCount: policy.accept.approval }, refusalFor);
  const gateState = {
    ...gateStateOf({ ...common, ledger, lapses }),
    testsPatch: await facts.testsPatch(),
    sinceAccepted: await changesSinceAccepted(subject, lapses),
  };
  const encoded = unchanged?.encoded ?? encodeLedger(ledger);
  return { pull, target, records, gateState, ledger, encoded, responses: decided.responses, revoked };
}
