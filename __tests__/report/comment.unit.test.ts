import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { REASONS } from '../../src/model/reasons.ts';
import { renderComment } from '../../src/report/comment.ts';
import { expectInert, hostileText, readable, skeleton, soakedIn, TRICKS } from './hostile.ts';
import {
  accept,
  BASE,
  blockedBy,
  DIGEST,
  digestOf,
  finding,
  gateState,
  HEAD,
  result,
  TARGET,
  testResult,
} from './samples.ts';

const comment = (one) => renderComment(one, 60_000);
/** What shows before anything is unfolded. */
const face = (one) =>
  comment(one)
    .replace(/<details>.*?<\/details>/gs, '')
    .trim();
const headline = (one) => comment(one).split('\n')[0];
const PASTE = `/accept ${DIGEST.slice(0, 32)}`;

describe('a proven fix', () => {
  it('shows the test, its two sides and the next step, and folds the rest', () => {
    expect(face(gateState()).split('\n')).toEqual([
      '### 🟡 Proven. The test awaits acceptance',
      '',
      `| Test | Before \`${BASE.slice(0, 7)}\` | After \`${HEAD.slice(0, 7)}\` |`,
      '| --- | --- | --- |',
      '| `tests/test_money.py::test_rounds_half_up` | ❌ 3 of 3: expected `268`, got `267` | ✅ 3 of 3 |',
      '',
      '```diff',
      '@@ tests/test_money.py:7 @@',
      ' def test_rounds_down():',
      '     assert cents("2.674") == 267',
      '+',
      '+def test_rounds_half_up():',
      '+    assert cents("2.675") == 268',
      '```',
      '',
      '**Observed:** 212 other tests pass. No protected path changed.',
      '',
      '**Next:** if the test states the right behaviour, comment `/accept`.',
    ]);
  });

  it('keeps what is needed to check it when the artifact is gone', () => {
    const text = comment(
      gateState({ verdict: 'verified', accepted: true, decisions: [{ ...accept(), inForce: true }] }),
    );
    expect(text).toContain(`wasred verify --base ${TARGET} --head ${HEAD}`);
    expect(text).toContain('wasred replay');
    expect(text).toContain(DIGEST);
    expect(text).toContain(`\`reviewer\` accepted the test set \`${DIGEST.slice(0, 32)}\` on 2026-03-04 10:15 UTC.`);
    expect(text).toContain(`| 2026-03-04 10:15 UTC | \`${HEAD}\` | \`${DIGEST.slice(0, 32)}\` | Proven |`);
    expect(text).toContain('+def test_rounds_half_up():');
  });

  it('says why an acceptance lapsed, and offers the line to paste', () => {
    const old = { ...accept({ digest: digestOf('old') }), inForce: false, lapse: 'tests_changed' };
    const one = gateState({ decisions: [old], acceptLine: PASTE });
    expect(face(one)).toContain('The test set has changed since `reviewer` accepted it.');
    expect(face(one)).toContain(`comment \`${PASTE}\``);
    expect(face(one)).not.toContain('Decided');
    expect(comment(one)).toContain('**No longer in force, because the test set has changed:** `reviewer` accepted');
  });

  it('follows a notice with its advice, as a sentence of its own', () => {
    const noticing = (message) =>
      face(gateState({ result: result({ notices: [{ code: 'already_failing', message }] }) }));
    for (const message of ['It fails', 'It fails.'])
      expect(noticing(message)).toContain(': It fails. The change is not');
  });

  it('counts changed tests that pass on both sides, and does not list them', () => {
    const quiet = testResult({ id: 'quiet', role: 'changed', before: 'passed', failures: {} });
    const text = face(gateState({ result: result({ tests: [quiet, testResult()] }) }));
    expect(text).toContain('213 other tests pass');
    expect(text).not.toContain('quiet');
  });
});

describe('each verdict', () => {
  const reproduced = result({ proof: 'reproduced', repaired: false });
  const weak = [{ code: 'weak_red', message: 'It does not load.', waived: true }];
  const waived = { result: result({ proof: 'inconclusive', reasons: weak }), reasons: weak };

  it.each([
    [{ verdict: 'verified', accepted: true }, /Verified/, /review the repair/],
    [{ result: reproduced }, /Reproduced\. The test awaits/, /comment `\/accept`\. The repair can follow/],
    [{ verdict: 'blocked', result: reproduced, accepted: true }, /Blocked.*repair is missing/, /push the repair/],
    [{ ...waived, verdict: 'waived', accepted: true }, /Waived, not proven/, /review the whole change/],
    [{ ...waived }, /Waived, not proven\. The test awaits/, /comment `\/accept`/],
    [{ ...waived, verdict: 'blocked', acceptLine: PASTE }, /Blocked\. Every reason is waived/, new RegExp(PASTE)],
    [{ verdict: 'not_applicable', result: null }, /Nothing to prove/, /review the change/],
    [{ verdict: 'waiting', result: null, waitingFor: 'running' }, /running/, /wait for/],
    [{ verdict: 'waiting', result: null, waitingFor: 'draft' }, /draft/, /ready for review/],
    [{ verdict: 'waiting', result: null, waitingFor: 'conflict' }, /conflict/, /resolve/],
    [{ verdict: 'waiting', result: null, waitingFor: 'approval' }, /approval/, /approves/],
  ])('names its cause and its next step (%#)', (over, cause, step) => {
    expect(headline(gateState(over))).toMatch(cause);
    expect(face(gateState(over)).split('**Next')[1]).toMatch(step);
  });

  it('never shows a waiver as a proof', () => {
    const text = face(gateState({ ...waived, verdict: 'waived', accepted: true }));
    expect(text).not.toMatch(/Proven|Verified|🟢/);
    expect(text).toContain('**Waived** `weak_red`');
  });

  it('keeps the commits with no result', () => {
    const reasons = [{ code: 'no_evidence', message: 'The run was cancelled.', waived: false }];
    const text = comment(gateState({ verdict: 'blocked', result: null, reasons }));
    for (const kept of ['The run was cancelled.', BASE, HEAD, DIGEST, '/waive no_evidence'])
      expect(text).toContain(kept);
  });
});

describe('a block', () => {
  it.each(REASONS)('by %s gives the cause and a step', (code) => {
    const text = face(blockedBy([{ code, message: 'The cause.' }]));
    expect(text).toContain(`\`${code}\`: The cause.`);
    expect(text).toMatch(/^### 🔴 Blocked\. \w.*\*\*Next, for (the author|a maintainer):\*\* [a-z]/s);
    expectInert(text);
  });

  it('leads with a rejection, and advises once for each code', () => {
    const removed = (test) => ({ code: 'test_removed', message: 'It is gone.', test });
    const text = face(blockedBy([{ code: 'timeout', message: 'Slow.' }, removed('a::one'), removed('a::two')]));
    expect(text).toMatch(/^### 🔴 Blocked\. A test that passed is gone or skipped, and 1 more reason\n/);
    expect(text).toContain('- `a::one`: It is gone.\n- `a::two`: It is gone.');
    expect(text.match(/\*\*Next/g)).toHaveLength(1);
    expect(text).not.toContain('Slow.');
  });

  it('names what the base lacks, and both ways on', () => {
    const step = face(blockedBy([{ code: 'weak_red', message: 'No such name.', name: 'to_cents' }])).split('**Next')[1];
    expect(step).toMatch(/existing interface.*`to_cents`.*`\/waive weak_red <why>`/);
  });

  it('by missing evidence takes its next step from the gate', () => {
    const message = 'The change edits the workflow. Move that edit.';
    const text = face(blockedBy([{ code: 'no_evidence', message, actor: 'author' }]));
    expect(text).toContain('no_evidence`: The change edits the workflow.\n');
    expect(text).toContain('**Next, for the author:** move that edit. If');
  });

  it('counts no listed test among the others', () => {
    const broken = testResult({ id: 'broken', role: 'other', before: 'passed', after: 'failed' });
    const over = { tests: [broken], others: { passed: 5, failed: 1, skipped: 0 } };
    expect(face(blockedBy([{ code: 'regression', message: '', test: 'broken' }], over))).toContain(
      '5 other tests pass.',
    );
  });

  it('shows a tool’s output as a block', () => {
    const text = face(blockedBy([{ code: 'setup_failed', message: '`npm ci` failed:\nE404 left-pad\nnot found' }]));
    expect(text).toContain('`npm ci` failed:\n\n```text\nE404 left-pad\nnot found\n```');
  });

  it('shows an open question, and the line that answers it', () => {
    const findings = [
      finding(
        { requirement: { status: 'ambiguous' }, question: 'Does half a cent round up?' },
        { proof: 'inconclusive' },
      ),
    ];
    const one = {
      ...blockedBy([{ code: 'ambiguous_requirement', message: 'Open.' }], { findings }),
      acceptLine: PASTE,
    };
    expect(face(one)).toContain('Does half a cent round up?');
    expect(face(one)).toContain(`\`${PASTE} <your answer>\``);
  });
});

describe('text from the change', () => {
  it('stays text, wherever it stands', () => {
    const shape = skeleton(comment(soakedIn('harmless').gateState));
    const property = fc.property(hostileText, (text) => {
      const markdown = comment(soakedIn(`${text}x`).gateState);
      expectInert(markdown);
      expect(skeleton(markdown)).toEqual(shape);
    });
    fc.assert(property, { seed: 5, numRuns: 100, examples: TRICKS.map((trick) => [trick]) });
  });
});

it('says that a run has the evidence only if it gave a result', () => {
  const runUrl = 'https://github.com/acme/shop/actions/runs/7';
  expect(comment(gateState({ runUrl }))).toContain(`[The workflow run](${runUrl}) has the evidence.`);
  const reasons = [{ code: 'no_evidence', message: 'The run was cancelled.', waived: false }];
  expect(comment(gateState({ runUrl, verdict: 'blocked', result: null, reasons }))).toContain(
    `[The workflow run](${runUrl}) has no evidence that can be used.`,
  );
});

describe('a long result', () => {
  const long = (index) => `tests/a.py::${'`@x|'.repeat(300)}${index}`;
  const reasons = Array.from({ length: 5000 }, (_, index) => ({
    code: REASONS[index % REASONS.length],
    message: `${long(index)} failed\n${'output\n'.repeat(100)}`,
    test: long(index),
  }));
  const tests = Array.from({ length: 5000 }, (_, index) => testResult({ id: long(index) }));
  const huge = { ...blockedBy(reasons, { tests }), testsPatch: '+```\n'.repeat(1_000_000) };

  it.each([60_000, 30_000, 10_000, 4000, 1000, 300])(
    'is cut to %i characters, with the verdict and the step',
    (limit) => {
      const text = renderComment(huge, limit);
      expect(text.length).toBeLessThanOrEqual(limit);
      expect(readable(text)).toMatch(
        /^🔴 Blocked\. The change defeats the tests.*Next, for the author:\s+remove what interferes/is,
      );
      expectInert(text);
    },
  );

  it('keeps the record and every reason’s code, and says what it leaves out', () => {
    const text = renderComment({ ...huge, omitted: { reasons: 7, notices: 0, tests: 1 } }, 30_000);
    for (const code of REASONS) expect(text).toContain(`\`${code}\``);
    expect(text).toContain(`--base ${TARGET} --head ${HEAD}`);
    expect(text).toContain('Not listed here: 7 more reasons, 1 more test.');
  });
});
