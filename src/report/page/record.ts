import type { Decision } from '../../model/decision.ts';
import type { Evidence } from '../../model/evidence.ts';
import { observedTarget } from '../../model/merged-commits.ts';
import type { ProofRecord } from '../../model/proof-record.ts';
import { counted } from '../../model/text.ts';
import { decisionPhrase, withInForce } from '../view/decisions.ts';
import { timeOf, verifyCommand } from '../view/record.ts';
import { type Content, html, MISSING, originBox, output, table, terms, unlisted, words } from './html.ts';

const LISTED = 50;

export function decisionList(decisions: Decision[], digest: string): Content {
  const items = withInForce(decisions, digest)
    .slice(-LISTED)
    .map((one) => html`<li>${!one.inForce && html`<b>No longer in force:</b> `}${words(decisionPhrase(one))}</li>`);
  return (
    items.length > 0 &&
    originBox(
      'decided',
      'What people decided, oldest first',
      unlisted(decisions.length, LISTED, 'earlier decision'),
      html`<ul>${items}</ul>`,
    )
  );
}

function protectedFiles({ protectedFiles: files }: Evidence): Content {
  const digest = (value: string | null) => (value === null ? 'no file' : html`<code>${value}</code>`);
  const changed = files.filter(({ before, after }) => before !== after);
  const rows = [...changed, ...files.filter(({ before, after }) => before === after)]
    .slice(0, LISTED)
    .map(({ path, before, after }) => [
      html`<code>${path}</code>`,
      digest(before),
      before === after ? 'the same' : digest(after),
    ]);
  const fate = changed.length ? `${changed.length} changed by the runs` : 'unchanged by the runs';
  return (
    rows.length > 0 &&
    html`<details class="card"><summary>${counted(files.length, 'protected file')}, ${fate}</summary>
      ${table(['File', 'SHA-256 before the runs', 'After them'], rows)}${unlisted(files.length, LISTED, 'file')}</details>`
  );
}

export function record({ result, evidence, change, policy }: ProofRecord): Content {
  const exact = (value: string | undefined) => value && html`<code>${value}</code>`;
  const again = verifyCommand(change.target, result.head, result);
  const tools = Object.entries(evidence.tools)
    .slice(0, 20)
    .map(([name, version]) => html`<div>${name} ${version ?? MISSING}</div>`);
  return [
    html`<div class="card">${terms([
      ['Base', exact(result.base)],
      ['Target', exact(observedTarget(result))],
      ['Head', exact(result.head)],
      ['Test set', exact(result.digest)],
      ['Tree before', exact(evidence.trees?.before)],
      ['Tree after', exact(evidence.trees?.after)],
      ['Held-out tests', result.heldOut.state === 'ran' && exact(result.heldOut.digest)],
      ['Policy', policy.file ? html`${exact(policy.file)} at ${exact(change.target)}` : 'the defaults'],
      ['Observed', `${timeOf(evidence.startedAt)}, by wasred ${evidence.wasred} on ${evidence.platform}`],
      ['Tools', tools],
    ])}</div>`,
    protectedFiles(evidence),
    html`<h3>Check it again</h3>
      <p>From this bundle, with no network and no test run:</p>${output('wasred replay DIR', 100)}
      <p>From a clone, running the tests:</p>${output(again, 400)}
      <p class="note">A digest shows integrity, not who made the evidence.</p>`,
  ];
}
