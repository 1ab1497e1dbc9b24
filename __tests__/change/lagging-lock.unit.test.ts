import { expect, test } from 'vitest';
import { allowingLaggingLock } from '../../src/change/lagging-lock.ts';

const treeOf = (manifest, lock) => ({
  entries: new Map([
    ['pyproject.toml', { oid: manifest }],
    ['uv.lock', { oid: lock }],
  ]),
});
const paths = ['pyproject.toml', 'uv.lock'].map((path) => ({ path, role: 'repair' }));
const LOCKED = {
  declared: true,
  setup: { command: 'uv sync --locked && tool --locked-down', declared: true },
  build: [],
  command: ['uv', 'run', '--frozen', 'pytest'],
};
const suiteFor = (before) => allowingLaggingLock([LOCKED], { paths }, { base: treeOf('old', 'old'), before })[0];

test('commands do not insist on a lock file that lacks a shared dependency', () => {
  expect(suiteFor(treeOf('shared', 'old'))).toMatchObject({
    setup: { command: 'uv sync && tool --locked-down' },
    command: ['uv', 'run', 'pytest'],
  });
});

test.each([
  ['old', 'old'],
  ['shared', 'new'],
])('they stay as they are with the %s manifest and the %s lock file', (manifest, lock) => {
  expect(suiteFor(treeOf(manifest, lock))).toEqual(LOCKED);
});
