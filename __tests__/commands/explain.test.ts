import { expect, test } from 'vitest';
import { parsePolicy } from '../../src/policy/parse.ts';
import { verify, wasred } from '../support/cli.ts';
import { pullRequest } from '../support/repository.ts';
import { FIX, policy, slugs, TEST } from '../support/slugs.ts';

test('it shows the policy, the commands and the rule behind each role, and runs nothing', async () => {
  const repo = slugs(
    { ...FIX, ...TEST, 'docs/slugs.md': '' },
    policy('protected: [docs]\nsuites: [{ runner: node, setup: exit 1 }]'),
  );
  const run = await wasred(repo.dir, ['explain', '--json']);
  expect(run.exitCode).toBe(0);
  expect(JSON.parse(run.stdout)).toMatchObject({
    policy: { file: '.github/wasred.yml', repeat: 3 },
    suites: [{ runner: 'node', setup: { command: 'exit 1' }, command: ['node', '--test'] }],
    paths: [
      { path: 'docs/slugs.md', role: 'protected', rule: "the policy's protected: docs" },
      { path: 'lib/slug.js', role: 'repair' },
      { path: 'test/slug.test.js', role: 'test', rule: 'in a test folder' },
    ],
  });
  expect((await wasred(repo.dir, ['explain'])).stdout).toMatch(/near_misses +8\n.*setup +exit 1\n +test +node --test/s);
});

test('with no suite found, it prints valid lines to add, and verify is inconclusive', async () => {
  const repo = pullRequest(
    { 'native/CMakeLists.txt': '' },
    { 'native/a.c': 'int a;\n', 'native/test/a.c': 'int b;\n' },
  );
  const { suggestion } = JSON.parse((await wasred(repo.dir, ['explain', '--json'])).stdout);
  expect((await parsePolicy('policy', Buffer.from(suggestion))).suites).toMatchObject([
    { runner: 'junit', dir: 'native' },
  ]);
  expect((await wasred(repo.dir, ['explain'])).stdout).toContain(suggestion);
  expect(await verify(repo)).toMatchObject({ proof: 'inconclusive', codes: ['setup_failed'] });
});

test('with a title, it says whether the pull request would be judged, and why', async () => {
  const explained = async (repo, title) =>
    JSON.parse((await wasred(repo.dir, ['explain', '--json', '--title', title])).stdout);
  const [fix, update] = [slugs(FIX), slugs({ 'yarn.lock': 'a@2\n' })];
  expect(await explained(fix, 'slugs: fix dashes')).toMatchObject({
    judged: true,
    judgedBecause: 'its title calls it a fix',
  });
  expect(await explained(update, 'fix(deps): update a')).toMatchObject({
    judged: false,
    judgedBecause: expect.stringContaining('only manifests and lock files'),
  });
  expect((await wasred(fix.dir, ['explain', '--title', 'Tidy up'])).stdout).toContain(
    'is not judged, because it has no claim',
  );
});
