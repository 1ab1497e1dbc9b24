import { once } from 'node:events';
import fs from 'node:fs';
import net from 'node:net';
import path from 'node:path';
import { execaSync } from 'execa';
import { describe, expect, onTestFinished, test } from 'vitest';
import { folderWith, installSides, makeWheel, userEnvironment } from '../../../support/python.ts';
import { scratchFolder, writeFiles } from '../../../support/repository.ts';

const project = (more = '') => `[project]\nname = "shop"\nversion = "1.0"\n${more}`;
const asserting = (imports, claim) => `import ${imports}\ndef test_it():\n    assert ${claim}\n`;
const BEFORE = {
  'pyproject.toml': project(),
  'src/shop/__init__.py': 'RATE = 1\n',
  'tests/test_shop.py': asserting('shop', 'shop.RATE == 2'),
};
const REPAIR = { 'src/shop/__init__.py': 'RATE = 2\n' };
const USES_RATES = { 'tests/test_shop.py': asserting('shop, rates', 'shop.RATE == rates.RATE') };

async function outcomes(sides) {
  const seen = [];
  for (const side of sides) {
    const report = side.problem ? side : await side.run();
    seen.push(report.problem ?? report.faults[0]?.failure.type ?? report.cases[0].status);
  }
  return seen;
}
const installs = (side) => side.started.filter((command) => /\b(install|sync)\b/.test(command)).length;

function wheels() {
  const folder = scratchFolder();
  for (const version of [1, 2]) makeWheel(folder, 'rates', `${version}.0`, `RATE = ${version}\n`);
  return folder;
}

describe('an environment that has what is needed', () => {
  test('is used with one process and no install, whatever tools are missing', async () => {
    const manifest = project('dependencies = ["pluggy>=0.1", "gone; python_version < \'3\'"]\n');
    const sides = await installSides(
      { ...BEFORE, 'pyproject.toml': manifest, 'requirements-dev.txt': 'mypy\n' },
      REPAIR,
    );
    expect(sides.map(({ started }) => started.length)).toEqual([1, 0]);
    expect(await outcomes(sides)).toEqual(['failed', 'passed']);
  });

  test("is found in the checkout's .venv, unless the change commits it", async () => {
    const checkout = scratchFolder();
    writeFiles(userEnvironment(path.join(checkout, '.venv')).site, { 'rates.py': 'RATE = 2\n' });
    const files = { ...BEFORE, ...USES_RATES };
    expect(await outcomes(await installSides(files, REPAIR, { checkout }))).toEqual(['failed', 'passed']);
    const [, after] = await installSides(files, { '.venv/pyvenv.cfg': '' }, { checkout });
    expect(after.problem).toContain('commits the environment .venv');
  });
});

describe('each side imports its own code', () => {
  test.each(["[sys.executable, '-I', '-c', code]", "[sys.executable, '-c', code], env={'PYTHONPATH': 'tests'}"])(
    'in a process that a test starts as %s',
    async (call) => {
      const code = "f'import pytest, shop, sys; assert shop.RATE == 2 and sys.prefix == {sys.prefix!r}'";
      const starts = `import subprocess, sys\ndef test_it():\n    code = ${code}\n    assert subprocess.call(${call}) == 0\n`;
      const sides = await installSides({ ...BEFORE, 'tests/test_shop.py': starts }, REPAIR);
      expect(await outcomes(sides)).toEqual(['failed', 'passed']);
    },
  );

  const setuptools = (more) => ({ 'pyproject.toml': project(`[tool.setuptools]\n${more}\n`) });
  test.each([
    ['src/shop/__init__.py', {}],
    ['lib/shop.py', {}],
    ['code/shop.py', setuptools('package-dir = { "" = "code" }')],
    ['code/__init__.py', setuptools('package-dir = { shop = "code" }')],
    ['code/shop.py', { 'setup.py': 'setup(name="shop", package_dir={"": "code"})\n' }],
    ['libs/shop/src/shop.py', { 'pyproject.toml': '[tool.ruff]\n', 'libs/shop/pyproject.toml': project() }],
  ])('from %s, though a repaired copy is on PYTHONPATH', async (file, manifests) => {
    const { 'src/shop/__init__.py': code, ...rest } = BEFORE;
    const env = { PYTHONPATH: folderWith({ 'shop.py': 'RATE = 2\n' }) };
    const sides = await installSides({ ...rest, ...manifests, [file]: code }, { [file]: 'RATE = 2\n' }, { env });
    expect(await outcomes(sides)).toEqual(['failed', 'passed']);
  });

  test.each([
    ['shop', 'src/'],
    ['shop', ''],
    ['shop-packages', ''],
  ])('and no new module of a checkout named %s that is installed as editable from "%s"', async (name, folder) => {
    const before = {
      'pyproject.toml': project(),
      [`${folder}shop/__init__.py`]: '',
      'tests/test_shop.py': asserting('shop.added', 'True'),
    };
    const repair = { [`${folder}shop/added.py`]: '' };
    const checkout = path.join(scratchFolder(), name);
    writeFiles(checkout, { ...before, ...repair });
    const { prefix, python } = userEnvironment();
    execaSync(python, ['-m', 'pip', 'install', '--no-index', '--no-build-isolation', '-e', checkout]);
    const sides = await installSides(before, repair, { checkout, env: { VIRTUAL_ENV: prefix } });
    expect(await outcomes(sides)).toEqual(['ModuleNotFoundError', 'passed']);
  });

  test('and has its own metadata and programs, in processes that a test starts', async () => {
    const manifest = (target) => project(`[project.scripts]\nshop = "shop:${target}"\n`);
    const claim = 'importlib.metadata.version("shop") == "1.0" and subprocess.call("shop", cwd="/") == 2';
    const before = {
      'pyproject.toml': manifest('one'),
      'src/shop.py': 'def one(): return 1\ndef two(): return 2\n',
      'tests/test_shop.py': asserting('importlib.metadata, subprocess', claim),
    };
    expect(await outcomes(await installSides(before, { 'pyproject.toml': manifest('two') }))).toEqual([
      'failed',
      'passed',
    ]);
  });
});

describe('dependencies that are missing', () => {
  test('are installed once, from a requirements file as Windows saves it', async () => {
    const list = Buffer.from(`\ufeff--find-links ${wheels()}\r\n-e .\r\nrates==2.0  # pinned\r\n`, 'utf16le');
    const files = { ...BEFORE, ...USES_RATES, 'requirements.txt': '-r needs/base.txt\n', 'needs/base.txt': list };
    const sides = await installSides(files, REPAIR);
    expect(sides.map(installs)).toEqual([1, 0]);
    expect(await outcomes(sides)).toEqual(['failed', 'passed']);
  });

  test('are installed for each side when they differ', async () => {
    const manifest = (version) => ({
      'pyproject.toml': project(`[dependency-groups]\ntest = ["rates==${version}"]\n`),
    });
    const options = { dependenciesChanged: true, env: { PIP_FIND_LINKS: wheels() } };
    const sides = await installSides({ ...BEFORE, ...REPAIR, ...USES_RATES, ...manifest(1) }, manifest(2), options);
    expect(await outcomes(sides)).toEqual(['failed', 'passed']);
  });

  test('include pytest itself, where Python has none', async () => {
    const prefix = path.join(scratchFolder(), 'bare');
    execaSync('python', ['-m', 'venv', prefix]);
    const folder = scratchFolder();
    makeWheel(folder, 'pytest', '99.0', '');
    const env = { PATH: path.join(prefix, 'bin'), CONDA_PREFIX: '', VIRTUAL_ENV: '', PIP_FIND_LINKS: folder };
    const sides = await installSides(BEFORE, REPAIR, { env });
    expect(sides.map(({ environment }) => environment.tools.pytest)).toEqual(['99.0', '99.0']);
    expect(sides.map(installs)).toEqual([1, 0]);
    expect(() => execaSync(path.join(prefix, 'bin/python'), ['-c', 'import pytest'])).toThrow(/No module named/);
  });

  test('and cannot be had are a problem if the product needs them', async () => {
    const files = { ...BEFORE, ...USES_RATES, 'pyproject.toml': project('dependencies = ["rates"]\n') };
    const [needed] = await installSides(files, REPAIR);
    expect(needed.problem).toMatch(/^Installing the dependencies .*rates.*`setup`/);
    const [tested] = await installSides({ ...BEFORE, ...USES_RATES, 'requirements-test.txt': 'rates\n' }, REPAIR);
    expect(await outcomes([tested])).toEqual(['ModuleNotFoundError']);
    const sides = await installSides({ ...BEFORE, 'requirements-dev.txt': 'rates\npytest==1.0\n' }, REPAIR);
    expect(await outcomes(sides)).toEqual(['failed', 'passed']);
  });

  test('in a version that cannot be had give way to the active one, unless the change pins it', async () => {
    const files = { ...BEFORE, 'pyproject.toml': project('dependencies = ["iniconfig==0.0.1"]\n') };
    const sides = await installSides(files, REPAIR);
    expect(await outcomes(sides)).toEqual(['failed', 'passed']);
    expect(sides[1].environment.tools.iniconfig).toMatch(/^[\d.]+ \(the project asks for iniconfig==0\.0\.1\)$/);
    for (const { environment } of sides)
      expect(environment.standIns).toEqual([
        expect.stringMatching(/^iniconfig [\d.]+ stood in for iniconfig==0\.0\.1$/),
      ]);
    const [pinned] = await installSides(files, REPAIR, { dependenciesChanged: true });
    expect(pinned.problem).toContain('iniconfig==0.0.1');
  });

  test('are those that the build backend names, when setup.py computes them', async () => {
    const script =
      'from setuptools import setup\nsetup(name="shop", packages=[], extras_require={"test": ["rates==%d.0" % 2], "docs": ["idle"]})\n';
    const files = { ...BEFORE, ...USES_RATES, 'pyproject.toml': '', 'setup.py': script };
    const sides = await installSides(files, REPAIR, { env: { PIP_FIND_LINKS: wheels() } });
    expect(await outcomes(sides)).toEqual(['failed', 'passed']);
    expect(sides[1].started).toEqual([]);
  });

  test('in a version of pytest that is too old name the policy that would work', async () => {
    const { prefix, site } = userEnvironment();
    writeFiles(site, { 'pytest-5.4.3.dist-info/METADATA': 'Name: pytest\nVersion: 5.4.3\n' });
    const [side] = await installSides(BEFORE, REPAIR, { env: { VIRTUAL_ENV: prefix } });
    expect(side.problem).toMatch(/^pytest 5\.4\.3 is too old.*runner: junit.*--junitxml/s);
  });

  test('come from uv.lock, with members of the workspace from each side', async () => {
    const env = { UV_FIND_LINKS: wheels(), UV_OFFLINE: '1', PIP_NO_INDEX: '1' };
    const files = {
      'pyproject.toml': '[tool.uv.workspace]\nmembers = ["parts/*"]\n',
      'parts/shop/pyproject.toml': project(),
      'parts/shop/src/shop.py': 'RATE = 0\n',
      'parts/web/pyproject.toml':
        '[project]\nname = "web"\nversion = "1"\ndependencies = ["shop", "rates"]\n[tool.uv.sources]\nshop = { workspace = true }\n',
      'parts/web/tests/test_shop.py': USES_RATES['tests/test_shop.py'],
    };
    const cwd = folderWith(files);
    execaSync('uv', ['lock', '--no-index', '--no-cache', '--upgrade-package', 'rates==1.0'], { cwd, env });
    const lock = fs.readFileSync(path.join(cwd, 'uv.lock'), 'utf8').replaceAll(/"\.\.\//g, `"${path.dirname(cwd)}/`);
    const sides = await installSides({ ...files, 'uv.lock': lock }, { 'parts/shop/src/shop.py': 'RATE = 1\n' });
    expect(sides[0].started.filter((command) => command.startsWith('uv sync'))).toHaveLength(1);
    expect(sides[1].started).toEqual([]);
    expect(await outcomes(sides)).toEqual(['failed', 'passed']);
  });

  test('come through pip, at the versions of a lock that its own tool refuses', async () => {
    const lock = '[[package]]\nname = "rates"\nversion = "1.0"\n';
    const files = {
      ...BEFORE,
      ...USES_RATES,
      'pyproject.toml': project('dependencies = ["rates"]\n'),
      'uv.lock': lock,
    };
    const sides = await installSides(files, REPAIR, { env: { PIP_FIND_LINKS: wheels() } });
    expect(await outcomes(sides)).toEqual(['passed', 'failed']);
  });

  test('are installed once for the commits of a backtest that declare the same', async () => {
    const options = { env: { PIP_FIND_LINKS: wheels() }, kept: scratchFolder() };
    const pinning = (version) => ({ ...BEFORE, ...USES_RATES, 'requirements.txt': `rates==${version}\n` });
    await installSides({ ...pinning('2.0'), ...REPAIR }, {}, options);
    const same = await installSides(pinning('2.0'), REPAIR, options);
    expect([same.map(installs), await outcomes(same)]).toEqual([
      [0, 0],
      ['failed', 'passed'],
    ]);
    expect(await outcomes(await installSides(pinning('1.0'), REPAIR, options))).toEqual(['passed', 'failed']);
  });

  test('come from poetry.lock', async () => {
    const wheel = makeWheel(scratchFolder(), 'rates', '2.0', 'RATE = 2\n');
    const manifest = `[tool.poetry]\nname = "shop"\nversion = "1"\n[tool.poetry.dependencies]\npython = "^3.8"\n[tool.poetry.group.test.dependencies]\nrates = { path = "rates-2.0-py3-none-any.whl" }\n`;
    const files = {
      ...BEFORE,
      ...USES_RATES,
      'pyproject.toml': manifest,
      [path.basename(wheel)]: fs.readFileSync(wheel),
    };
    const cwd = folderWith(files);
    const env = { POETRY_CACHE_DIR: scratchFolder() };
    execaSync('poetry', ['lock'], { cwd, env });
    const sides = await installSides(
      { ...files, 'poetry.lock': fs.readFileSync(path.join(cwd, 'poetry.lock'), 'utf8') },
      REPAIR,
      { env },
    );
    expect(sides[0].started.filter((command) => command.startsWith('poetry install'))).toHaveLength(1);
    expect(await outcomes(sides)).toEqual(['failed', 'passed']);
  });

  test('say why Poetry could not fetch them', async () => {
    const server = net.createServer((socket) => socket.destroy()).listen(0, '127.0.0.1');
    onTestFinished(() => void server.close());
    await once(server, 'listening');
    const url = `http://127.0.0.1:${server.address().port}/simple`;
    const source = `[[tool.poetry.source]]\nname = "own"\nurl = "${url}"\n`;
    const manifest = `[tool.poetry]\nname = "shop"\nversion = "1"\n${source}[tool.poetry.dependencies]\nrates = "*"\n`;
    const files = { ...BEFORE, 'pyproject.toml': manifest };
    const setup = 'poetry lock';
    const env = { POETRY_CACHE_DIR: scratchFolder() };
    const [side] = await installSides(files, REPAIR, { declared: { setup }, env });
    expect(side.problem).toMatch(/status 1: All attempts to connect to 127.0.0.1\S* failed\.$/);
  });
});

describe('a declared setup', () => {
  test("runs once, and not in the user's environment", async () => {
    const { prefix, site } = userEnvironment();
    const declared = { setup: `pip install --find-links ${wheels()} rates` };
    const env = { VIRTUAL_ENV: prefix };
    const sides = await installSides({ ...BEFORE, ...USES_RATES }, REPAIR, { declared, env });
    expect(sides.map(installs)).toEqual([1, 0]);
    expect(await outcomes(sides)).toEqual(['failed', 'passed']);
    expect(fs.readdirSync(site)).toEqual([]);
  });

  test('runs on both sides when it leaves files in the workspace', async () => {
    const before = { ...BEFORE, 'tests/test_shop.py': asserting('made', 'made.RATE == 2') };
    const declared = { setup: 'cp src/shop/__init__.py made.py' };
    expect(await outcomes(await installSides(before, REPAIR, { declared }))).toEqual(['failed', 'passed']);
  });

  const script = `
from setuptools import setup
from setuptools.command.build_py import build_py
class Build(build_py):
    def run(self):
        super().run()
        open(self.build_lib + "/shop/made.py", "w").close()
setup(cmdclass={"build_py": Build})
`;

  test('that installs a copy of the project gives the sources what its build made', async () => {
    const before = { ...BEFORE, 'setup.py': script, 'tests/test_shop.py': asserting('shop.made', 'shop.RATE == 2') };
    const declared = { setup: 'pip install --no-build-isolation .' };
    expect(await outcomes(await installSides(before, REPAIR, { declared }))).toEqual(['failed', 'passed']);
  });

  test('has no built file written through a link in the sources', async () => {
    const elsewhere = scratchFolder();
    const setup = `pip install --no-build-isolation . && ln -s ${elsewhere}/made.py src/shop/made.py`;
    const sides = await installSides({ ...BEFORE, 'setup.py': script }, REPAIR, { declared: { setup } });
    expect(await outcomes(sides)).toEqual(['failed', 'passed']);
    expect(fs.readdirSync(elsewhere)).toEqual([]);
  });

  test('that fails is a problem with its last words', async () => {
    const [side] = await installSides(BEFORE, REPAIR, { declared: { setup: 'echo no database; exit 7' } });
    expect(side.problem).toBe("The suite's `setup` ended with status 7: no database.");
  });
});

test('a project whose build makes files is built on each side', async () => {
  const backend = '[build-system]\nrequires = ["poetry-core"]\nbuild-backend = "poetry.core.masonry.api"\n';
  const before = {
    ...BEFORE,
    'pyproject.toml': project(`${backend}[tool.poetry.build]\nscript = "make.py"\n`),
    'requirements-test.txt': 'unused-and-unavailable\n',
    'make.py': 'import shutil\nshutil.copy("src/shop/__init__.py", "src/shop/made.py")\n',
    'tests/test_shop.py': asserting('shop.made', 'shop.made.RATE == 2'),
  };
  expect(await outcomes(await installSides(before, REPAIR))).toEqual(['failed', 'passed']);
});
