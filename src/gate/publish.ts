import { type Check, type Forge, ForgeError, isOutage, type PostedStatus, type Status } from '../forge/forge.ts';
import { shorten } from '../model/text.ts';
import { renderCheck } from '../report/check.ts';
import { renderComment } from '../report/comment.ts';
import { describeStatus } from '../report/status.ts';
import type { Assessment } from './assess.ts';
import type { CommandResponse } from './decisions.ts';
import { hashOf } from './hash.ts';
import { CHECK_NAME, replyMarker, STATUS_NAME, VERDICT_MARKER } from './names.ts';
import { linkWith, stampFor, stampsIn } from './stamp.ts';
import { keyOf } from './thread.ts';
import type { Gate } from './trigger.ts';
import { statusStateOf, worseFirst } from './verdict.ts';

const COMMENT_CHARS = 65_000;
const DESCRIPTION_CHARS = 140;
/** A commit takes 1,000 statuses of one name. The last must not be green, since nothing could take it back. */
const STATUSES_ON_A_COMMIT = 990;
const RESPONSES_AT_ONCE = 20;

/** The pull requests that one commit's status speaks for. */
export interface StatusGroup {
  commit: string;
  members: [Assessment, ...Assessment[]];
  /** The member whose comment is kept up to date. The others have gates of their own. */
  subject: Assessment | null;
  /** Newest first. */
  statuses: PostedStatus[];
  /** Whether to post the status even if the commit has it already. */
  renew: boolean;
}

export function commentBody({ gateState, encoded }: Assessment): string | null {
  if (!encoded) return null;
  const room = COMMENT_CHARS - VERDICT_MARKER.length - encoded.text.length;
  return `${VERDICT_MARKER}\n${renderComment(gateState, room).trim()}\n\n${encoded.text}`;
}

/** Forges change line ends and trim. */
function sameText(a: string | undefined, b: string): boolean {
  return a?.replace(/\r\n/g, '\n').trim() === b.replace(/\r\n/g, '\n').trim();
}

function worstOf({ members }: StatusGroup): Assessment {
  const isWorse = (a: Assessment, b: Assessment) =>
    (worseFirst(a.gateState, b.gateState) || a.pull.number - b.pull.number) < 0;
  return members.reduce((worst, member) => (isWorse(member, worst) ? member : worst));
}

/** The status to post, or nothing if the commit already has it. */
function statusDue(group: StatusGroup): Status | undefined {
  const { members, subject, statuses } = group;
  const { pull, gateState } = worstOf(group);
  const words = `${members.length > 1 ? `#${pull.number}: ` : ''}${describeStatus(gateState)}`;
  const stamp = subject && stampFor(subject.ledger, subject.encoded);
  const full = statuses.length >= STATUSES_ON_A_COMMIT;
  const status: Status = {
    state: full ? 'error' : statusStateOf(gateState),
    description: full ? 'This commit has too many statuses. Push a new commit.' : shorten(words, DESCRIPTION_CHARS),
    url: stamp ? linkWith(pull.url, stamp) : pull.url,
  };
  const [latest] = statuses;
  const says = latest?.state === status.state && sameText(latest.description, status.description);
  if (!subject || full) return says ? undefined : status;
  const [posted] = stampsIn(subject.records.ownStatuses, subject.pull.number);
  const holds = latest === subject.records.ownStatuses[0] && posted && hashOf(posted) === hashOf(stamp);
  return says && holds && !group.renew ? undefined : status;
}

/** A comment whose reply was lost may have been posted, so it is sent again only if it is not there. */
async function post(forge: Forge, { pull, records }: Assessment, body: string): Promise<void> {
  try {
    await forge.addComment(pull.number, body);
  } catch (error) {
    if (!isOutage(error)) throw error;
    const { comments } = await forge.discussion(pull);
    if (comments.some((comment) => records.isOwn(comment.author) && sameText(comment.body, body))) return;
    await forge.addComment(pull.number, body);
  }
}

function checkFor(group: StatusGroup): Check {
  const { pull, gateState } = worstOf(group);
  const state = gateState.advisory ? 'neutral' : statusStateOf(gateState);
  return { name: CHECK_NAME, state, url: pull.url, ...renderCheck(gateState) };
}

function replyTo({ comment, taken, refusals }: CommandResponse): string {
  // The reply goes to the conversation, where it may be far from the review that it answers.
  const from = comment.place === 'conversation' ? '' : ` from the review by \`${comment.author.login}\``;
  return `${replyMarker(keyOf(comment))}\n${taken ? 'Recorded only in part' : 'Not recorded'}${from}. ${refusals.join(' ')}`;
}

/**
 * Writes what differs, and tells whether anything did. The status goes first, since it is what blocks a merge. A
 * failed check run, reply or 👍 is added to `faults`, and stops nothing.
 */
export async function publish({ forge }: Gate, group: StatusGroup, faults: Error[]): Promise<boolean> {
  const { commit, subject } = group;
  const noteFault = (error: unknown) => {
    if (!(error instanceof ForgeError)) throw error;
    // The comment that was to be answered may have been deleted.
    if (error.kind !== 'missing') faults.push(error);
  };
  const status = statusDue(group);
  const [kept, ...doubles] = subject?.records.thread.verdicts ?? [];
  const body = subject && commentBody(subject);
  // Once the statuses expire, the ledger is trusted only if the gate was the last to write the comment.
  const isTakenBack = !!kept?.writer && !subject?.records.writtenByGate;
  const bodyDue = body !== null && (isTakenBack || !sameText(kept?.body, body)) ? body : null;

  if (status) await forge.addStatus(commit, STATUS_NAME, status);
  const checkWritten = await forge.showCheck(commit, checkFor(group)).catch(noteFault);
  const differs = status !== undefined || bodyDue !== null || checkWritten === true;
  if (!subject) return differs;

  // The ledger marks these commands as seen. It is written last, so that a failure repeats them at the next event.
  for (const response of subject.responses.slice(-RESPONSES_AT_ONCE)) {
    const { comment, taken, refusals } = response;
    if (taken) await forge.react(comment, '+1').catch(noteFault);
    if (refusals.length > 0 && !subject.records.thread.refused.includes(keyOf(comment))) {
      await post(forge, subject, replyTo(response)).catch(noteFault);
    }
  }
  for (const comment of subject.revoked) {
    // An outage must not let the ledger be written, since then the revocation would never get its lasting mark.
    await forge
      .react(comment, '-1')
      .catch((error: unknown) => (isOutage(error) ? Promise.reject(error) : noteFault(error)));
  }
  // An edit that changes nothing may not count as one.
  if (kept && bodyDue && sameText(kept.body, bodyDue)) await forge.editComment(kept.id, `${bodyDue}\n<!-- -->`);
  if (bodyDue) await (kept ? forge.editComment(kept.id, bodyDue) : post(forge, subject, bodyDue));
  for (const { id } of doubles) await forge.deleteComment(id).catch(noteFault);
  return differs;
}
