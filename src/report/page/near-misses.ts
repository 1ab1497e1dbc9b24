import { type NearMissResult, tallyNearMisses } from '../../model/near-miss.ts';
import type { Result } from '../../model/result.ts';
import { counted } from '../../model/text.ts';
import { placeOf } from '../view/remarks.ts';
import { row } from './diff.ts';
import { type Content, html, originBox } from './html.ts';

const KINDS: Record<NearMissResult['kind'], string> = {
  revert: 'The hunk reverted',
  result: 'A wrong result',
  boundary: 'A moved boundary',
  operator: 'Another operator',
  condition: 'A negated condition',
  constant: 'Another constant',
};

const OUTCOMES: Record<NearMissResult['outcome'], string> = {
  passed: 'passes',
  caught: 'is caught',
  invalid: 'does not compile or load, and is not counted',
  unreached: 'is not reached by the changed tests, and is not counted',
};

function entry(nearMiss: NearMissResult): Content {
  const { kind, line, from, to, outcome, by } = nearMiss;
  return html`<details class="diff" ${outcome === 'passed' && html`open`}>
    <summary><span>${KINDS[kind]} at <code>${placeOf(nearMiss)}</code> ${OUTCOMES[outcome]}${by && html` by <code>${by}</code>`}</span></summary>
    ${from.map((text, at) => row('removed', `-${text}`, line + at))}
    ${to.map((text, at) => row('added', `+${text}`, undefined, line + at))}</details>`;
}

/** Every near miss that was tried. Those that pass come first, and are open. */
export function nearMissList({ nearMisses }: Result): Content {
  if (!nearMisses) return false;
  const { caught, passed, total } = tallyNearMisses(nearMisses);
  return originBox(
    'observed',
    'Small edits that make the repair wrong',
    total > 0 && html`<p>The changed tests catch ${caught} of ${counted(total, 'near miss', 'near misses')}.</p>`,
    [...new Set([...passed, ...nearMisses])].map(entry),
  );
}
