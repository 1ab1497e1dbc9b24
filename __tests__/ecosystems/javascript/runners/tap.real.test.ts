import { describe, expect, test } from 'vitest';
import { runOver } from '../../../support/javascript.ts';
import { tap } from '../../../support/javascript-runners.ts';
import { plantBesideAll } from '../../../syntax/planting.ts';
import { installed } from './installed.ts';
import { readsTestTrees } from './test-tree-cases.ts';

const file = (...lines) => ["const t = require('tap'), { test } = t;", ...lines].join('\n');
const PASSES = "test('passes', (t) => t.end());";
const suite = { command: ['tap'] };

describe.each([
  ['tap@16.3.10', { 'test-ignore': 'left-out', 100: true }],
  ['tap@21.8.0', { exclude: ['test/left-out.js'] }],
])('%s', (version, settings) => {
  const using = installed(version, 'tape@5.12.0');
  const manifest = JSON.stringify({ tap: { ...settings, bail: true, snapshot: true } });
  const run = (files, options = {}) =>
    runOver(tap, { 'package.json': manifest, ...files }, { ...using(), suite, links: ['tape'], ...options });

  readsTestTrees('tap', run, file);

  test('reads assertions outside any test, hooks, snapshots and the tests of tape', async () => {
    const { outcomes, failures, trouble } = await run({
      'test/top-passes.js': file('t.equal(1, 1);', PASSES),
      'test/top-fails.js': file('t.pass();', "t.equal('3', 3);"),
      'test/top-exits.js': file('t.pass();', 'process.exit(0);'),
      'test/top-plans.js': file('t.plan(2);', 't.pass();'),
      'test/hook.js': file("t.beforeEach(() => { throw new Error('no server'); });", PASSES),
      'test/other.js': file(
        "test('new snapshot', async (t) => t.matchSnapshot(1));",
        "test('resolves', (t) => t.rejects(Promise.resolve()));",
        "test('tears down', async (t) => t.teardown(() => { throw new Error('no close'); }));",
      ),
      'test/late.js': file(PASSES, "throw new Error('broken');"),
      'test/tape.js': "require('tape')('of tape', (t) => { t.equal(1, 2); t.end(); });",
    });
    expect(outcomes).toEqual({
      'test/top-passes.js::(top level)': 'passed',
      'test/top-passes.js::passes': 'passed',
      'test/top-fails.js::(top level)': 'thrown',
      'test/top-exits.js::(top level)': 'exit',
      'test/top-plans.js::(top level)': 'thrown',
      'test/hook.js::passes': 'thrown',
      'test/other.js::new snapshot': 'thrown',
      'test/other.js::resolves': 'thrown',
      'test/other.js::tears down': 'thrown',
      'test/late.js::passes': 'passed',
      'test/tape.js::of tape': 'thrown',
    });
    expect(trouble).toEqual(['exit test/top-exits.js', 'load test/late.js']);
    expect(failures['test/top-fails.js::(top level)']).toMatchObject({ actual: "'3'", expected: '3' });
    expect(failures['test/other.js::resolves'].frames[0]).toEqual({ file: 'test/other.js', line: 3 });
    expect(Object.keys(failures).filter((id) => failures[id]?.inHook)).toEqual([
      'test/hook.js::passes',
      'test/other.js::tears down',
    ]);
  });

  test('runs canaries beside assertions that are outside any test', async () => {
    const files = {
      'src/one.js': '',
      'test/a.js': "const t = require('tap');\nrequire('../src/one.js');\nt.equal(1, 1);",
    };
    const { fates } = await plantBesideAll('tap', (all) => run(all), files);
    expect(await fates()).toMatchObject({ notFailed: [], broken: [] });
    const deadens = `for (let owner = require('tap').Test.prototype; owner; owner = Object.getPrototypeOf(owner))
      if (Object.hasOwn(owner, 'fail')) owner.fail = function () { return this.pass(); };`;
    expect(await fates({ 'src/one.js': deadens })).toMatchObject({ canariesPassed: ['(top level)'] });
  });

  test('never runs a file that the settings leave out', async () => {
    const files = { 'test/left-out.js': file(PASSES), 'test/a.js': file(PASSES) };
    expect(await run(files, { tests: [['test/left-out.js']] })).toMatchObject({ cases: [], faults: [] });
    expect(await run({})).toMatchObject({ cases: [], faults: [] });
  });
});

describe('tap@12.7.0', () => {
  const using = installed('tap@12.7.0');

  test('is refused, with the version that is needed', async () => {
    const report = await runOver(
      tap,
      { 'test/a.js': file(PASSES) },
      { ...using(), suite: { ...suite, targets: ['test'] } },
    );
    expect(report).toMatchObject({ problem: expect.stringContaining('has tap 12, and wasred needs'), bySetup: true });
  });
});
