import { expect, test } from 'vitest';
import { verifyWithRuns } from '../support/cli.ts';
import { pullRequest } from '../support/repository.ts';

const HEADER = 'import time\nimport unittest\nfrom share import share\n\n';
const RED = '    def test_nobody(self):\n        self.assertEqual(share(4, 0), 4)\n';
const share = (people) => `def share(sum, people):\n    return sum / ${people}\n`;

/** Gives the result, and the runs that were made before the suite. */
async function prove(base, head, settings = {}, repair = share('max(people, 1)')) {
  const files = { '.github/wasred.yml': 'near_misses: 0\n', 'setup.py': '', ...settings };
  const repo = pullRequest(
    { ...files, 'share.py': share('people'), 'test_share.py': HEADER + base },
    { 'share.py': repair, 'test_share.py': HEADER + head },
  );
  const { runs, ...result } = await verifyWithRuns(repo);
  const tests = runs.filter(({ purpose }) => purpose.kind !== 'setup');
  const early = tests.slice(
    0,
    tests.findIndex(({ purpose }) => purpose.kind === 'suite'),
  );
  return { ...result, early: early.map(({ purpose, report }) => `${purpose.kind} ${report.cases.length}`) };
}

test('a search that takes long is made once while its tests go on ending', async () => {
  const old = 'class Old(unittest.TestCase):\n    def test_two(self):\n        self.assertEqual(share(4, 2), 2)\n';
  const slow = Array.from({ length: 11 }, (_, at) => `    def test_${at}(self):\n        time.sleep(1)\n`).join('');
  const result = await prove(old, `${old}\nclass New(unittest.TestCase):\n${slow}${RED}`);
  expect(result).toMatchObject({ proof: 'proven', early: ['search 12'] });
});

const mixin = (more) => `class Checks:
    def test_two(self):
        self.assertEqual(share(4, 2), 2)
${more}
class Small(Checks, unittest.TestCase):
    pass

class Large(Small):
    pass
`;

test.each([
  ['pytest', { 'pytest.ini': '' }],
  ['unittest', { 'tox.ini': '[testenv]\ncommands = python -m unittest\n' }],
])('under %s, a new test of a mixin is searched in its classes, without their other tests', async (_, settings) => {
  const result = await prove(mixin(''), mixin(RED), settings);
  expect(result).toMatchObject({ proof: 'proven', early: ['search 2'] });
  expect(result.red.sort()).toEqual(['Large', 'Small'].map((name) => `test_share.py::${name}::test_nobody`));
});

test('a repair that breaks the old test of such a mixin is rejected', async () => {
  const result = await prove(mixin(''), mixin(RED), {}, share('1'));
  expect([result.proof, ...result.codes]).toEqual(['rejected', 'regression']);
});
