import os from 'node:os';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { verifyWithRuns } from '../support/cli.ts';
import { portOfAService, service } from '../support/host.ts';
import { scratchFolder } from '../support/repository.ts';
import { FIX, HEADER, policy, slugs, TEST } from '../support/slugs.ts';

const ROWS = "for (const unit of UNITS) test('knows ' + unit, () => {});\n";

/** The repair empties the table that a file makes its tests from. `body` is that file's code. */
async function prove(body, head = { 'lib/units.js': "export const UNITS = ['kg'].slice(1);\n" }) {
  const base = {
    ...policy('near_misses: 0\nrepeat: 2'),
    'lib/units.js': "export const UNITS = ['kg'];\n",
    'test/units.test.js': `${HEADER}import net from 'node:net';\nimport { UNITS } from '../lib/units.js';\n${body}`,
  };
  const { runs, ...result } = await verifyWithRuns(slugs({ ...FIX, ...TEST, ...head }, base));
  expect(runs.map(({ id }) => id)).toEqual(runs.map((_, at) => at + 1));
  const [[listing, ...more], [repeat]] = ['listing', 'repeat'].map((kind) =>
    runs.filter(({ purpose }) => purpose.kind === kind),
  );
  expect(more).toEqual([]);
  const wasBeside = listing.executions[0].startedAt < repeat.executions[0].startedAt;
  return { outcome: [result.proof, ...result.codes].join(' '), wasBeside };
}

const connects = (address) =>
  `await new Promise((done) => net.connect(${JSON.stringify(address)}).on('connect', () => done(true)).on('error', () => done(false)))`;

describe.skipIf(os.availableParallelism() < 2)('the listing beside the suite', () => {
  test('shows the tests that the repair makes vanish', async () => {
    expect(await prove(ROWS)).toEqual({ outcome: 'rejected test_removed', wasBeside: true });
  });

  test('takes no port from the suite', async () => {
    const server = await service(0, '127.0.0.1');
    const { port } = server.address();
    await new Promise((resolve) => server.close(resolve));
    const holdsPort = `const server = net.createServer().listen(${port}, '127.0.0.1');
await new Promise((done) => setTimeout(done, 1000));
server.close();\n`;
    expect(await prove(holdsPort + ROWS, {})).toEqual({ outcome: 'proven', wasBeside: true });
  });

  test.each([
    ['a port', async () => connects({ host: '127.0.0.1', port: await portOfAService() })],
    ['a socket file', async () => connects((await service(path.join(scratchFolder(), 'db'))).address())],
  ])('is made again if it looks for %s, so that no test which needs it vanishes unseen', async (_, condition) => {
    const body = `if (${await condition()}) ${ROWS}`;
    expect(await prove(body)).toEqual({ outcome: 'rejected test_removed', wasBeside: false });
  });

  test('cannot write outside its side, and is made again if it lacks a test of the head for that', async () => {
    const file = JSON.stringify(path.join(scratchFolder(), 'mine'));
    const writes = `await fs.promises.writeFile(${file}, '').then(() => true, () => false)`;
    const body = `if (${writes}) {\n  test('is there', () => {});\n  ${ROWS}}\n`;
    expect(await prove(body)).toEqual({ outcome: 'rejected test_removed', wasBeside: false });
  });

  test('is given up if it waits for a service', async () => {
    const address = { host: '127.0.0.1', port: await portOfAService() };
    const waits = `while (!(${connects(address)})) await new Promise((done) => setTimeout(done, 100));\n`;
    expect(await prove(waits + ROWS)).toEqual({ outcome: 'rejected test_removed', wasBeside: false });
  });
});
