import { expect, test } from 'vitest';
import { verify } from '../support/cli.ts';
import { pullRequest } from '../support/repository.ts';

const checking = (...rows) => ({
  'test/half.test.js': [
    "const check = (n, half) => require('node:test')('halves', () => require('assert').equal(require('../half')(n), half));",
    ...rows.map((row) => `check(${row});`),
  ].join('\n'),
});

test.each([
  ['is corrected, behind a new one', 'proven', ['2, 1', '5, 3', '3, 2', '4, 2', '6, 3']],
  ['gives way to one that passes anyway, far from the red one', 'rejected', ['2, 1', '6, 3', '4, 2', '8, 4', '5, 3']],
])('of tests that share a title, one that the repair breaks %s: %s', async (_, proof, rows) => {
  const repo = pullRequest(
    {
      '.github/wasred.yml': 'near_misses: 0\nrepeat: 2',
      'package.json': JSON.stringify({ scripts: { test: 'node --test' } }),
      'half.js': 'module.exports = (n) => Math.floor(n / 2);',
      ...checking('2, 1', '3, 1', '4, 2'),
    },
    { 'half.js': 'module.exports = (n) => Math.ceil(n / 2);', ...checking(...rows) },
  );
  expect(await verify(repo)).toMatchObject({ proof, codes: proof === 'proven' ? [] : ['regression'] });
});
