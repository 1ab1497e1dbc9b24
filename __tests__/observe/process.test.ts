import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { runProcess } from '../../src/observe/process.ts';
import { limitOf } from '../../src/observe/time-limit.ts';
import { verify, wasred } from '../support/cli.ts';
import { scratchFolder } from '../support/repository.ts';
import { check, FIX, policy, slugs } from '../support/slugs.ts';

const isPosix = process.platform !== 'win32';
const node = (code, more = {}) =>
  runProcess({
    command: [process.execPath, '-e', code],
    cwd: scratchFolder(),
    env: process.env,
    limit: limitOf(200_000),
    ...more,
  });
const eventually = { timeout: 120_000 };

function isAlive(pid) {
  try {
    process.kill(pid, 0);
    // In a container, nothing may be there to reap an orphan.
    return process.platform !== 'linux' || !/\) Z /.test(fs.readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}

describe('a process', () => {
  test.skipIf(!isPosix).each([false, ...(process.platform === 'linux' ? [true] : [])])(
    'leaves no child behind (own session: %s)',
    async (detached) => {
      const { exit, output } = await node(
        `const c = child_process.spawn('sleep', ['500'], { detached: ${detached}, stdio: 'inherit' }); c.unref(); console.log(c.pid)`,
      );
      expect(exit).toEqual({ kind: 'exited', code: 0 });
      await expect.poll(() => isAlive(Number(output)), eventually).toBe(false);
    },
  );

  test('that ignores signals is still stopped at the timeout', async () => {
    const { exit } = await node("process.on('SIGTERM', () => {}); setInterval(() => {}, 1000)", {
      limit: limitOf(500),
    });
    expect(exit).toEqual({ kind: 'timeout' });
  });

  test('that prints without end is stopped, and little of it is kept', async () => {
    const { exit, output } = await node(
      "const b = Buffer.alloc(1 << 20, 'x'); const go = () => process.stdout.write(b, go); go()",
    );
    expect(exit).toEqual({ kind: 'flood' });
    expect(output.length).toBeLessThan(1.2 * 2 ** 20);
  });

  test('that is not there did not start', async () => {
    expect((await node('', { command: ['no-such-program'] })).exit).toMatchObject({ kind: 'not_started' });
  });

  test.each([
    ['an argument that is too long', 'x'.repeat(8 * 2 ** 20), /E2BIG|ENAMETOOLONG/],
    ['a null byte in an argument', 'a\0b', /null bytes/],
  ])('with %s did not start, and says why', async (_, word, cause) => {
    expect((await node('', { args: [word] })).exit).toEqual({
      kind: 'not_started',
      cause: expect.stringMatching(cause),
    });
  });

  test.skipIf(!isPosix)('whose interpreter is not there did not start', async () => {
    const script = path.join(scratchFolder(), 'script');
    fs.writeFileSync(script, '#!/no/such/interpreter\n', { mode: 0o755 });
    const { exit } = await node('', { command: [script] });
    expect(exit).toEqual({ kind: 'not_started', cause: expect.stringContaining('ENOENT') });
  });

  test('gets its input, and may leave it unread', async () => {
    const input = 'x'.repeat(2 ** 21);
    expect((await node('console.log(fs.readFileSync(0).length)', { input })).output.trim()).toBe(`${2 ** 21}`);
    expect((await node('', { input })).exit).toEqual({ kind: 'exited', code: 0 });
  });

  test.skipIf(!isPosix)('gets its arguments as text, even through the shell', async () => {
    const words = ['$(echo a)', '"; echo b', "'", '*'];
    expect((await node('', { command: 'printf "%s\\n"', args: words })).output).toBe(`${words.join('\n')}\n`);
  });
});

describe.skipIf(!isPosix)('wasred verify', () => {
  const waits = check('waits', 'fs.writeFileSync(process.env.PID_FILE, String(process.pid));\n  for (;;);');

  test.each([
    ['SIGINT', 130],
    ['SIGTERM', 143],
    ['SIGKILL', undefined],
  ])('ends the tests and removes the workspaces on %s', async (signal, exitCode) => {
    const [temporary, out, pidFile] = [scratchFolder(), scratchFolder(), path.join(scratchFolder(), 'pid')];
    const repo = slugs({ ...FIX, 'test/slug.test.js': { append: waits } }, policy('sandbox: off'));
    const running = wasred(repo.dir, ['verify', '--json', '--out', out], {
      env: { TMPDIR: temporary, PID_FILE: pidFile },
    });
    const pid = () => Number(fs.existsSync(pidFile) && fs.readFileSync(pidFile, 'utf8'));
    await expect.poll(pid, eventually).toBeGreaterThan(0);
    running.kill(signal);
    const ended = await running;
    expect([ended.exitCode, ended.stdout]).toEqual([exitCode, '']);
    await expect.poll(() => [isAlive(pid()), fs.readdirSync(temporary)], eventually).toEqual([false, []]);
    if (!exitCode) return;
    const replayed = JSON.parse((await wasred(repo.dir, ['replay', out, '--json'])).stdout);
    expect(replayed).toMatchObject({ proof: 'inconclusive', reasons: [{ message: expect.stringContaining(signal) }] });
  });

  test.skipIf(process.platform !== 'linux')('ends a daemon that a test started, when it is killed itself', async () => {
    const pidFile = path.join(scratchFolder(), 'pid');
    const body = `const { spawn } = process.getBuiltinModule('node:child_process');
  fs.writeFileSync(process.env.PID_FILE, String(spawn('sleep', ['300'], { detached: true, stdio: 'ignore' }).pid));
  for (;;);`;
    const repo = slugs({ ...FIX, 'test/slug.test.js': { append: check('detaches', body) } }, policy('sandbox: off'));
    const running = wasred(repo.dir, ['verify', '--json'], { env: { PID_FILE: pidFile } });
    const pid = () => Number(fs.existsSync(pidFile) && fs.readFileSync(pidFile, 'utf8'));
    await expect.poll(pid, eventually).toBeGreaterThan(0);
    expect(isAlive(pid())).toBe(true);
    running.kill('SIGKILL');
    await running;
    await expect.poll(() => isAlive(pid()), eventually).toBe(false);
  });

  test('takes a runner that is killed for a fault of the machine', async () => {
    const dies = check('dies', "if (slug('a  b') !== 'a-b') process.kill(process.ppid, 'SIGKILL');");
    const result = await verify(slugs({ ...FIX, 'test/slug.test.js': { append: dies } }));
    expect(result).toMatchObject({ proof: 'inconclusive', codes: ['no_report'] });
  });
});
