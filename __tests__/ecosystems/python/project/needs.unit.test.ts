import fc from 'fast-check';
import { expect, test } from 'vitest';
import { withoutDispensable, withoutUnusedCoverage } from '../../../../src/ecosystems/python/project/dispensable.ts';
import { pinsOf } from '../../../../src/ecosystems/python/project/locks.ts';
import { readNeeds } from '../../../../src/ecosystems/python/project/needs.ts';
import { rangesOf } from '../../../../src/ecosystems/python/project/poetry.ts';
import { PYTEST_SUITE, treeOf } from '../../../support/python.ts';

const needsOf = (files) => readNeeds(treeOf(files), [PYTEST_SUITE]);

test.each([
  [
    'pyproject.toml',
    `[project]\nname = "shop"\ndependencies = ["a>=1"]
[project.optional-dependencies]\ntest = ["shop[fast]", "mypy"]\nfast = ["b"]\ndocs = ["c"]`,
  ],
  [
    'pyproject.toml',
    `[project]\ndependencies = ["a>=1"]
[dependency-groups]\ndev = [{ include-group = "more" }]\nmore = ["b", { include-group = "dev" }]`,
  ],
  [
    'pyproject.toml',
    `[tool.poetry.dependencies]\npython = "^3.9"\na = ">= 1"\nc = { version = "1", optional = true }
[tool.poetry.group.test.dependencies]\nb = "*"`,
  ],
  [
    'setup.cfg',
    '[options]\r\ninstall_requires =\r\n  # first\r\n  a>=1\r\n[options.extras_require]\r\ntesting = b\r\n',
  ],
  ['setup.py', 'NEEDS = ["a>=1"]  # "c"\nTESTS = ["b"]\nsetup(install_requires=NEEDS, extras_require={"test": TESTS})'],
  ['pyproject.toml', '[project]\ndependencies = ["a>=1"]\n[tool.tox.env_run_base]\ndeps = ["b"]\n'],
  ['Pipfile', '[packages]\na = ">=1"\n[dev-packages]\nb = "*"\n'],
])('reads what tests need from %s', async (file, text) => {
  expect(await needsOf({ [file]: text })).toMatchObject({ runtime: ['a>=1'], test: ['b'] });
});

test('follows requirements files, and keeps their options, constraints and hashes', async () => {
  const needs = await needsOf({
    'requirements.txt': '-i https://index.test/simple\n-r needs/base.txt\n-c needs/pins.txt\n-e ./libs/tax[all]\n',
    'needs/base.txt': 'a==1 \\\n  --hash=sha256:00\n-r ../requirements.txt\nwheels/d-1-py3-none-any.whl\n',
    'needs/pins.txt': 'c[x]==2\n',
    'libs/tax/setup.cfg': '[metadata]\nname = tax\n[options.extras_require]\nall = e\n',
    'requirements/test.in': 'b\nsphinx\n',
    'requirements/test.txt': 'b==3\nalabaster==1\n',
    'tox.ini': '[testenv]\ndeps =\n  f\n  py27: g\n  {[base]deps}\n',
  });
  expect(needs).toMatchObject({
    runtime: ['a==1', './wheels/d-1-py3-none-any.whl', 'e'],
    test: ['f', 'b'],
    constraints: ['c==2', 'b==3', 'alabaster==1'],
    hashed: [expect.stringMatching(/^a==1 +--hash=sha256:00$/)],
    options: ['-i https://index.test/simple'],
  });
  expect(needs.packages.map(({ dir }) => dir)).toEqual(['.', 'libs/tax']);
});

test("counts the plugins that pytest's settings call for", async () => {
  const needs = await needsOf({ 'pytest.ini': '[pytest]\naddopts = -n auto --cov\nrequired_plugins = pytest-cov\n' });
  expect(needs.runtime).toEqual(['pytest-cov', 'pytest-xdist']);
});

test.each([
  ['^1.2.3', '>=1.2.3,<2'],
  ['^0.2.3', '>=0.2.3,<0.3'],
  ['^0.0', '>=0.0,<0.1'],
  ['~1.2.3', '>=1.2.3,<1.3'],
  ['~1', '>=1,<2'],
  ['1.2.*', '==1.2.*'],
  ['~=1.2', '~=1.2'],
  ['>= 1, < 3', '>=1,<3'],
  ['^1 || ^2', ''],
])("Poetry's %s is pip's %j", (constraint, ranges) => {
  expect(rangesOf(constraint).join()).toBe(ranges);
});

test('pins the packages that a lock has once, unless one comes from another index', () => {
  const pypi = 'registry = "https://pypi.org/simple"';
  const entry = (name, version, source) =>
    `[[package]]\nname = "${name}"\nversion = "${version}"\nsource = { ${source} }\n`;
  const lock = entry('a', 1, pypi) + entry('b', 1, pypi) + entry('b', 2, pypi) + entry('c', 1, 'editable = "."');
  expect(pinsOf(lock)).toEqual(['a==1']);
  expect(pinsOf(lock + entry('d', 1, 'registry = "https://index.test/simple"'))).toBeUndefined();
});

test.each([
  ['PyYAML', 'import yaml\n', true],
  ['Pillow', 'def test_a():\n    from PIL import Image\n', true],
  ['pytest-mock', 'def test_a(mocker): pass\n', true],
  ['rates', '# Nothing here uses rates.\n', false],
  ['rates', 'pytest.importorskip("rates")\nimport rates\n', false],
  ['rates', 'if TYPE_CHECKING:\n    import a\n\n    import rates\n', false],
  ['rates', 'if TYPE_CHECKING:\n    import a\nimport rates\n', true],
])("a developer's %s that cannot be had, beside %j, is needed: %s", async (name, code, needed) => {
  const files = { 'setup.py': 'setup(name="shop")', 'requirements.txt': `pytest\n${name}\n`, 'tests/test_a.py': code };
  const fewer = await withoutDispensable(await needsOf(files), { unmet: { [name]: 'absent' } }, treeOf(files), false);
  expect([...fewer.runtime, ...fewer.test].includes(name)).toBe(needed);
});

test.each([
  ['nothing names it', 'import shop', {}, ['six']],
  ['a test starts it', 'run([sys.executable, "-m", "coverage"])', {}, ['coverage>=7', 'six']],
  ['the command starts it', 'import shop', { command: ['coverage', 'run', '-m', 'pytest'] }, ['coverage>=7', 'six']],
  ['the suite is declared', 'import shop', { declared: true }, ['coverage>=7', 'six']],
])('coverage.py is installed only if it may be used: %s', async (_, text, suite, wanted) => {
  const files = { 'requirements/testing.txt': 'coverage>=7\nsix\n', 'tests/test_shop.py': text };
  const python = { unmet: { 'coverage>=7': 'absent', six: 'absent' } };
  const suites = [{ ...PYTEST_SUITE, declared: false, ...suite }];
  expect((await withoutUnusedCoverage(await needsOf(files), python, treeOf(files), suites)).test).toStrictEqual(wanted);
});

test('no text in a manifest throws', async () => {
  const words =
    'setup( install_requires extras_require package_dir entry_points [options] [testenv] deps -r -e __proto__';
  const unit = fc.constantFrom(...words.split(' '), ...'=[]{}(),:"\'\n #./a');
  const names = ['setup.py', 'setup.cfg', 'tox.ini', 'requirements.txt', 'pyproject.toml'];
  const property = fc.asyncProperty(fc.string({ unit, maxLength: 60, size: 'max' }), async (text) => {
    const { runtime, test } = await needsOf(Object.fromEntries(names.map((name) => [name, text])));
    return [...runtime, ...test].every((line) => typeof line === 'string');
  });
  await fc.assert(property, { seed: 8, numRuns: 500 });
});

test('a `package_dir` line that is no pair names no folder', async () => {
  const { packages } = await needsOf({ 'setup.cfg': '[options]\npackage_dir =\n  src\n  shop = code\n' });
  expect(packages.map(({ renamed }) => renamed)).toStrictEqual([{ shop: 'code' }]);
});
