import { expect, test } from 'vitest';
import { javascript } from '../../src/ecosystems/javascript/index.ts';
import { suggestPolicy } from '../../src/ecosystems/suggestion.ts';
import { treeOf } from '../support/javascript.ts';

const project = (script, source = '') => treeOf({ 'package.json': { scripts: { test: script } }, 'test/a.js': source });

test.each([
  ['eslint . && nyc qunit test/*.js', 'qunit', 'npx qunit test/*.js | npx tap-junit'],
  ['eslint . && karma start', 'karma', 'runner: junit'],
  ['ts-scripts test && size-limit', 'ts-scripts', 'runner: junit'],
])('names the runner of %s, and offers a policy', async (script, runner, line) => {
  expect(await suggestPolicy(project(script))).toEqual({ runner, policy: expect.stringContaining(line) });
});

test('the runner behind a wrapper is the one that the tests import', async () => {
  const suites = await javascript.detect(project('ts-scripts test', "import { it } from 'vitest';"));
  expect(suites).toMatchObject([{ runner: 'vitest', command: ['vitest', 'run'] }]);
});

test.each([
  ['node:test', { runner: 'node', command: ['node', '--test'] }],
  ['tap', { runner: 'tap' }],
])('files that tap starts and that import %s get the runner that shows their tests', async (module, suite) => {
  const suites = await javascript.detect(project('tap test/*.js', `const { test } = require('${module}');`));
  expect(suites).toMatchObject([{ ...suite, targets: ['test/*.js'] }]);
});
