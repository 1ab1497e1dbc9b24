import type { GateState } from '../model/gate-state.ts';
import { shorten } from '../model/text.ts';
import { textOf } from './phrase.ts';
import { headlineOfGateState, headlineText } from './view/headline.ts';
import { type Group, splitRemedy } from './view/remarks.ts';
import { visibleLine } from './visible.ts';

const LENGTH = 140;

function firstSentence(text: string): string {
  return text.replace(/(?<=\.) .*/, '');
}

function wordingsOfBlock({ code, advice, remarks: [remark] }: Group, others: number, acceptLine: string): string[] {
  const step = advice.step.replace('/accept', acceptLine);
  const general = `Blocked. ${advice.title} (${code}${others ? ` +${others}` : ''}). ${step}`;
  const { message = '', remedy } = remark ? splitRemedy(remark) : {};
  const cause = firstSentence(visibleLine(message, LENGTH));
  return [
    ...(remedy ? [`Blocked. ${cause} ${remedy}`, `Blocked. ${cause} ${step}`] : []),
    ...(advice.waivable ? [`${general} Or /waive it.`] : []),
    general,
  ];
}

/** The texts that the status could have, the most informative first. */
function wordings(gateState: GateState): string[] {
  const { verdict, accepted, acceptLine, reasons } = gateState;
  const headline = headlineOfGateState(gateState);
  const heading = headlineText(headline);
  const [first, ...others] = headline.reasons;
  if (gateState.advisory || (gateState.noWorkflow && verdict === 'not_applicable')) return [`${heading}.`];
  if (verdict === 'blocked' && first) return wordingsOfBlock(first, others.length, acceptLine);
  if (verdict === 'awaiting_acceptance' || (verdict === 'blocked' && accepted === false && reasons.length > 0)) {
    return [`${heading}. To accept, comment ${acceptLine}`];
  }
  // No comment is started for it, so the status alone has to say how a fix gets judged.
  if (verdict === 'not_applicable' && !gateState.accepted)
    return [`${heading}. If this fixes a bug, title it "Fix …" and add a test.`];
  return [`${heading}. ${firstSentence(textOf(headline.steps[0] ?? [], LENGTH))}`];
}

/** The commit status's description. GitHub refuses one with a character of four bytes. */
export function describeStatus(gateState: GateState): string {
  const all = wordings(gateState).map((text) => text.replace(/[`\u{10000}-\u{10ffff}]/gu, ''));
  return all.find((text) => text.length <= LENGTH) ?? shorten(all.at(-1) ?? '', LENGTH);
}
