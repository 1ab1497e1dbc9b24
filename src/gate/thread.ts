import type { Account, Comment, CommentRef } from '../forge/forge.ts';
import { type Command, parseCommands } from './commands.ts';
import { type Ledger, secondsOf } from './ledger-format.ts';
import { REPLY_MARKER, VERDICT_MARKER } from './names.ts';
import type { Watermark } from './trust.ts';

/** Past this, the ledger counts the whole second as seen, and keeps no keys. */
const REVIEWS_IN_A_SECOND = 50;

/** A comment with commands, or an approving review, which may have none. */
export type CommandComment = Comment & { commands: Command[] };

/** A pull request's comments, by what they are to the gate. */
export interface Thread {
  /** The gate's verdict comments. The first is the one that is kept. */
  verdicts: Comment[];
  /** The keys of the comments that already have a refusal. */
  refused: string[];
  /** In the order in which they take effect. */
  withCommands: CommandComment[];
  /** Every comment that is not the gate's own, by its key. */
  others: Map<string, Comment>;
}

/** Names a comment among those of all places. */
export function keyOf({ place, id }: Pick<CommentRef, 'place' | 'id'>): string {
  return place === 'conversation' ? String(id) : `${place}-${id}`;
}

/** Whether the comment is an approving review, under a policy that takes one for an acceptance. */
export function isCountedApproval({ reviewState }: Comment, approvalsCount: boolean): boolean {
  return approvalsCount && reviewState === 'approved';
}

const revokes = ({ commands }: CommandComment) => commands.some(({ kind }) => kind === 'revoke');

/** Merges the reviews into the conversation by time. Within one second the order is unknown, so a revocation wins. */
function inOrder(comments: CommandComment[]): CommandComment[] {
  const byTime = (a: CommandComment, b: CommandComment) =>
    secondsOf(a.createdAt) - secondsOf(b.createdAt) || Number(revokes(a)) - Number(revokes(b));
  const ordered = comments.filter(({ place }) => place === 'conversation');
  for (const review of comments.filter(({ place }) => place !== 'conversation').sort(byTime)) {
    const later = ordered.findIndex((other) => byTime(review, other) < 0);
    ordered.splice(later < 0 ? ordered.length : later, 0, review);
  }
  return ordered;
}

export function sortThread(comments: Comment[], isOwn: (account: Account) => boolean): Thread {
  const thread: Thread = { verdicts: [], refused: [], withCommands: [], others: new Map() };
  for (const comment of comments) {
    const { author, body } = comment;
    // A person's token makes the gate and a reviewer one account, so only the markers tell their comments apart.
    const mayBeOwn = comment.place === 'conversation' && isOwn(author);
    if (mayBeOwn && body.startsWith(REPLY_MARKER)) {
      thread.refused.push(body.slice(REPLY_MARKER.length).split(' ', 1).join());
    } else if (mayBeOwn && (body.startsWith(VERDICT_MARKER) || (author.bot && body.includes(VERDICT_MARKER)))) {
      thread.verdicts.push(comment);
    } else {
      thread.others.set(keyOf(comment), comment);
      const commands = parseCommands(body);
      if (commands.length > 0 || comment.reviewState === 'approved') thread.withCommands.push({ ...comment, commands });
    }
  }
  return { ...thread, withCommands: inOrder(thread.withCommands) };
}

export function watermarkOf(comments: Comment[]): Watermark {
  const newest = { comment: 0, review: 0 };
  for (const { place, id, createdAt } of comments) {
    if (place === 'conversation') newest.comment = Math.max(newest.comment, id);
    else newest.review = Math.max(newest.review, secondsOf(createdAt));
  }
  return newest;
}

/** Whether the comment's commands were taken or refused. */
export function isSeen({ seen, seenReviews }: Ledger, comment: Comment): boolean {
  if (comment.place === 'conversation') return comment.id <= seen;
  return secondsOf(comment.createdAt) < seenReviews.at || seenReviews.keys.includes(keyOf(comment));
}

export function withSeen(ledger: Ledger, comment: Comment): Ledger {
  if (comment.place === 'conversation') return { ...ledger, seen: Math.max(ledger.seen, comment.id) };
  const at = secondsOf(comment.createdAt);
  const keys = [...(at === ledger.seenReviews.at ? ledger.seenReviews.keys : []), keyOf(comment)];
  // One review can hold any number of comments, and they all come at once, so none of that second is still to come.
  const isFlood = keys.length > REVIEWS_IN_A_SECOND || at < ledger.seenReviews.at;
  return { ...ledger, seenReviews: isFlood ? { at: at + 1, keys: [] } : { at, keys } };
}
