import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { parsePolicy } from '../../src/policy/parse.ts';
import { NODE_PROJECT, PLAIN_CI } from '../setup/project.ts';
import { wasred } from '../support/cli.ts';
import { repository, scratchFolder } from '../support/repository.ts';

const RUN = '.github/workflows/wasred.yml';
const GATE = '.github/workflows/wasred-gate.yml';
const WAKING = ['review', 'sweep'].map((name) => `.github/workflows/wasred-${name}.yml`);
const POLICY = '.github/wasred.yml';

async function init({ project = { ...NODE_PROJECT, ...PLAIN_CI }, files = {}, args = [], cwd = '.', ...options } = {}) {
  const repo = repository({ 'src/a.js': '', ...project, ...files });
  const run = await wasred(path.join(repo.dir, cwd), ['init', '--no-check', ...args], options);
  const changes = repo.git('status', '--porcelain', '--untracked-files=all').split('\n').filter(Boolean);
  const read = (name) => fs.readFileSync(path.join(repo.dir, name), 'utf8');
  const names = changes.map((line) => line.replace('?? ', ''));
  const isCopied = (name) => name.startsWith('.github/actions/wasred/');
  return { ...run, changes: names.filter((name) => !isCopied(name)), copied: names.some(isCopied), read };
}

describe('the workflows', () => {
  test('are written at the top of the repository, and the status to require is named', async () => {
    const { exitCode, stdout, changes } = await init({ cwd: 'src' });
    expect({ exitCode, changes }).toEqual({ exitCode: 0, changes: [GATE, ...WAKING, RUN] });
    expect(stdout).toMatch(
      /1\. .*backtest.*\n2\. .*merge.*\n.*\n3\. Dispatch.*\n4\. .*require the commit status `wasred`/,
    );
  });

  test('give the job that runs code no way to write, and the job that writes no ref to choose', async () => {
    const { read } = await init();
    const [run, gate] = [parse(read(RUN)), parse(read(GATE))];
    expect([run.permissions, gate.permissions]).toEqual([{}, {}]);
    expect(new Set(Object.values(run.jobs.evidence.permissions))).toEqual(new Set(['read']));
    expect(run.jobs.evidence.steps[0].with).toEqual({ 'persist-credentials': false });
    expect(gate.jobs.gate.steps.map((step) => step.with)).toEqual([
      { path: '.wasred-action', 'sparse-checkout': '.github/actions/wasred', 'persist-credentials': false },
      { mode: 'gate' },
    ]);
    // On any other event, a checkout without a ref could give the change.
    expect(Object.keys(gate.on)).toEqual(['workflow_run', 'issue_comment', 'workflow_dispatch']);
    expect(gate.on.workflow_run.workflows).toEqual([run.name, ...WAKING.map((name) => parse(read(name)).name)]);
    // A job named like the status would have to pass beside it.
    expect(run.jobs.evidence.name).not.toBe('wasred');
  });

  test('name no repository but that of the checkout action, and nothing links anywhere', async () => {
    const { read, stdout } = await init({ args: ['--self-accept'] });
    const text = [stdout, ...[RUN, GATE, ...WAKING, POLICY].map(read)].join('\n');
    expect(new Set(text.match(/(?<= uses: )[^.\s][^@]*/g))).toEqual(new Set(['actions/checkout']));
    expect(text).not.toMatch(/https?:/);
  });

  test('are the ones that docs/setup.md shows', async () => {
    const { read } = await init();
    const page = fs.readFileSync(new URL('../../docs/setup.md', import.meta.url), 'utf8');
    const shown = [...page.matchAll(/<code>(.*?)<\/code><\/summary>\s+```yaml\n(.*?)```/gs)];
    expect(shown.map(([, name, text]) => [name, text])).toEqual(
      [RUN, GATE, ...WAKING].map((name) => [name, read(name)]),
    );
  });

  test('are the ones that this repository uses, whose action lies at its root', async () => {
    const { read } = await init();
    const atRoot = (text) =>
      text
        .replace(':.github/actions/wasred/action.yml', ':action.yml')
        .replace('FETCH_HEAD:.github/actions/wasred', 'FETCH_HEAD action.yml dist')
        .replace('sparse-checkout: .github/actions/wasred', 'sparse-checkout: dist')
        .replace('/.github/actions/wasred', '');
    for (const name of [RUN, GATE, ...WAKING])
      expect(fs.readFileSync(new URL(`../../${name}`, import.meta.url), 'utf8')).toBe(atRoot(read(name)));
    expect(
      (await parsePolicy(POLICY, fs.readFileSync(new URL(`../../${POLICY}`, import.meta.url)))).protected,
    ).toContain('.ci');
  });
});

describe('--action', () => {
  test('is used by both workflows, and nothing is copied', async () => {
    const { read, changes, copied } = await init({ args: ['--action', 'acme/tools/wasred@release/1.2'] });
    expect({ changes, copied }).toEqual({ changes: [GATE, ...WAKING, RUN], copied: false });
    const uses = 'acme/tools/wasred@release/1.2';
    expect(parse(read(RUN)).jobs.evidence.steps.at(-1)).toEqual({ uses, with: { mode: 'run' } });
    expect(parse(read(GATE)).jobs.gate.steps).toEqual([{ uses, with: { mode: 'gate' } }]);
  });

  test.each(['', 'acme/wasred', 'https://github.com/acme/wasred@v1', 'acme/wasred@v1\nrun: x'])(
    'refuses %j, and writes nothing',
    async (address) => {
      const stderr = expect.stringContaining('Give OWNER/REPO@REF');
      expect(await init({ args: ['--action', address] })).toMatchObject({
        exitCode: 2,
        stderr,
        changes: [],
        copied: false,
      });
    },
  );

  test('does not go with --update', async () => {
    const stderr = expect.stringContaining('no other flag');
    expect(await init({ args: ['--update', '--action', 'a/b@c'] })).toMatchObject({
      exitCode: 2,
      stderr,
      copied: false,
    });
  });
});

describe('a file that exists', () => {
  test('is kept, and the others are still written', async () => {
    const { exitCode, stdout, changes } = await init({
      files: { [RUN]: 'mine', [POLICY]: 'mine' },
      args: ['--self-accept'],
    });
    expect({ exitCode, changes }).toEqual({ exitCode: 0, changes: [GATE, ...WAKING] });
    expect(stdout).toContain(`Kept ${RUN}, which already exists. It does not use the copy`);
    expect(stdout).toContain('self: true');
  });

  test('as .yaml gets no twin, and the gate is told its name', async () => {
    const files = { '.github/workflows/wasred.yaml': 'mine', '.github/wasred.yaml': 'mine' };
    const { changes, read, stderr } = await init({ files, input: 'y\n' });
    expect(changes).toEqual([GATE, ...WAKING]);
    expect(parse(read(GATE)).jobs.gate.steps.at(-1).with).toEqual({ mode: 'gate', workflow: 'wasred.yaml' });
    expect(stderr).toBe('');
  });

  test.skipIf(process.platform === 'win32')('as a link that leads nowhere is not written through', async () => {
    const { changes } = await init({ files: { [RUN]: { link: '../../elsewhere.yml' } } });
    expect(changes).toEqual([GATE, ...WAKING]);
  });
});

describe('whether authors may accept their own tests', () => {
  test.each([
    ['the flag', { args: ['--self-accept'] }],
    ['y', { input: 'y\n' }],
    ['YES with no line end', { input: ' YES' }],
    ['a byte order mark and CRLF', { input: '\ufeffyes\r\n' }],
    ['UTF-16', { input: Buffer.from('\ufeffy\r\n', 'utf16le') }],
  ])('is yes for %s', async (_name, options) => {
    const { read } = await init(options);
    expect((await parsePolicy(POLICY, Buffer.from(read(POLICY)))).accept.self).toBe(true);
  });

  test.each([
    ['the flag, whatever is piped', { args: ['--no-self-accept'], input: 'y\n' }],
    ['n', { input: 'n\n' }],
    ['an empty line', { input: '\ny\n' }],
    ['no input', {}],
    ['a pipe that stays silent', { stdin: 'pipe' }],
  ])('is no for %s', async (_name, options) => {
    expect(await init(options)).toMatchObject({ exitCode: 0, changes: [GATE, ...WAKING, RUN] });
  });

  test('is not guessed from another word', async () => {
    const { exitCode, stderr, changes } = await init({ input: 'perhaps\n' });
    expect({ exitCode, changes }).toEqual({ exitCode: 2, changes: [] });
    expect(stderr).toContain('--self-accept');
  });
});

test('--advisory writes a policy that does not enforce', async () => {
  const { read, stdout } = await init({ args: ['--advisory', '--self-accept'] });
  expect(await parsePolicy(POLICY, Buffer.from(read(POLICY)))).toMatchObject({
    enforce: false,
    accept: { self: true },
  });
  expect(stdout).toContain('blocks nothing until');
});

test('with no suite it says so first, writes a policy to complete, and names no status to require', async () => {
  const { exitCode, stdout, read } = await init({
    project: { 'package.json': '{}', '.github/workflows/a.yml': 'a: [' },
  });
  expect(exitCode).toBe(0);
  expect(stdout).toMatch(/^No test suite was found.*\n\.github\/workflows\/a\.yml:1: /);
  expect(stdout).not.toMatch(/require/i);
  const suitesOf = async (text) => (await parsePolicy(POLICY, Buffer.from(text))).suites;
  expect(await suitesOf(read(POLICY))).toEqual([]);
  expect(await suitesOf(read(POLICY).replace(/^# (?=suites| )/gm, ''))).toMatchObject([{ runner: 'node' }]);
});

test('--skill installs the skill where agents look, and keeps one that is there', async () => {
  const [shared, kept] = ['.agents', '.claude'].map((folder) => `${folder}/skills/wasred/SKILL.md`);
  const { changes, read, stdout } = await init({ args: ['--skill'], files: { [kept]: 'mine' } });
  expect(changes).toEqual([shared, GATE, ...WAKING, RUN]);
  expect(read(shared)).toBe(fs.readFileSync(new URL('../../skills/wasred/SKILL.md', import.meta.url), 'utf8'));
  expect(stdout).toContain(`Kept ${kept}`);
});

test('with nowhere to write, it exits 2 with the cause and no stack', async () => {
  const bare = repository({ a: '' });
  const runs = [
    [await wasred(scratchFolder(), ['init']), /not in a git repository/],
    [await wasred(path.join(bare.dir, '.git'), ['init']), /no checkout/],
    [await init({ files: { '.github': 'a file' } }), /A file stands where a folder is needed/],
  ];
  for (const [{ exitCode, stderr }, cause] of runs) {
    expect(exitCode).toBe(2);
    expect(stderr).toMatch(cause);
    expect(stderr).not.toMatch(/^\s+at /m);
  }
});
