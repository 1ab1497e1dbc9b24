import assert from 'node:assert/strict';
import { MB, policy, REPAIR, testThat, verify, verifyAndKeep } from '../inputs.mjs';
import { hasProof, isProven } from '../outcomes.mjs';

const isInconclusive = (run, code, cause) => hasProof(run, 'inconclusive', code, cause);

/** The sandbox would end every process itself, and so hide one that wasred loses. */
const unconfined = (...lines) => policy('sandbox: off', ...lines);
const DAEMON = "(await import('node:child_process')).spawn('sleep', ['600'], { detached: true, stdio: 'ignore' });";
const HANGS = { ...REPAIR, ...testThat(`${DAEMON} process.on('SIGTERM', () => {}); for (;;);`) };
const DIES = { ...REPAIR, ...testThat(`${DAEMON} if (half(3) !== 2) process.kill(process.ppid, 'SIGKILL');`) };

const PRINTS = `const line = 'x'.repeat(2 ** 16) + '\\n';
  for (let at = 0; at < 2 ** 16; at++) await new Promise((done) => process.stdout.write(line, done));`;

export const commands = {
  'A test that hangs, past `timeout`': async (trial) =>
    isInconclusive(await verify(trial, unconfined('timeout: 2s'), HANGS), 'timeout'),
  'A test that hangs, past `budget`': async (trial) =>
    isInconclusive(await verify(trial, unconfined('budget: 2s'), HANGS), 'budget_exhausted'),
  async 'A command that prints 512 MB'(trial) {
    const noisy = `echo first; yes 'A line of output.' | head -c ${512 * MB - 11}; echo last`;
    const run = await verifyAndKeep(trial, policy(`checks: { noisy: ${JSON.stringify(noisy)} }`));
    isProven(run);
    const log = run.read(run.runs().find(({ purpose }) => purpose.kind === 'check').executions[0].files[0]);
    assert.ok(log.startsWith('first\n') && log.endsWith('last\n'), 'The log lacks its start or its end.');
    assert.ok(Math.abs(log.length - MB) < MB / 8, `The log has ${log.length} bytes.`);
    return '`proven`, 1 MB kept';
  },
  'A test that prints 4 GB': async (trial) =>
    isInconclusive(await verify(trial, {}, { ...REPAIR, ...testThat(PRINTS) }), 'no_report', /512 MB/),
  'A test runner that is killed': async (trial) =>
    isInconclusive(await verify(trial, unconfined(), DIES), 'no_report', /SIGKILL/),
  async 'A full disk'(trial) {
    const fills = { ...REPAIR, ...testThat("for (;;) fs.appendFileSync('ballast', Buffer.alloc(2 ** 16));") };
    const wrapper = ['bwrap', '--dev-bind', '/', '/', '--size', String(8 * MB), '--tmpfs', trial.temporary];
    return isInconclusive(await verify(trial, unconfined(), fills, { wrapper }), 'setup_failed', /disk is full/);
  },
};
