import type { Decision } from '../../model/decision.ts';
import type { ProofRecord } from '../../model/proof-record.ts';
import { shortCommit } from '../../model/text.ts';
import { type Answer, answersOf } from '../view/answers.ts';
import type { Headline } from '../view/headline.ts';
import { shortDigest } from '../view/record.ts';
import { type Content, type Html, html, originTag, type PageState, stateTag, words } from './html.ts';

const STATES: Record<PageState, string> = {
  current: 'Observed on these commits.',
  replayed: 'Made from a stored bundle. No test was run for this page.',
};

const ANSWERS: Record<Answer['answer'], string> = { yes: 'Yes', no: 'No', open: 'Not shown' };

export function banner(state: PageState, name: string): Html {
  return html`<div class="banner ${state}"><div class="column">
    <span class="brand"><b>wasred</b> ${name}</span><span>${stateTag(state)} ${STATES[state]}</span></div></div>`;
}

function tile({ question, answer, because }: Answer): Html {
  return html`<li class="${answer}"><p class="question">${question}</p>
    <p class="answer">${ANSWERS[answer]}</p><p class="note">${words(because)}</p></li>`;
}

/** The first screen: the proof, the four questions, and the next step. */
export function overview(proofRecord: ProofRecord, headline: Headline, decisions: Decision[]): Html {
  const { result } = proofRecord;
  const steps = headline.steps.map((step) => html`<li>${words(step)}</li>`);
  return html`<h1><span class="word ${headline.tone}">${headline.word}</span> ${headline.cause}</h1>
    <p class="note">Base <code>${shortCommit(result.base)}</code> · head <code>${shortCommit(result.head)}</code>
    · test set <code>${shortDigest(result.digest)}</code>${result.judgedBy && ` · by the rules of ${result.judgedBy}`}</p>
    ${result.proof !== 'not_applicable' && html`<ul class="answers">${answersOf(proofRecord, decisions).map(tile)}</ul>`}
    <div class="next"><b>Next</b><ol>${steps}</ol></div>`;
}

export const LEGEND: Content = html`<p class="legend">
  <span>${originTag('claimed')} the author says so</span>
  <span>${originTag('observed')} wasred saw it</span>
  <span>${originTag('decided')} a person chose it</span></p>`;
