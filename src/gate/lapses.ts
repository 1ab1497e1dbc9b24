// Whether each decision in the ledger is still in force, and if not, why.
import type { Comment } from '../forge/forge.ts';
import type { Lapse } from '../model/gate-state.ts';
import { bodyMark } from './decisions.ts';
import { type Acceptance, type Ledger, type LedgerEntry, secondsOf, type TestSetDigests } from './ledger-format.ts';
import { keyOf, type Thread } from './thread.ts';

type Comments = Thread['others'];

export function commentOfEntry({ place, comment: id }: LedgerEntry, comments: Comments): Comment | undefined {
  return comments.get(keyOf({ place, id }));
}

/** The revocation may be missing from the entries, since a stamp can tell of one whose comment was deleted. */
function precedesRevocation(entry: LedgerEntry, ledger: Ledger): boolean {
  const lastRevoke = ledger.entries.findLast(({ kind }) => kind === 'revoke');
  if (lastRevoke && ledger.entries.indexOf(entry) < ledger.entries.indexOf(lastRevoke)) return true;
  if (entry.place === 'conversation' && entry.comment < ledger.revoked) return true;
  const isOrderKnown = lastRevoke !== undefined && secondsOf(lastRevoke.at) === ledger.revokedAt;
  return secondsOf(entry.at) < ledger.revokedAt + (isOrderKnown ? 0 : 1);
}

/** Voids for good the decisions that were revoked, or whose comments were edited or deleted. A revocation stays. */
export function withVoided(ledger: Ledger, comments: Comments, isEdited: (comment: Comment) => boolean): Ledger {
  const causeOf = (entry: LedgerEntry): LedgerEntry['voided'] => {
    if (entry.kind === 'revoke') return null;
    if (precedesRevocation(entry, ledger)) return 'revoked';
    if (entry.voided) return entry.voided;
    const comment = commentOfEntry(entry, comments);
    if (!comment) return 'deleted';
    return entry.body !== null && (entry.body !== bodyMark(comment.body) || isEdited(comment)) ? 'edited' : null;
  };
  return { ...ledger, entries: ledger.entries.map((entry) => ({ ...entry, voided: causeOf(entry) })) };
}

function carriesOver(ledger: Ledger, accepted: string | null, present: TestSetDigests): boolean {
  const from = ledger.sets.find(({ digest }) => digest === accepted);
  const to = ledger.sets.find(({ digest }) => digest === present.digest);
  if (!from?.red || from.red !== to?.red || from.patchDigest !== present.patchDigest) return false;
  // The same lines in another place on the same base are an edit, not a rebase.
  return !ledger.sets.some((set) => set !== to && set.patchDigest === present.patchDigest && set.base === present.base);
}

export interface Present {
  ledger: Ledger;
  testSet: TestSetDigests | null;
  comments: Comments;
  /** The policy's `accept.approval`. */
  approvalsCount: boolean;
}

function asksForChangesLater(review: Comment, comments: Comments): boolean {
  return [...comments.values()].some(
    ({ reviewState, author, createdAt }) =>
      reviewState === 'changes_requested' &&
      author.login === review.author.login &&
      secondsOf(createdAt) >= secondsOf(review.createdAt),
  );
}

function lapseOfAcceptance(entry: Acceptance, { ledger, testSet, comments, approvalsCount }: Present): Lapse | null {
  const approval = entry.body === null ? commentOfEntry(entry, comments) : undefined;
  if (approval && !approvalsCount) return 'approvals_off';
  if (approval && asksForChangesLater(approval, comments)) return 'changes_requested';
  const fitsTestSet =
    testSet !== null && (entry.digest === testSet.digest || carriesOver(ledger, entry.digest, testSet));
  if (!fitsTestSet) return 'tests_changed';
  return ledger.doubts.every(({ key }) => entry.doubts.includes(key)) ? null : 'new_doubt';
}

/** Null for a decision that is in force, provided that its author may still decide. */
export function lapseOf(entry: LedgerEntry, present: Present): Lapse | null {
  if (entry.kind === 'revoke') return null;
  if (entry.voided) return entry.voided;
  if (commentOfEntry(entry, present.comments)?.reviewState === 'dismissed') return 'dismissed';
  if (entry.kind === 'accept') return lapseOfAcceptance(entry, present);
  const scope = present.ledger.offered.find(({ code }) => code === entry.scope.code);
  if (!scope) return 'reason_gone';
  return scope.keys.some((key) => entry.scope.keys.includes(key)) ? null : 'reason_changed';
}
