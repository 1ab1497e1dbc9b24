import { describe, expect, test } from 'vitest';
import { runOver } from '../../../support/javascript.ts';
import { ava } from '../../../support/javascript-runners.ts';
import { installed } from './installed.ts';

const file = (...lines) => ["import test from 'ava';", ...lines].join('\n');
const PASSES = "test('passes', (t) => t.pass());";

describe.each([
  ['ava@4.3.3', { workerThreads: false }],
  ['ava@5.3.1', { workerThreads: true }],
  ['ava@6.0.1', { workerThreads: true }],
  ['ava@6.4.1', { workerThreads: false }],
  ['ava@8.6.0', { workerThreads: true }],
])('%s with %o', (version, settings) => {
  const using = installed(version);
  const node = version.startsWith('ava@8') ? process.env.WASRED_NODE24 : undefined;
  const manifest = JSON.stringify({ type: 'module', ava: { ...settings, failFast: true, files: ['test/*.js'] } });
  const run = (files, options = {}) =>
    runOver(ava, { 'package.json': manifest, ...files }, { ...using(), node, ...options });

  test('tells each kind of outcome, and one broken file hides no other', async () => {
    const { outcomes, failures, trouble } = await run({
      'src/half.js': "export const half = () => {\n  throw new RangeError('odd');\n};",
      'test/a.js': file(
        "test.serial('asserts', (t) => t.is(1 + 1, 3));",
        "import { half } from '../src/half.js'; test('throws', () => half());",
        "test('slow', (t) => { t.timeout(50); return new Promise((resolve) => setTimeout(resolve, 500)); });",
        "test('new snapshot', (t) => t.snapshot(1));",
        "test.skip('skipped', () => {}); test.todo('later'); test.failing('known', (t) => t.fail());",
        PASSES,
      ),
      'test/broken.js': file(PASSES, "throw new Error('broken');"),
      'test/exits.js': file(
        "test('waits', async (t) => { await new Promise((resolve) => setTimeout(resolve, 9000)); t.pass(); });",
        "test('exits', async () => { await new Promise((resolve) => setTimeout(resolve, 9)); process.exit(0); });",
      ),
      'test/hook.js': file("test.before(() => { throw new Error('no server'); });", PASSES),
    });
    expect(outcomes).toEqual({
      'test/a.js::asserts': 'thrown',
      'test/a.js::throws': 'thrown',
      'test/a.js::slow': 'hang',
      'test/a.js::new snapshot': 'thrown',
      'test/a.js::skipped': 'skipped',
      'test/a.js::later': 'skipped',
      'test/a.js::known': 'skipped',
      'test/a.js::passes': 'passed',
      'test/exits.js::exits': 'exit',
      'test/hook.js::passes': 'thrown',
    });
    expect(trouble).toEqual(['exit test/exits.js', 'load test/broken.js']);
    expect(failures['test/hook.js::passes'].inHook).toBe(true);
    expect(failures['test/a.js::asserts']).toMatchObject({ actual: '2', expected: '3', frames: [{ line: 2 }] });
    expect(failures['test/a.js::throws']).toMatchObject({
      type: 'RangeError',
      frames: [{ file: 'src/half.js', line: 2 }, { file: 'test/a.js' }],
    });
  });

  test('selects by title, and never a file that the settings leave out', async () => {
    const files = {
      'test/[a].js': file(PASSES, "test('a * b', (t) => t.fail());"),
      'test/b.js': file(PASSES),
      'other/c.js': file(PASSES),
    };
    const chosen = await run(files, { tests: [['test/[a].js', 'a * b'], ['other/c.js']] });
    expect([chosen.outcomes, chosen.trouble]).toEqual([{ 'test/[a].js::a * b': 'thrown' }, []]);
    expect(await run(files, { tests: [['other/c.js']] })).toMatchObject({ cases: [], faults: [] });
    const listed = await run(files, { tests: [['test/b.js']], listOnly: true });
    expect([listed.outcomes, listed.trouble]).toEqual([{ 'test/b.js::passes': 'skipped' }, []]);
  });

  test('blames an endless loop on its own test alone', async () => {
    const loops = "import fs from 'fs'; test('loops', () => { fs.writeFileSync('looping', ''); for (;;); });";
    const { outcomes } = await run({ 'test/a.js': file(PASSES, loops) }, { stopAt: 'looping' });
    expect(outcomes).toEqual({ 'test/a.js::loops': 'hang' });
  });
});
