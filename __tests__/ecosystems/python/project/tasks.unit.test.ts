import { expect, test } from 'vitest';
import { pythonCommands } from '../../../../src/ecosystems/python/project/commands.ts';
import { usageOf } from '../../../../src/shell/uses.ts';
import { CI, surveyed, workflow, x } from '../../../setup/project.ts';
import { treeOf } from '../../../support/python.ts';

const POE = `[tool.poe.tasks]
lint = "ruff check"
test.cmd = "pytest -q"
cover.ref = "test --cov"
ci.sequence = ["lint", { cmd = "mypy" }, "cover"]
both.parallel = [{ ref = "test a" }, { ref = "test b" }]
late = { shell = "sh check.sh", deps = ["lint"] }
round = ["trip", "lint"]
trip = ["round"]
`;
const OTHERS = `[tool.pdm.scripts]
unit.cmd = ["pytest", "-k", "a b"]
all.composite = ["ruff check", "unit"]
[tool.taskipy.tasks]
unit = "pytest tests"
all = "task unit"
[tool.hatch.envs.default.scripts]
unit = "pytest {args:tests}"
[tool.hatch.envs.ci.scripts]
unit = "pytest -x"
all = ["ruff check", "unit"]
`;

const follow = (text) =>
  usageOf([{ kind: 'commands', text, dir: '.' }], treeOf({ 'pyproject.toml': POE + OTHERS, 'check.sh': '' }), [
    pythonCommands,
  ]);

test.each([
  ['uv run --no-sync poe ci', ['ruff check', 'mypy', 'pytest -q --cov']],
  ['poetry run poe -q test -x', ['pytest -q -x']],
  ['python -m poethepoet test', ['poethepoet test', 'pytest -q']],
  ['poe both', ['pytest -q a', 'pytest -q b']],
  ['poe late', ['ruff check', 'sh check.sh']],
  ['poe round', ['round', 'ruff check']],
  ['poe absent', []],
  ['poe constructor', []],
  ['pdm run all', ['ruff check', "pytest -k 'a b'"]],
  ['poetry run task all', ['task unit', 'pytest tests']],
  ['hatch run unit', ['pytest tests']],
  ['hatch run unit other', ['pytest other']],
  ['hatch run ci:all', ['ruff check', 'pytest -x']],
])('%s comes to %j', async (line, commands) => {
  expect((await follow(line)).commands).toEqual([line, ...commands]);
});

test("a script that a task runs is one of the command's files", async () => {
  expect([...(await follow('poe late')).files]).toEqual([['check.sh', 'runs']]);
});

test("init finds the job that tests through a task, and the setup under the tests' own condition", async () => {
  const [relevant, other] = ['relevant', 'docs'].map((name) => x(`needs.changes.outputs.${name} == 'true'`));
  const uv = { uses: 'astral-sh/setup-uv@v7' };
  const steps = [
    { ...uv, if: relevant },
    { run: 'uv sync --group docs', if: other },
    { run: 'uv run poe ci', if: relevant },
  ];
  const files = { 'pyproject.toml': POE, 'tests/test_a.py': 'def test_a(): pass\n', [CI]: workflow({ steps }) };
  const found = await surveyed(files);
  expect([found.survey.isTestedByCi, found.steps]).toMatchObject([true, [{ with: { 'python-version': '3.x' } }, uv]]);
});
