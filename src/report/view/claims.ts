import type { Finding } from '../../model/claim.ts';
import type { Result } from '../../model/result.ts';
import { literal, type Phrase, say, withLiterals } from '../phrase.ts';

function linesAt(file: string, lines: [number, number] | undefined): string {
  if (!lines) return file;
  return `${file}:${lines[0] === lines[1] ? lines[0] : lines.join('-')}`;
}

/** Where the author says that the requirement is written, and how sure they are. */
export function sourceOf({ requirement }: Finding): Phrase {
  if (!requirement) return [];
  const { file, lines, status } = requirement;
  return file ? say`${literal(linesAt(file, lines))}, ${status}` : [status];
}

export function requirementOf(claim: Finding): Phrase {
  if (!claim.requirement) return [];
  const { quote } = claim.requirement;
  return quote ? say`"${withLiterals(quote.trim())}" (${sourceOf(claim)})` : sourceOf(claim);
}

/** The author's account of the bug, as labelled lines. */
export function accountOf(claim: Finding): [label: string, text: Phrase][] {
  const exact = (text: string | undefined) => (text === undefined ? [] : [literal(text)]);
  const lines: [string, Phrase][] = [
    ['Wrong assumption', claim.assumption ? withLiterals(claim.assumption.trim()) : []],
    ['In', exact(claim.symbol)],
    ['Counterexample', exact(claim.counterexample)],
    ['Fails with', exact(claim.failsWith)],
    ['Red runs needed', claim.reproduces ? say`${claim.reproduces}` : []],
  ];
  return lines.filter(([, text]) => text.length > 0);
}

/** What wasred itself found in the base's document. Empty when there was no quote to look for. */
export function citationOf({ citation, requirement }: Finding): Phrase {
  switch (citation?.found) {
    case 'as_cited':
      return requirement?.quote ? say`The quote stands in the base’s document, as cited.` : [];
    case 'elsewhere':
      return say`The quote stands elsewhere: ${literal(linesAt(requirement?.file ?? '', citation.lines))}.`;
    case 'nowhere':
      return say`The quote is not in the base’s document.`;
    case 'no_document':
      return say`The base has no such document.`;
    default:
      return [];
  }
}

export function openQuestions({ findings }: Result): { id: string; question: Phrase }[] {
  return findings.flatMap(({ id, claim, answer }) =>
    claim.requirement?.status === 'ambiguous' && claim.question && !answer
      ? [{ id, question: withLiterals(claim.question.trim()) }]
      : [],
  );
}
