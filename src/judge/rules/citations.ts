import type { Finding } from '../../model/claim.ts';
import type { StaticRule } from '../rule.ts';

function span([first, last]: [number, number]): string {
  return first === last ? `line ${first}` : `lines ${first}-${last}`;
}

function mismatch({ requirement, citation }: Finding): string | undefined {
  const { file, lines, quote } = requirement ?? {};
  if (citation?.found === 'no_document') return `The base has no document ${file}.`;
  if (citation?.found === 'nowhere')
    return quote ? `The quote is not in ${file} on the base.` : `${file} has no such lines on the base.`;
  if (citation?.found !== 'elsewhere' || !lines) return undefined;
  return `The quote is not in ${span(lines)} of ${file} on the base. It stands in ${span(citation.lines)}.`;
}

/** A quote stands in the cited lines of the base's document. */
export const quotesAreTrue: StaticRule = ({ change }) =>
  change.findings.flatMap((finding) => {
    const message = mismatch(finding);
    return message
      ? [{ code: 'requirement_mismatch', finding: finding.id, path: finding.path, line: finding.line, message }]
      : [];
  });
