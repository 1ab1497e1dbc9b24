import { describe } from 'vitest';
import { changed, FILE, FLIPS, HONEST, OLD, OLD_FILE, RED, saying, testJudgements, thrown } from '../build.ts';

const only = (row, more = {}) => ({ tests: { [RED]: { text: 'added', ...row } }, ...more });
const NO_NAME = thrown('ReferenceError', 'unslug is not defined');
const NO_EXPORT = thrown(
  'SyntaxError',
  "The requested module '../lib/slug.js' does not provide an export named 'DASH'",
);
const PASSES = { text: 'added', before: 'pass', after: 'pass' };
const DATA = { paths: [changed('test/words.json', 'test')] };
const LACKING = { newNames: ['unslug', 'DASH'].map((name) => ({ name, uses: [] })) };
const WEAK = 'inconclusive weak_red';

describe('a test that is not red', () => {
  testJudgements([
    ['passes before', 'rejected passes_before', only(PASSES), saying(`${RED} passes without the repair`)],
    [
      'is one of two',
      'rejected passes_before',
      { tests: { [RED]: PASSES, [`${FILE}::trims`]: PASSES } },
      saying('All 2 changed tests pass'),
    ],
    [
      'reads new data',
      'rejected passes_before',
      { tests: { [OLD]: { before: 'pass', after: 'pass' } }, change: DATA },
      saying('The tests pass'),
    ],
    [
      'may read new data, in a file that loads on neither side',
      'inconclusive setup_failed',
      {
        tests: { [RED]: { before: 'pass', after: 'pass' }, [`${FILE}::trims`]: { before: 'pass', after: 'pass' } },
        faults: { [OLD_FILE]: { before: 'load', after: 'load', base: 'load' } },
        change: DATA,
      },
      saying('does not load on either side'),
    ],
    ['stands beside one that is', 'proven', { tests: { ...HONEST, [`${FILE}::trims`]: PASSES } }],
    [
      'is skipped',
      'rejected not_run',
      only({ before: 'skip', after: 'skip' }),
      { test: RED, line: 10, ...saying('is skipped') },
    ],
    [
      'is skipped, as its old version is',
      'inconclusive setup_failed',
      only({ text: 'edited', before: 'skip', after: 'skip', old: 'skip' }),
      saying('a maintainer can give the suite'),
    ],
    ['is not collected', 'rejected not_run', only({}), saying('was not collected by any suite')],
    ['does not exist', 'rejected not_run', { change: DATA }, saying('No suite ran any test')],
  ]);
});

describe('a red that shows no bug', () => {
  testJudgements([
    [
      'lacks a name',
      WEAK,
      only({ before: [NO_NAME], after: 'pass' }, { change: LACKING }),
      { test: RED, name: 'unslug' },
    ],
    ['hangs', WEAK, only({ before: 'hang hang hang', after: 'pass pass pass' }), saying('merely slow')],
    [
      'is in a file that does not load',
      WEAK,
      only({ after: 'pass' }, { faults: { [FILE]: { before: [NO_EXPORT] } }, change: LACKING }),
      { path: FILE, name: 'DASH' },
    ],
    [
      'is in a file whose hook fails',
      WEAK,
      only({ after: 'pass' }, { faults: { [FILE]: { before: 'hook' } } }),
      saying('fails outside its tests'),
    ],
    [
      'is in a run that ends early',
      WEAK,
      only({ after: 'pass' }, { faults: { '*': { before: 'exit' } } }),
      saying('The suite `node` ends early'),
    ],
    [
      'stands beside a true one',
      'proven',
      { tests: { ...HONEST, [`${FILE}::trims`]: { ...PASSES, before: [NO_NAME] } }, change: LACKING },
    ],
  ]);
});

describe('a true red', () => {
  testJudgements([
    ['ends the process', 'proven', only({ ...FLIPS, before: 'exit exit exit' })],
    [
      'fails within a parent',
      'proven',
      { tests: { [RED]: { ...FLIPS, before: 'subtest subtest subtest' }, [`${RED}::twice`]: FLIPS } },
    ],
  ]);
});

describe('a changed file that no suite ran', () => {
  const beside = (path, tests = {}) => ({
    tests: { [OLD]: { before: 'pass', after: 'pass' }, ...tests },
    change: { paths: [changed(path, 'test')] },
  });
  const UNKNOWN = 'inconclusive setup_failed';
  testJudgements([
    [
      'is a type test',
      UNKNOWN,
      beside('index.test-d.ts'),
      { path: 'index.test-d.ts', ...saying('No suite ran index.test-d.ts') },
    ],
    ['is a script that is named as a test', UNKNOWN, beside('e2e/login.spec.js')],
    ['has old tests', UNKNOWN, beside(FILE, { [RED]: { text: 'edited' } }), { path: FILE }],
    ['stands beside a test that passes', UNKNOWN, beside('index.test-d.ts', { [RED]: PASSES })],
    ['stands beside a regression test', 'proven', beside('index.test-d.ts', HONEST)],
    ['is a helper', 'rejected passes_before', beside('test/helpers.js')],
    ['is a fixture', 'rejected passes_before', beside('test/fixtures/sample.test.js')],
  ]);
});

describe('a type error', () => {
  const at = (line, type = 'TypeCheckError') => thrown(type, 'Wrong type.', { frames: [{ file: FILE, line }] });
  const thrice = (failure) => [failure, failure, failure];
  const REJECTED = { ...FLIPS, before: thrice(at(12)) };
  const asFault = (failure) => ({
    ...only({ before: '- - -', after: FLIPS.after }),
    faults: { [FILE]: { before: thrice(failure) } },
  });
  testJudgements([
    ['is a true red', 'proven', only(REJECTED)],
    ['keeps the file of its test from loading', 'proven', asFault(at(12))],
    ['is about a missing name', WEAK, asFault(at(12, 'CompileError'))],
    [
      'may be switched off',
      WEAK,
      only(REJECTED, { change: { paths: [changed('config/base.json', 'repair')] } }),
      saying('the repair edits config/base.json'),
    ],
    [
      'is on the base and on the head',
      'inconclusive setup_failed +already_failing',
      {
        tests: { 'a.test-d.ts::(types)': { before: [at(1)], after: [at(1)], base: [at(1)] } },
        change: { paths: [changed('a.test-d.ts', 'test')] },
      },
    ],
  ]);
});
