import assert from 'node:assert/strict';
import { filled, MB, repository, TEST, TEST_FILE } from '../inputs.mjs';
import { isRefused, printed } from '../outcomes.mjs';

/** The agent is a script that writes the red test, and a fixture that brings its work to `candidateBytes`. */
function reproduce(trial, { reportBytes = 100, candidateBytes = 1000, attempts = 1 }) {
  const report = trial.file(
    'report.md',
    filled(reportBytes, (at) => `Step ${at}: half(3) gives 1.\n`),
  );
  const test = trial.file('test.js', TEST[TEST_FILE]);
  const agent = `cp '${test}' ${TEST_FILE}; head -c ${candidateBytes - TEST[TEST_FILE].length} /dev/zero > test/rows.bin`;
  const options = ['--base', 'main', '--report', report, '--agent', agent, '--attempts', String(attempts), '--json'];
  return trial.cli(repository(trial).dir, ['reproduce', ...options]);
}

function isReproduced(run) {
  const proofs = printed(run).attempts.map(({ proof }) => proof);
  assert.deepEqual(proofs, ['reproduced'], run.stdout);
  return '`reproduced`';
}

export const agents = {
  'A bug report of 1 MB': async (trial) => isReproduced(await reproduce(trial, { reportBytes: MB })),
  'A bug report past 1 MB': async (trial) =>
    isRefused(await reproduce(trial, { reportBytes: MB + 1 }), /limit of 1 MB/),
  'A candidate of 100 MB': async (trial) => isReproduced(await reproduce(trial, { candidateBytes: 100 * MB })),
  async 'A candidate past 100 MB'(trial) {
    const run = await reproduce(trial, { candidateBytes: 100 * MB + 1 });
    assert.equal(run.exitCode, 1, run.stderr);
    assert.match(JSON.stringify(printed(run).attempts), /limit of 100 MB/);
    return 'a failed attempt';
  },
  '1,001 attempts': async (trial) => isRefused(await reproduce(trial, { attempts: 1001 }), /from 1 to 1,?000/),
};
