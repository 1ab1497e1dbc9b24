import { expect, test } from 'vitest';
import { verify } from '../support/cli.ts';
import { pullRequest } from '../support/repository.ts';

const HEADER = "const { test } = require('node:test');\nconst assert = require('node:assert');\n";
const asserting = (title, n, half) => `test('${title}', () => assert.equal(require('halves')(${n}), ${half}));\n`;
const halves = (rounding) => `module.exports = (n) => Math.${rounding}(n / 2);\n`;

test('proves a fix in a pnpm workspace, whose packages have installs of their own', async () => {
  const repo = pullRequest(
    {
      '.gitignore': 'node_modules\n',
      'pnpm-workspace.yaml': 'packages:\n  - packages/*\n',
      'package.json': JSON.stringify({ packageManager: 'pnpm@10.18.0', scripts: { test: 'pnpm -r test' } }),
      'packages/halves/package.json': JSON.stringify({ name: 'halves', version: '1.0.0' }),
      'packages/halves/index.js': halves('floor'),
      'packages/app/package.json': JSON.stringify({
        name: 'app',
        scripts: { test: 'node --test' },
        dependencies: { halves: 'workspace:*' },
      }),
      'packages/app/test/a.test.js': HEADER + asserting('even', 4, 2),
    },
    { 'packages/halves/index.js': halves('ceil'), 'packages/app/test/a.test.js': { append: asserting('odd', 3, 2) } },
  );
  expect(await verify(repo)).toMatchObject({ proof: 'proven', noticed: [], red: ['packages/app/test/a.test.js::odd'] });
});

test('installs only the packages that the related suites need, and builds a shared one once on each side', async () => {
  const member = (name, more) => JSON.stringify({ name, version: '1.0.0', scripts: { test: 'node --test' }, ...more });
  const repo = pullRequest(
    {
      '.github/wasred.yml': 'repeat: 1\nnear_misses: 0\nwhole_suite: related\n',
      '.gitignore': 'node_modules\n',
      'pnpm-workspace.yaml': 'packages:\n  - packages/*\n',
      'package.json': JSON.stringify({ packageManager: 'pnpm@10.18.0', scripts: { test: 'pnpm -r test' } }),
      'packages/halves/package.json': member('halves', {
        main: 'dist/index.js',
        scripts: { build: 'mkdir dist && cp index.js dist' },
      }),
      'packages/halves/index.js': halves('floor'),
      'packages/admin/package.json': member('admin', { dependencies: { halves: 'workspace:*' } }),
      'packages/admin/test/a.test.js': HEADER + asserting('even', 4, 2),
      'packages/app/package.json': member('app', { dependencies: { halves: 'workspace:*' } }),
      'packages/app/test/a.test.js': HEADER + asserting('even', 4, 2),
      'packages/far/package.json': member('far', { scripts: { test: 'node --test', postinstall: 'exit 9' } }),
      'packages/far/test/a.test.js': `${HEADER}test('far', () => {});\n`,
    },
    { 'packages/halves/index.js': halves('ceil'), 'packages/app/test/a.test.js': { append: asserting('odd', 3, 2) } },
  );
  expect(await verify(repo)).toMatchObject({
    proof: 'proven',
    part: { suitesNotRun: [expect.stringContaining('far')] },
  });
});
