import type { Evidence, Execution, Run } from '../../model/evidence.ts';
import { counted } from '../../model/text.ts';
import { durationOf } from '../view/record.ts';
import { commandOf, endOf, exitOf, msOf, purposeOf } from '../view/runs.ts';
import { type Content, type Html, html, MISSING, output, terms, unlisted, words } from './html.ts';

const RUNS = 100;
const EXECUTIONS = 2;
const TAIL = 1500;

interface Span {
  start: number;
  ms: number;
}

/** The parts of a matrix run on several machines, so the span comes from the runs and not from the evidence's own times. */
function spanOf(runs: Run[]): Span {
  let start = Number.POSITIVE_INFINITY;
  let end = Number.NEGATIVE_INFINITY;
  for (const { startedAt, ms } of runs.flatMap(({ executions }) => executions)) {
    start = Math.min(start, Date.parse(startedAt));
    end = Math.max(end, Date.parse(startedAt) + ms);
  }
  return end > start ? { start, ms: end - start } : { start: 0, ms: 0 };
}

/** The bar is drawn in SVG, since the page's security policy allows attributes and forbids inline styles. */
function bar({ executions, side }: Run, span: Span): Html {
  const percent = (ms: number) => (span.ms ? (ms / span.ms) * 100 : 0);
  const rects = executions.slice(0, 20).map(({ startedAt, ms }) => {
    const width = Math.max(percent(ms), 0.8);
    const x = Math.min(percent(Date.parse(startedAt) - span.start), 100 - width);
    return html`<rect x="${x.toFixed(2)}%" width="${width.toFixed(2)}%" height="100%" rx="2"/>`;
  });
  return html`<svg class="bar ${side}" aria-hidden="true">${rects}</svg>`;
}

function execution(one: Execution): Content {
  const { dir, exit, startedAt, tail, files } = one;
  return [
    terms([
      ['Command', html`<code>${commandOf(one)}</code>`],
      ['Folder', html`<code>${dir}</code>`],
      ['Started', startedAt],
      ['Ended', exitOf(exit)],
      ['Files', files.slice(0, 3).map((file) => html`<div><code>${file}</code></div>`)],
    ]),
    tail === null
      ? html`<p class="note">Its output is withheld.</p>`
      : tail.trim() !== '' && output(tail.length > TAIL ? `…${tail.slice(-TAIL + 1)}` : tail, TAIL * 3),
  ];
}

function runRow(run: Run, span: Span, named: boolean): Html {
  const ms = msOf(run);
  const moved = run.moved.slice(0, 3).map(({ path }) => html`<div><code>${path}</code></div>`);
  return html`<details class="run"><summary>
    <span class="run-name">${words(purposeOf(run))}${named && run.suite && html` <span class="note">${run.suite}</span>`}</span>
    <span class="side ${run.side}">${run.side}</span><span class="run-end">${endOf(run)}</span>
    ${bar(run, span)}<span class="run-time">${ms === null ? MISSING : durationOf(ms)}</span></summary>
    <div class="run-body">
    ${terms([
      ['Problem', run.problem],
      ['Wrote to', moved],
      ['Tree', html`<code>${run.tree}</code>`],
      ['Laid over it', run.overlay && html`<code>${run.overlay}</code>`],
    ])}
    ${run.executions.slice(0, EXECUTIONS).map(execution)}${unlisted(run.executions.length, EXECUTIONS, 'command')}
    </div></details>`;
}

export function timeline({ runs, suites, stopped }: Evidence): Content {
  if (runs.length === 0) return false;
  const span = spanOf(runs);
  return [
    html`<p class="note">${counted(runs.length, 'run')} in ${durationOf(span.ms)}. Open one for its command and output.</p>
      <div class="card timeline">${runs.slice(0, RUNS).map((run) => runRow(run, span, suites.length > 1))}</div>`,
    unlisted(runs.length, RUNS, 'run'),
    stopped && html`<p>The runs stopped early: ${stopped.message}</p>`,
  ];
}
