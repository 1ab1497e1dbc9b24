import assert from 'node:assert/strict';
import { filled, MB, REPAIR, TEST, TEST_FILE, verify, verifyAndKeep } from '../inputs.mjs';
import { hasProof, isProven } from '../outcomes.mjs';

const LANGUAGES = {
  JavaScript: { file: 'rules.js', mark: '//', piece: (at) => `export function f${at}(n) {\n  return n + ${at};\n}\n` },
  Python: { file: 'rules.py', mark: '#', piece: (at) => `def f${at}(n):\n    return n + ${at}\n` },
  Go: {
    file: 'rules.go',
    mark: '//',
    start: 'package rules\n',
    piece: (at) => `func f${at}(n int) int {\n\treturn n + ${at}\n}\n`,
  },
  Rust: { file: 'src/rules.rs', mark: '//', piece: (at) => `pub fn f${at}(n: i32) -> i32 {\n    n + ${at}\n}\n` },
};

/** Only a parser can tell that such a change needs no test. */
function editComment(trial, { file, mark, start, piece }, bytes) {
  const side = (word) => ({ [file]: filled(bytes, piece, { start, end: `${mark} ${word}\n` }) });
  return verify(trial, side('old'), side('new'));
}

async function probesOf(trial, bytes) {
  const text = filled(bytes, LANGUAGES.JavaScript.piece, { start: TEST[TEST_FILE] });
  const run = await verifyAndKeep(trial, {}, { ...REPAIR, [TEST_FILE]: text });
  isProven(run);
  return run.runs().filter(({ purpose }) => purpose.kind === 'probe').length;
}

export const sources = {
  ...Object.fromEntries(
    Object.entries(LANGUAGES).map(([name, language]) => [
      `A comment edited in 2 MB of ${name}`,
      async (trial) => hasProof(await editComment(trial, language, 2 * MB), 'not_applicable'),
    ]),
  ),
  'A comment edited in a source past 2 MB': async (trial) =>
    hasProof(await editComment(trial, LANGUAGES.JavaScript, 2 * MB + 1), 'rejected', 'no_regression_test'),
  async 'A test file of 2 MB'(trial) {
    assert.notEqual(await probesOf(trial, 2 * MB), 0, 'It had no probe.');
    return '`proven`, with a probe';
  },
  async 'A test file past 2 MB'(trial) {
    assert.equal(await probesOf(trial, 2 * MB + 1), 0, 'It had a probe.');
    return '`proven`, with no probe';
  },
};
