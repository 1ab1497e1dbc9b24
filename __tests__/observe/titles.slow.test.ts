import { expect, test } from 'vitest';
import { verify } from '../support/cli.ts';
import { pullRequest } from '../support/repository.ts';

test.each([
  ['its own folder', '__dirname'],
  ['the temporary folder', "require('os').tmpdir()"],
])('a test whose title holds the path of %s is found again for its repeats', async (_, folder) => {
  const repo = pullRequest(
    {
      '.github/wasred.yml': 'near_misses: 0\nrepeat: 2',
      'package.json': JSON.stringify({ scripts: { test: 'node --test' } }),
      'count.js': 'module.exports = 1;',
    },
    {
      'count.js': 'module.exports = 2;',
      'test/count.test.js': `require('node:test')('counts in ' + ${folder}, () => require('assert').equal(require('../count'), 2));`,
    },
  );
  expect(await verify(repo)).toMatchObject({ proof: 'proven', codes: [] });
});
