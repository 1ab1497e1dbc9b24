import { changed, FLIPS, HONEST, OLD, OLD_FILE, refOf, saying, testJudgements, thrown } from '../build.ts';

const EDITED = { text: 'edited', before: 'pass', after: 'pass', base: 'pass' };
const edited = (row, more = {}) => ({ tests: { ...HONEST, [OLD]: { ...EDITED, ...row } }, ...more });

testJudgements([
  ['an edited test whose old version holds', 'proven', edited({ old: 'pass' })],
  ['an assertion that is added to an old test', 'proven', edited({ ...FLIPS, text: 'edited', old: 'pass' })],
  [
    'an expectation that is corrected into a regression test',
    'proven +expectation_changed',
    edited({ ...FLIPS, text: 'edited', old: 'fail' }),
    { test: OLD },
  ],
  [
    'a test that is loosened',
    'rejected regression',
    edited({ old: 'fail fail' }),
    saying('its new version is no regression test'),
  ],
  [
    'a test that is loosened through a helper',
    'rejected regression',
    edited({ text: undefined, old: 'fail fail' }, { change: { paths: [changed('test/same.js', 'test')] } }),
  ],
  [
    'an edited test whose old file no longer loads',
    'rejected regression',
    edited({ old: '-' }, { faults: { [OLD_FILE]: { old: 'load' } } }),
  ],
  [
    'an untouched test in such a file',
    'proven',
    edited({ text: 'same', old: '-' }, { faults: { [OLD_FILE]: { old: 'load' } } }),
  ],
  ['an old version that isUnsteady on the head', 'proven +flaky_elsewhere', edited({ old: 'fail pass' })],
]);

const KEPT = { loosened: [], alteredCalls: [], loosenedHelpers: [], alteredValues: [] };
const DATA = changed('test/cases.json', 'test');
const broken = (assertions, row = {}, change = {}) =>
  edited({ old: 'fail fail', ...row }, { change: { assertions: { ...KEPT, ...assertions }, ...change } });

/** The old version fails in a call on line 12 that the change edits or removes. */
function failsInCall(files, removed) {
  const failure = thrown('Error', 'No.', { frames: [...files, OLD_FILE].map((file) => ({ file, line: 12 })) });
  return broken({ alteredCalls: [{ file: OLD_FILE, line: 12, endLine: 12, removed }] }, { old: [failure, failure] });
}

testJudgements([
  ['a test that keeps its assertions', 'proven +test_adapted', broken({}), saying('a--b is not a-b')],
  ['a test that loses one', 'rejected regression', broken({ loosened: [refOf(OLD)] })],
  ['a test whose helper loses one', 'rejected regression', broken({ loosenedHelpers: ['test/same.js'] })],
  [
    'a test whose data is edited',
    'rejected regression',
    broken({}, {}, { paths: [DATA], dataUses: [{ file: OLD_FILE, data: DATA.path }] }),
  ],
  ['an adapted test beside data that it does not name', 'proven +test_adapted', broken({}, {}, { paths: [DATA] })],
  ['an unedited test beside edited data', 'rejected regression', broken({}, { text: 'same' }, { paths: [DATA] })],
  [
    'an unedited file whose shared stub is adapted',
    'proven +test_adapted',
    { ...broken({}, { text: undefined }), helpers: ['test/same.js'] },
  ],
  ['an unedited file that only a new test can have mended', 'rejected regression', broken({}, { text: undefined })],
  [
    'an unedited file whose shared values change',
    'rejected regression',
    { ...broken({ alteredValues: ['test/same.js'] }, { text: undefined }), helpers: ['test/same.js'] },
  ],
  ['another input to the call that the product refuses', 'proven +test_adapted', failsInCall(['lib/clip.js'], false)],
  [
    'an edit to a call that no longer compiles',
    'proven +test_adapted',
    {
      ...broken({ alteredCalls: [{ file: OLD_FILE, line: 12, endLine: 12, removed: false }] }, { old: '-' }),
      faults: { [OLD_FILE]: { old: [thrown(null, 'Too few arguments.', { frames: [{ file: OLD_FILE, line: 12 }] })] } },
    },
  ],
  ['the removal of a call that the product refuses', 'rejected regression', failsInCall(['lib/clip.js'], true)],
  ['an edit to a call that failed outside the product', 'rejected regression', failsInCall(['test/same.js'], false)],
]);

/** The repair breaks the row with the id `[1]`. A row is inserted, so that its corrected version becomes `[2]`. */
const shifted = (file) => ({
  tests: {
    [`${file}::sums[1]`]: { before: 'pass', after: 'pass', base: 'pass', old: 'fail fail' },
    [`${file}::sums[2]`]: { ...FLIPS, text: undefined, base: 'pass', old: 'pass' },
  },
  change: { paths: [changed(file, 'test')] },
});

testJudgements([
  ['a corrected row that JUnit numbers anew', 'proven +expectation_changed', shifted('src/test/java/SumTest.java')],
  ['a broken row whose number is its input', 'rejected regression', shifted('tests/test_sum.py')],
]);
