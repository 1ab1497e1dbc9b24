import { expect, test } from 'vitest';
import { runOver } from '../../../support/javascript.ts';
import { mocha } from '../../../support/javascript-runners.ts';
import { keepsTheContract } from './contract.ts';
import { readsMochaSettings } from './settings-cases.ts';

keepsTheContract(mocha);
readsMochaSettings();

test('files that a script runs in a loop get a process each', async () => {
  const alone = "it('is alone', () => { require('assert').ok(!global.taken); global.taken = true; });";
  const files = { 'test/a.js': alone, 'test/b.js': alone, 'test/c.js': "require('./absent.js');" };
  const suite = { targets: ['test/*.js'], fileByFile: true };
  expect(await runOver(mocha, files, { suite })).toMatchObject({
    outcomes: { 'test/a.js::is alone': 'passed', 'test/b.js::is alone': 'passed' },
    trouble: ['load test/c.js'],
  });
  const { outcomes, calls } = await runOver(mocha, files, { suite, tests: [['test/b.js', 'is alone']] });
  expect([outcomes, calls.length]).toEqual([{ 'test/b.js::is alone': 'passed' }, 1]);
});

test('a test belongs to the file that declares it, under the titles in that file', async () => {
  const files = {
    'test/index.js': "describe('all', () => { require('./parts/a.js'); it('own', () => {}); });",
    'test/parts/a.js': "describe('a', () => { it('first', () => {}); require('./shared.js')(); });",
    'test/parts/shared.js': "module.exports = () => it('shared', () => {});",
    'test/modules.mjs': "import './parts/b.mjs';",
    'test/parts/b.mjs': "it('second', () => {});",
  };
  expect(Object.keys((await runOver(mocha, files)).outcomes)).toEqual([
    'test/index.js::all::own',
    'test/parts/a.js::a::first',
    'test/parts/a.js::a::shared',
    'test/parts/b.mjs::second',
  ]);
  const broken = { ...files, 'test/parts/a.js': "it('first', () => {}); require('./absent.js');" };
  expect((await runOver(mocha, broken)).trouble).toEqual(['load null', 'load test/index.js']);
});
