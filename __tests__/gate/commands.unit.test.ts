import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseCommands } from '../../src/gate/commands.ts';

const DIGEST = '0123456789abcdef0123456789abcdef';
const accept = (text = '', digest = null) => ({ kind: 'accept', digest, text });

describe('a command counts', () => {
  test.each([
    ['alone', '/accept', accept()],
    ['in capitals, with spaces and CRLF', '/ACCEPT  \r\n', accept()],
    ['with a full stop', '/accept.', accept()],
    ['after a byte order mark', '\ufeff/accept', accept()],
    ['after prose', 'Looks right.\n/accept', accept()],
    ['after a quote and a blank line', '> Is it right?\n\n/accept', accept()],
    ['after a closed fence', '```\ncode\n```\n/accept', accept()],
    ['after a hidden one', '<!--\n/revoke\n-->\n\n/accept', accept()],
    ['after a closed fold', '<details>\n\nLog\n\n</details>\n\n/accept', accept()],
    ['with a command word in its answer', '/accept Do not /revoke it', accept('Do not /revoke it')],
    ['above a rule', '/accept\n---', accept()],
    ['with a digest', `/accept ${DIGEST.toUpperCase()}`, accept('', DIGEST)],
    ['with a digest in backticks', `/accept \`${DIGEST}\` Fine`, accept('Fine', DIGEST)],
    ['with a whole digest', `/accept ${DIGEST}${DIGEST}`, accept('', DIGEST + DIGEST)],
    ['with an answer', '/accept Raise `Conflict`, *not* a_b_c.', accept('Raise `Conflict`, *not* a_b_c.')],
    ['with an answer below it', '/accept\n\nRaise Conflict.\nAlways.', accept('Raise Conflict.\nAlways.')],
    ['with a word made of hex digits', '/accept defaced ids are kept', accept('defaced ids are kept')],
    ['as a waiver', '/Waive TEST_REMOVED: it moved', { kind: 'waive', reason: 'test_removed', text: 'it moved' }],
    ['as a revocation', '/revoke too soon', { kind: 'revoke', text: 'too soon' }],
  ])('%s', (_, body, command) => {
    expect(parseCommands(body)).toEqual([command]);
  });

  test.each([
    ['a quote', '/accept\r\n\r\nOn Tue, 3 Mar 2026 at 10:00, bot <a@b.test> wrote:\r\n\r\n> /revoke\r\n'],
    ['a wrapped attribution', '/accept\n\nOn Tue, 3 Mar 2026, github-actions[bot] <\na@b.test> wrote:\n> /revoke'],
    ['another language', '/accept\n\nAm 03.03.2026 um 10:00 schrieb bot:\n> /revoke'],
    ['a signature', '/accept\n-- \nThe build team'],
    ['a phone', '/accept\n\nSent from my iPhone'],
    ['a mail app', '/accept\n\nGet Outlook for iOS'],
    ['an unquoted original', '/accept\n\n-----Original Message-----\nTo: x\n\n/revoke'],
    ['a header block', `/accept\n\n${'_'.repeat(32)}\nFrom: bot <a@b.test>\n\n/revoke`],
  ])('in a mail with %s, which is no part of the answer', (_, body) => {
    expect(parseCommands(body)).toEqual([accept()]);
  });

  test.each([
    ['', null],
    [`${DIGEST} `, DIGEST],
  ])('as one line with waivers, after /accept %s', (given, digest) => {
    expect(parseCommands(`/accept ${given}/waive flaky,regression It is known.`)).toEqual([
      { kind: 'waive', reason: 'flaky', text: 'It is known.' },
      { kind: 'waive', reason: 'regression', text: 'It is known.' },
      accept('', digest),
    ]);
  });

  test('several times in one comment', () => {
    expect(parseCommands('/waive flaky known\n/accept').map(({ kind, text }) => [kind, text])).toEqual([
      ['waive', 'known'],
      ['accept', ''],
    ]);
  });
});

test.each([
  '> /accept',
  '> Should I\n/accept',
  '```\n/accept\n```',
  '~~~\n/accept',
  '````\n```\n/accept\n````',
  '    /accept',
  '\t/accept',
  '`/accept`',
  'Type `this:\n/accept` there',
  '<!--\n/accept\n-->',
  'Hidden <!--\n/accept\n--> here',
  '<pre>\n\n/accept\n</pre>',
  '<blockquote>\n\n/accept\n\n</blockquote>',
  'See <code>\n/accept</code>',
  '> <!--\n\n/accept\n\n-->',
  '- <!--\n\n/accept',
  '<div><!--\n\n/accept',
  '<div title="\n\n/accept\n\n"></div>',
  '<details>\n\n/accept\n\n</details>',
  '<template>\n\n/accept',
  '[a](b "\n/accept\n")',
  '<!--\n/accept\n-- \n-->',
  '![\n/accept\n](a.png)',
  '[^1]: a\n/accept',
  '> <!--\n\n/accept\ue0000\ue001',
  '- /accept',
  '# /accept',
  '\\/accept',
  '&#47;accept',
  '**/accept**',
  'Please /accept',
  '/accepted',
  '/accept-all',
  '/accept?',
  '/accept/this/path',
])('%j is no command', (body) => {
  expect(parseCommands(body)).toEqual([]);
});

test.each([
  [`/accept ${DIGEST.slice(0, 12)}`, '32 hex digits'],
  [`/accept ${DIGEST.slice(0, 31)}z`, '32 hex digits'],
  ['/waive flaky', 'say why'],
  ['/waive everything please', 'name a reason'],
  ['/waive flaky,everything please', 'name a reason'],
  ['/waive', 'name a reason'],
])('%j is refused with the remedy', (body, remedy) => {
  expect(parseCommands(body)).toEqual([{ kind: 'malformed', why: expect.stringContaining(remedy) }]);
});

test('no text gives a command once it is quoted or fenced', () => {
  const piece = fc.constantFrom('/accept', '/revoke', '\n', '\r\n', '```', '~~~', '>', ' ', '-->', '<pre>', '`', 'a');
  const quiet = fc.property(fc.array(piece, { maxLength: 20 }), (pieces) => {
    const text = pieces.join('');
    const fence = '`'.repeat(70);
    expect(
      parseCommands(
        text
          .split(/\r?\n/)
          .map((line) => `> ${line}`)
          .join('\n'),
      ),
    ).toEqual([]);
    expect(parseCommands(`${fence}\n${text}\n${fence}`)).toEqual([]);
  });
  fc.assert(quiet, { seed: 1, numRuns: 500 });
});

test('a comment of the greatest length gives a bounded number of bounded commands', () => {
  expect(parseCommands('/accept\n'.repeat(8000))).toHaveLength(30);
  expect(parseCommands(`/accept ${'word '.repeat(13_000)}`)[0].text).toHaveLength(1000);
});
