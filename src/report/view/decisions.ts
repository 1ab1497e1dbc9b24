import type { Decision } from '../../model/decision.ts';
import type { FindingResult } from '../../model/result.ts';
import { literal, type Phrase, say, withLiterals } from '../phrase.ts';
import { shortDigest, timeOf } from './record.ts';

const LOCAL: Record<Decision['via'], string> = {
  comment: '',
  local: ' This decision is local, and does not count on a pull request.',
  local_unasked: ' This decision is local, was made without the question, and does not count on a pull request.',
};

function actionOf(decision: Decision): Phrase {
  switch (decision.kind) {
    case 'accept':
      return decision.digest
        ? say`accepted the test set ${literal(shortDigest(decision.digest))}`
        : say`accepted the test set`;
    case 'waive':
      return say`waived ${literal(decision.reason)}`;
    case 'revoke':
      return say`revoked the earlier decisions`;
  }
}

function wordsOf(text: string): Phrase {
  return text.trim() ? say`: "${withLiterals(text.trim())}"` : ['.'];
}

/** Who decided what, when, and in which words. */
export function decisionPhrase(decision: Decision): Phrase {
  const { by, at, text, via } = decision;
  return say`${literal(by)} ${actionOf(decision)} on ${timeOf(at)}${wordsOf(text)}${LOCAL[via]}`;
}

export function answerPhrase({ id, answer }: FindingResult): Phrase {
  if (!answer) return [];
  return say`${literal(answer.by)} answered the question of ${literal(id)} on ${timeOf(answer.at)}${wordsOf(answer.text)}${LOCAL[answer.via]}`;
}

/** Says of each decision whether it holds for this test set. The decisions are given oldest first. */
export function withInForce(decisions: Decision[], digest: string): (Decision & { inForce: boolean })[] {
  const revoked = decisions.findLastIndex(({ kind }) => kind === 'revoke');
  return decisions.map((decision, index) => ({
    ...decision,
    inForce: index >= revoked && (decision.kind !== 'accept' || decision.digest === digest),
  }));
}

export function acceptanceOf(decisions: Decision[], digest: string): Decision | undefined {
  return withInForce(decisions, digest).findLast(({ kind, inForce }) => kind === 'accept' && inForce);
}
