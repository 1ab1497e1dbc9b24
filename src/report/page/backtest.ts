import { type Backtest, type FixOutcome, type JudgedFix, OUTCOMES, outcomeOf } from '../../model/backtest.ts';
import { NOTICE_RECORDS } from '../../model/notices.ts';
import { REASON_RECORDS, rejects } from '../../model/reasons.ts';
import { shortCommit } from '../../model/text.ts';
import { withLiterals } from '../phrase.ts';
import {
  causesOf,
  fixCount,
  fixesNamed,
  NO_FIXES,
  OUTCOME_WORDS,
  reachOf,
  scopeOf,
  timeLine,
} from '../view/backtest.ts';
import { durationOf } from '../view/record.ts';
import { htmlDocument } from './document.ts';
import { type Content, type Html, html, output, words } from './html.ts';
import own from './styles/backtest.css?raw';

const TONES: Record<FixOutcome, string> = {
  proven: 'good',
  blocked: 'bad',
  inconclusive: 'unsure',
  notApplicable: 'quiet',
};

const MARKS: Record<FixOutcome, string> = { proven: '✓', blocked: '✕', inconclusive: '?', notApplicable: '–' };

const anchorOf = ({ commit }: JudgedFix) => `fix-${commit}`;

const commitLink = (fix: JudgedFix) => html`<a href="#${anchorOf(fix)}"><code>${shortCommit(fix.commit)}</code></a>`;

/** The security policy admits no inline style, so a length has to be an attribute of a drawing. */
function bar(tone: string, part: number, whole: number): Html {
  const width = `${Math.max(1, (100 * part) / whole).toFixed(1)}%`;
  return html`<svg class="meter ${tone}" aria-hidden="true"><rect width="${width}" height="100%" rx="3"/></svg>`;
}

/** One cell for each fix, in the order of history. */
function chart({ changes }: Backtest): Html {
  const cell = (fix: JudgedFix) => {
    const outcome = outcomeOf(fix);
    const label = `${OUTCOME_WORDS[outcome]}: ${fix.title}`;
    return html`<a class="${TONES[outcome]}" href="#${anchorOf(fix)}" title="${label}" aria-label="${label}">${MARKS[outcome]}</a>`;
  };
  const [newest, oldest] = [changes[0], changes.at(-1)].map((fix) => fix?.mergedAt.slice(0, 10));
  return html`<figure><div class="strip">${changes.toReversed().map(cell)}</div>
    <figcaption class="note"><span>Oldest, ${oldest}</span><span>Newest, ${newest}</span></figcaption></figure>`;
}

function overview(backtest: Backtest): Html {
  const { changes, counts } = backtest;
  const scope = html`<p class="note">${scopeOf(backtest)}</p>`;
  if (changes.length === 0)
    return html`<h1><span class="word quiet">No fixes</span></h1>${scope}<p>${words(withLiterals(NO_FIXES))}</p>`;
  const stopped = counts.blocked + counts.inconclusive;
  const tile = (outcome: FixOutcome) =>
    html`<li class="${TONES[counts[outcome] > 0 ? outcome : 'notApplicable']}"><b>${counts[outcome]}</b> ${MARKS[outcome]} ${OUTCOME_WORDS[outcome]}</li>`;
  return html`<h1><span class="word">${counts.proven} of ${fixCount(changes.length)} proven</span>
    The gate would have stopped ${stopped || 'none'} of them.</h1>${scope}
    ${chart(backtest)}<ul class="counts">${OUTCOMES.map(tile)}</ul>`;
}

function reasonChart(backtest: Backtest): Content {
  const rows = backtest.byReason.map(
    ({ code, commits }) => html`<li><p>${REASON_RECORDS[code].title} <code class="note">${code}</code></p>
      ${bar(rejects(code) ? 'bad' : 'unsure', commits.length, backtest.changes.length)}
      <p class="amount">${commits.length} of ${backtest.changes.length}</p></li>`,
  );
  return rows.length > 0 && html`<ul class="rows card">${rows}</ul>`;
}

function suggestions(backtest: Backtest): Content {
  return backtest.suggestions.map(
    (suggestion) => html`<div class="box"><p>${suggestion.why}</p>${output(suggestion.policy, 4000)}
      <p class="note">${reachOf(suggestion)} ${fixesNamed(backtest, suggestion.commits).map((fix) => html`${commitLink(fix)} `)}</p></div>`,
  );
}

function neverShown(backtest: Backtest): Content {
  const items = fixesNamed(backtest, backtest.neverShown).map((fix) => html`<li>${commitLink(fix)} ${fix.title}</li>`);
  return (
    items.length > 0 &&
    html`<p class="note">These tests pass without the repair, or fail only because it adds something new.</p><ul>${items}</ul>`
  );
}

function fixRow(fix: JudgedFix, longestMs: number): Html {
  const outcome = outcomeOf(fix);
  const reasons = causesOf(fix).map(
    ({ code, message }) => html`<p class="cause"><code>${code}</code> ${words(withLiterals(message))}</p>`,
  );
  const notices = [...new Set(fix.notices.map(({ code }) => ` · ${NOTICE_RECORDS[code].title}`))];
  return html`<li id="${anchorOf(fix)}"><div>
    <p><span class="proof ${TONES[outcome]}">${MARKS[outcome]} ${OUTCOME_WORDS[outcome]}</span>
    ${fix.page ? html`<a href="${fix.page}">${fix.title}</a>` : fix.title}</p>${reasons}
    <p class="note"><code>${shortCommit(fix.commit)}</code> · ${fix.mergedAt.slice(0, 10)}${notices}</p></div>
    ${fix.ms === null ? html`<span></span>` : bar('observed', fix.ms, longestMs)}
    <p class="amount">${fix.ms === null ? 'nothing ran' : durationOf(fix.ms)}</p></li>`;
}

function fixList(backtest: Backtest): Content {
  const { changes } = backtest;
  const longestMs = Math.max(1, ...changes.map(({ ms }) => ms ?? 0));
  return (
    changes.length > 0 &&
    html`<p class="note">${timeLine(backtest)} Each title leads to its evidence.</p>
      <ol class="rows card">${changes.map((fix) => fixRow(fix, longestMs))}</ol>`
  );
}

export function renderBacktestPage(backtest: Backtest): string {
  const sections: [string, Content][] = [
    ['Why fixes were stopped', reasonChart(backtest)],
    ['Policy lines to try', backtest.suggestions.length > 0 && suggestions(backtest)],
    ['Tests that never showed their bug', neverShown(backtest)],
    ['Each fix', fixList(backtest)],
  ];
  const body = html`<body><header><div class="banner"><div class="column">
    <span class="brand"><b>wasred</b> backtest</span><span>What the gate would have said of fixes that are merged.</span></div></div>
    <div class="column overview">${overview(backtest)}</div></header>
    <main class="column">${sections.map(([title, body]) => body && html`<section><h2>${title}</h2>${body}</section>`)}</main>
    </body>`;
  return htmlDocument(html`Backtest of ${backtest.branch}`, body, own);
}
