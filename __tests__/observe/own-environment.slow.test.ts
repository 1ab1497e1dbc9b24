import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { verify } from '../support/cli.ts';
import { pullRequest } from '../support/repository.ts';

test.skipIf(process.platform !== 'linux')(
  "without the sandbox, no process of wasred's shows the job's token",
  async () => {
    const [token, plain] = [randomUUID(), randomUUID()];
    const looks = `const fs = require('node:fs'), assert = require('node:assert');
    const read = (file) => { try { return fs.readFileSync(file, 'latin1'); } catch { return ''; } };
    const parentOf = (pid) => read('/proc/' + pid + '/status').match(/PPid:\\s+(\\d+)/)?.[1];
    const childrenOf = (pid) => read('/proc/' + pid + '/task/' + pid + '/children').split(' ').filter(Boolean);
    let wasred = process.pid;
    while (!read('/proc/' + wasred + '/cmdline').includes('cli.js')) wasred = parentOf(wasred);
    const shown = [wasred, ...childrenOf(wasred)].map((pid) => read('/proc/' + pid + '/environ'));
    require('node:test')('is 2', () => {
      assert.ok(shown[0].includes('${plain}') && shown.length > 1);
      assert.ok(!shown.join().includes('${token}'));
      assert.equal(require('../value.js'), 2);
    });`;
    const repo = pullRequest(
      {
        '.github/wasred.yml': 'sandbox: "off"\nrepeat: 1\nnear_misses: 0',
        'package.json': '{"scripts":{"test":"node --test"}}',
        'value.js': 'module.exports = 1;',
      },
      { 'value.js': 'module.exports = 2;', 'test/value.test.js': looks },
    );
    const env = { INPUT_TOKEN: token, COPY: `Bearer ${token}`, PLAIN: plain };
    expect(await verify(repo, [], { env })).toMatchObject({ proof: 'proven' });
  },
);
