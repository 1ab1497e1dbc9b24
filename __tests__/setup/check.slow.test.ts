import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { openRepository } from '../../src/git/repository.ts';
import { trySuites } from '../../src/observe/try-suites.ts';
import { parsePolicy } from '../../src/policy/parse.ts';
import { policyLines } from '../../src/setup/first-policy.ts';
import { isReady } from '../../src/setup/survey.ts';
import { wasred } from '../support/cli.ts';
import { repository } from '../support/repository.ts';
import { CI, NODE_PROJECT, surveyed, workflow } from './project.ts';

const POLICY = '.github/wasred.yml';
const tests = (...bodies) => ({
  'test/b.test.js': bodies.map((body, at) => `require('node:test')('t${at}', () => ${body});\n`).join(''),
});
const FAILS = "require('assert').fail('no database')";

async function init(files) {
  const repo = repository({ ...NODE_PROJECT, ...files });
  const run = await wasred(repo.dir, ['init', '--no-self-accept']);
  return { ...run, repo, policy: path.join(repo.dir, POLICY) };
}

test('a suite that mostly passes needs no policy, and what it writes stays out of the checkout', async () => {
  const { stdout, repo, policy } = await init(tests("require('fs').writeFileSync('left', '')", FAILS));
  expect(stdout).toMatch(/^Suites:\n.*node.*\n +2 tests passed and 1 failed in .*require the commit status/s);
  expect(repo.git('status', '--porcelain', '--ignored')).toBe('?? .github/');
  expect(fs.existsSync(policy)).toBe(false);
});

test('a suite that mostly fails is named first, and gets a policy to complete', async () => {
  const { exitCode, stdout, policy } = await init(tests(FAILS, FAILS));
  expect(exitCode).toBe(0);
  expect(stdout).toMatch(/^Most tests of node fail.*no database/s);
  expect(stdout).not.toMatch(/require/i);
  const completed = fs.readFileSync(policy, 'utf8').replace(/^# (?=suites| )/gm, '');
  expect((await parsePolicy(POLICY, Buffer.from(completed))).suites).toMatchObject([{ runner: 'node', dir: '.' }]);
});

describe('a step that the CI runs before the tests', () => {
  const steps = [{ run: 'node scripts/words.js' }, { run: 'npm test' }];
  const needsWords = "require('node:test')('reads', { skip: !require('fs').existsSync('words.bin') }, () => {});\n";
  const making = (file) => ({
    [CI]: workflow({ steps }),
    'scripts/words.js': `require('fs').writeFileSync('${file}', '');`,
    'test/words.test.js': needsWords,
  });

  test('becomes the build if more tests pass with it', async () => {
    const { stdout, policy, repo } = await init(making('words.bin'));
    expect(stdout).toMatch(/2 tests passed and 0 failed.*require the commit status/s);
    const { suites } = await parsePolicy(POLICY, fs.readFileSync(policy));
    expect(suites).toEqual([{ runner: 'node', dir: '.', build: 'node scripts/words.js' }]);
    expect(repo.git('status', '--porcelain', '--ignored')).not.toMatch(/words/);
  });

  test('runs in Bash if it is a script that names no interpreter', async () => {
    const { policy } = await init({
      ...making('other.bin'),
      [CI]: workflow({ steps: [{ run: 'scripts/words.sh' }, { run: 'npm test' }] }),
      'scripts/words.sh': { executable: 'touch words.{bin,txt}\n' },
    });
    expect(fs.readFileSync(policy, 'utf8')).toContain('build: bash -c scripts/words.sh');
  });

  test('stays out if it changes nothing', async () => {
    const { stdout, policy } = await init(making('other.bin'));
    expect(stdout).toMatch(/1 test passed and 0 failed/);
    expect(fs.existsSync(policy)).toBe(false);
  });

  test.each([
    ['node scripts/words.js\nnpm run words', ['node scripts/words.js', 'npm run words']],
    ['rm -r words', []],
    ['node scripts/words.js $HOME', []],
    ['npm run lint', []],
    ['npm run root', []],
    ['npm run ship', []],
  ])("is tried only if it is the project's own, and safe to run: %j", async (run, builds) => {
    const scripts = {
      test: 'node --test',
      words: 'node scripts/words.js',
      lint: 'eslint',
      root: 'sudo touch /a',
      ship: 'npm publish',
    };
    const files = { ...NODE_PROJECT, ...making('words.bin'), 'package.json': JSON.stringify({ scripts }) };
    const { survey } = await surveyed({ ...files, [CI]: workflow({ steps: [{ run }, { run: 'npm test' }] }) });
    expect(survey.builds).toEqual(builds);
  });
});

describe("the command of the project's CI", () => {
  const NEEDS_FLAG = "require('assert').ok(globalThis.gc)";
  const startedBy = (other, run = 'npm run other') => ({
    ...tests(NEEDS_FLAG, NEEDS_FLAG),
    'package.json': JSON.stringify({ scripts: { test: 'node --test', other } }),
    [CI]: workflow({ steps: [{ run }] }),
  });

  test('is declared if the usual one mostly fails and it does not', async () => {
    const choice = 'case "$NODE" in "18")\n  npm test\n;;*)\n  npm run other\n;;\nesac';
    const { stdout, policy } = await init(startedBy('node --expose-gc --test', choice));
    expect(stdout).toMatch(/3 tests passed and 0 failed.*require the commit status/s);
    const { suites } = await parsePolicy(POLICY, fs.readFileSync(policy));
    expect(suites).toEqual([{ runner: 'node', dir: '.', command: 'npm run other' }]);
  });

  test('stays out if it only leaves the failing tests out', async () => {
    const passing = { 'other/c.js': "for (const name of 'abcd') require('node:test')(name, () => {});\n" };
    const { stdout, policy } = await init({ ...startedBy('node --test test/a.test.js other/c.js'), ...passing });
    expect(stdout).toMatch(/^Most tests of node fail/);
    expect((await parsePolicy(POLICY, fs.readFileSync(policy))).suites).toEqual([]);
  });

  test.each([
    ['npm run other', ['npm run other']],
    ['npm run other -- $FLAGS', []],
    ['npm run other && npm publish', []],
  ])('is tried only if it is plain, and safe to run: %j', async (run, commands) => {
    const { survey } = await surveyed({ ...NODE_PROJECT, ...startedBy('node --test', run) });
    expect(survey.testCommands).toEqual(commands);
  });
});

test('an install that fails is shown, and no status is to be required', async () => {
  const { stdout } = await init({ [POLICY]: 'suites:\n  - runner: node\n    setup: node -e "process.exit(3)"\n' });
  expect(stdout).toMatch(/^Most tests of node fail or do not run.*It could not run/s);
  expect(stdout).not.toMatch(/require/i);
});

test("a suite that outlasts the bound is long, and is narrowed only if the project's CI runs it", async () => {
  const files = { ...NODE_PROJECT, ...tests('new Promise(() => setInterval(() => {}, 1000))') };
  const { survey: alone } = await surveyed(files);
  const { survey: withCi } = await surveyed({ ...files, [CI]: workflow({ steps: [{ run: 'npm test' }] }) });
  const repo = await openRepository(repository(files).dir);
  const commit = await repo.resolve('HEAD');
  const trials = await trySuites({ ...alone, repo, commit, boundMs: 1000, progress() {} }).finally(repo.close);
  expect(isReady(alone, trials)).toBe(true);
  expect(policyLines({}, alone, trials)).toEqual([]);
  expect(policyLines({}, withCi, trials)).toEqual([expect.stringMatching(/^whole_suite: related /)]);
});
