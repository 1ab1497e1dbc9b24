import type { TestRef } from '../model/case.ts';
import { groupBy } from '../model/maps.ts';
import { covers } from '../model/test-id.ts';
import { keepsItsAssertions } from './adaptation.ts';
import type { JudgedChange, TestFacts } from './facts.ts';
import { firstFailure } from './history.ts';
import { type Match, Pairing } from './pairing.ts';
import { isNumbered, resemble, tableOf, tellingWords, withoutNumber } from './rows.ts';

/** This many other rows are enough to tell which words every title in a table has. */
const ROWS_COMPARED = 50;

function fullName({ file, titles }: TestRef): string {
  return [file, ...titles].join('\0');
}

/** When a row is inserted into a numbered table, the old row's id now belongs to another row. */
function lostItsNumber({ testSet }: JudgedChange, { base, old, after, flips, history }: TestFacts): boolean {
  const idMeansAnotherRow = base === 'passed' && old === 'failed' && after === 'passed' && !flips;
  return idMeansAnotherRow && isNumbered(history) && !testSet.isLiteral(history);
}

function canBeSuccessor({ after, isNew, flips, old, history }: TestFacts): boolean {
  const isNewRowWithOldNumber = flips && old === 'passed' && isNumbered(history);
  return after !== 'missing' && (isNew || isNewRowWithOldNumber);
}

/** The name that a test of the base has after the renames in the test set. */
export function renamed({ change }: JudgedChange, test: TestRef): TestRef {
  const rename = change.renames.find(({ from }) => covers(from, test));
  if (!rename) return test;
  const rest = test.titles.join('\0').slice(rename.from.titles.join('\0').length);
  return { file: rename.to.file, titles: (rename.to.titles.join('\0') + rest).split('\0') };
}

function sameKey(keyOf: (test: TestRef) => string | undefined): Match {
  return { keyOfOld: ({ history }) => keyOf(history), keyOfNew: ({ history }) => keyOf(history) };
}

function sameKeyOnceRenamed(judged: JudgedChange, keyOf: (test: TestRef) => string): Match {
  return { keyOfOld: ({ history }) => keyOf(renamed(judged, history)), keyOfNew: ({ history }) => keyOf(history) };
}

function amongRows({ testSet }: JudgedChange, match: Match): Match {
  return {
    keyOfOld: (test) => (testSet.isLiteral(test.history) ? undefined : match.keyOfOld(test)),
    keyOfNew: (test) => (testSet.isLiteral(test.history) ? undefined : match.keyOfNew(test)),
  };
}

/** Pairs each test that is gone with the test that it became, by a move, a new title or a corrected row. */
export function findSuccessors(judged: JudgedChange, allFacts: readonly TestFacts[]): Map<TestFacts, TestFacts> {
  const tests = allFacts.filter(({ history }) => !history.fault);
  const gone = tests.filter(({ after, base }) => after === 'missing' && base === 'passed');
  const renumbered = tests.filter((test) => lostItsNumber(judged, test));
  const goneRed = tests.filter(({ after, base }) => after === 'missing' && base === 'failed');
  if (gone.length + renumbered.length + goneRed.length === 0) return new Map();

  const wouldStillPass = (old: TestFacts) => old.old === 'passed' || !judged.testSet.has(old.history.file);
  const brokenByRepair = [...gone.filter((old) => !wouldStillPass(old)), ...renumbered];
  const tables = groupBy(tests, ({ history }) => tableOf(history));
  const rowsBeside = (test: TestRef, next?: TestRef) =>
    (tables.get(tableOf(test)) ?? [])
      .slice(0, ROWS_COMPARED + 2)
      .flatMap(({ history }) => (history === test || history === next ? [] : history))
      .slice(0, ROWS_COMPARED);
  const correctsRow = ({ history }: TestFacts, next: TestFacts) =>
    next.red && resemble(history, next.history, rowsBeside(history, next.history));
  const inputOf = (row: TestRef) => {
    const words = isNumbered(row) ? [] : tellingWords(row, rowsBeside(row));
    return words.length > 0 ? [row.file, ...words].join('\0') : undefined;
  };
  const isRedOnlyIfOldBroke = (old: TestFacts, next: TestFacts) => next.red === !wouldStillPass(old);
  // A number hides the row's input, so any red row of the table may be its correction.
  const mayCorrectNumberedRow = (old: TestFacts, next: TestFacts) => next.red && isNumbered(old.history);
  // A row's title may hold its input, and so change when the input is adapted.
  const adaptsRow = ({ history }: TestFacts, next: TestFacts) =>
    !next.red && next.after === 'passed' && keepsItsAssertions(judged, history, firstFailure(history.old));

  const sameName = sameKeyOnceRenamed(judged, fullName);
  const sameTitles = sameKey(({ titles }) => titles.join('\0'));
  const sameLastTitle = sameKey(({ titles }) => titles.at(-1));
  const sameRow = amongRows(
    judged,
    sameKeyOnceRenamed(judged, (row) => fullName(withoutNumber(row))),
  );
  const sameTable = amongRows(judged, sameKeyOnceRenamed(judged, tableOf));

  // The surest matches go first, since each new test can succeed only one old test.
  const pairing = new Pairing(tests.filter(canBeSuccessor));
  pairing.pair([...gone, ...goneRed], sameName);
  pairing.pair([...gone, ...goneRed], sameTitles);
  pairing.pair([...gone, ...goneRed], sameLastTitle);
  pairing.pair(gone, sameRow, isRedOnlyIfOldBroke);
  pairing.pair(brokenByRepair, sameTable, correctsRow);
  pairing.pair(brokenByRepair, sameTable, mayCorrectNumberedRow);
  pairing.pair(brokenByRepair, sameTable, adaptsRow);
  // An input that changes from wrong to right moves to the table of the other outcome.
  pairing.pair(brokenByRepair, amongRows(judged, sameKey(inputOf)), (_, next) => next.red);
  // A red row is the change's regression test, and does not stand in for a row that is dropped.
  pairing.pair(gone.filter(wouldStillPass), sameTable, (_, next) => !next.red);
  return pairing.successors;
}
