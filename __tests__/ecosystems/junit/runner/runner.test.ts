import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { junit } from '../../../../src/ecosystems/junit/runner/runner.ts';
import { folderWith, PYTEST_SUITE, runWith } from '../../../support/python.ts';

const suiteOf = (body) => `<testsuite name="all">${body}</testsuite>`;
const PASSING = suiteOf('<testcase classname="A" name="works"/>');

/** Runs a command that writes `reports`, and then runs `code`. */
function run({ files = {}, reports = {}, code = '', report = ['out/*.xml'], workspace = folderWith(files), ...rest }) {
  const script = `
    const fs = require('fs');
    for (const [file, text] of Object.entries(${JSON.stringify(reports)})) {
      fs.mkdirSync(require('path').dirname(file), { recursive: true });
      fs.writeFileSync(file, text);
    }
    ${code}`;
  const { command = [process.execPath, '-e', script], dir = '.', timeout } = rest;
  return runWith(junit, workspace, { suite: { ...PYTEST_SUITE, runner: 'junit', command, report, dir }, timeout });
}
const runRows = (body, files) => run({ files, reports: { 'out/a.xml': suiteOf(body) } });

describe('reports that are no evidence', () => {
  test.each(['out/*.xml', './out/old.xml', 'out', '**/*.xml'])(
    'one that was there before, under %s',
    async (pattern) => {
      const workspace = folderWith({ 'out/old.xml': PASSING, 'pom.xml': '<project/>' });
      expect((await run({ workspace, report: [pattern] })).problem).toMatch(/wrote no JUnit report/);
      expect(fs.readdirSync(path.join(workspace, 'out'))).toEqual([]);
      expect(fs.existsSync(path.join(workspace, 'pom.xml'))).toBe(true);
      const fresh = await run({ workspace, report: [pattern], reports: { 'out/old.xml': PASSING } });
      expect(fresh.statuses).toEqual({ 'A::works': 'passed' });
    },
  );

  test.skipIf(process.platform === 'win32')('one outside the workspace, which is left as it is', async () => {
    const outside = folderWith({ 'a.xml': PASSING });
    const report = ['out/*.xml', '**/*.xml', `${outside}/*.xml`, `../${path.basename(outside)}/*.xml`];
    expect((await run({ files: { out: { link: outside } }, report })).problem).toMatch(/wrote no JUnit report/);
    expect(fs.readdirSync(outside)).toEqual(['a.xml']);
  });

  test
    .skipIf(process.platform === 'win32')
    .each(['fs.symlinkSync("kept", "out")', 'fs.mkdirSync("out"); fs.symlinkSync("../kept/a.xml", "out/a.xml")'])(
    'one that the run links to: %s',
    async (code) => {
      expect((await run({ files: { 'kept/a.xml': PASSING }, code })).problem).toMatch(/wrote no JUnit report/);
    },
  );

  test('one that is cut short, even beside a whole one', async () => {
    const { problem } = await run({ reports: { 'out/a.xml': PASSING, 'out/b.xml': '<testsuite>' } });
    expect(problem).toMatch(/^The report out\/b.xml is cut short/);
  });

  test.each([[['no-such-program']], ['no-such-program --now']])('none, from %j', async (command) => {
    expect((await run({ command })).problem).toMatch(/could not be started/);
  });
});

test('rows of a Python test are attempts at one test', async () => {
  const row = (name, inner = '') => `<testcase classname="A" name="${name}">${inner}</testcase>`;
  const { statuses } = await runRows(
    [
      [row('retried', '<failure/>'), row('retried')],
      [row('always', '<failure/>'), row('always', '<error/>')],
      [row('marked', '<flakyFailure/>')],
      [row('untidy'), row('untidy', '<error message="failed on teardown with &quot;OSError&quot;"/>')],
      [row('sharded', '<skipped/>'), row('sharded')],
    ]
      .flat()
      .join(''),
    { 'A.py': '' },
  );
  expect(statuses).toEqual({
    'A.py::retried': 'flaky',
    'A.py::always': 'failed',
    'A.py::marked': 'flaky',
    'A.py::untidy': 'failed',
    'A.py::sharded': 'passed',
  });
});

test.each([
  ['classname="test" name="works"', ['failed', 'passed']],
  ['classname="test" name="TestSum"', ['failed', 'passed']],
  ['classname="works" name="works"', ['failed', 'passed']],
  ['classname="a.test.js" name="sum()"', ['failed', 'passed']],
  ['classname="shop.CartTest" name="[1] 5"', ['failed', 'passed']],
  ['classname="shop.CartTest" name="fromDataProvider"', ['failed', 'passed']],
  ['classname="shop.CartTest" name="sums()"', ['flaky']],
  ['classname="example.com/shop" name="TestSum/empty"', ['flaky']],
])('a failed and a passed row with %s are %j', async (attributes, statuses) => {
  const rows = `<testcase ${attributes}><failure/></testcase><testcase ${attributes}/>`;
  expect((await runRows(rows, { 'a.test.js': '' })).cases.map(({ status }) => status)).toEqual(statuses);
});

test('a test that fails in one of two reports is not flaky', async () => {
  const reports = { 'out/a.xml': PASSING, 'out/b.xml': PASSING.replace('/>', '><failure/></testcase>') };
  expect((await run({ files: { 'A.py': '' }, reports })).cases.map(({ status }) => status)).toEqual([
    'passed',
    'failed',
  ]);
});

test.each([
  ['<testsuite name="s" failures="1"><testcase name="a"/></testsuite>', [null]],
  ['<testsuite name="A" errors="1"><testcase name="a"/></testsuite>', ['A.java']],
  ['<testsuites failures="1"><testsuite failures="1"><testcase name="a"/></testsuite></testsuites>', [null]],
  ['<testsuites errors="1"><testsuite><testcase name="a"/></testsuite></testsuites>', [null]],
  ['<testsuite failures="3"><testcase name="a"><failure/></testcase></testsuite>', [null, 'unnamed failure #2']],
  ['<testsuite failures="2"><testcase name="a"><failure/><failure/></testcase></testsuite>', []],
  ['<testsuite failures="1"><testcase name="a"><flakyFailure/></testcase></testsuite>', []],
  ['<testsuite failures="1" errors=""><testcase name="a" status="failed"/></testsuite>', []],
])('the failures that only the totals of %s count are at %j', async (report, paths) => {
  const { faults } = await run({ files: { 'A.java': '' }, reports: { 'out/a.xml': report } });
  expect(faults).toMatchObject(paths.map((path) => ({ kind: 'hook', path })));
});

test.each([
  ['classname="tests.test_a.TestB" name="test_c[1.5]"', 'tests/test_a.py', ['TestB', 'test_c[1.5]']],
  ['classname="org.shop.CartTest$Empty" name="sums"', 'src/test/java/org/shop/CartTest.java', ['Empty', 'sums']],
  ['classname="web/cart.test.ts" name="cart &gt; sums"', 'web/cart.test.ts', ['cart', 'sums']],
  ['classname="CartTest" name="testSums" file="./php/CartTest.php"', 'php/CartTest.php', ['CartTest', 'testSums']],
])('finds the file of %s', async (attributes, file, titles) => {
  expect((await runRows(`<testcase ${attributes}/>`, { [file]: '' })).cases).toEqual([
    { file, titles, status: 'passed' },
  ]);
});

test('tells apart modules that have a class of one name', async () => {
  const files = { 'jvm/a/src/test/java/A.java': '', 'jvm/b/src/test/java/A.java': '' };
  const reports = { 'a/target/r.xml': PASSING, 'b/target/r.xml': PASSING.replace('/>', '><failure/></testcase>') };
  expect((await run({ files, reports, dir: 'jvm', report: ['*/target/*.xml'] })).statuses).toEqual({
    'jvm/a/src/test/java/A.java::works': 'passed',
    'jvm/b/src/test/java/A.java::works': 'failed',
  });
});

test.each([
  ['<testcase classname="a.test.js" name="a.test.js"><failure message="Cannot find module"/></testcase>', 'load'],
  ['<testcase classname="Test suite failed to run" name="a.test.js"><error/></testcase>', 'load'],
  ['<testcase classname="unittest.loader._FailedTest" name="test_a"><error/></testcase>', 'load'],
  ['<testcase classname="B" name="initializationError"><error/></testcase>', 'hook'],
  ['<error message="afterAll failed"/>', 'hook'],
  ['<testcase time="0.000"/>', 'exit'],
])('%s is a fault, and no test', async (row, kind) => {
  const report = await runRows(`<testcase classname="A" name="works"/>${row}`, { 'a.test.js': '' });
  expect(report.statuses).toEqual({ 'A::works': 'passed' });
  expect(report.faults).toMatchObject([{ kind }]);
});

test('a command that fails with no failed test has a fault', async () => {
  const { faults } = await run({ reports: { 'out/a.xml': PASSING }, code: 'process.exit(3)' });
  expect(faults).toMatchObject([{ kind: 'exit', path: null }]);
});

test('a command that is stopped is a hang', async () => {
  const { faults } = await run({ code: 'setInterval(() => {}, 1000)', timeout: 500 });
  expect(faults).toMatchObject([{ kind: 'hang', path: null }]);
});

describe('a command that fails', () => {
  const row = (file, name, inner = '') => `<testcase classname="${file}" name="${name}">${inner}</testcase>`;
  const [passes, fails] = [row('t/a_test.sh', 'passes'), row('t/a_test.sh', 'fails', '<failure message="no"/>')];
  const second = { 't/b_test.sh': 'check' };

  test.each([
    ['stopped, if a file of tests is left', suiteOf(passes + fails), second, /no test of t\/b_test.sh/],
    ['stopped, if its totals count more', `<testsuite tests="3">${passes}${fails}</testsuite>`, {}, /1 test more/],
    ['stopped, if it crashed last', suiteOf(row('t/a_test.sh', 'last', '<error message="SIGSEGV"/>')), {}, /crashed/],
    ['stopped, if a module is left', suiteOf(fails + passes), { 'b/test/b_test.sh': 'check' }, /no test of b\/test/],
    ['stopped, if only the last files are left', suiteOf(fails + passes), second, /no test of t\/b_test.sh/],
    [
      'stopped, if its last file declares a further test',
      suiteOf(fails + passes),
      { 't/a_test.sh': 'check "fails"\ncheck "passes"\ncheck "crashes"' },
      /next test: check "crashes" in t\/a_test.sh/,
    ],
    ['went on, if a test follows the failure', suiteOf(fails + passes), { 't/_test.sh': 'check' }, /^$/],
    ['went on, if nothing is left', suiteOf(passes + fails), {}, /^$/],
  ])('%s', async (_, report, more, said) => {
    const files = { 't/a_test.sh': 'check', ...more };
    const { faults } = await run({ files, reports: { 'out/a.xml': report }, code: 'process.exit(1)' });
    expect(faults.map(({ failure }) => failure.message).join()).toMatch(said);
  });
});

test("a failure of PHPUnit's is told without the test's name and the stack", async () => {
  const name = 'testA with data set "one\ntwo"';
  const error = `<error type="Error">Shop\\ATest::${name}\nError: no class\n\n/src/A.php:3\n</error>`;
  const { cases } = await runRows(
    `<testcase classname="ATest" name='${name.replace('\n', '&#10;')}'>${error}</testcase>`,
  );
  expect(cases[0].failure).toMatchObject({ type: 'Error', message: 'no class' });
});
