import { expect, test } from 'vitest';
import { python } from '../../../../src/ecosystems/python/index.ts';
import { lineOf } from '../../../../src/shell/quote.ts';
import { treeOf } from '../../../support/python.ts';

const CASE = 'class Shop(TestCase):\n    def test_a(self): pass\n';
const SCRIPT = 'import unittest\nimport shop\nshop.configure()\nunittest.TextTestRunner().run(suite)\n';
const MANAGE = 'from django.core.management import execute_from_command_line\nexecute_from_command_line(sys.argv)\n';
const PROJECT = { 'setup.py': '', 'tests/test_a.py': CASE, 'tests/all.py': SCRIPT };
const tox = (lines) => ({ 'tox.ini': `[testenv]\n${lines}\n` });
const poe = (tasks) => ({ 'pyproject.toml': `[tool.poe.tasks]\n${tasks}\n` });
const workflow = (step) => ({ '.github/workflows/ci.yml': `jobs:\n  test:\n    steps:\n      - ${step}\n` });
const detect = async (files) => (await python.detect(treeOf({ ...PROJECT, ...files })))[0];

test.each([
  [tox('changedir = tests\ncommands = {envpython} all.py {posargs}'), 'cd tests && python all.py'],
  [tox('commands =\n  flake8\n  coverage run --source shop {toxinidir}/tests/all.py -v'), 'python tests/all.py -v'],
  [workflow(`run: python -Wa tests/all.py --db \${{ matrix.db }} -v2`), 'python tests/all.py -v2'],
  [workflow('{ run: python all.py, working-directory: tests }'), 'cd tests && python all.py'],
  [{ 'setup.cfg': '[tox:tox]\n[testenv]\nCommands = python tests/all.py\n' }, 'python tests/all.py'],
  [
    { 'pyproject.toml': '[tool.tox]\nlegacy_tox_ini = """\n[testenv]\ncommands = python tests/all.py\n"""\n' },
    'python tests/all.py',
  ],
  [
    {
      'pyproject.toml':
        '[tool.tox.env_run_base]\nchange_dir = "tests"\ncommands = [["python", "all.py", "{posargs}"]]\n',
    },
    'cd tests && python all.py',
  ],
  [
    {
      'tox.toml':
        '[env_run_base]\ncommands = [["python", "tests/all.py", { replace = "posargs", default = ["a b"] }]]\n',
    },
    "python tests/all.py 'a b'",
  ],
  [{ Makefile: 'test:\n\t$(PYTHON) tests/all.py\n' }, 'python tests/all.py'],
  [{ '.travis.yml': 'script: ./tests/all.py\n' }, 'python tests/all.py'],
  [{ 'pyproject.toml': '[tool.pdm.scripts]\ntest = "python tests/all.py"\n' }, 'python tests/all.py'],
  [poe('test = ["lint", "unit -v"]\nlint = "ruff check"\nunit = "python tests/all.py"'), 'python tests/all.py -v'],
  [poe('test.ref = "unit"\nunit = { cmd = "python all.py", cwd = "tests" }'), 'cd tests && python all.py'],
  [
    { ...poe('ci.sequence = [{ cmd = "python tests/all.py" }]'), ...workflow('run: uv run poe ci') },
    'python tests/all.py',
  ],
  [{ 'runtests.py': SCRIPT }, 'python runtests.py'],
  [{ 'manage.py': MANAGE }, 'python manage.py test'],
  [
    { 'manage.py': MANAGE, ...workflow('run: python manage.py migrate && python manage.py test --parallel') },
    'python manage.py test --parallel',
  ],
  [tox('commands = django-admin test --settings=tests.settings'), 'python -m django test --settings=tests.settings'],
  [tox('commands = python -m unittest discover -p "check_*.py"'), "python -m unittest discover -p 'check_*.py'"],
  [tox('commands = coverage run -m unittest discover {toxinidir}/tests'), 'python -m unittest discover ./tests'],
  [workflow('run: python -m unittest -v'), 'python -m unittest -v'],
  [workflow('run: python -m unittest\n      - run: coverage run -m unittest'), 'python -m unittest'],
  [{ 'tests/test_a.py': '@test("adds")\ndef _(): pass\n', ...tox('commands = ward {posargs}') }, 'ward'],
])('finds the command in %j', async (files, command) => {
  const suite = await detect(files);
  expect([suite.runner, lineOf(suite.command)]).toEqual(['unittest', command]);
});

test('keeps the variables that the command is given', async () => {
  const suite = await detect(
    tox('setenv =\n  MODE = a b\n  PYTHONPATH = {toxinidir}/app\ncommands = python tests/all.py'),
  );
  expect(suite.env).toEqual({ MODE: 'a b', WASRED_PYTHONPATH: 'app' });
});

test.each([
  ['a command that names its tests', tox('commands = python -m unittest -v tests.test_a')],
  ['a command for each folder', tox('commands =\n  python -m unittest discover a\n  python -m unittest discover b')],
  ['a script that only discovers', { 'runtests.py': 'import unittest\nunittest.main(None)\n' }],
  ['a script that starts pytest', { 'runtests.py': `import pytest\n${SCRIPT}` }],
  ['settings for pytest', { 'manage.py': MANAGE, 'pytest.ini': '' }],
  ['a conftest', { 'manage.py': MANAGE, 'tests/conftest.py': '' }],
  ['pytest among its requirements', { 'manage.py': MANAGE, 'requirements/dev.txt': 'pytest-django\n' }],
  ['pytest in CI', { 'manage.py': MANAGE, ...workflow('run: uv run pytest') }],
  ['tests that are functions', { 'runtests.py': SCRIPT, 'tests/test_a.py': 'def test_a(): pass\n' }],
  ['a workflow that is not YAML', workflow('run: [')],
])('a project with %s stays with pytest', async (_, files) => {
  expect((await detect(files)).runner).toBe('pytest');
});

test('a policy chooses the runner, whatever is detected', async () => {
  const commandOf = async (runner, files) =>
    lineOf((await python.complete({ runner, dir: '.' }, treeOf({ ...PROJECT, ...files }))).command);
  expect(await commandOf('pytest', { 'manage.py': MANAGE })).toBe('python -m pytest');
  expect(await commandOf('unittest', { 'manage.py': MANAGE, 'pytest.ini': '' })).toBe('python manage.py test');
  expect(await commandOf('unittest', {})).toBe('python -m unittest');
});
