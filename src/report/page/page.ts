import type { Decision } from '../../model/decision.ts';
import type { ProofRecord } from '../../model/proof-record.ts';
import type { Result } from '../../model/result.ts';
import { shortCommit } from '../../model/text.ts';
import { joined, marked } from '../phrase.ts';
import { acceptanceOf } from '../view/decisions.ts';
import { factsOf, limitsOf, probesOf } from '../view/facts.ts';
import { headlineOfResult, headlineText } from '../view/headline.ts';
import { grouped } from '../view/remarks.ts';
import { relevantTests } from '../view/tests.ts';
import { type Attempt, attemptList } from './attempts.ts';
import { chains } from './chain.ts';
import { changes } from './changes.ts';
import { type Content, html, type State, spoken, words } from './html.ts';
import { nearMissList } from './near-misses.ts';
import { banner, LEGEND, overview } from './overview.ts';
import { decisionList, record } from './record.ts';
import { remarks } from './remarks.ts';
import { testTable } from './sides.ts';
import { stylesheet } from './stylesheet.ts';
import { timeline } from './timeline.ts';

export type { Attempt };

interface PageOptions {
  state?: State;
  /** Oldest first. */
  decisions?: Decision[];
  /** With these the page is the review packet of a repair loop. */
  attempts?: Attempt[];
}

interface Section {
  id: string;
  title: string;
  body: Content;
}

const TESTS = 200;
const CAUSES = 8;

function tests(result: Result): Content {
  if (result.proof === 'not_applicable' && result.tests.length === 0) return false;
  const telling = new Set(relevantTests(result));
  const ordered = [...telling, ...result.tests.filter((test) => !telling.has(test))];
  // Every test of the result is in the table, so the facts count only the rest.
  const facts = joined([...factsOf(result, ordered), probesOf(result)], ' ');
  return spoken(
    'observed',
    'Each test that bears on the proof',
    testTable(ordered, TESTS),
    html`<p>${words(facts)}</p>`,
  );
}

function sectionsOf(proofRecord: ProofRecord, options: Required<PageOptions>, reasons: Content[]): Section[] {
  const { result, evidence } = proofRecord;
  const { state, decisions, attempts } = options;
  const notices = grouped(result.notices).map((group) => remarks(group, 'notice', CAUSES, marked(group.advice.step)));
  const links = chains(result, decisions);
  const limits = limitsOf(result, 10).map((limit) => html`<li>${words(limit)}</li>`);
  const sections: Section[] = [
    { id: 'reasons', title: 'Reasons', body: reasons.length > 0 && reasons },
    { id: 'notices', title: 'Notices', body: notices.length > 0 && notices },
    { id: 'chain', title: 'Chain', body: links.length > 0 && [LEGEND, links] },
    { id: 'attempts', title: 'Attempts', body: attemptList(attempts, result.head, state) },
    { id: 'tests', title: 'Tests', body: tests(result) },
    { id: 'near-misses', title: 'Near misses', body: nearMissList(result) },
    { id: 'change', title: 'Change', body: changes(proofRecord) },
    { id: 'runs', title: 'Runs', body: timeline(evidence) },
    { id: 'decisions', title: 'Decisions', body: decisionList(decisions, result.digest) },
    { id: 'limits', title: 'Limits', body: html`<ul>${limits}</ul>` },
    { id: 'record', title: 'Record', body: record(proofRecord) },
  ];
  return sections.filter(({ body }) => body);
}

/** The evidence page: one file with no script, which can load nothing. */
export function renderPage(proofRecord: ProofRecord, options: PageOptions = {}): string {
  const { state = 'current', decisions = [], attempts = [] } = options;
  const { result } = proofRecord;
  const headline = headlineOfResult(result, null, acceptanceOf(decisions, result.digest));
  const reasons = headline.reasons.map((group) => remarks(group, 'reason', CAUSES));
  const sections = sectionsOf(proofRecord, { state, decisions, attempts }, reasons);
  const { style, hash } = stylesheet();
  return html`<!doctype html>
    <html lang="en"><head><meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'sha256-${hash}'; base-uri 'none'; form-action 'none'">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>${headlineText(headline)} · ${shortCommit(result.head)} · wasred</title>
    <style>${style}</style></head>
    <body class="is-${state}">
    <header>${banner(state, options.attempts ? 'review packet' : 'evidence')}
    <div class="column overview">${overview(proofRecord, headline, decisions, state)}</div></header>
    <nav aria-label="Sections"><div class="column">${sections.map(({ id, title }) => html`<a href="#${id}">${title}</a>`)}</div></nav>
    <main class="column">
    ${sections.map(({ id, title, body }) => html`<section id="${id}"><h2>${title}</h2>${body}</section>`)}
    </main></body></html>
  `.markup;
}
