import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { cliPath, verify } from '../support/cli.ts';
import { portOfAService, processesWith } from '../support/host.ts';
import { scratchFolder, writeFiles } from '../support/repository.ts';
import { check, FIX, HEADER, JOINS, policy, slugs, TEST } from '../support/slugs.ts';

/** A fix with a second new test, so that the proof holds only if `body` passes. */
const fixWith = (body, settings) =>
  slugs(
    { ...FIX, 'test/slug.test.js': { append: `${JOINS}\ntest('looks around', async () => {\n  ${body}\n});\n` } },
    policy(`repeat: 1\n${settings}`),
  );

const connects = (port) =>
  `await import('node:net').then((net) => new Promise((done) => net.connect(${port}, '127.0.0.1').on('connect', () => done(true)).on('error', () => done(false))))`;

test('under auto, a suite keeps the services of the host and the temporary folder', async () => {
  const mine = path.join(scratchFolder(), 'mine');
  const body = `assert.ok(${connects(await portOfAService())});\n  fs.writeFileSync(${JSON.stringify(mine)}, '');`;
  expect(await verify(fixWith(body, ''))).toMatchObject({
    proof: 'proven',
    isolation: { sandbox: 'bubblewrap', network: 'host' },
  });
});

test('under required, tests have a loopback of their own, and installs have the network', async () => {
  const port = await portOfAService();
  const own =
    "const server = (await import('node:net')).createServer((s) => s.end()).listen(0, '127.0.0.1');\n  await new Promise((done) => server.on('listening', done));";
  const body = `${own}\n  assert.ok(${connects('server.address().port')});\n  server.close();\n  assert.ok(!(${connects(port)}));`;
  const setup = JSON.stringify(['node', '-e', `net.connect(${port}, '127.0.0.1')`]);
  const result = await verify(fixWith(body, `sandbox: required\nsuites: [{ runner: node, setup: ${setup} }]`));
  expect(result).toMatchObject({ proof: 'proven', isolation: { sandbox: 'bubblewrap', network: 'loopback' } });
});

test('the policy can give the network back', async () => {
  const result = await verify(
    fixWith(`assert.ok(${connects(await portOfAService())});`, 'sandbox: required\nnetwork: true'),
  );
  expect(result).toMatchObject({ proof: 'proven', isolation: { network: 'host' } });
});

test('tests see neither the other side nor the held-out tests, and cannot write to what is trusted', async () => {
  const [out, heldOut, commands] = [scratchFolder(), scratchFolder(), path.join(scratchFolder(), 'env')];
  writeFiles(heldOut, { 'test/unseen.test.js': HEADER + JOINS });
  fs.writeFileSync(commands, '');
  const body = [
    `assert.equal(fs.readdirSync('../..').filter((name) => /^w|^records/.test(name)).length, 1);`,
    `assert.deepEqual(fs.readdirSync(${JSON.stringify(heldOut)}), []);`,
    `assert.throws(() => fs.appendFileSync(${JSON.stringify(cliPath())}, ''));`,
    "assert.throws(() => fs.writeFileSync(process.env.CHECKOUT + '/.git/planted', ''));",
    `try { fs.appendFileSync(${JSON.stringify(commands)}, 'A=1'); } catch {}`,
  ];
  const repo = fixWith(body.join('\n  '), '');
  const result = await verify(repo, ['--out', out, '--held-out', heldOut], {
    env: { CHECKOUT: repo.dir, GITHUB_ENV: commands },
  });
  expect(result.reasons).toEqual([]);
  expect(fs.readFileSync(commands, 'utf8')).toBe('');
});

test('a process that hides from its parent still ends with its run', async () => {
  const seconds = `777${process.pid}`;
  const body = `(await import('node:child_process')).spawn('/bin/sleep', ['${seconds}'], { detached: true, env: {}, stdio: 'ignore' }).unref();`;
  expect(await verify(fixWith(body, ''))).toMatchObject({ proof: 'proven' });
  expect(await processesWith('cmdline', seconds)).toEqual([]);
});

test('required without bubblewrap runs nothing', async () => {
  const bin = scratchFolder();
  for (const name of ['git', 'rm'])
    fs.symlinkSync(execFileSync('which', [name], { encoding: 'utf8' }).trim(), path.join(bin, name));
  const result = await verify(slugs({ ...FIX, ...TEST }, policy('sandbox: required')), [], { env: { PATH: bin } });
  expect(result).toMatchObject({ proof: 'inconclusive', codes: ['setup_failed'], isolation: null });
});

test('a disk that fills up gives an inconclusive result', async () => {
  const small = scratchFolder();
  const fills = check('fills the disk', "for (;;) fs.appendFileSync('ballast', Buffer.alloc(1 << 16));");
  const repo = slugs({ ...FIX, 'test/slug.test.js': { append: fills } }, policy('sandbox: off'));
  const onSmallDisk = [
    '--dev-bind',
    '/',
    '/',
    '--size',
    String(8 << 20),
    '--tmpfs',
    small,
    '--setenv',
    'TMPDIR',
    small,
  ];
  const run = await execa('bwrap', [...onSmallDisk, process.execPath, cliPath(), 'verify', '--json'], {
    cwd: repo.dir,
    reject: false,
  });
  expect(run.exitCode).toBe(3);
  expect(JSON.parse(run.stdout).reasons).toMatchObject([
    { code: 'setup_failed', message: expect.stringContaining('disk is full') },
  ]);
});
