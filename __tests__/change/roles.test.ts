import { describe, expect, test } from 'vitest';
import { changeIn } from '../support/change.ts';
import { pullRequest } from '../support/repository.ts';

const changeOf = async (base, head) => (await changeIn(pullRequest(base, head))).change;
const roleOf = ({ role, also }) => (also ? `${role}+${also}` : role);

test('each path takes the first role that fits', async () => {
  const roles = {
    protected: [
      '.github/CODEOWNERS',
      '.GitHub/workflows/a.yml',
      'spec.md',
      'web/vitest.config.ts',
      'tests/pytest.ini',
      '.mocharc.yml',
      '.cargo/config.toml',
      'sitecustomize.py',
      'pytest.py',
    ],
    test: [
      '.wasred/a.yml',
      'qa/a.sh',
      'tests/README.md',
      'test/logo.png',
      'src/a.test.tsx',
      'src/__snapshots__/a.snap',
      'pkg/a_test.go',
      'pkg/testdata/go.mod',
      'pkg/_test/cases.txt',
      '_fixtures/main.go',
      'testsuite/cases.json',
      'test-resources/a.xml',
      'tests/fixtures/jest.config.js',
      'app/tests.py',
      'test.js',
      'core/src/test/java/ATest.java',
    ],
    inert: ['README.md', 'docs/guide.rst', 'docs/notes.txt', 'LICENSE-MIT', 'CHANGES', 'assets/logo.svg'],
    repair: [
      'src/latest.py',
      'src/contest.js',
      'src/license.py',
      'src/words.txt',
      'docs/conf.py',
      'docs/requirements.txt',
      'CMakeLists.txt',
      'lib/testing/mock.py',
      'app/testcases/models.py',
      'ab_test/split.py',
      'src/Latest.java',
      '.gitignore',
    ],
  };
  const files = Object.values(roles)
    .flat()
    .map((path) => [path, 'x\n']);
  const change = await changeOf(
    { '.github/wasred.yml': 'protected: [spec.md]\ntests: [qa]\n' },
    Object.fromEntries(files),
  );
  const expected = Object.entries(roles).flatMap(([role, paths]) => paths.map((path) => [path, role]));
  const onThisDisk = change.paths.map(({ path, role }) => [
    path.replace('.github/workflows', '.GitHub/workflows'),
    role,
  ]);
  expect(Object.fromEntries(onThisDisk)).toEqual(Object.fromEntries(expected));
});

test('both sides of a rename have a role', async () => {
  const change = await changeOf(
    { 'jest.config.js': 'a\n', 'src/a.js': 'b\n' },
    { 'jest.config.js': null, 'old.md': 'a\n', 'src/a.js': null, 'test/a.js': 'b\n' },
  );
  expect(change.paths.map((changed) => `${changed.path} ${changed.status} ${changed.role}`)).toEqual([
    'jest.config.js deleted protected',
    'old.md added inert',
    'src/a.js deleted repair',
    'test/a.js added test',
  ]);
});

describe('keys are protected, not whole files', () => {
  const json = JSON.stringify;
  const node = {
    version: '1.0.0',
    scripts: { test: 'jest', build: 'tsc' },
    dependencies: { left: '^1.0.0' },
    jest: { a: 1, b: 2 },
  };
  const python = '[project]\nversion = "1"\ndependencies = ["left>=1"]\n\n[tool.pytest.ini_options]\naddopts = "-q"\n';
  const conftest = 'import pytest\n\n\n@pytest.fixture\ndef one():\n    return 1\n';
  const rust = 'pub fn one() -> u8 { 1 }\n\n#[cfg(test)]\nmod tests {\n    #[test]\n    fn a() {}\n}\n';

  test.each([
    ['package.json', json(node), json({ ...node, version: '1.0.1' }), 'repair cosmetic'],
    ['package.json', json(node), `\ufeff${json({ ...node, jest: { b: 2, a: 1 } }, null, 2)}`, 'repair cosmetic'],
    ['package.json', json(node), json({ ...node, dependencies: { left: '^2.0.0' } }), 'repair cosmetic installs'],
    ['package.json', json(node), json({ ...node, dependencies: { left: 'file:./mine' } }), 'repair code installs'],
    [
      'package.json',
      json(node),
      json({ ...node, dependencies: { left: '^1.0.0', right: '1' } }),
      'repair code installs',
    ],
    ['package.json', json(node), json({ ...node, scripts: { ...node.scripts, build: 'tsc -b' } }), 'repair code'],
    ['package.json', json(node), json({ ...node, scripts: { ...node.scripts, pretest: 'true' } }), 'protected none'],
    ['package.json', json(node), json({ ...node, scripts: { ...node.scripts, unit: 'jest unit' } }), 'protected none'],
    ['package.json', json(node), json({ ...node, jest: {}, main: 'a.js' }), 'protected+repair code'],
    ['package.json', json(node), '{ broken', 'protected+repair code installs'],
    ['.npmrc', 'fund=false\n', 'fund=false\nnode-options=--require ./a.js\n', 'protected none'],
    ['pyproject.toml', python, python.replace('>=1', '>=2'), 'repair cosmetic installs'],
    ['pyproject.toml', python, python.replace('-q', '-k nothing'), 'protected none'],
    ['pyproject.toml', python, `${python}\n[project.entry-points.pytest11]\na = "a"\n`, 'protected none'],
    ['setup.cfg', '[tool:pytest]\na = 1\n', '[tool:pytest]\na = 1\n[flake8]\nb = 2\n', 'repair cosmetic'],
    ['setup.cfg', '', '[build_ext]\ndefine = A\n', 'repair code'],
    [
      'package.json',
      json(node),
      json({ ...node, funding: { type: 'a' }, prettier: { semi: false } }),
      'repair cosmetic',
    ],
    ['package.json', json(node), json({ ...node, funding: { type: 'a' }, browser: 'a.js' }), 'repair code'],
    ['pyproject.toml', python, `${python}\n[tool.ruff.lint]\nignore = ["E501"]\n`, 'repair cosmetic'],
    ['Cargo.toml', '[package]\n', '[package]\nkeywords = ["a"]\n', 'repair cosmetic'],
    ['.changeset/config.json', '{}', '{ "access": "public" }', 'repair cosmetic'],
    ['eslint.config.js', 'export default [];', 'export default [{}];', 'repair cosmetic'],
    ['.babelrc', '{}', '{ "presets": [] }', 'repair code'],
    ['tox.ini', '[pytest]\na = 1\n', '[pytest]\na = 2\n', 'protected none'],
    ['.travis.yml', 'go: 1.20\n', 'go: 1.22\n', 'repair cosmetic'],
    ['requirements.txt', 'left==1 # why\n', 'left==2\r\n', 'repair cosmetic installs'],
    [
      'go.mod',
      'module a\nrequire b v1.0.0\n',
      'module a\nrequire (\n\tb v1.1.0\n\tc v1.0.0 // indirect\n)\n',
      'repair cosmetic installs',
    ],
    [
      'Cargo.toml',
      '[dependencies]\nb = { version = "1" }\n',
      '[dependencies]\nb = { version = "2" }\n',
      'repair cosmetic installs',
    ],
    ['Cargo.toml', '[lib]\n', '[lib]\ntest = false\n', 'protected none'],
    ['pom.xml', '<project></project>', '<project><skipTests>true</skipTests></project>', 'protected none'],
    ['conftest.py', conftest, conftest.replace('return 1', 'return 2'), 'test none'],
    ['conftest.py', conftest, `${conftest}\n\ndef pytest_configure(config):\n    pass\n`, 'protected+test none'],
    [
      'vite.config.ts',
      'export default { test: {} };',
      "export default { test: { exclude: ['a'] } };",
      'protected+repair code',
    ],
    ['src/lib.rs', rust, rust.replace('fn a', 'fn b'), 'test none'],
    ['src/lib.rs', rust, rust.replace('fn a', 'fn b').replace('{ 1 }', '{ 2 }'), 'test+repair code'],
  ])('%s, edit %#', async (path, base, head, expected) => {
    const { paths, repair, dependenciesChanged } = await changeOf({ [path]: base }, { [path]: head });
    expect([roleOf(paths[0]), repair, ...(dependenciesChanged ? ['installs'] : [])].join(' ')).toBe(expected);
  });
});

test.each([
  ['offers', { 'package.json': '{ "main": "eslint.config.js" }' }],
  ['imports', { 'src/index.js': "export { default } from '../eslint.config.js';" }],
])("a linter's settings are a repair if the product %s them", async (_, files) => {
  const base = { ...files, 'eslint.config.js': 'export default [];' };
  expect((await changeOf(base, { 'eslint.config.js': 'export default [{}];' })).repair).toBe('code');
});

test.each([
  ['docs/index.html', 'import os', 'cosmetic'],
  ['docs/conf.py', 'import os', 'cosmetic'],
  ['docs/app.js', 'import os', 'code'],
  ['docs/index.html', 'open("docs/index.html")', 'code'],
  ['docs/index.html', undefined, 'code'],
])('an edit to %s beside the product code %j is %s', async (path, code, repair) => {
  const base = { [path]: 'a = 1', ...(code && { 'shop/cart.py': code }) };
  expect((await changeOf(base, { [path]: 'a = 2' })).repair).toBe(repair);
});

test('a policy or a claim past 1 MB is refused', async () => {
  const large = `# ${'x'.repeat(2 ** 20)}\n`;
  await expect(changeOf({ '.github/wasred.yaml': large }, {})).rejects.toThrow(/wasred\.yaml.*1 MB/);
  expect((await changeOf({}, { '.wasred/a.yml': large })).claimFaults).toMatchObject([
    { message: expect.stringContaining('1 MB') },
  ]);
});
