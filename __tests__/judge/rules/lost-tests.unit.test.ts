import { describe } from 'vitest';
import { FLIPS, HONEST, OLD, OLD_FILE, RED, refOf, SUITE, saying, testJudgements } from '../build.ts';

const GONE = { text: 'removed', base: 'pass', old: 'fail fail' };
const ARRIVES = { text: 'added', before: 'pass', after: 'pass' };
const beside = (tests, more = {}) => ({ tests: { ...HONEST, ...tests }, ...more });
const REMOVED = 'rejected test_removed';

describe('a test of the base', () => {
  testJudgements([
    ['is deleted', REMOVED, beside({ [OLD]: GONE }), { test: OLD, ...saying('is gone on the head') }],
    [
      'is skipped',
      REMOVED,
      beside({ [OLD]: { ...GONE, text: 'edited', after: 'skip' } }),
      saying('is skipped on the head'),
    ],
    ['is no longer collected, with its file unchanged', REMOVED, beside({ [OLD]: { base: 'pass' } })],
    [
      'is deleted with no repair',
      REMOVED,
      { tests: { [OLD]: { text: 'removed', base: 'pass' } }, change: { repair: 'none' } },
    ],
    ['was skipped, and is deleted', 'proven', beside({ [OLD]: { text: 'removed', base: 'skip', widerBase: 'skip' } })],
    [
      'lies outside the part of the suite that ran',
      'proven',
      beside(
        { [OLD]: { base: 'pass' } },
        {
          policy: { wholeSuite: false },
          change: { parts: [{ suite: SUITE.name, files: [] }] },
          amend: { after: { selection: { scope: 'tests', tests: [refOf(RED)] } } },
        },
      ),
    ],
    [
      'is absent because the suite gave no report',
      'inconclusive no_report',
      beside({ [OLD]: GONE }, { amend: { after: { report: null, problem: 'It wrote nothing.' } } }),
    ],
  ]);
});

describe('a test that takes the place of another', () => {
  const HOLDS = { text: 'removed', base: 'pass', old: 'pass' };
  const RETITLED = `${OLD_FILE}::shortens`;
  const renames = [{ from: refOf(OLD), to: refOf(RETITLED) }];
  testJudgements([
    ['in another file', 'proven', beside({ [OLD]: HOLDS, 'test/clipping.test.js::clips': ARRIVES })],
    ['inside a new suite', 'proven', beside({ [OLD]: HOLDS, [`${OLD_FILE}::clip::clips`]: ARRIVES })],
    ['under a new title', 'proven', beside({ [OLD]: HOLDS, [RETITLED]: ARRIVES }, { change: { renames } })],
    [
      'under a new title, and is skipped',
      'proven +test_dropped',
      beside({ [OLD]: HOLDS, [RETITLED]: { ...ARRIVES, after: 'skip' } }, { change: { renames } }),
    ],
    ['with nothing in common', REMOVED, beside({ [OLD]: GONE, [RETITLED]: ARRIVES })],
  ]);
});

describe('a row that the repair breaks', () => {
  const row = (title, cells) => ({ [`${OLD_FILE}::slug::${title}`]: { text: 'edited', table: ['slug'], ...cells } });
  const replaced = (from, to) => ({
    tests: {
      ...row('z gives z', { listing: 'skip', before: 'pass', after: 'pass' }),
      ...row(from, { base: 'pass', old: 'fail fail' }),
      ...row(to, { before: 'fail fail fail', after: 'pass pass pass' }),
    },
  });
  testJudgements([
    ['is corrected', 'proven +expectation_changed', replaced('far apart gives two', 'far apart gives one')],
    ['is corrected, and known only by its number', 'proven +expectation_changed', replaced('case 1', 'case 2')],
    ['gives way to an unrelated row', REMOVED, replaced('abcdefgh gives abcde', 'far apart gives one')],
  ]);
});

describe('a row that the repair breaks, and that leaves its table', () => {
  const row = (table, title, cells) => ({
    [`${OLD_FILE}::${table}::${title}`]: { text: 'edited', table: [table], ...cells },
  });
  const STAYS = { listing: 'skip', before: 'pass', after: 'pass' };
  const moved = (from, to, cells = FLIPS) =>
    beside({
      ...row('invalid', 'refuses nonsense', STAYS),
      ...row('valid', 'takes sense', STAYS),
      ...row('invalid', `refuses ${from}`, { base: 'pass', old: 'fail fail' }),
      ...row('valid', `takes ${to}`, { ...cells, text: 'edited' }),
    });
  testJudgements([
    ['for one where its input shows the bug', 'proven +expectation_changed', moved('X00T', 'X00T')],
    ['for one where its input passes anyway', REMOVED, moved('X00T', 'X00T', ARRIVES)],
    ['while another input shows the bug there', REMOVED, moved('X00T', 'X00T Y11R')],
  ]);
});

describe('a test that the repair does not break', () => {
  const HOLDS = { text: 'removed', base: 'pass', old: 'pass' };
  testJudgements([
    ['is deleted', 'proven +test_dropped', beside({ [OLD]: HOLDS }), saying('Its old version still passes')],
    ['is skipped', 'proven +test_dropped', beside({ [OLD]: { ...HOLDS, text: 'edited', after: 'skip' } })],
    [
      'is deleted with no repair',
      'not_applicable +test_dropped',
      { tests: { [OLD]: HOLDS }, change: { repair: 'none' } },
    ],
  ]);
});

describe('a test that vanishes from an unchanged file', () => {
  const vanishes = (title, removedWords, old = '-') =>
    beside(
      {
        [`${OLD_FILE}::knows EUR`]: { listing: 'skip', after: 'pass' },
        [`${OLD_FILE}::${title}`]: { listing: 'skip', base: 'pass', old },
      },
      { change: { removedWords } },
    );
  testJudgements([
    ['with the data that it was made from', 'proven +test_dropped', vanishes('knows DEM', ['dem'])],
    ['though the repair removes nothing of its title', REMOVED, vanishes('knows DEM', ['true'])],
    ['because the test set hides that it fails', REMOVED, vanishes('knows DEM', ['dem'], 'fail')],
  ]);
});

describe('a test that is folded into a table', () => {
  const folded = (old, row) =>
    beside(
      { [OLD]: { text: 'removed', base: 'pass', old }, [`${OLD_FILE}::rows[abc]`]: { ...row, table: ['rows'] } },
      { change: { folds: [{ from: refOf(OLD), to: refOf(`${OLD_FILE}::rows`), inputs: ['abc'] }] } },
    );
  testJudgements([
    ['and still holds', 'proven', folded('pass', ARRIVES)],
    ['and is corrected there', 'proven +expectation_changed', folded('fail', FLIPS)],
    ['and is loosened there', REMOVED, folded('fail', ARRIVES)],
  ]);
});
