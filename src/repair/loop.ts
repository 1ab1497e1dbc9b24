import type { Proof } from '../model/codes.ts';
import { UsageError } from '../model/errors.ts';
import type { ProofRecord } from '../model/proof-record.ts';
import { remove } from '../observe/removal.ts';
import { currentUser } from './acceptance.ts';
import { evidenceFolder, proofRecordOf } from './bundles.ts';
import type { Loop } from './context.ts';
import type { History, Turn } from './history/history.ts';
import { collectTurn, takeTurn } from './turn.ts';
import { turnSummary } from './turn-summary.ts';

export type LoopEnd = 'succeeded' | 'exhausted' | 'paused';

const KEPT_REASONS = 100;

export const NOTHING_TO_ANSWER = 'No question of this loop waits for an answer. Run it without --answer.';

/** How the loop ends, or undefined if it has more to do. */
export function endOf(history: History, goal: Proof): LoopEnd | undefined {
  const last = history.turns.at(-1);
  if (last && (!last.ended || (last.ended.candidate && !last.judged))) return undefined;
  if (history.openQuestion) return 'paused';
  const canGoOn = history.nextAttempt !== undefined;
  // After an answer the agent gets another turn, even if its candidate was good, since it may want to revise it.
  if (last?.judged?.proof === goal && !(last.answered && canGoOn)) return 'succeeded';
  return canGoOn ? undefined : 'exhausted';
}

async function judgeTurn(
  { history, task, prove, checkHeldOutUnchanged }: Loop,
  turn: Turn,
  candidate: string,
): Promise<void> {
  checkHeldOutUnchanged();
  const began = Date.now();
  const number = turn.started.turn;
  const record = { kind: 'judged', turn: number } as const;
  let proofRecord: ProofRecord;
  try {
    proofRecord = await prove({ head: candidate, out: evidenceFolder(history, turn) });
  } catch (error) {
    // The attempt is recorded as judged, since a candidate that is past a limit would fail the same way on every run.
    if (!(error instanceof UsageError)) throw error;
    remove(evidenceFolder(history, turn));
    const reasons = [{ code: 'no_report' as const, message: error.message }];
    const nothing = { hasBundle: false, question: null, knownGood: null };
    return history.add({ ...record, ...nothing, proof: 'inconclusive', reasons, ms: Date.now() - began });
  }
  const evaluation = await task.evaluate(proofRecord, history.pathOf(number, '.'));
  const reasons = evaluation.reasons.slice(0, KEPT_REASONS);
  history.add({ ...record, ...evaluation, reasons, hasBundle: true, ms: Date.now() - began });
}

/** Collects and judges the last turn, as far as that is still to do. An earlier run may have crashed in between. */
async function finishLastTurn(loop: Loop): Promise<void> {
  const { history, task, progress } = loop;
  const turn = history.turns.at(-1);
  if (!turn) return;
  if (!turn.ended) {
    progress(`Attempt ${turn.started.attempt} was cut off. Its work is taken as it stands.`);
    await collectTurn(loop, turn.started, null);
  }
  const { ended, judged } = turn;
  // No success is reported without its evidence.
  const lacksEvidence = judged?.proof === task.goal && !(await proofRecordOf(loop, turn));
  if (ended?.candidate && (!judged || lacksEvidence)) await judgeTurn(loop, turn, ended.candidate);
}

async function recordAnswer({ repo, history }: Loop, text: string): Promise<void> {
  if (history.openQuestion)
    history.add({ kind: 'answered', turn: history.turns.length, by: await currentUser(repo), text });
  // A repeated answer is no error, since people run the same command again after a crash.
  else if (!history.turns.some(({ answered }) => answered?.text === text)) throw new UsageError(NOTHING_TO_ANSWER);
}

/** Resumes from the history, and runs until a candidate is good, a question waits, or the budget is spent. */
export async function runLoop(loop: Loop, answer: string | undefined): Promise<LoopEnd> {
  const { history, task, progress } = loop;
  await finishLastTurn(loop);
  if (answer !== undefined) await recordAnswer(loop, answer);
  for (;;) {
    const end = endOf(history, task.goal);
    const attempt = history.nextAttempt;
    if (end || attempt === undefined) return end ?? 'exhausted';
    await takeTurn(loop, attempt);
    await finishLastTurn(loop);
    const turn = history.turns.at(-1);
    if (turn) progress(`Attempt ${attempt}: ${turnSummary(turn, task.goal)}`);
  }
}
