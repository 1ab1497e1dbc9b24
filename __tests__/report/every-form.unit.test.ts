import { describe, expect, it } from 'vitest';
import { renderCheck } from '../../src/report/check.ts';
import { renderComment } from '../../src/report/comment.ts';
import { renderDescription } from '../../src/report/description.ts';
import { renderPage } from '../../src/report/page/page.ts';
import { renderSummary } from '../../src/report/summary.ts';
import { renderTerminal } from '../../src/report/terminal.ts';
import { readable } from './hostile.ts';
import { AT, accept, DIGEST, finding, gateState, HEAD, proofRecord, TARGET } from './samples.ts';

const atGate = ({ result }, decisions) =>
  gateState({ result, decisions: decisions.map((one) => ({ ...one, inForce: true })) });

const FORMS = {
  comment: (one, decisions) => readable(renderComment(atGate(one, decisions), 60_000)),
  check: (one, decisions) => {
    const { summary, text } = renderCheck(atGate(one, decisions));
    return readable(`${summary}\n\n${text}`);
  },
  summary: (one) => readable(renderSummary(one)),
  description: (one, decisions) => readable(renderDescription(one, { decisions, attempts: 1 })),
  terminal: (one) => renderTerminal(one, { colour: false, width: 80 }),
  page: (one, decisions) => renderPage(one, { decisions }).replace(/<style>.*<\/style>|<[^>]+>/gs, ''),
};

describe.each(Object.entries(FORMS))('the %s', (_, form) => {
  const read = (over, decisions = []) => form(proofRecord(over), decisions).replaceAll('`', '').replace(/\s+/g, ' ');

  it('says what a proof covers', () => expect(read()).toContain('A proof covers the tested scenarios only.'));

  it('says when the whole suite was left to CI', () => {
    expect(read({ wholeSuite: 'left_to_ci' })).toContain('The whole suite was not run: the policy leaves it to');
    expect(read()).not.toContain('whole suite was not run');
  });

  it('says whether held-out tests ran', () => {
    expect(read({ heldOut: { state: 'unavailable' } })).toContain('The held-out tests did not run');
    const heldOut = { state: 'ran', digest: DIGEST, passed: 4, failed: 1, skipped: 0, faults: 0 };
    expect(read({ heldOut })).toContain('4 held-out tests pass, 1 fails.');
  });

  it('names the probes and hunks that were not tried', () => {
    const hunk = (line) => ({ what: 'hunk', hunk: { path: 'money.py', line }, why: 'no time was left' });
    const twin = { what: 'twin', test: { file: 'a.py', titles: ['test_a'] }, why: 'its assertion is negated' };
    const text = read({ untried: [twin, hunk(4), hunk(40)] });
    expect(text).toContain('No wrong twin was tried for a.py::test_a. Its assertion is negated.');
    expect(text).toContain('the hunks at money.py:4, money.py:40. No time was left.');
  });

  it('says which isolation was in force', () => {
    expect(read({ isolation: { sandbox: 'none', network: 'host' } })).toContain('without a sandbox');
    expect(read({ isolation: { sandbox: 'bubblewrap', network: 'loopback' } })).toContain(
      'bubblewrap, and tests could reach only loopback',
    );
  });

  it('labels a local answer as local', () => {
    const answered = (via) =>
      read({ findings: [finding({}, { answer: { by: 'reviewer', at: AT, text: 'Up.', via } })] });
    expect(answered('local')).toContain('This decision is local, and does not count on a pull request.');
    expect(answered('comment')).not.toContain('local');
  });

  it('labels what is claimed, observed and decided', () => {
    const answer = { by: 'reviewer', at: AT, text: 'It rounds up.', via: 'comment' };
    const text = read({ findings: [finding({ question: 'Which way?' }, { answer })] }, [accept({ text: answer.text })]);
    const labelOf = (words) =>
      text
        .slice(0, text.indexOf(words))
        .match(/Claimed|Observed|Decided/g)
        .at(-1);
    expect(labelOf('Half a cent rounds up.')).toBe('Claimed');
    expect(labelOf('212 other tests pass')).toBe('Observed');
    expect(labelOf('It rounds up.')).toBe('Decided');
  });
});

it.each(Object.keys(FORMS).filter((name) => name !== 'terminal'))(
  'the %s gives the command for the same proof',
  (name) => {
    const command = (over) => /wasred verify --base \w{40} --head \w{40}.*/.exec(FORMS[name](proofRecord(over), []))[0];
    // The sample's runs were made on the merge base, which the target has left since.
    const line = `wasred verify --base ${TARGET} --head ${HEAD} --onto ${proofRecord().result.base}`;
    expect(command({})).toBe(line);
    const heldOut = { state: 'ran', digest: DIGEST, passed: 4, failed: 0, skipped: 0, faults: 0 };
    expect(command({ heldOut })).toBe(`${line} --held-out FOLDER`);
    const part = (related) => ({ part: { related, files: 1, suitesNotRun: [], suitesRunWhole: [] } });
    expect(command(part(true))).toBe(`${line} --whole-suite related`);
    expect(command(part(false))).toBe(`${line} --whole-suite false`);
  },
);
