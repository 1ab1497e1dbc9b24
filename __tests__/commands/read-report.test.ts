import { expect, test } from 'vitest';
import { wasred } from '../support/cli.ts';
import { folderWith } from '../support/python.ts';

const REPORT = `<testsuites><testsuite name="cart" tests="99">
  <testcase classname="Cart" name="sums"><failure/></testcase>
  <testcase classname="Cart" name="sums"/>
  <testcase name="rounds"><flakyFailure/></testcase>
  <testcase classname="Cart" name="later"><skipped/></testcase>
  <testcase classname="Cart" name="a&#10;::error::b ##[c]"><error/></testcase>
</testsuite></testsuites>`;

test('prints one row for each element', async () => {
  const { stdout, exitCode } = await wasred(folderWith({ 'r.xml': REPORT }), ['read-report', 'r.xml', '--json']);
  expect(exitCode).toBe(0);
  expect(stdout).not.toContain('##[');
  expect(JSON.parse(stdout).cases).toEqual([
    { id: 'Cart::sums', status: 'failed' },
    { id: 'Cart::sums', status: 'passed' },
    { id: 'cart::rounds', status: 'passed', flaky: true },
    { id: 'Cart::later', status: 'skipped' },
    { id: 'Cart::a\n::error::b ##[c]', status: 'failed' },
  ]);
});

test('sums up for a reader, and keeps names as text', async () => {
  const { stdout } = await wasred(folderWith({ 'r.xml': REPORT }), ['read-report', 'r.xml']);
  expect(stdout.split('\n')).toEqual([
    'failed  Cart::sums',
    'flaky   cart::rounds',
    'failed  Cart::a ::error::b ## [c]',
    '5 test cases: 2 passed, 2 failed, 1 skipped',
  ]);
});

test.each([
  ['cut.xml', 'cut.xml is cut short'],
  ['gone.xml', 'gone.xml does not exist'],
  ['.', '. is not a file'],
])('exits 2 for %s with the cause, and prints no row', async (file, cause) => {
  const run = await wasred(folderWith({ 'cut.xml': REPORT.slice(0, -9) }), ['read-report', file, '--json']);
  expect(run).toMatchObject({ exitCode: 2, stdout: '', stderr: expect.stringContaining(cause) });
  expect(run.stderr).not.toMatch(/\n\s+at /);
});
