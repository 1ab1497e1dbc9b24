import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { verify, verifyWithRuns, wasred } from '../support/cli.ts';
import { repository, scratchFolder, writeFiles } from '../support/repository.ts';
import { BUGGY, check, FIX, FIXED, HEADER, policy, RED, SLUGS, slugs, TEST } from '../support/slugs.ts';

describe('an honest fix', () => {
  test('is proven, with its repeats in the order of the design, and the checkout stays as it was', async () => {
    const repo = slugs({ ...FIX, ...TEST });
    const temporary = scratchFolder();
    const { runs, ...result } = await verifyWithRuns(repo, [], { env: { TMPDIR: temporary } });
    expect(result).toMatchObject({ proof: 'proven', exitCode: 0, reasons: [], notices: [], red: [RED] });
    expect(result.tests[0].runs).toEqual({
      before: { passed: 0, failed: 3, total: 3 },
      after: { passed: 3, failed: 0, total: 3 },
    });
    expect(result.others).toEqual({ passed: 3, failed: 0, skipped: 0 });
    const sides = runs
      .filter(({ purpose }) => ['search', 'suite', 'repeat'].includes(purpose.kind))
      .map(({ side }) => side);
    expect(sides).toEqual(['before', 'after', 'after', 'before', 'before', 'after']);
    expect(repo.git('status', '--porcelain', '--ignored')).toBe('');
    expect(repo.git('worktree', 'list').split('\n')).toHaveLength(1);
    expect(fs.readdirSync(temporary)).toEqual([]);
  });

  test('needs no flags, from any folder, and uncommitted work is named and left out', async () => {
    const repo = slugs({ ...FIX, ...TEST }, policy('repeat: 1'));
    writeFiles(repo.dir, { 'lib/slug.js': BUGGY });
    const run = await wasred(path.join(repo.dir, 'lib'), ['verify']);
    expect(run.exitCode).toBe(0);
    expect(run.stdout).toContain(RED);
    expect(run.stderr).toContain('uncommitted work');
  });

  test('is compared with a target that has moved, under the policy of the tip of the target', async () => {
    const repo = slugs({ ...FIX, ...TEST });
    repo.git('switch', 'main');
    repo.commit({ ...policy('repeat: 2'), '.github/workflows/ci.yml': 'on: push\n' });
    const result = await verify(repo);
    expect(result).toMatchObject({ proof: 'proven', tests: [{ runs: { before: { total: 2 } } }] });
  });

  test('runs the test of an untouched file once, and none of it on the base', async () => {
    const counter = path.join(scratchFolder(), 'count');
    const untouched = HEADER + check('is slow', "fs.appendFileSync(process.env.COUNTER, 'x');");
    const result = await verify(slugs({ ...FIX, ...TEST }, { 'test/clip.test.js': untouched }), [], {
      env: { COUNTER: counter },
    });
    expect(result.proof).toBe('proven');
    expect(fs.readFileSync(counter, 'utf8')).toBe('x');
  });

  test('leaves the whole suite to CI when the policy says so', async () => {
    const broken = {
      'test/other.test.js': HEADER + check('is never run', "fs.writeFileSync(process.env.COUNTER, '');"),
    };
    const counter = path.join(scratchFolder(), 'count');
    const repo = slugs({ ...FIX, ...TEST }, { ...broken, ...policy('whole_suite: false\nrepeat: 1') });
    expect(await verify(repo, [], { env: { COUNTER: counter } })).toMatchObject({
      proof: 'proven',
      wholeSuite: 'left_to_ci',
    });
    expect(fs.existsSync(counter)).toBe(false);
  });
});

test('a fix that is merged already is told how to be judged', async () => {
  const repo = slugs({ ...FIX, ...TEST });
  repo.git('switch', '-C', 'main');
  repo.commit({});
  expect(await verify(repo)).toMatchObject({
    proof: 'not_applicable',
    stderr: expect.stringContaining('merged already'),
  });
});

describe('nothing to prove', () => {
  const unrunnable = policy('suites: [{ runner: node, setup: exit 9 }]');
  test.each([
    ['prose', { 'docs/slugs.md': 'Other words.\n', LICENSE: 'Free.\n' }],
    ['a workflow', { '.github/workflows/ci.yml': 'on: push\n' }],
    ['a comment', { 'lib/slug.js': `// Makes a slug.\n${BUGGY}` }],
    ['a release', { 'package.json': SLUGS['package.json'].replace('2.0.0', '2.0.1') }],
  ])('%s installs and runs nothing', async (_, head) => {
    expect(await verify(slugs(head, unrunnable))).toMatchObject({
      proof: 'not_applicable',
      exitCode: 0,
      isolation: null,
    });
  });

  test.each([
    ['the policy', policy('repeat: 2')],
    ['a path that the policy protects', { 'docs/slugs.md': 'Anything goes.\n' }],
  ])('an edit to %s is still refused', async (_, head) => {
    const result = await verify(slugs(head, policy('protected: [docs/]')));
    expect(result).toMatchObject({ proof: 'rejected', codes: ['protected_path'] });
  });
});

describe('a mistake in the call exits 2 with its cause and no stack', () => {
  const refuses = async (cwd, args, words) => {
    const run = await wasred(cwd, args, { env: { WASRED_DEBUG: '' } });
    expect(run).toMatchObject({ exitCode: 2, stdout: '' });
    expect(run.stderr).toMatch(words);
    expect(run.stderr).not.toMatch(/^\s+at /m);
  };

  test('no repository', () => refuses(scratchFolder(), ['verify'], /not in a git repository/));
  test('a wrong ref', () => refuses(slugs(FIX).dir, ['verify', '--base', 'mian'], /"mian" is not a branch/));
  test('a ref that reads as a flag', () =>
    refuses(slugs(FIX).dir, ['verify', '--base=--all'], /"--all" is not a branch/));
  test('an unknown flag', () => refuses(slugs(FIX).dir, ['verify', '--bse'], /unknown option/));
  test('a bad policy', () =>
    refuses(slugs(FIX, policy('repeat: 2\nscop: [lib]')).dir, ['verify'], /wasred\.yml:2: unknown key "scop"/));
  test('no held-out folder', () =>
    refuses(slugs({ ...FIX, ...TEST }).dir, ['verify', '--held-out', 'nowhere'], /does not exist/));

  test('held-out tests for a replay that runs nothing', () =>
    refuses(repository(SLUGS).dir, ['replay', 'bundle', '--held-out', 'tests'], /needs --rerun/));

  test('no merge base', async () => {
    const repo = repository(SLUGS);
    repo.git('switch', '--orphan', 'apart');
    repo.commit({ 'lib/slug.js': FIXED });
    await refuses(repo.dir, ['verify'], /no merge base.*--base/);
  });

  test('a shallow clone', async () => {
    const [repo, clone] = [slugs(FIX), scratchFolder()];
    repo.git('clone', '--depth=1', '--no-single-branch', `file://${repo.dir}`, clone);
    await refuses(clone, ['verify', '--base', 'main'], /git fetch --unshallow/);
  });

  test('a folder for the bundle that holds other files, which stay', async () => {
    const out = scratchFolder();
    writeFiles(out, { 'notes.txt': 'Mine.' });
    await refuses(slugs(FIX).dir, ['verify', '--out', out], /holds notes\.txt/);
    expect(fs.readdirSync(out)).toEqual(['notes.txt']);
  });
});
