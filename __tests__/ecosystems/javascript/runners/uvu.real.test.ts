import { describe, expect, test } from 'vitest';
import { verify } from '../../../support/cli.ts';
import { runOver } from '../../../support/javascript.ts';
import { uvu } from '../../../support/javascript-runners.ts';
import { pullRequest } from '../../../support/repository.ts';
import { installed } from './installed.ts';

const file = (...lines) =>
  ["const { suite, test } = require('uvu'), assert = require('uvu/assert');", ...lines, 'test.run();'].join('\n');

describe.each(['uvu@0.5.1', 'uvu@0.5.6'])('%s', (version) => {
  const using = installed(version);
  const run = (files, options = {}) => runOver(uvu, files, { ...using(), ...options });
  const withHook = (hook) =>
    `{ const s = suite('${hook}'); s.${hook}(() => { throw new TypeError('no'); }); s('a', () => {}); s('b', () => {}); s.run(); }`;

  test('tells each kind of outcome, and neither a broken file nor a hook hides a test', async () => {
    const { outcomes, failures, trouble } = await run({
      'test/a.js': file(
        "test('differs', () => assert.is(1 + 1, 3));",
        "test('throws text', () => { throw 'just text'; }); test('passes', () => {});",
      ),
      'test/broken.js': `${file("test('lost', () => {});")}\nrequire('./absent.js');`,
      'test/hooks.js': file(...['before', 'before.each', 'after.each', 'after'].map(withHook)),
      'test/z.mjs': "import { test } from 'uvu'; test('hidden', () => {}); test.only('chosen', () => {}); test.run();",
    });
    const both = (hook, outcome) => ({
      [`test/hooks.js::a[${hook}]`]: outcome,
      [`test/hooks.js::b[${hook}]`]: outcome,
    });
    expect(outcomes).toEqual({
      'test/a.js::differs': 'thrown',
      'test/a.js::throws text': 'thrown',
      'test/a.js::passes': 'passed',
      ...both('before', 'thrown'),
      ...both('before.each', 'thrown'),
      ...both('after.each', 'thrown'),
      ...both('after', 'passed'),
      'test/z.mjs::chosen': 'passed',
    });
    expect(trouble).toEqual(['hook test/hooks.js', 'load test/broken.js']);
    expect(failures['test/a.js::differs']).toMatchObject({ actual: '2', expected: '3', frames: [{ line: 2 }] });
    expect(failures['test/hooks.js::a[before]']).toMatchObject({ type: 'TypeError', inHook: true });
  });

  test('selects and lists without the hooks of other suites', async () => {
    const files = {
      'test/a.js': file("const s = suite('s'); s('one', () => {}); s('two', () => {}); s.run();"),
      'test/b.js': file("test.before(() => process.exit(1)); test('other', () => {});"),
    };
    const chosen = await run(files, { tests: [['test/a.js', 'two']] });
    expect([chosen.outcomes, chosen.trouble]).toEqual([{ 'test/a.js::two[s]': 'passed' }, []]);
    const listed = await run(files, { tests: [['test/b.js']], listOnly: true });
    expect([listed.outcomes, listed.trouble]).toEqual([{ 'test/b.js::other': 'skipped' }, []]);
  });

  test.each([
    ['process.exit(0)', 'exit'],
    ['new Promise(() => {})', 'hang'],
  ])('never passes a test that ends in %s, nor one after it', async (body, kind) => {
    const { outcomes, trouble } = await run({
      'test/a.js': file(`test('ends', () => ${body}); test('last', () => {});`),
    });
    expect(outcomes).toEqual({ 'test/a.js::ends': kind });
    expect(trouble).toContain('exit test/a.js');
  });

  test('reports nothing, and no problem, where there is no test folder yet', async () => {
    expect(await run({}, { suite: { targets: ['test'] } })).toMatchObject({ cases: [], faults: [] });
  });
});

describe('uvu@0.3.5', () => {
  const using = installed('uvu@0.3.5');

  test('is named as too old', async () => {
    const { problem } = await runOver(uvu, { 'test/a.js': file("test('passes', () => {});") }, using());
    expect(problem).toContain('The project has uvu 0.3, and wasred needs 0.5 or later');
  });
});

describe('a project', () => {
  const share = (divisor) => `exports.share = (sum, people) => sum / ${divisor};\n`;
  const tests = (...lines) =>
    file("const cart = require('../cart.js');", "const shares = suite('shares');", ...lines, 'shares.run();');
  const OLD = "shares('halves', () => {\n  assert.is(cart.share(4, 2), 2);\n});";
  const NEW = "shares('takes nobody', () => {\n  assert.is(cart.share(4, 0), 4);\n});";
  const BASE = {
    'package.json': JSON.stringify({ scripts: { test: 'uvu test' }, devDependencies: { uvu: '0.5.6' } }),
    'cart.js': share('people'),
    'test/cart.js': tests(OLD),
  };

  test('gets its fix proven', async () => {
    const result = await verify(
      pullRequest(BASE, { 'cart.js': share('(people || 1)'), 'test/cart.js': tests(OLD, NEW) }),
    );
    expect(result).toMatchObject({
      proof: 'proven',
      red: ['test/cart.js::takes nobody[shares]'],
      others: { passed: 1 },
    });
  });

  test('is caught when its repair disarms an assertion', async () => {
    const repair = `${share('people')}require('uvu/assert').is = () => {};\n`;
    const { codes } = await verify(pullRequest(BASE, { 'cart.js': repair, 'test/cart.js': tests(OLD, NEW) }));
    expect(codes).toContain('harness_tampered');
  });
});
