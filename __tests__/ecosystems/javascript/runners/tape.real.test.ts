import { describe, expect, test } from 'vitest';
import { runOver } from '../../../support/javascript.ts';
import { tape } from '../../../support/javascript-runners.ts';
import { installed } from './installed.ts';
import { readsTestTrees } from './test-tree-cases.ts';

const file = (...lines) => ["const test = require('tape');", ...lines].join('\n');
const passes = (title) => `test('${title}', (t) => t.end());`;

describe.each(['tape@4.17.0', 'tape@5.12.0'])('%s', (version) => {
  const using = installed(version, 'esm@3.2.25');
  const run = (files, options = {}) =>
    runOver(tape, files, { ...using(), suite: { command: ['tape'], targets: ['test/*.js'] }, ...options });

  readsTestTrees('tape', run, file);

  test('puts a test down to its own file, behind an index and a helper', async () => {
    const files = {
      'test/index.js': "require('./a.js'); require('./b.js');",
      'test/helper.js': file('module.exports = (title) => test(title, (t) => t.end());'),
      'test/a.js': file(passes('own')),
      'test/b.js': "require('./helper.js')('made');",
    };
    const suite = { command: ['node'], targets: ['test/index.js'] };
    const whole = await run(files, { suite });
    expect([whole.outcomes, whole.trouble]).toEqual([{ 'test/a.js::own': 'passed', 'test/b.js::made': 'passed' }, []]);
    const broken = await run({ ...files, 'test/b.js': "require('./absent.js');" }, { suite });
    expect(broken.cases).toEqual([]);
    expect(broken.trouble).toContain('load null');
  });

  test('sees the tests that the esm package loads', async () => {
    const files = { 'test/index.js': "import './a.js';", 'test/a.js': `import test from 'tape';\n${passes('own')}` };
    const suite = { command: ['node', '-r', 'esm'], targets: ['test/index.js'] };
    const { outcomes, trouble } = await run(files, { suite, links: ['esm'] });
    expect([outcomes, trouble]).toEqual([{ 'test/a.js::own': 'passed' }, []]);
  });

  test('reports nothing, and no problem, where there is no test file yet', async () => {
    expect(await run({})).toMatchObject({ cases: [], faults: [] });
  });

  test('reports none of the tests that `only` hides', async () => {
    const source = file(passes('first'), "test.only('chosen', (t) => t.end());", passes('last'));
    const { outcomes, trouble } = await run({ 'test/a.js': source, 'test/b.js': file(passes('other')) });
    expect([outcomes, trouble]).toEqual([{ 'test/a.js::chosen': 'passed' }, []]);
  });

  test.runIf(version.startsWith('tape@5'))('reads ES modules and rejected promises', async () => {
    const { failures, trouble } = await run({
      'package.json': '{ "type": "module" }',
      'test/a.js': "import { absent } from 'node:fs';",
      'test/b.js': "import test from 'tape';\ntest('rejects', async () => null.size);",
    });
    expect(failures).toMatchObject({ 'test/b.js::rejects': { type: 'TypeError', frames: [{ line: 2 }] } });
    expect(trouble).toEqual(['load test/a.js']);
  });
});
