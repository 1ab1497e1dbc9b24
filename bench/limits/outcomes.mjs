// Each check throws unless a run ended as it says, and gives the outcome in words.
import assert from 'node:assert/strict';

const EXIT_CODES = { proven: 0, not_applicable: 0, reproduced: 1, rejected: 1, inconclusive: 3 };

const ending = ({ exitCode, stderr }) => `It exited with ${exitCode}: ${stderr.slice(-1000)}`;

export function printed(run) {
  assert.ok(run.stdout, ending(run));
  return JSON.parse(run.stdout);
}

/** `cause` tells the reason that a limit gives from the same reason for a mistake in the case's input. */
export function hasProof(run, expected, code, cause = /./) {
  const { proof, reasons } = printed(run);
  const codes = [...new Set(reasons.map((reason) => reason.code))];
  const got = `It gave ${proof}: ${JSON.stringify(reasons)}`;
  assert.deepEqual([proof, codes, run.exitCode], [expected, code ? [code] : [], EXIT_CODES[expected]], got);
  if (code) assert.match(reasons[0].message, cause);
  return `\`${code ?? proof}\``;
}

export const isProven = (run) => hasProof(run, 'proven');

export function isRefused(run, cause) {
  assert.equal(run.exitCode, 2, ending(run));
  assert.match(run.stderr, cause);
  return 'exit 2';
}
