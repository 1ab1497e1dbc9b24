import { summariseFailure } from '../../ecosystems/failure-summary.ts';
import type { Failure } from '../../model/case.ts';
import type { Side } from '../../model/evidence.ts';
import { beforeCommit } from '../../model/merged-commits.ts';
import type { Result, TestResult } from '../../model/result.ts';
import { shortCommit, shorten } from '../../model/text.ts';
import { placeOf } from '../view/remarks.ts';
import { ROLE_WORDS, sideOf, sideWords } from '../view/tests.ts';
import { type Content, type Html, html, output, table, unlisted } from './html.ts';

/** The class `missing` is taken by values that were not measured. */
function classOf(test: TestResult, side: Side): string {
  return test[side] === 'missing' ? 'unrun' : test[side];
}

function outcome(test: TestResult, side: Side): Html {
  return html`<span class="outcome ${classOf(test, side)}">${sideWords(sideOf(test, side))}</span>`;
}

function comparison({ expected, actual }: Failure): Content {
  if (expected === undefined || actual === undefined) return false;
  return html`<div class="compare">
    <div><p class="label">Expected</p>${output(expected, 1000)}</div>
    <div class="actual"><p class="label">Actual</p>${output(actual, 1000)}</div></div>`;
}

function failureOf(failure: Failure): Html {
  const { type, message, frames } = failure;
  const [frame] = frames;
  const compared = comparison(failure);
  const title = [type ?? 'Failure', frame && html` at <code>${placeOf({ path: frame.file, line: frame.line })}</code>`];
  const text = output(message.trim() || summariseFailure(failure), 1500);
  return html`${compared}<details ${!compared && html`open`}><summary class="label">${title}</summary>${text}</details>`;
}

function pane(result: Result, test: TestResult, side: Side): Html {
  const { failure } = sideOf(test, side);
  const [title, tree] =
    side === 'before'
      ? ['Before', html`<code>${shortCommit(beforeCommit(result))}</code> and the test set`]
      : ['After', html`<code>${shortCommit(result.head)}</code>${result.merge?.state === 'clean' && ' merged'}`];
  return html`<div class="pane ${classOf(test, side)}">
    <p class="pane-title"><b>${title}</b> <span class="note">${tree}</span></p>
    <p>${outcome(test, side)}</p>${failure && failureOf(failure)}</div>`;
}

/** One test's before and after, side by side. */
export function sides(result: Result, test: TestResult): Html {
  return html`<div class="sides">${pane(result, test, 'before')}${pane(result, test, 'after')}</div>`;
}

export function testTable(tests: TestResult[], most: number): Content {
  const cell = (test: TestResult, side: Side) => {
    const { failure } = sideOf(test, side);
    return [outcome(test, side), failure && html`<code class="gist">${shorten(summariseFailure(failure), 200)}</code>`];
  };
  const rows = tests
    .slice(0, most)
    .map((test) => [html`<code>${test.id}</code>`, ROLE_WORDS[test.role], cell(test, 'before'), cell(test, 'after')]);
  return [table(['Test', 'Role', 'Before', 'After'], rows), unlisted(tests.length, most, 'test')];
}
