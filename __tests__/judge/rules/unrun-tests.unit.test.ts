import { changed, FILE, HONEST, saying, testJudgements } from '../build.ts';

const SKIPPED = { text: 'added', before: 'skip', after: 'skip' };
const beside = (row, file = FILE) => ({ tests: { ...HONEST, [`${file}::trims`]: row } });

testJudgements([
  ['a new test that is skipped', 'proven +new_test_not_run', beside(SKIPPED), saying('skipped or expected to fail')],
  [
    'a new test that is not collected',
    'proven +new_test_not_run',
    beside({ text: 'added' }),
    saying('no suite collects'),
  ],
  [
    'skipped rows of one table',
    'proven +new_test_not_run',
    {
      tests: {
        ...HONEST,
        ...Object.fromEntries(
          [1, 2, 3].map((row) => [`test/new.test.js::trims[${row}]`, { after: 'skip', before: 'skip' }]),
        ),
      },
      change: {
        paths: [
          changed(FILE, 'test'),
          changed('test/new.test.js', 'test', { status: 'added' }),
          changed('lib/slug.js', 'repair'),
        ],
      },
    },
    saying('and 2 other rows'),
  ],
  ['a sample that looks like a test', 'proven', beside({ text: 'added' }, 'test/fixtures/a.test.js')],
  ['an old test that was skipped', 'proven', beside({ ...SKIPPED, text: 'same', base: 'skip' })],
  [
    'a skipped test with no true one',
    'not_applicable',
    { tests: { [`${FILE}::trims`]: SKIPPED }, change: { repair: 'none' } },
  ],
]);
