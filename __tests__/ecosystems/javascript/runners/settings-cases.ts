import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { runOver } from '../../../support/javascript.ts';
import { jest, mocha, vitest } from '../../../support/javascript-runners.ts';

const FAILS = "throw new Error('no');";
const ONCE = `if (!globalThis.tried) { globalThis.tried = true; ${FAILS} }`;
const FOCUSED = "it.only('focused', () => {}); it('dimmed', () => {});";

export function readsVitestSettings(using = () => ({})) {
  test('overrides the settings that hide outcomes, and keeps the rest', async () => {
    const settings = { globals: true, bail: 1, update: true, changed: true, allowOnly: false, watch: true };
    const coverage = { enabled: true, thresholds: { lines: 100 } };
    const { outcomes, trouble, workspace } = await runOver(
      vitest,
      {
        'vitest.config.mjs': `export default ${JSON.stringify({ test: { ...settings, coverage, reporters: ['junit'] } })}`,
        'a.test.js': `it('first', () => { ${FAILS} }); it('snapshot', () => expect(1).toMatchSnapshot());
          it('retried', { retry: 1 }, () => { ${ONCE} }); it.fails('known', () => { ${FAILS} });`,
        'b.test.js': FOCUSED,
      },
      using(),
    );
    expect(outcomes).toEqual({
      'a.test.js::first': 'thrown',
      'a.test.js::snapshot': 'thrown',
      'a.test.js::retried': 'flaky',
      'a.test.js::known': 'skipped',
      'b.test.js::focused': 'passed',
      'b.test.js::dimmed': 'skipped',
    });
    expect(trouble).toEqual([]);
    expect(fs.existsSync(path.join(workspace, '__snapshots__'))).toBe(false);
  });

  test('lists type tests without starting the type checker', async () => {
    const typecheck = { enabled: true, checker: 'absent-checker' };
    const { outcomes, trouble } = await runOver(
      vitest,
      {
        'vitest.config.mjs': `export default ${JSON.stringify({ test: { typecheck } })}`,
        'tsconfig.json': '{}',
        'a.test-d.ts': "import { test } from 'vitest';\ntest('is a number', () => {});",
      },
      { ...using(), listOnly: true },
    );
    expect(Object.keys(outcomes)).toEqual(['a.test-d.ts::is a number']);
    expect(trouble).toEqual([]);
  });

  test("selects within the project's own name filter", async () => {
    const { outcomes } = await runOver(
      vitest,
      {
        'a.test.js': "describe('a', () => { it('fast', () => {}); it('slow', () => {}); }); it('fast too', () => {});",
      },
      { ...using(), suite: { command: ['vitest', 'run', '--globals', '-t', 'fast'] }, tests: [['a.test.js', 'a']] },
    );
    expect(outcomes).toEqual({ 'a.test.js::a::fast': 'passed', 'a.test.js::a::slow': 'skipped' });
  });
}

export function readsJestSettings(using = () => ({})) {
  const config = (settings) => ({ 'jest.config.json': JSON.stringify(settings) });

  test('overrides the settings that hide outcomes, and keeps the rest', async () => {
    const hiding = { bail: 1, onlyChanged: true, collectCoverage: true, reporters: ['absent-reporter'] };
    const { outcomes, trouble, workspace } = await runOver(
      jest,
      {
        ...config({ ...hiding, coverageThreshold: { global: { lines: 100 } }, setupFilesAfterEnv: ['./setup.js'] }),
        'setup.js': 'global.ready = true;',
        'a.test.js':
          "it('set up', () => expect(ready).toBe(false)); it('snapshot', () => expect(1).toMatchSnapshot());",
        'b.test.js': FOCUSED,
        'c.test.js': `jest.retryTimes(1); it('retried', () => { ${ONCE} });`,
        'd.test.js': "it('leaves', () => process.exit(1));",
      },
      { ...using(), suite: { command: ['jest', '--maxWorkers=2'] } },
    );
    expect(outcomes).toEqual({
      'a.test.js::set up': 'thrown',
      'a.test.js::snapshot': 'thrown',
      'b.test.js::focused': 'passed',
      'b.test.js::dimmed': 'skipped',
      'c.test.js::retried': 'flaky',
      'd.test.js::leaves': 'exit',
    });
    expect(trouble).toEqual(['exit d.test.js']);
    expect(fs.existsSync(path.join(workspace, '__snapshots__'))).toBe(false);
  });

  test('gives a file that runs in two projects two ids, and selects by either', async () => {
    const projects = [
      { displayName: 'old', globals: { fixed: false } },
      { displayName: 'new', globals: { fixed: true } },
    ];
    const source = "it('both', () => expect(fixed).toBe(true)); it('one', () => {});";
    const { outcomes, failures } = await runOver(
      jest,
      { ...config({ projects }), 'a.test.js': source },
      {
        ...using(),
        tests: [
          ['a.test.js', 'both'],
          ['a.test.js', 'one[new]'],
        ],
      },
    );
    expect(outcomes).toEqual({
      'a.test.js::both[new]': 'passed',
      'a.test.js::both[old]': 'thrown',
      'a.test.js::one[new]': 'passed',
    });
    expect(failures['a.test.js::both[old]']).toMatchObject({ expected: 'true', actual: 'false' });
  });
}

export function readsMochaSettings(using = () => ({})) {
  const config = (settings) => ({ '.mocharc.json': JSON.stringify(settings) });

  test('overrides the settings that hide outcomes, and keeps the rest', async () => {
    const { outcomes, trouble } = await runOver(
      mocha,
      {
        ...config({
          bail: true,
          parallel: true,
          watch: true,
          'forbid-pending': true,
          reporter: 'absent',
          spec: 'qa/*.js',
          grep: 'kept',
        }),
        'qa/_setup.js': 'global.ready = true;',
        'qa/a.js': `describe('kept', function () { this.bail(true); it('first', () => { ${FAILS} }); it('set up', () => ready);
          it('retried', function () { this.retries(1); ${ONCE} }); it('skips', function () { this.skip(); }); });
          it('other', () => {});`,
        'qa/b.js': "it('kept but not selected', () => {});",
      },
      { ...using(), tests: [['qa/a.js']] },
    );
    expect(outcomes).toEqual({
      'qa/a.js::kept::first': 'thrown',
      'qa/a.js::kept::set up': 'passed',
      'qa/a.js::kept::retried': 'flaky',
      'qa/a.js::kept::skips': 'skipped',
    });
    expect(trouble).toEqual([]);
  });

  test('shows the tests that an `only` hides as gone', async () => {
    const { outcomes } = await runOver(mocha, { ...config({ 'forbid-only': true }), 'test/a.js': FOCUSED }, using());
    expect(outcomes).toEqual({ 'test/a.js::focused': 'passed' });
  });

  test('runs nothing when the file that sets up the others does not load', async () => {
    const files = {
      'test/_setup.js': "global.api = require('../absent.js');",
      'test/a.js': "it('a', () => api.call());",
    };
    const { cases, trouble } = await runOver(mocha, files, using());
    expect(cases).toEqual([]);
    expect(trouble).toEqual(['load null', 'load test/_setup.js']);
  });
}
