import assert from 'node:assert/strict';
import { awaitsAcceptance, pullRequest } from '../forge.mjs';
import { REPAIR, range, TEST, TEST_FILE } from '../inputs.mjs';

/** Text that takes more bytes than characters, and grows when it is escaped. */
const WIDE = '語<|>`😀';

/** 1,000 tests with long titles and messages, which pass if `half(3)` is `expected`. */
function manyTests(expected) {
  const test = (at) =>
    `test('${at} ${WIDE.repeat(30)}', () => assert.ok(half(3) === ${expected}, '${at}' + '${WIDE}'.repeat(500)));\n`;
  return { ...REPAIR, [TEST_FILE]: TEST[TEST_FILE] + range(1000).map(test).join('') };
}

async function posted(trial, head) {
  const { observe, gate } = await pullRequest(trial, {}, head);
  const { comment, check, status } = await gate({ 'wasred-evidence': await observe() });
  const sizes = {
    comment: [comment.length, 65_536],
    summary: [Buffer.byteLength(check.output.summary), 65_535],
    text: [Buffer.byteLength(check.output.text ?? ''), 65_535],
    annotations: [check.annotations.length, 50],
    status: [status.description.length, 140],
  };
  for (const [name, [size, limit]] of Object.entries(sizes)) assert.ok(size <= limit, `The ${name} has ${size}.`);
  assert.match(comment, /\*\*Next:\*\*/);
  assert.match(comment, /<!-- wasred.ledger/);
  return { comment, status };
}

export const verdicts = {
  'Comment, check run and status for 1,000 long regression tests': async (trial) =>
    `${awaitsAcceptance(await posted(trial, manyTests(2)))}, and cut`,
  async 'Comment, check run and status for 1,000 long failures'(trial) {
    const { comment, status } = await posted(trial, manyTests(0));
    assert.equal(status.state, 'failure');
    assert.match(comment, /fails_after/);
    return '`blocked`, and cut';
  },
};
