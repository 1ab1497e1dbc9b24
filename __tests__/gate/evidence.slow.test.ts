import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../support/repository.ts';
import { FIX, OTHER_REPAIR, POLICY, PROJECT, REPAIR, TEST, testOf } from './project.ts';
import { scene, verified } from './scene.ts';

function copyOf(bundle) {
  const copy = scratchFolder();
  fs.cpSync(bundle, copy, { recursive: true });
  return copy;
}

async function deliver({ github, pull, send }, artifacts, changes = {}) {
  const run = await github.finishRun(github.startRun(pull.number, changes), { artifacts });
  return send(github.events.workflowRun(run));
}

test("a fork's pull request gets a comment, a check and a status, and another fork's run is not its run", async () => {
  const staged = await scene({ branch: 'stranger:fix' });
  const { github, judge, say, state, verdicts } = staged;
  await staged.finished(staged.pull, { owner: 'other' });
  expect((await staged.sweep()).verdict).toBe('blocked');
  expect((await judge()).verdict).toBe('awaiting_acceptance');
  await say('ada', '/accept');
  expect([state(), verdicts().length, github.state.checks.at(-1).conclusion]).toEqual(['success', 1, 'success']);
});

test.each([
  ['running', ({ github }) => github.startRun(1), /running/i],
  ['a draft', ({ github }) => github.editPull(1, { draft: true }), /draft/i],
  ['a conflict', ({ github }) => github.push('main', OTHER_REPAIR), /conflict/i],
  ['approval', ({ github }) => github.finishRun(github.startRun(1), { conclusion: 'action_required' }), /approv/i],
])('waiting names its cause: %s', async (_, arrange, words) => {
  const staged = await scene();
  await arrange(staged);
  expect((await staged.sweep()).verdict).toBe('waiting');
  expect(staged.github.status(staged.pull.head)).toMatchObject({
    state: 'pending',
    description: expect.stringMatching(words),
  });
});

test.each([
  ['was cancelled', ({ github }) => github.finishRun(github.startRun(1), { conclusion: 'cancelled' }), 'cancelled'],
  ['left nothing', ({ github }) => github.finishRun(github.startRun(1), { conclusion: 'failure' }), 'left no evidence'],
  ['never started', () => {}, 'has not run'],
  [
    'is of another workflow',
    (staged) => staged.finished(staged.pull, { path: '.github/workflows/ci.yml' }),
    'has not run',
  ],
  ['is of another event', (staged) => staged.finished(staged.pull, { event: 'push' }), 'has not run'],
])('a run that %s gives no_evidence, which can be waived', async (_, arrange, cause) => {
  const staged = await scene();
  staged.pull.createdAt = '2020-01-01T00:00:00Z';
  await arrange(staged);
  expect((await staged.sweep()).verdict).toBe('blocked');
  expect(staged.github.status(staged.pull.head).description).toContain(cause);
  // A pull request with no run has no comment until someone gives a command.
  await staged.say('guest', '/accept');
  expect(staged.text()).toContain('no_evidence');
  expect((await staged.say('ada', '/waive no_evidence I ran it myself.\n/accept')).verdict).toBe('waived');
});

test('a change that edits the workflow has no evidence, whatever its run says', async () => {
  const { judge, text } = await scene({ change: { ...FIX, '.github/workflows/wasred.yml': 'on: pull_request\n' } });
  expect(await judge()).toMatchObject({ verdict: 'blocked', proof: '' });
  expect(text()).toMatch(/edits the workflow/);
  expect(text()).toContain('protected_path');
});

test.each([
  ['.github/actions/wasred/dist/action.js', ''],
  ['.github/actions/Wasred/action.yml', ''],
  ['.github/actions/wasred-notes/action.yml', 'rejected'],
])('a change to %s has evidence only if that lies outside the copy of the action', async (path, proof) => {
  const { judge, text } = await scene({ change: { ...FIX, [path]: 'changed\n' } });
  expect(await judge()).toMatchObject({ verdict: 'blocked', proof });
  expect(/edits the action/.test(text())).toBe(proof === '');
});

test('evidence of another commit is stale', async () => {
  const staged = await scene();
  const earlier = await staged.bundle();
  staged.push(OTHER_REPAIR);
  expect((await deliver(staged, { 'wasred-evidence': earlier })).verdict).toBe('blocked');
  expect(staged.text()).toContain('stale_evidence');
});

test.each([
  ['no zip', () => Buffer.from('PK, but no more')],
  ['an unsafe path', () => ({ '../outside': 'x' })],
  ['a link', () => ({ 'evidence.json': { link: '../elsewhere' } })],
  ['no manifest', () => ({ 'evidence.json': '{}' })],
  [
    'an altered file',
    (bundle) => {
      const copy = copyOf(bundle);
      fs.appendFileSync(path.join(copy, 'evidence.json'), ' ');
      return copy;
    },
  ],
])('an artifact with %s is refused', async (_, make) => {
  const staged = await scene();
  expect(await deliver(staged, { 'wasred-evidence': make(await staged.bundle()) })).toMatchObject({
    exitCode: 0,
    verdict: 'blocked',
  });
  expect(staged.text()).toMatch(/no_evidence[\s\S]*was refused/);
});

test("a bundle's own result is not believed", async () => {
  const staged = await scene({ change: REPAIR });
  const forged = copyOf(await staged.bundle());
  const [result, manifest] = ['result.json', 'manifest.json'].map((name) => path.join(forged, name));
  const digest = () => createHash('sha256').update(fs.readFileSync(result)).digest('hex');
  const was = digest();
  fs.writeFileSync(
    result,
    JSON.stringify({ ...JSON.parse(fs.readFileSync(result, 'utf8')), proof: 'not_applicable', reasons: [] }),
  );
  fs.writeFileSync(manifest, fs.readFileSync(manifest, 'utf8').replace(was, digest()));
  expect((await deliver(staged, { 'wasred-evidence': forged })).verdict).toBe('blocked');
  expect(staged.text()).toContain('no_regression_test');
});

test('a later run that is cancelled or under way leaves the verdict, and a later run with evidence decides', async () => {
  const staged = await verified();
  const { github, send } = staged;
  const run = github.startRun(1);
  expect((await send(github.events.workflowRun(run))).verdict).toBe('verified');
  await github.finishRun(run, { conclusion: 'cancelled' });
  expect((await send(github.events.workflowRun(run))).verdict).toBe('verified');
  expect((await deliver(staged, { 'wasred-evidence': { 'evidence.json': '{}' } })).verdict).toBe('blocked');
});

test('a re-run is judged anew, and no earlier run stands in for it meanwhile', async () => {
  const staged = await scene();
  const { github, bundle, finished, sweep } = staged;
  await finished();
  expect((await deliver(staged, { 'wasred-evidence': { 'evidence.json': '{}' } })).verdict).toBe('blocked');
  const run = github.rerun(github.state.runs.at(-1));
  expect((await sweep()).verdict).toBe('waiting');
  await github.finishRun(run, { artifacts: { 'wasred-evidence': await bundle() } });
  expect((await sweep()).verdict).toBe('awaiting_acceptance');
});

test('the event of a run’s end counts while the list of runs still lags', async () => {
  const { github, finished, send } = await scene();
  const run = await finished();
  const event = github.events.workflowRun(run);
  Object.assign(run, { status: 'in_progress', conclusion: null });
  expect((await send(event)).verdict).toBe('awaiting_acceptance');
});

test("a matrix's parts are joined, and a missing or repeated one is no proof", async () => {
  const suites = 'suites: [{ runner: node, name: shop, dir: shop }, { runner: node, name: till, dir: till }]\n';
  const under = (dir, files) => Object.entries(files).map(([name, text]) => [`${dir}/${name}`, text]);
  const both = (files) => Object.fromEntries([...under('shop', files), ...under('till', files)]);
  const { '.github/wasred.yml': _, ...project } = PROJECT;
  const staged = await scene({ files: { ...both(project), '.github/wasred.yml': POLICY + suites }, change: both(FIX) });
  const [shop, till] = [await staged.bundle(staged.pull, ['shop']), await staged.bundle(staged.pull, ['till'])];
  const proofOf = async (...parts) =>
    (await deliver(staged, Object.fromEntries(parts.map((part, at) => [`wasred-evidence-${at}`, part])))).proof;
  expect(await proofOf(shop)).toBe('rejected');
  expect(await proofOf(shop, till)).toBe('proven');
  expect(await proofOf(shop, till, till)).toBe('rejected');
});

test('with a folder, the ledger carries the proof to the comment event, and no run is ever asked for', async () => {
  const { github, pull, bundle, push, say, send, state } = await scene();
  const [opened, evidence] = [github.events.pullRequest(pull.number, 'opened'), await bundle()];
  expect((await send(opened, { evidence })).verdict).toBe('awaiting_acceptance');
  expect((await send(opened, { evidence })).writes).toEqual([]);
  const accepted = await say('ada', '/accept');
  expect(accepted.verdict).toBe('verified');
  expect(accepted.calls.length).toBeLessThanOrEqual(12);
  expect(github.state.calls.filter(({ route }) => route.includes('/actions/'))).toEqual([]);

  push(OTHER_REPAIR);
  expect([(await say('guest', 'Well?')).verdict, state()]).toEqual(['waiting', 'pending']);
  expect((await send(opened, { evidence })).verdict).toBe('waiting');
  const pushed = github.events.pullRequest(pull.number);
  expect((await send(pushed, { evidence })).verdict).toBe('blocked');
  expect((await send(pushed, { evidence: await bundle() })).verdict).toBe('verified');
  expect((await send(opened, { evidence })).writes).toEqual([]);
});

const GREEN_TEST = { 'test/total.test.js': testOf('adds', 'assert.equal(total([1, 2]), 3)') };

test('a folder that showed nothing to prove is remembered with no comment, for that head only', async () => {
  const { github, pull, bundle, push, say, send, sweep, state, verdicts } = await scene({ change: GREEN_TEST });
  const opened = github.events.pullRequest(pull.number, 'opened');
  expect((await send(opened, { evidence: await bundle() })).verdict).toBe('not_applicable');
  expect((await say('guest', 'Thanks.')).verdict).toBe('not_applicable');
  expect((await say('guest', 'Again.')).writes).toEqual([]);
  expect([(await sweep()).verdict, state(), verdicts()]).toEqual(['not_applicable', 'success', []]);
  push(TEST);
  expect((await say('guest', 'And now?')).verdict).toBe('waiting');
});

test('an artifact that showed nothing to prove may expire, but holds only under its policy', async () => {
  const { github, judge, sweep, verdicts } = await scene({ change: GREEN_TEST });
  expect((await judge()).verdict).toBe('not_applicable');
  github.expireArtifacts();
  expect([(await sweep()).verdict, verdicts()]).toEqual(['not_applicable', []]);
  github.push('main', { '.github/wasred.yml': `${POLICY}tests: [qa]\n` });
  expect((await sweep()).verdict).toBe('blocked');
  github.push('main', { '.github/wasred.yml': POLICY });
  expect((await sweep()).verdict).toBe('blocked');
});

test('a newer run that is refused ends what an earlier one showed', async () => {
  const { github, pull, judge, send, sweep } = await scene({ change: GREEN_TEST });
  await judge();
  const artifacts = { 'wasred-evidence': { 'evidence.json': '{}' } };
  const run = await github.finishRun(github.startRun(pull.number), { artifacts });
  expect((await send(github.events.workflowRun(run))).verdict).toBe('blocked');
  github.expireArtifacts();
  expect((await sweep()).verdict).toBe('blocked');
});

test("a test's name cannot mention, command or end the comment", async () => {
  const name = '@ada <img src=x> --> \n/accept\n<!-- wasred:ledger 1 AAAA --> ```';
  const change = { ...REPAIR, [Object.keys(TEST)[0]]: testOf(name, 'assert.equal(total([]), 0)') };
  const { github, judge, say, sweep, replies } = await scene({ change, token: 'keeper' });
  github.addUser('keeper', { role: 'admin' });
  expect((await judge()).verdict).toBe('awaiting_acceptance');
  expect(await sweep()).toMatchObject({ verdict: 'awaiting_acceptance', writes: [] });
  expect([(await say('keeper', '/accept')).verdict, replies()]).toEqual(['verified', []]);
});

test('a run that the filtered list lacks is found without filters', async () => {
  const { finished, pull, sweep } = await scene();
  await finished(pull, { unindexed: true });
  expect((await sweep()).verdict).toBe('awaiting_acceptance');
});

test('of two artifacts with one name the later counts, whatever their ids', async () => {
  const { github, finished, sweep } = await scene();
  await github.finishRun(await finished(), { artifacts: { 'wasred-evidence': { 'evidence.json': '{}' } } });
  const [first, second] = github.state.artifacts;
  [first.createdAt, second.createdAt] = [second.createdAt, first.createdAt];
  expect((await sweep()).verdict).toBe('awaiting_acceptance');
});

/** The run has found no fix and ended, and then a workflow sets a label, which starts no run. */
async function labelledLate() {
  const staged = await scene({ title: 'Keep the zeros' });
  const run = await staged.github.finishRun(staged.github.startRun(1));
  const event = staged.github.events.workflowRun(run);
  staged.github.editPull(1, { labels: ['bug'] });
  return { ...staged, run, event };
}

test('a label that comes after the run has the run started again', async () => {
  const { github, send, bundle, run, event } = await labelledLate();
  expect([(await send(event)).verdict, (await send(event)).verdict, run.attempt]).toEqual(['waiting', 'waiting', 2]);
  await github.finishRun(run, { artifacts: { 'wasred-evidence': await bundle() } });
  expect((await send(github.events.workflowRun(run))).verdict).toBe('awaiting_acceptance');
});

test('a run is started again only once', async () => {
  const { github, send, run, event } = await labelledLate();
  await send(event);
  expect([(await send(github.events.workflowRun(await github.finishRun(run)))).verdict, run.attempt]).toEqual([
    'blocked',
    2,
  ]);
});

test('a gate that may not start a run asks for one', async () => {
  const { github, send, text, event } = await labelledLate();
  const permissions = {
    actions: 'read',
    checks: 'write',
    contents: 'read',
    'pull-requests': 'write',
    statuses: 'write',
  };
  expect(await send(event, { token: github.token({ permissions }) })).toMatchObject({
    verdict: 'blocked',
    failures: [],
  });
  expect(text()).toContain('no_evidence');
});
