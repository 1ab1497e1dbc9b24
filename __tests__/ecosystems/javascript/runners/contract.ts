import { expect, test } from 'vitest';
import { runOver } from '../../../support/javascript.ts';

const ASSERT = "const assert = require('assert');";
const DIALECTS = {
  node: {
    head: `const { describe, it, before: beforeAll, after: afterAll, beforeEach } = require('node:test'); ${ASSERT}`,
    slow: "it('slow', { timeout: 50 }, () => new Promise((resolve) => setTimeout(resolve, 1500)));",
    todo: "it.todo('later', () => assert.fail());",
  },
  vitest: {
    head: `import { describe, it, beforeAll, afterAll, beforeEach } from 'vitest'; ${ASSERT}`,
    slow: "it('slow', () => new Promise(() => {}), 50);",
    todo: "it.todo('later');",
  },
  jest: { head: ASSERT, slow: "it('slow', () => new Promise(() => {}), 50);", todo: "it.todo('later');" },
  jasmine: {
    head: `it.skip = xit; jasmine.getEnv().configure({ forbidDuplicateNames: false }); ${ASSERT}`,
    slow: "it('slow', () => new Promise(() => {}), 50);",
    todo: "it('later');",
  },
  mocha: {
    head: `const [beforeAll, afterAll] = [before, after]; ${ASSERT}`,
    slow: "it('slow', () => new Promise(() => {})).timeout(50);",
    todo: "it('later');",
  },
};

/** What these runners must do alike. `using` gives the options that pick the runner's version. */
export function keepsTheContract(runner, using = () => ({})) {
  const { head, slow, todo } = DIALECTS[runner.name];
  const file = (...lines) => [head, ...lines].join('\n');
  const run = (files, options = {}) => runOver(runner, files, { ...using(), ...options });
  const passes = file("it('passes', () => {});");

  test('tells each kind of outcome, and one broken file hides no other', async () => {
    const { outcomes, failures, faults, trouble } = await run({
      'src/half.js': "exports.half = () => {\n  throw new RangeError('odd');\n};",
      'test/a.test.js': file(
        "describe('outer', () => { describe('inner', () => { it('passes', () => {}); }); });",
        "it('asserts', () => assert.strictEqual(1 + 1, 3));",
        "it('throws', () => require('../src/half.js').half());",
        "it('throws text', () => { throw 'just text'; });",
        "it.skip('skipped', () => {});",
        slow,
        todo,
      ),
      'test/broken.test.js': file("describe('open', () => { it('lost', () => {}); });", "require('./absent.js');"),
      'test/hooks.test.js': file(
        "describe('all', () => { beforeAll(() => { throw new TypeError('no server'); }); it('waits', () => {}); });",
        "describe('each', () => { beforeEach(() => { throw new Error('no row'); }); it('waits', () => {}); });",
        "describe('last', () => { afterAll(() => { throw new Error('no close'); }); it('passes', () => {}); });",
      ),
      'test/no-tests.test.js': file(''),
      'test/z.test.js': passes,
    });
    expect(outcomes).toEqual({
      'test/a.test.js::outer::inner::passes': 'passed',
      'test/a.test.js::asserts': 'thrown',
      'test/a.test.js::throws': 'thrown',
      'test/a.test.js::throws text': 'thrown',
      'test/a.test.js::skipped': 'skipped',
      'test/a.test.js::slow': 'hang',
      'test/a.test.js::later': 'skipped',
      'test/hooks.test.js::all::waits': 'thrown',
      'test/hooks.test.js::each::waits': 'thrown',
      'test/hooks.test.js::last::passes': 'passed',
      'test/z.test.js::passes': 'passed',
    });
    const values =
      runner.name === 'jasmine' ? { message: expect.stringContaining('2 !== 3') } : { expected: '3', actual: '2' };
    expect(failures['test/a.test.js::asserts']).toMatchObject({ type: 'AssertionError', ...values });
    expect(failures['test/a.test.js::throws']).toMatchObject({
      type: 'RangeError',
      message: 'odd',
      frames: [
        { file: 'src/half.js', line: 2 },
        { file: 'test/a.test.js', line: 4 },
      ],
    });
    expect(failures['test/a.test.js::throws text'].message).toContain('just text');
    expect(failures['test/hooks.test.js::all::waits']).toMatchObject({ type: 'TypeError', message: 'no server' });
    expect(trouble).toEqual(['hook test/hooks.test.js', 'load test/broken.test.js']);
    expect(faults.find(({ kind }) => kind === 'load').failure.message).toContain("Cannot find module './absent.js'");
  });

  test('selects by any title, in one command, and reports nothing that it left out', async () => {
    const odd = 'a.*(b) [c] \\ $ | \0 "d"\n::e';
    const { cases, trouble, calls } = await run(
      {
        'test/[id].test.js': file(
          `it(${JSON.stringify(odd)}, () => {});`,
          "it('twice', () => {}); it('twice', () => assert.fail());",
          "it('row[1]', () => {}); it.skip('chosen and skipped', () => {});",
          "describe('group', () => { it('one', () => {}); describe('deep', () => { it('two', () => {}); }); });",
          "describe('other', () => { it('three', () => {}); it('four', () => assert.fail()); });",
          "it('unwanted', () => assert.fail());",
        ),
        'test/elsewhere.test.js': passes,
        'test/helper.js': 'exports.help = 1;',
      },
      {
        tests: [
          ...[[odd], ['twice'], ['row'], ['chosen and skipped'], ['group'], ['other', 'three'], ['no such test']].map(
            (titles) => ['test/[id].test.js', ...titles],
          ),
          ['test/helper.js', 'nothing'],
        ],
      },
    );
    expect(cases.map(({ titles, status }) => [...titles, status])).toEqual([
      [odd, 'passed'],
      ['twice', 'passed'],
      ['twice', 'failed'],
      ['row[1]', 'passed'],
      ['chosen and skipped', 'skipped'],
      ['group', 'one', 'passed'],
      ['group', 'deep', 'two', 'passed'],
      ['other', 'three', 'passed'],
    ]);
    expect(trouble).toEqual([]);
    expect(calls.length).toBeLessThanOrEqual(runner.name === 'node' ? 2 : 1);
  });

  test('takes a whole file beside thousands of titles', async () => {
    const titles = Array.from({ length: 3000 }, (_, index) => `a rather long title, to fill a command line, ${index}`);
    const { cases, outcomes } = await run(
      {
        'test/many.test.js': file(`for (const title of ${JSON.stringify(titles.slice(0, 20))}) it(title, () => {});`),
        'test/whole.test.js': passes,
      },
      { tests: [...titles.map((title) => ['test/many.test.js', title]), ['test/whole.test.js']] },
    );
    expect(cases).toHaveLength(21);
    expect(new Set(Object.values(outcomes))).toEqual(new Set(['passed']));
  });

  test('lists tests without running them or their hooks', async () => {
    const source = file("describe('a', () => { beforeAll(() => process.exit(1)); it('b', () => process.exit(1)); });");
    const { outcomes, trouble } = await run({ 'test/a.test.js': source }, { listOnly: true });
    expect(outcomes).toEqual({ 'test/a.test.js::a::b': 'skipped' });
    expect(trouble).toEqual([]);
  });

  test('never passes a test that ends the process with status 0', async () => {
    const source = file("it('first', () => {});", "it('leaves', () => process.exit(0));", "it('last', () => {});");
    const { outcomes, trouble } = await run({ 'test/a.test.js': source });
    expect(outcomes).toMatchObject({ 'test/a.test.js::first': 'passed', 'test/a.test.js::leaves': 'exit' });
    // Vitest turns the call into an error, and goes on.
    if (runner.name === 'vitest') return;
    expect(outcomes['test/a.test.js::last']).toBeUndefined();
    expect(trouble).toContain('exit test/a.test.js');
  });

  test('gives a fault for a file that ends the process while it loads', async () => {
    const { cases, trouble } = await run({ 'test/a.test.js': file('process.exit(0);', "it('never', () => {});") });
    expect(cases).toEqual([]);
    expect(trouble).toContain('exit test/a.test.js');
  });

  test('names the test that never ends', async () => {
    const loop = "it('loops', () => { require('fs').writeFileSync('looping', ''); for (;;); });";
    const { outcomes, trouble } = await run(
      { 'test/a.test.js': file("it('unwanted', () => {});", loop) },
      { tests: [['test/a.test.js', 'loops']], stopAt: 'looping' },
    );
    expect(outcomes).toEqual({ 'test/a.test.js::loops': 'hang' });
    expect(trouble).toContain('hang test/a.test.js');
  });

  test('reports nothing, and no problem, where there is no test file yet', async () => {
    const { cases, faults } = await run({}, { listOnly: true, suite: { targets: ['test/*.js'] } });
    expect({ cases, faults }).toEqual({ cases: [], faults: [] });
  });

  test('ends although a failed test leaves a timer running', async () => {
    const source = file("it('leaks', () => { setInterval(() => {}, 1000); assert.fail(); });");
    const { outcomes, trouble } = await run({ 'test/a.test.js': source }, { tests: [['test/a.test.js', 'leaks']] });
    expect(outcomes).toEqual({ 'test/a.test.js::leaks': 'thrown' });
    expect(trouble).toEqual([]);
  });
}
