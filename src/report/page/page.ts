import type { Decision } from '../../model/decision.ts';
import type { ProofRecord } from '../../model/proof-record.ts';
import type { Result } from '../../model/result.ts';
import { shortCommit } from '../../model/text.ts';
import { joined, withLiterals } from '../phrase.ts';
import { acceptanceOf } from '../view/decisions.ts';
import { limitsOf, observationsOf, probesOf } from '../view/facts.ts';
import { headlineOfResult, headlineText } from '../view/headline.ts';
import { grouped } from '../view/remarks.ts';
import { relevantTests } from '../view/tests.ts';
import { type Attempt, attemptList } from './attempts.ts';
import { chains } from './chain.ts';
import { changes } from './changes.ts';
import { htmlDocument } from './document.ts';
import { type Content, html, originBox, type PageState, words } from './html.ts';
import { nearMissList } from './near-misses.ts';
import { banner, LEGEND, overview } from './overview.ts';
import { decisionList, record } from './record.ts';
import { remarks } from './remarks.ts';
import { testTable } from './sides.ts';
import { timeline } from './timeline.ts';

export type { Attempt };

interface PageOptions {
  state?: PageState;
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
  const relevant = new Set(relevantTests(result));
  const ordered = [...relevant, ...result.tests.filter((test) => !relevant.has(test))];
  // Every test of the result is in the table, so the facts count only the rest.
  const facts = joined([...observationsOf(result, ordered), probesOf(result)], ' ');
  return originBox(
    'observed',
    'Each test that bears on the proof',
    testTable(ordered, TESTS),
    html`<p>${words(facts)}</p>`,
  );
}

function sectionsOf(proofRecord: ProofRecord, options: Required<PageOptions>, reasons: Content[]): Section[] {
  const { result, evidence } = proofRecord;
  const { state, decisions, attempts } = options;
  const notices = grouped(result.notices).map((group) =>
    remarks(group, 'notice', CAUSES, withLiterals(group.advice.step)),
  );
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

/** The evidence page, or with `attempts` the review packet. */
export function renderPage(proofRecord: ProofRecord, options: PageOptions = {}): string {
  const { state = 'current', decisions = [], attempts = [] } = options;
  const { result } = proofRecord;
  const headline = headlineOfResult(result, null, acceptanceOf(decisions, result.digest));
  const reasons = headline.reasons.map((group) => remarks(group, 'reason', CAUSES));
  const sections = sectionsOf(proofRecord, { state, decisions, attempts }, reasons);
  const body = html`<body>
    <header>${banner(state, options.attempts ? 'review packet' : 'evidence')}
    <div class="column overview">${overview(proofRecord, headline, decisions)}</div></header>
    <nav aria-label="Sections"><div class="column">${sections.map(({ id, title }) => html`<a href="#${id}">${title}</a>`)}</div></nav>
    <main class="column">
    ${sections.map(({ id, title, body }) => html`<section id="${id}"><h2>${title}</h2>${body}</section>`)}
    </main></body>`;
  return htmlDocument(html`${headlineText(headline)} · ${shortCommit(result.head)}`, body);
}
