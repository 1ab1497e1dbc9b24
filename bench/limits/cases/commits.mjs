import assert from 'node:assert/strict';
import { hasNoEvidence, pullRequest } from '../forge.mjs';
import { BASE, FIX, files, REFS, range, repository, verify } from '../inputs.mjs';
import { isProven, isRefused, printed } from '../outcomes.mjs';

/** The fix, in commits that are filled up until the head has `count` files. Equal folders are stored once. */
function wide(trial, count) {
  const { dir, git } = repository(trial);
  const blob = git.run(['hash-object', '-w', '--stdin'], '');
  const tree = (lines) => git.run(['mktree'], `${lines.join('\n')}\n`);
  const folder = (size) => tree(range(size).map((at) => `100644 blob ${blob}\tmodule-${at}.js`));
  const added = count - Object.keys({ ...BASE, ...FIX }).length;
  const [full, last] = [folder(1000), folder(added % 1000)];
  const parts = [...range(Math.floor(added / 1000)).map(() => full), last];
  const entries = parts.map((part, at) => `040000 tree ${part}\tpart-${at}`);
  const commit = (branch, ...parents) => {
    const whole = tree([git.run(['ls-tree', branch]), ...entries]);
    const author = ['-c', 'user.name=Bench', '-c', 'user.email=bench@example.test'];
    git.write(`refs/heads/${branch}`, git.run([...author, 'commit-tree', '-m', 'Fill', ...parents, whole]));
  };
  commit('main');
  commit('pr', '-p', 'main');
  return dir;
}

const modules = (count, value) =>
  files(count - Object.keys(FIX).length, (at) => [`parts/p${at % 100}/m${at}.js`, `export default ${at + value};\n`]);
const changing = (count) => [modules(count, 0), { ...modules(count, 1), ...FIX }];

export const commits = {
  async '500,000 files in a commit, with `explain`'(trial) {
    const { paths, suites } = printed(await trial.cli(wide(trial, 500_000), ['explain', ...REFS]));
    assert.deepEqual([paths.map(({ role }) => role), suites.length], [['repair', 'test'], 1]);
    return 'read';
  },
  '500,001 files in a commit': async (trial) =>
    isRefused(await trial.cli(wide(trial, 500_001), ['verify', ...REFS]), /more than 500,?000 files/),
  '20,000 changed files': async (trial) => isProven(await verify(trial, ...changing(20_000))),
  '20,001 changed files': async (trial) => isRefused(await verify(trial, ...changing(20_001)), /touches 20,?001 files/),
  async '20,001 changed files, at the gate'(trial) {
    const { gate } = await pullRequest(trial, ...changing(20_001));
    return hasNoEvidence(await gate({}), /touches 20,?001 files/);
  },
};
