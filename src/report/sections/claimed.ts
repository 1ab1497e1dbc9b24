import type { FindingResult, Result } from '../../model/result.ts';
import { blocks, bullets, inline } from '../markdown.ts';
import { literal, notListed, type Phrase, say } from '../phrase.ts';
import { accountOf, citationOf, requirementOf } from '../view/claims.ts';
import { answerPhrase } from '../view/decisions.ts';
import { PROOF_WORDS } from '../view/headline.ts';
import type { Room } from './fit.ts';

function finding(one: FindingResult, room: Room): string {
  const { id, claim, proof, answer } = one;
  const lines: [string, Phrase][] = [
    ['Requirement', requirementOf(claim)],
    ...accountOf(claim),
    ['Question', claim.question ? [claim.question] : []],
  ];
  return blocks(
    `**Claimed:** ${inline([literal(id)], room.line)}`,
    bullets(lines.flatMap(([label, text]) => (text.length ? [`${label}: ${inline(text, room.line)}`] : []))),
    `**Observed:** ${inline(say`${PROOF_WORDS[proof]}. ${citationOf(claim)}`, room.line)}`,
    answer && `**Decided:** ${inline(answerPhrase(one), room.line)}`,
  );
}

/** Each finding in the author's words, and under it what came of it. */
export function claimed({ findings }: Result, room: Room): string {
  const shown = findings.slice(0, room.items);
  return blocks(...shown.map((one) => finding(one, room)), notListed(findings.length - shown.length, 'finding'));
}
