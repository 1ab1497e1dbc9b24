import { describe, expect, test } from 'vitest';
import { judge } from '../../src/judge/judge.ts';
import { numbered } from '../../src/observe/cases.ts';
import { build, caseOf, changed, HONEST, OLD, OLD_FILE, outcomeOf, saying, testJudgements, thrown } from './build.ts';

const PASSES = { after: 'pass', listing: 'skip' };
const BROKEN = { after: 'fail', listing: 'skip', base: 'fail', widerBase: 'fail' };
const many = (count, row, file) =>
  Object.fromEntries(Array.from({ length: count }, (_, at) => [`${file}::case ${at}`, row]));
const HEALTHY = { ...HONEST, ...many(3, PASSES, 'test/good.test.js') };
const withOld = (row, faults = {}) => ({ tests: { ...HEALTHY, [OLD]: { listing: 'skip', ...row } }, faults });

describe('a test that fails alone on the base', () => {
  testJudgements([
    ['and among its neighbours', 'proven +already_failing', withOld(BROKEN)],
    [
      'and passes among them',
      'rejected regression',
      withOld({ after: 'fail', base: 'fail', widerBase: 'pass pass', wholeRecheck: 'fail' }),
    ],
    [
      'and is flaky among them on the head',
      'proven +flaky_elsewhere',
      withOld({ after: 'fail', base: 'fail', widerBase: 'pass', wholeRecheck: 'pass' }),
    ],
    [
      'and never gets its turn among them',
      'inconclusive no_report',
      withOld({ after: 'fail', base: 'fail', widerBase: '-' }, { [OLD_FILE]: { widerBase: 'exit' } }),
    ],
    ['and is deleted', 'rejected test_removed', withOld({ text: 'removed', base: 'fail', widerBase: 'pass' })],
  ]);
});

describe('a test that never got its turn', () => {
  const ends = { [OLD_FILE]: { after: 'exit', base: 'exit' } };
  testJudgements([
    [
      'and never ran',
      'inconclusive no_report +already_failing',
      withOld({}, ends),
      saying(`${OLD} never ran on the head`),
    ],
    [
      'because a hook kept failing after other tests of its file',
      'inconclusive no_report +already_failing',
      {
        tests: { ...withOld({}).tests, [`${OLD_FILE}::leaks`]: PASSES },
        faults: { [OLD_FILE]: { after: 'hook', base: 'hook' } },
      },
      saying(`${OLD} never ran on the head, because a hook failed`),
    ],
    [
      'because a hook lets no test of its file begin on either side',
      'proven +already_failing',
      withOld({}, { [OLD_FILE]: { after: 'hook', base: 'hook' } }),
    ],
    ['and passed later', 'proven', withOld({ recheck: 'pass' }, ends)],
    ['and failed later', 'rejected regression', withOld({ recheck: 'fail fail', widerBase: 'pass' }, ends)],
    [
      'and was not there later',
      'rejected test_removed +already_failing',
      withOld({ recheck: '-', widerBase: 'pass' }, ends),
    ],
    [
      'on the base, and fails on the head',
      'inconclusive no_report',
      withOld({ after: 'fail', base: '-' }, { [OLD_FILE]: { base: 'exit' } }),
    ],
    [
      'on the base, and is deleted',
      'inconclusive no_report',
      withOld({ text: 'removed', base: '-' }, { [OLD_FILE]: { base: 'exit' } }),
      saying('never ran on the base'),
    ],
    [
      'because it is deleted from a file whose hook always fails',
      'rejected test_removed +already_failing',
      withOld({ text: 'removed', base: 'pass' }, { [OLD_FILE]: { after: 'hook', base: 'hook' } }),
    ],
  ]);
});

describe('old tests that fail on both sides', () => {
  const suite = (broken, passing, more = {}) => ({
    tests: { ...HONEST, ...many(broken, BROKEN, OLD_FILE), ...many(passing, PASSES, 'test/good.test.js'), ...more },
  });
  const unloadable = (...files) => Object.fromEntries(files.map((file) => [file, { after: 'load', base: 'load' }]));
  testJudgements([
    ['most', 'inconclusive setup_failed', suite(3, 2), saying('3 of the 5 old tests fail on both')],
    ['half', 'proven +already_failing', suite(3, 3)],
    ['the only one', 'proven +already_failing', suite(1, 0)],
    [
      'most, and the new test with them',
      'inconclusive setup_failed',
      suite(2, 0, {
        'test/new.test.js::needs it too': { text: 'added', before: 'fail fail fail', after: 'fail fail fail' },
      }),
    ],
    [
      'most, beside one that the repair breaks',
      'rejected regression setup_failed',
      suite(3, 0, { 'test/a.test.js::works': { after: 'fail', recheck: 'fail', base: 'pass' } }),
    ],
    [
      'most files, which do not load',
      'inconclusive setup_failed',
      { ...suite(0, 9), faults: unloadable('test/a.test.js', 'test/b.test.js') },
      saying('2 test files do not load'),
    ],
    ['one file of two', 'proven +already_failing', { ...suite(0, 9), faults: unloadable('test/a.test.js') }],
    [
      'two files, in a report that names no file for its many tests',
      'proven +already_failing',
      { tests: { ...HONEST, ...many(9, PASSES, 'test') }, faults: unloadable('test/a.test.js', 'test/b.test.js') },
    ],
    [
      'most, with nothing to prove',
      'not_applicable +already_failing',
      {
        tests: many(3, BROKEN, OLD_FILE),
        change: { repair: 'none', paths: [changed('test/new.test.js', 'test')] },
      },
    ],
  ]);
});

describe('tests that share an id', () => {
  const [A, B, NEW] = ['a', 'b', 'new'].map((name) => thrown('AssertionError', `${name} is wrong`));

  /** Each column has one list of the namesakes' outcomes for each of its runs. */
  function outcomeWith(columns) {
    const { policy, change, evidence } = build({ tests: { ...HEALTHY, [OLD]: { base: '-', listing: '-' } } });
    const left = structuredClone(columns);
    const runs = evidence.runs.map((run) => {
      const column = run.purpose.kind === 'listing' ? [] : left[run.purpose.kind === 'base' ? 'base' : run.side];
      const namesakes = (column.length > 1 ? column.shift() : column[0]) ?? [];
      const cases = numbered([...run.report.cases, ...namesakes.map((outcome) => caseOf(OLD, outcome))]);
      return { ...run, selection: { scope: 'all' }, report: { ...run.report, cases } };
    });
    return outcomeOf(judge(policy, change, { ...evidence, runs }, []));
  }

  test.each([
    [
      'a new one ahead of one that was failing',
      'proven +already_failing',
      { base: [[B]], before: [[NEW, B]], after: [['pass', B]] },
    ],
    [
      'a broken one that moves to the place of one that was failing',
      'rejected regression',
      { base: [['pass', B]], before: [[NEW, 'pass', B]], after: [['pass', A, 'pass']] },
    ],
    [
      'a broken one that takes the place of a deleted one',
      'rejected regression',
      { base: [[B, 'pass']], before: [['pass', NEW]], after: [[A, 'pass']] },
    ],
    ['a deleted one that was failing', 'proven', { base: [[B, 'pass']], before: [['pass']], after: [['pass']] }],
    [
      'a broken one that is reported now first and now last',
      'rejected regression',
      {
        base: [['pass', 'pass']],
        before: [['pass', 'pass']],
        after: [
          [A, 'pass'],
          ['pass', A],
          [A, 'pass'],
        ],
      },
    ],
  ])('%s: %s', (_, outcome, columns) => expect(outcomeWith(columns)).toBe(outcome));

  test('get no number that another test has in its title', () => {
    const cases = numbered([OLD, OLD, `${OLD} #2`].map((id) => caseOf(id, 'pass')));
    expect(cases.map(({ occurrence }) => occurrence)).toEqual([undefined, 3, undefined]);
  });
});
