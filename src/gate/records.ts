import {
  type Account,
  type Comment,
  type Discussion,
  type PostedStatus,
  type Pull,
  WORKFLOW_BOT,
  type WorkflowRun,
} from '../forge/forge.ts';
import { memoize } from '../model/maps.ts';
import { decodeLedger } from './ledger.ts';
import { STATUS_NAME, VERDICT_MARKER } from './names.ts';
import { headsAfter, runsOf } from './runs.ts';
import { stampsIn } from './stamp.ts';
import { keyOf, sortThread, type Thread, watermarkOf } from './thread.ts';
import type { Gate } from './trigger.ts';
import { type TrustedLedger, trustedLedger } from './trust.ts';

/** How many earlier heads are asked for their statuses. Each costs a request. */
const EARLIER_HEADS = 4;
/** How many comments are asked for their reactions. Each costs a request too. */
const ACCEPTANCES_ASKED = 4;

/** What the forge holds about one pull request, and what of it the gate believes. */
export interface PullRecords extends TrustedLedger, Pick<Discussion, 'closedIssues'> {
  thread: Thread;
  /** Whether the forge says that the gate wrote the verdict comment's present text. */
  writtenByGate: boolean;
  isOwn(author: Account): boolean;
  /** The statuses of the present head, by anyone, newest first. */
  statuses: PostedStatus[];
  /** The ones among them that the gate posted. */
  ownStatuses: PostedStatus[];
  /** The basis on which the evidence showed nothing to prove, by the newest stamp. Empty once there is a ledger. */
  cleared: string;
  /** Null when there are none to ask for. */
  runs: WorkflowRun[] | null;
  /** Heads that the pull request had, and that the ledger may not have counted. Newest first. */
  headsSince: string[];
}

const sameLogin = (a: string, b: string) => a.toLowerCase() === b.toLowerCase();

/** If the forge will not say whose token this is, the gate takes itself for the bot that posted the status. */
async function ownLogin(
  identity: string | null,
  head: string,
  comments: Comment[],
  statusesOf: (commit: string) => Promise<PostedStatus[]>,
): Promise<string> {
  if (identity !== null) return identity;
  const bots = comments.filter(({ author, body }) => author.bot && body.includes(VERDICT_MARKER));
  const heads = [head, ...bots.slice(0, 2).flatMap(({ body }) => decodeLedger(body)?.ledger.head ?? [])];
  for (const commit of heads) {
    const poster = (await statusesOf(commit)).find(({ creator }) => creator?.endsWith('[bot]') ?? true);
    const login = poster && (poster.creator ?? bots[0]?.author.login);
    if (login) return login;
  }
  return WORKFLOW_BOT;
}

/** The newest acceptance that has the gate's 👍, among those that could count with no ledger. */
async function lastAcknowledged(gate: Gate, thread: Thread, isOwn: PullRecords['isOwn']): Promise<Comment[]> {
  const accepting = thread.withCommands.filter(
    ({ commands, place, reviewState }) =>
      reviewState === 'approved' ||
      commands.some((command) => command.kind === 'accept' && (command.digest !== null || place !== 'conversation')),
  );
  for (const comment of accepting.slice(-ACCEPTANCES_ASKED).reverse()) {
    if (await gate.forge.hasReacted(comment, '+1', isOwn)) return [comment];
  }
  return [];
}

/** Reads what the gate left on a pull request: its comment, its ledger, and the statuses that vouch for the ledger. */
export async function readRecords(gate: Gate, identity: string | null, pull: Pull): Promise<PullRecords> {
  const head = pull.head.commit;
  const statusesOf = memoize((commit) => gate.forge.statuses(commit, STATUS_NAME));
  const { comments, closedIssues } = await gate.forge.discussion(pull);
  const self = await ownLogin(identity, head, comments, statusesOf);
  const isOwn = ({ login }: Account) => sameLogin(login, self);
  const own = (statuses: PostedStatus[]) => statuses.filter(({ creator }) => !creator || sameLogin(creator, self));

  const thread = sortThread(comments, isOwn);
  const [comment] = thread.verdicts;
  const claimed = comment && decodeLedger(comment.body)?.ledger;
  const runs = await runsOf(gate, pull, claimed);
  const statuses = await statusesOf(head);
  const stamps = stampsIn(own(statuses), pull.number);

  // Most pull requests are never judged, and their present status says all there is to know.
  const quiet = !comment && stamps[0]?.ledger === '';
  const since = headsAfter(claimed?.lastRun ?? 0, gate, pull, quiet ? null : runs).slice(0, EARLIER_HEADS);
  const earlierStamps = [];
  for (const commit of new Set([claimed?.head ?? head, ...since])) {
    if (commit !== head) earlierStamps.push(...stampsIn(own(await statusesOf(commit)), pull.number));
  }

  const writtenByGate = !!comment?.writer && isOwn(comment.writer);
  const lastCommand = watermarkOf(thread.withCommands);
  const sources = { pull: pull.number, head, comment, writtenByGate, stamps, earlierStamps, lastCommand };
  const refused = watermarkOf(thread.withCommands.filter((each) => thread.refused.includes(keyOf(each))));
  // A reply shows that there was a ledger, even if the comment that it answers is gone.
  refused.comment = Math.max(refused.comment, ...thread.refused.map((key) => Number(key) || 0));
  let trusted = trustedLedger({ ...sources, answered: refused });
  if (!trusted.stored && !trusted.lost) {
    trusted = trustedLedger({ ...sources, answered: watermarkOf(await lastAcknowledged(gate, thread, isOwn)) });
  }
  const counted = trusted.stored?.ledger.head;
  const headsSince = headsAfter(trusted.ledger.lastRun, gate, pull, runs).filter((commit) => commit !== counted);
  const cleared = trusted.stored || trusted.lost ? '' : (stamps[0]?.cleared ?? '');
  return {
    ...trusted,
    thread,
    writtenByGate,
    closedIssues,
    isOwn,
    statuses,
    ownStatuses: own(statuses),
    cleared,
    runs,
    headsSince,
  };
}
