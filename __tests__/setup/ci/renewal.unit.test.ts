import { expect, test } from 'vitest';
import { CI, NODE_PROJECT, surveyed, workflow } from '../project.ts';

const withStep = (step, edit = (text) => text) =>
  surveyed({ ...NODE_PROJECT, [CI]: edit(workflow({ steps: [step, { run: 'npm test' }] })) });
const pinned = (uses) => expect.stringMatching(new RegExp(`^${uses.replace(/@.*/, '')}@[0-9a-f]{40}$`));

test.each([
  [
    'actions/setup-node@v1',
    { version: '20', 'always-auth': true },
    { 'node-version': '20', 'package-manager-cache': false },
  ],
  ['actions/setup-go@v2.1.3', { 'go-version': '1.22', stable: false }, { 'go-version': '1.22', cache: false }],
  ['actions/setup-go@v4', { 'go-version': '1.22' }, { 'go-version': '1.22' }],
  ['actions/setup-python@v2', {}, { 'python-version': '3.x' }],
  ['actions/setup-python@v4', { 'python-version-file': 'a' }, { 'python-version-file': 'a' }],
  ['actions/setup-java@v1', { 'java-version': '1.8' }, { 'java-version': '8', distribution: 'zulu' }],
  [
    'actions/setup-java@v3',
    { 'java-version': '17', distribution: 'temurin' },
    { 'java-version': '17', distribution: 'temurin' },
  ],
  ['actions/setup-dotnet@v2', { 'include-prerelease': true }, { 'dotnet-quality': 'preview' }],
  ['actions/cache/restore@v3', { path: '~/.npm', key: 'a' }, { path: '~/.npm', key: 'a' }],
  ['Swatinem/rust-cache@v1', { sharedKey: 'a' }, { 'shared-key': 'a', 'cache-targets': false, 'cache-bin': false }],
])("%s gives way to today's release, with inputs that mean the same", async (uses, inputs, expected) => {
  const { steps, said } = await withStep({ name: 'Tools', uses, with: inputs });
  expect(steps).toEqual([{ name: 'Tools', uses: pinned(uses), with: expected }]);
  expect(said).toContain(`too old for GitHub:\n    ${uses} by v`);
});

test('an action with no later release gives way to the commands that it ran', async () => {
  const inputs = { toolchain: 'stable', components: 'rustfmt, clippy', override: true };
  const { steps, said } = await withStep({ uses: 'actions-rs/toolchain@v1', with: inputs });
  expect(steps).toEqual([
    { run: 'rustup toolchain install stable --component rustfmt,clippy\nrustup default stable\n' },
  ]);
  expect(said).toContain('actions-rs/toolchain@v1 by `rustup toolchain install');
});

const COMMIT = `actions/setup-node@${'1'.repeat(40)}`;

test('a commit is as old as its comment says', async () => {
  const { steps } = await withStep({ uses: COMMIT }, (text) => text.replace(COMMIT, '$& # v3.8.1'));
  expect(steps).toMatchObject([{ uses: pinned(COMMIT) }]);
  expect(steps[0].uses).not.toBe(COMMIT);
});

test.each(['actions/setup-node@v4', 'actions/setup-node@main', 'acme/setup-node@v1', COMMIT])(
  '%s stays',
  async (uses) => {
    const { steps, said } = await withStep({ uses });
    expect(steps).toEqual([{ uses }]);
    expect(said).not.toContain('Replaced');
  },
);
