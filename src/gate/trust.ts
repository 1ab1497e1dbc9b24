// Anyone with write access can edit or delete the verdict comment. This file decides how much of its ledger to believe.
import type { Comment } from '../forge/forge.ts';
import { decodeLedger, type EncodedLedger, emptyLedger } from './ledger.ts';
import type { Ledger, Shown } from './ledger-format.ts';
import { resultMark, type StatusStamp } from './stamp.ts';

/** How far a pull request's commands go: an id in the conversation, and a time in seconds for reviews. 0 is none. */
export interface Watermark {
  comment: number;
  review: number;
}

interface LedgerSources {
  pull: number;
  head: string;
  /** The gate's own verdict comment. */
  comment: Comment | undefined;
  /** Whether the forge says that the gate wrote the comment's present text. */
  writtenByGate: boolean;
  /** The gate's stamps on the present head, newest first. */
  stamps: StatusStamp[];
  /** Its stamps on earlier heads. */
  earlierStamps: StatusStamp[];
  /** The newest commands that the gate is known to have answered, by its replies and reactions. */
  answered: Watermark;
  /** The newest commands, answered or not. */
  lastCommand: Watermark;
}

export interface TrustedLedger {
  /** The ledger to go on from, with what the stamps add to it. */
  ledger: Ledger;
  /** The ledger as the comment holds it. Null if there is none, or it is not trusted. */
  stored: { ledger: Ledger; encoded: EncodedLedger } | null;
  /** Whether the pull request had a ledger that is now gone or not trusted. */
  lost: boolean;
  /** The start of the digest of a lost ledger's only test set, if its stamp has one. */
  onlySet: string;
  /** Whether the present head had a judgement that is no longer known. */
  lostJudgement: boolean;
}

type Stored = NonNullable<TrustedLedger['stored']>;

const allStamps = ({ stamps, earlierStamps }: LedgerSources) => [...stamps, ...earlierStamps];

function highest(sources: LedgerSources, key: 'revision' | 'judged' | 'seen' | 'reviewed' | 'revoked' | 'revokedAt') {
  return Math.max(0, ...allStamps(sources).map((stamp) => stamp[key]));
}

/** Statuses expire, so the forge's word on who last wrote the comment serves as well as a stamp. */
function isAuthentic(sources: LedgerSources, { ledger, encoded }: Stored): boolean {
  const isStamped = allStamps(sources).some((stamp) => stamp.ledger === encoded.digest);
  return ledger.pull === sources.pull && (isStamped || sources.writtenByGate);
}

/** The status is written before the comment, so a failure in between leaves the comment one revision behind. */
function isCurrent(sources: LedgerSources, { ledger }: Stored): boolean {
  return highest(sources, 'revision') <= ledger.revision + 1;
}

/** Gives what the comment first showed the time at which the comment was written. */
function withTimes(ledger: Ledger, writtenAt: string): Ledger {
  const timed = <T extends { shown: Shown }>(item: T) => (item.shown === true ? { ...item, shown: writtenAt } : item);
  return {
    ...ledger,
    sets: ledger.sets.map(timed),
    offered: ledger.offered.map(timed),
    doubts: ledger.doubts.map(timed),
  };
}

/** If the comment is a revision behind, whatever that revision took away stays taken away. */
function fromComment(sources: LedgerSources, stored: Stored): TrustedLedger {
  const { ledger } = stored;
  const [latest] = sources.stamps;
  const judgementWasReplaced =
    latest !== undefined && latest.revision > ledger.revision && latest.result !== resultMark(ledger.judgement);
  return {
    ledger: {
      ...ledger,
      judged: ledger.judged || highest(sources, 'judged') > 0,
      revoked: Math.max(ledger.revoked, highest(sources, 'revoked')),
      revokedAt: Math.max(ledger.revokedAt, highest(sources, 'revokedAt')),
      several: ledger.several || allStamps(sources).some(({ sets }) => sets === 'several'),
      judgement: judgementWasReplaced ? null : ledger.judgement,
    },
    stored,
    lost: false,
    onlySet: '',
    lostJudgement: judgementWasReplaced,
  };
}

/** Which commands are not to be taken again. With no stamp to say, any of them may have been refused or revoked. */
function settledCommands(sources: LedgerSources, lost: boolean, isDescribed: boolean): Watermark {
  if (!isDescribed) return lost ? sources.lastCommand : { comment: 0, review: 0 };
  return {
    comment: Math.max(highest(sources, 'seen'), sources.answered.comment),
    review: Math.max(highest(sources, 'reviewed'), sources.answered.review),
  };
}

/** Starts a ledger with no decisions, and keeps what the stamps say of an earlier one. */
function fromStamps(sources: LedgerSources): TrustedLedger {
  const { pull, head, comment, stamps, answered } = sources;
  const [latest] = stamps;
  const revision = highest(sources, 'revision');
  const lost = comment !== undefined || answered.comment > 0 || answered.review > 0 || revision > 0;
  const lastLedgersStamp = latest?.ledger && latest.revision === revision ? latest : undefined;
  const isLostWithoutStamp = lost && !lastLedgersStamp;
  const settled = settledCommands(sources, lost, lastLedgersStamp !== undefined);
  return {
    ledger: {
      ...emptyLedger(pull, head),
      revision,
      // A comment is started only for a judged change or for an edit to the policy, so judging is the safe guess.
      judged: highest(sources, 'judged') > 0 || isLostWithoutStamp,
      seen: settled.comment,
      // Which reviews of the last second were seen is lost, so all of them count as seen.
      seenReviews: { at: settled.review && settled.review + 1, keys: [] },
      revoked: highest(sources, 'revoked'),
      revokedAt: highest(sources, 'revokedAt'),
      several: isLostWithoutStamp || lastLedgersStamp?.sets === 'several',
    },
    stored: null,
    lost,
    onlySet: lastLedgersStamp?.sets ?? '',
    lostJudgement: Boolean(latest?.result),
  };
}

export function trustedLedger(sources: LedgerSources): TrustedLedger {
  const { comment } = sources;
  const found = comment && decodeLedger(comment.body);
  if (!comment || !found || !isAuthentic(sources, found) || !isCurrent(sources, found)) return fromStamps(sources);
  return fromComment(sources, { ...found, ledger: withTimes(found.ledger, comment.updatedAt) });
}
