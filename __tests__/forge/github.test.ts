import { describe, expect, test } from 'vitest';
import { connectForge } from '../../src/forge/connect.ts';
import { check, connected, status } from './connected.ts';

describe('pull requests', () => {
  test('open ones are listed, with their fork, over every page', async () => {
    const { github, pull, forge } = await connected();
    github.push('visitor:patch', pull.head);
    const forked = github.openPull({ branch: 'visitor:patch', draft: true });
    github.push('old', pull.head);
    github.editPull(github.openPull({ branch: 'old' }).number, { state: 'closed' });
    for (let index = 0; index < 100; index++) {
      github.push(`more-${index}`, pull.head);
      github.openPull({ branch: `more-${index}` });
    }

    const pulls = await forge.openPulls();
    expect(pulls).toHaveLength(102);
    expect(pulls.find(({ number }) => number === pull.number)).toEqual({
      number: 1,
      url: `${github.serverUrl}/acme/shop/pull/1`,
      author: 'author',
      title: 'Fix a',
      labels: ['bug'],
      draft: false,
      createdAt: pull.createdAt,
      head: { commit: pull.head, branch: 'fix', repository: 'acme/shop' },
      target: { commit: github.tip('main'), branch: 'main', cloneUrl: `${github.serverUrl}/acme/shop.git` },
    });
    expect(pulls.find(({ number }) => number === forked.number)).toMatchObject({
      draft: true,
      head: { branch: 'patch', repository: 'visitor/shop' },
    });
  });

  test('a conflict counts only once it is known', async () => {
    const { github, pull, forge } = await connected();
    expect(await forge.conflicts(pull.number)).toBe(false);
    github.push('main', { 'a.js': 'other' });
    expect(await forge.conflicts(pull.number)).toBe(true);
    github.editPull(pull.number, { mergeabilityKnown: false });
    expect(await forge.conflicts(pull.number)).toBe(false);
  });

  test('a branch is found by its whole name', async () => {
    const { github, forge } = await connected();
    const tip = github.push('release/1.x#é', { 'b.js': '' });
    expect(await forge.branchTip('release/1.x#é')).toBe(tip);
    expect(await forge.branchTip('release')).toBeNull();
  });
});

describe('people', () => {
  test('each role is told apart, a custom one by its base', async () => {
    const { github, forge } = await connected();
    for (const role of ['none', 'read', 'triage', 'write', 'maintain', 'admin']) {
      github.addUser('plain', { role });
      github.addUser('custom', { role, customRole: 'release-manager' });
      expect([await forge.permission('plain'), await forge.permission('custom')]).toEqual([role, role]);
    }
    expect(await forge.permission('nobody')).toBe('none');
  });

  test.each([
    { login: 'github-actions[bot]', workflowToken: true, identity: 'github-actions[bot]', calls: 0 },
    { login: 'gatekeeper[bot]', workflowToken: false, identity: 'gatekeeper[bot]', calls: 1 },
    { login: 'acme', workflowToken: false, identity: 'acme', calls: 1 },
    { login: 'acme', workflowToken: undefined, identity: 'acme', calls: 1 },
    { login: 'gatekeeper[bot]', workflowToken: undefined, identity: null, calls: 1 },
  ])('the token of $login is $identity', async ({ login, workflowToken, identity, calls }) => {
    const { github, forge } = await connected({ token: { login }, forge: { workflowToken } });
    expect(await forge.identity()).toBe(identity);
    expect(github.state.calls).toHaveLength(calls);
  });

  test('an outage is not taken for an unknown identity', async () => {
    const { github, forge } = await connected({ forge: { workflowToken: false } });
    github.fail({ times: Infinity });
    await expect(forge.identity()).rejects.toMatchObject({ kind: 'unavailable' });
  });
});

describe('comments', () => {
  test('are read oldest first over every page, with bots and edits marked', async () => {
    const { github, pull, forge } = await connected();
    for (let index = 0; index < 205; index++) github.comment(pull.number, 'reader', `note ${index}`);
    await forge.addComment(pull.number, 'verdict');
    await forge.editComment(github.comments(pull.number)[0].id, 'changed');

    const comments = await forge.comments(pull.number);
    expect(comments).toHaveLength(206);
    expect(comments.filter((each) => each.createdAt !== each.updatedAt).map(({ body }) => body)).toEqual(['changed']);
    expect(comments[1]).toMatchObject({ body: 'note 1', author: { login: 'reader', bot: false } });
    expect(comments.at(-1)).toMatchObject({ body: 'verdict', author: { login: 'github-actions[bot]', bot: true } });
  });

  test('acknowledging and deleting can be done twice', async () => {
    const { github, pull, forge } = await connected();
    const { id } = github.comment(pull.number, 'reader', '/accept');
    await forge.acknowledge(id);
    await forge.acknowledge(id);
    expect(await forge.acknowledgers(id)).toEqual([{ login: 'github-actions[bot]', bot: true }]);
    await forge.deleteComment(id);
    await forge.deleteComment(id);
    expect(await forge.comments(pull.number)).toEqual([]);
    expect(await forge.acknowledgers(id)).toEqual([]);
    await expect(forge.editComment(id, 'late')).rejects.toMatchObject({ kind: 'missing' });
  });
});

describe('statuses and check runs', () => {
  test('statuses of one name come newest first, in any case of the name', async () => {
    const { github, pull, forge } = await connected();
    await forge.addStatus(pull.head, 'wasred', status());
    for (let index = 0; index < 120; index++)
      github.addStatus(pull.head, 'ci[bot]', { state: 'success', context: 'ci' });
    github.addStatus(pull.head, 'acme', { state: 'success', context: 'WASRED' });
    expect(await forge.statuses(pull.head, 'wasred')).toEqual([
      { state: 'success', description: '', url: '', creator: 'acme' },
      { ...status(), creator: 'github-actions[bot]' },
    ]);
  });

  test("text past GitHub's limits is cut, not refused", async () => {
    const { github, pull, forge } = await connected();
    await forge.addStatus(pull.head, 'wasred', status({ description: `🟡 ${'x'.repeat(200)}`, url: '' }));
    expect(github.status(pull.head).description).toBe(`\ufffd ${'x'.repeat(137)}…`);

    const long = '🟡'.repeat(20_000);
    const annotations = Array(60).fill({ path: 'a.js', line: 3, level: 'failure', title: long, message: 'Red' });
    await forge.addCheck(pull.head, check({ summary: long, text: long, annotations }));
    const [posted] = github.state.checks;
    expect(posted.output.summary).toBe('🟡'.repeat(16_383));
    expect(posted.annotations).toHaveLength(50);
    expect(posted.annotations[0]).toMatchObject({
      path: 'a.js',
      start_line: 3,
      end_line: 3,
      annotation_level: 'failure',
    });
  });

  test('a commit shows only its newest check of a name', async () => {
    const { pull, forge } = await connected();
    const checks = [check(), check({ state: 'success' }), check({ summary: 'No repair' })];
    const shown = () => Promise.all(checks.map((each) => forge.showsCheck(pull.head, each)));
    expect(await shown()).toEqual([false, false, false]);
    for (const each of [checks[0], checks[1], check({ name: 'other' })]) await forge.addCheck(pull.head, each);
    expect(await shown()).toEqual([false, true, false]);
  });

  test('a pending check has no conclusion', async () => {
    const { github, pull, forge } = await connected();
    for (const state of ['pending', 'failure', 'success']) await forge.addCheck(pull.head, check({ state }));
    expect(github.state.checks.map((each) => [each.status, each.conclusion])).toEqual([
      ['in_progress', null],
      ['completed', 'failure'],
      ['completed', 'success'],
    ]);
  });
});

describe('workflow runs', () => {
  test('are those of one workflow and branch, newest first, each with its state', async () => {
    const { github, pull, forge } = await connected();
    for (const conclusion of ['success', 'failure', 'cancelled', 'timed_out', 'action_required']) {
      await github.finishRun(github.startRun(pull.number), { conclusion });
    }
    github.startRun(pull.number, { path: '.github/workflows/ci.yml' });
    github.startRun(pull.number, { branch: 'other' });
    github.startRun(pull.number, { event: 'push' });
    const last = github.startRun(pull.number, { status: 'queued', owner: 'visitor' });

    const runs = await forge.runs('wasred.yml', 'fix');
    expect(runs.map(({ state }) => state)).toEqual(['running', 'approval', 'cancelled', 'cancelled', 'ended', 'ended']);
    expect(runs[0]).toMatchObject({
      id: last.id,
      workflow: '.github/workflows/wasred.yml',
      event: 'pull_request',
      head: { commit: pull.head, repository: 'visitor/shop' },
    });
    expect(await forge.runs('unknown.yml', 'fix')).toBeNull();
  });
});

test.each(['', 'api.example.test', 'file:///tmp'])('the API address "%s" is refused, with no fallback', (apiUrl) => {
  expect(() => connectForge({ kind: 'github', apiUrl, repository: 'a/b', token: 't' })).toThrow(/GITHUB_API_URL/);
});
