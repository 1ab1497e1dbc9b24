import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { FIX, MB, policy, REFS, REPAIR, repository, testThat, verify, verifyAndKeep } from '../inputs.mjs';
import { hasProof, isProven } from '../outcomes.mjs';
import { Skip } from '../trial.mjs';

const isInconclusive = (run, code, cause) => hasProof(run, 'inconclusive', code, cause);

/** The sandbox would end every process itself, and so hide one that wasred loses. */
const unconfined = (...lines) => policy('sandbox: off', ...lines);
const DAEMON =
  "(await import('node:child_process')).spawn('sleep', ['600'], { detached: true, stdio: 'ignore' }).unref();";
const DIES = { ...REPAIR, ...testThat(`${DAEMON} if (half(3) !== 2) process.kill(process.ppid, 'SIGKILL');`) };

/** After the repair it leaves a daemon, runs `first`, and then spins, deaf to SIGTERM. */
const hanging = (first = '') => ({
  ...REPAIR,
  ...testThat(`if (half(3) === 2) { ${DAEMON} process.on('SIGTERM', () => {}); ${first} for (;;); }`),
});

function interrupted(trial, signal) {
  const mark = path.join(trial.folder(), 'hangs');
  const head = hanging(`fs.writeFileSync(${JSON.stringify(mark)}, '');`);
  return verify(trial, unconfined(), head, { interrupt: { signal, when: () => fs.existsSync(mark) } });
}

/** A file system in memory that only the wrapped program sees. */
const withSmallDisk = (folder, bytes) => ['bwrap', '--dev-bind', '/', '/', '--size', String(bytes), '--tmpfs', folder];

function needsSmallDisk(trial) {
  const [program, ...args] = withSmallDisk(trial.temporary, MB);
  if (spawnSync(program, [...args, 'true']).status !== 0) throw new Skip('it needs a working bubblewrap, 0.7 or later');
}

const PRINTS = `const line = 'x'.repeat(2 ** 16) + '\\n';
  for (let at = 0; at < 2 ** 16; at++) await new Promise((done) => process.stdout.write(line, done));`;

export const commands = {
  'A test that hangs, past `timeout`': async (trial) =>
    isInconclusive(await verify(trial, unconfined('timeout: 5s'), hanging()), 'timeout'),
  'A test that hangs, past `budget`': async (trial) =>
    isInconclusive(await verify(trial, unconfined('budget: 5s'), hanging()), 'budget_exhausted'),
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
  async 'SIGTERM to wasred, while a test hangs'(trial) {
    const { exitCode, stdout } = await interrupted(trial, 'SIGTERM');
    assert.deepEqual([exitCode, stdout], [143, '']);
    return 'exit 143';
  },
  async 'SIGKILL to wasred, while a test hangs'(trial) {
    const { signal, stdout } = await interrupted(trial, 'SIGKILL');
    assert.deepEqual([signal, stdout], ['SIGKILL', '']);
    return 'no result';
  },
  async 'A test that fills the disk'(trial) {
    needsSmallDisk(trial);
    const fills = { ...REPAIR, ...testThat("for (;;) fs.appendFileSync('ballast', Buffer.alloc(2 ** 16));") };
    const wrapper = withSmallDisk(trial.temporary, 8 * MB);
    return isInconclusive(await verify(trial, unconfined(), fills, { wrapper }), 'setup_failed', /disk is full/);
  },
  async 'A checkout that fills the disk'(trial) {
    needsSmallDisk(trial);
    const base = { ...unconfined(), 'ballast.csv': 'x'.repeat(2 * MB) };
    const wrapper = withSmallDisk(trial.temporary, MB);
    return isInconclusive(await verify(trial, base, FIX, { wrapper }), 'setup_failed', /disk is full/);
  },
  async 'A bundle that fills its disk'(trial) {
    needsSmallDisk(trial);
    const disk = trial.folder();
    const args = ['verify', ...REFS, '--out', path.join(disk, 'bundle')];
    const run = await trial.cli(repository(trial, unconfined()).dir, args, { wrapper: withSmallDisk(disk, 8192) });
    assert.equal(run.exitCode, 3, run.stderr);
    assert.match(run.stdout + run.stderr, /disk is full/);
    return 'exit 3';
  },
};
