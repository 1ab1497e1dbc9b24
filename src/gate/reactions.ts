// The gate's reactions are its second record: 👍 for a decision that it took, and 👎 for one that was revoked. They do
// not expire, they do not depend on the head, and only the gate can take them away.
import type { Comment, Forge } from '../forge/forge.ts';
import type { Command } from './commands.ts';
import { madeIn } from './decisions.ts';
import { commentOfEntry } from './lapses.ts';
import { type Ledger, type LedgerEntry, secondsOf } from './ledger-format.ts';
import type { PullRecords } from './records.ts';
import { type CommandComment, isCountedApproval, isSeen, keyOf } from './thread.ts';

/** Each costs a request. */
const COMMENTS_ASKED = 10;

const isLive = ({ kind, voided }: LedgerEntry) => kind !== 'revoke' && voided === null;

function commentsOf(entries: LedgerEntry[], { thread }: PullRecords): Comment[] {
  return [...new Set(entries.flatMap((entry) => commentOfEntry(entry, thread.others) ?? []))];
}

/** A ledger that starts anew passes over some commands. An older ledger that is put back would take them as new. */
function passedOver(ledger: Ledger, records: PullRecords, approvalsCount: boolean): Comment[] {
  const { withCommands, refused } = records.thread;
  const entered = commentsOf(ledger.entries, records).map(keyOf);
  const decides = (comment: CommandComment) =>
    comment.commands.some(({ kind }) => kind === 'accept' || kind === 'waive') ||
    isCountedApproval(comment, approvalsCount);
  return withCommands
    .filter(
      (comment) => decides(comment) && isSeen(ledger, comment) && secondsOf(comment.createdAt) <= ledger.revokedAt,
    )
    .filter((comment) => !entered.includes(keyOf(comment)) && !refused.includes(keyOf(comment)))
    .slice(-COMMENTS_ASKED);
}

/** The comments whose decisions are revoked in `ledger`, and were not in the stored one. They are due their 👎. */
export function newlyRevoked(ledger: Ledger, records: PullRecords, approvalsCount: boolean): Comment[] {
  const revokedIn = (entries: LedgerEntry[]) => {
    // One comment can revoke and then decide anew.
    const live = commentsOf(entries.filter(isLive), records);
    const revoked = entries.filter(({ voided }) => voided === 'revoked');
    return commentsOf(revoked, records).filter((comment) => !live.includes(comment));
  };
  const marked = revokedIn(records.stored?.ledger.entries ?? []);
  const isNewRevocation = ledger.revokedAt > (records.stored?.ledger.revokedAt ?? 0);
  return [
    ...revokedIn(ledger.entries).filter((comment) => !marked.includes(comment)),
    ...(isNewRevocation ? passedOver(ledger, records, approvalsCount) : []),
  ];
}

/**
 * Voids the decisions that have their 👎. Without this, a writer could delete a `/revoke`, put an old ledger back, and
 * force-push until no record names the head whose status tells of the revocation.
 */
export async function withMarkedRevocations(forge: Forge, ledger: Ledger, records: PullRecords): Promise<Ledger> {
  if (records.stored && records.writtenByGate) return ledger;
  const revoked: Comment[] = [];
  for (const comment of commentsOf(ledger.entries.filter(isLive), records)) {
    if (await forge.hasReacted(comment, '-1', records.isOwn)) revoked.push(comment);
  }
  const isMarked = (entry: LedgerEntry) =>
    revoked.some((comment) => comment === commentOfEntry(entry, records.thread.others));
  const entries = ledger.entries.map(
    (entry): LedgerEntry => (isLive(entry) && isMarked(entry) ? { ...entry, voided: 'revoked' } : entry),
  );
  return { ...ledger, entries };
}

function lostEntries(comment: CommandComment): LedgerEntry[] {
  const approval: Command = { kind: 'accept', digest: null, text: '' };
  return (comment.commands.length > 0 ? comment.commands : [approval]).flatMap((command): LedgerEntry[] => {
    if (command.kind === 'malformed') return [];
    const made = { ...madeIn(comment, command.text), voided: 'ledger_lost' as const };
    if (command.kind === 'accept') return [{ kind: 'accept', digest: null, head: null, doubts: [], ...made }];
    if (command.kind === 'waive') return [{ kind: 'waive', scope: { code: command.reason, keys: [] }, ...made }];
    return [{ kind: 'revoke', ...made }];
  });
}

/** Writes down again who decided what before the ledger was lost. It is a record only: none of it is in force. */
export async function withLostDecisions(forge: Forge, ledger: Ledger, records: PullRecords): Promise<Ledger> {
  if (!records.lost) return ledger;
  const { withCommands, refused } = records.thread;
  const earlier = withCommands.filter((comment) => isSeen(ledger, comment) && !refused.includes(keyOf(comment)));
  const entries: LedgerEntry[] = [];
  for (const comment of earlier.slice(-COMMENTS_ASKED)) {
    if (await forge.hasReacted(comment, '+1', records.isOwn)) entries.push(...lostEntries(comment));
  }
  return { ...ledger, entries };
}
