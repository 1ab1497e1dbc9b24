import fs from 'node:fs';
import { fileURLToPath } from 'node:url';
import { execa } from 'execa';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { publishedAction } from '../../src/setup/action-source.ts';
import { gateWorkflow, runWorkflow, WAKING_WORKFLOWS } from '../../src/setup/templates.ts';
import { repository, scratchFolder } from '../support/repository.ts';
import { CI, NODE_PROJECT, PROJECTS, surveyed, workflow, x } from './project.ts';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const ownWorkflow = (name) => fs.readFileSync(`${ROOT}/.github/workflows/${name}`, 'utf8');

const generated = (gate = gateWorkflow('wasred.yaml'), run = runWorkflow()) =>
  repository({
    '.github/workflows/wasred.yaml': run,
    '.github/workflows/wasred-gate.yml': gate,
    ...Object.fromEntries(
      Object.entries(WAKING_WORKFLOWS).map(([name, text]) => [`.github/workflows/${name}.yml`, text]),
    ),
  }).dir;

async function findings(cwd) {
  const actionlint = await execa('actionlint', [], { cwd, reject: false, all: true });
  const zizmor = await execa('zizmor', ['--offline', '--persona=pedantic', '.github/workflows'], {
    cwd,
    reject: false,
    all: true,
  });
  return [actionlint, zizmor].filter(({ failed }) => failed).map(({ message }) => message);
}

describe('actionlint and zizmor', () => {
  test('pass the generated workflows', async () => {
    expect(await findings(generated())).toEqual([]);
  });

  test.each(['v1', 'a'.repeat(40)])('pass those for an action that is published at %s', async (ref) => {
    const source = publishedAction(`acme/wasred@${ref}`);
    expect(await findings(generated(gateWorkflow('wasred.yaml', source), runWorkflow(source)))).toEqual([]);
  });

  test("pass one that carries a project's setup", async () => {
    const steps = [
      { uses: 'actions/checkout@v7', with: { lfs: true, submodules: true } },
      { uses: 'actions/setup-node@v6', with: { 'node-version': x('matrix.node') } },
      { run: 'npm test', env: { PORT: x('job.services.db.ports[6379]') } },
    ];
    const job = {
      strategy: { matrix: { node: [22] } },
      container: 'node:22',
      services: { db: { image: 'redis:8' } },
      steps,
    };
    const { text } = await surveyed({ ...NODE_PROJECT, [CI]: workflow(job) });
    expect(await findings(generated(undefined, text))).toEqual([]);
  });

  test('pass one for a project whose actions are too old for GitHub', async () => {
    const steps = [
      { uses: 'actions/setup-node@v1', with: { version: 20, 'always-auth': true } },
      { uses: 'actions/setup-go@v2', with: { 'go-version': '1.22', stable: false } },
      { uses: 'actions/setup-python@v4', with: { 'python-version': '3.12' } },
      { uses: 'actions/setup-java@v1', with: { 'java-version': '1.8' } },
      { uses: 'actions/setup-dotnet@v2', with: { 'dotnet-version': '8.x' } },
      { uses: 'actions/cache@v2', with: { path: '~/.npm', key: 'npm' } },
      { uses: 'actions-rs/toolchain@v1', with: { toolchain: 'stable', override: true } },
      { uses: 'Swatinem/rust-cache@v1' },
      { run: 'npm test' },
    ];
    const { text, survey } = await surveyed({ ...NODE_PROJECT, [CI]: workflow({ steps }) });
    expect(survey.renewals).toHaveLength(8);
    expect(await findings(generated(undefined, text))).toEqual([]);
  });

  test.each(Object.keys(PROJECTS))('pass one for a project of %s that has no workflow', async (name) => {
    const { text, steps } = await surveyed(PROJECTS[name]);
    expect(steps).toHaveLength(1);
    expect(await findings(generated(undefined, text))).toEqual([]);
  });

  test("pass this repository's workflows", async () => {
    expect(await findings(ROOT)).toEqual([]);
  });

  test('both object to a comment pasted into a script', async () => {
    const careless = `${gateWorkflow('wasred.yml')}      - run: echo "\${{ github.event.comment.body }}"\n`;
    expect(await findings(generated(careless))).toEqual([
      expect.stringContaining('potentially untrusted'),
      expect.stringContaining('template-injection'),
    ]);
  });

  test('have no rule switched off without a reason', () => {
    const texts = fs.readdirSync(`${ROOT}/.github/workflows`).map(ownWorkflow).join('');
    const reasons = [...texts.matchAll(/zizmor: ignore\[[^\]]*\](.*)/g)].map(([, reason]) => reason.trim());
    expect(reasons.length).toBeGreaterThan(0);
    expect(reasons).not.toContain('');
  });
});

test('a release moves v1 only forward, and only for the version in package.json', async () => {
  const { run } = parse(ownWorkflow('release.yml')).jobs.release.steps.find(({ name }) => name === 'Move the tag');
  const repo = repository({ 'package.json': '{}' });
  const origin = scratchFolder();
  repo.git('init', '--bare', origin);
  repo.git('remote', 'add', 'origin', origin);
  async function release(version, tag = `v${version}`) {
    const commit = repo.commit({ 'package.json': JSON.stringify({ version }) });
    repo.git('tag', tag);
    const { exitCode } = await execa('bash', ['-eo', 'pipefail', '-c', run], {
      cwd: repo.dir,
      env: { GITHUB_REF_NAME: tag, GITHUB_OUTPUT: `${scratchFolder()}/output` },
      reject: false,
    });
    return { exitCode, moved: repo.git('ls-remote', 'origin', 'v1').startsWith(commit) };
  }
  expect(await release('1.9.0')).toEqual({ exitCode: 0, moved: true });
  expect(await release('1.10.0')).toEqual({ exitCode: 0, moved: true });
  expect(await release('1.9.1')).toEqual({ exitCode: 0, moved: false });
  expect(await release('1.10.0', 'v1.11.0')).toEqual({ exitCode: 1, moved: false });
});

test('a release waits for no job on macOS or Windows', () => {
  const others = Object.values(parse(ownWorkflow('ci.yml')).jobs).filter((job) => !job['runs-on'].startsWith('ubuntu'));
  expect(others.map((job) => job.if)).toEqual([expect.stringContaining('!inputs.linux-only')]);
  expect(parse(ownWorkflow('release.yml')).jobs.ci.with).toEqual({ 'linux-only': true });
});

test("the switch to the target branch leaves none of the change's files or submodules", async () => {
  const steps = [{ uses: 'actions/checkout@v7', with: { submodules: true } }, { run: 'npm test' }];
  const { job } = await surveyed({ ...NODE_PROJECT, [CI]: workflow({ steps }) });
  const local = ['-c', 'protocol.file.allow=always'];
  const origin = repository({ 'setup.sh': 'target' });
  origin.git(...local, 'submodule', 'add', repository({ a: 'target' }).dir, 'tools');
  origin.commit({});
  origin.git('switch', '-c', 'change');
  origin.git(...local, 'submodule', 'add', repository({ a: 'change' }).dir, 'node_modules/tool');
  origin.commit({ 'setup.sh': 'change', added: 'change' });
  const cwd = scratchFolder();
  origin.git(...local, 'clone', '--depth=1', '--recurse-submodules', `file://${origin.dir}`, cwd);

  const env = { TARGET: 'main', GITHUB_SERVER_URL: 'http://127.0.0.1', GIT_ALLOW_PROTOCOL: 'file' };
  await execa('bash', ['-eo', 'pipefail', '-c', job.steps[1].run], { cwd, env });
  expect(fs.readdirSync(cwd).sort()).toEqual(['.git', '.gitmodules', 'setup.sh', 'tools']);
  expect(['setup.sh', 'tools/a'].map((name) => fs.readFileSync(`${cwd}/${name}`, 'utf8'))).toEqual([
    'target',
    'target',
  ]);
});
