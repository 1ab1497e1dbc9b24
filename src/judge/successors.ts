import type { TestRef } from '../model/case.ts';
import { covers } from '../model/test-id.ts';
import type { Subject, TestFacts } from './facts.ts';
import { isNumbered, resemble, tableOf, withoutNumber } from './rows.ts';

type Key = (test: TestFacts) => string | undefined;

function groupBy(tests: Iterable<TestFacts>, keyOf: Key): Map<string | undefined, TestFacts[]> {
  const groups = new Map<string | undefined, TestFacts[]>();
  for (const test of tests) {
    const key = keyOf(test);
    if (key !== undefined) (groups.get(key) ?? groups.set(key, []).get(key))?.push(test);
  }
  return groups;
}

const refOf = ({ history }: TestFacts): TestRef => history;
const placeOf = ({ file, titles }: TestRef) => [file, ...titles].join('\0');

/** A row that is known by its number gives that number to another when one is put in above it. */
function isDisplaced({ testSet }: Subject, { base, old, after, flips, history }: TestFacts): boolean {
  const wasReplaced = base === 'passed' && old === 'failed' && after === 'passed' && !flips;
  return wasReplaced && isNumbered(history) && !testSet.isLiteral(history);
}

function maySucceed({ after, isNew, flips, old, history }: TestFacts): boolean {
  return after !== 'missing' && (isNew || (flips && old === 'passed' && isNumbered(history)));
}

/** The name that a test of the base has after the renames in the test set. */
function renamedRef({ change }: Subject, { history }: TestFacts): TestRef {
  const rename = change.renames.find(({ from }) => covers(from, history));
  if (!rename) return history;
  const rest = history.titles.join('\0').slice(rename.from.titles.join('\0').length);
  return { file: rename.to.file, titles: (rename.to.titles.join('\0') + rest).split('\0') };
}

/** Gives each old test at most one successor, and each new test to at most one old one. */
class Pairing {
  readonly successors = new Map<TestFacts, TestFacts>();
  readonly #free: Set<TestFacts>;

  constructor(candidates: TestFacts[]) {
    this.#free = new Set(candidates);
  }

  pair(olds: TestFacts[], [keyOfOld, keyOfNew]: [Key, Key], fits = (_old: TestFacts, _next: TestFacts) => true): void {
    const byKey = groupBy(this.#free, keyOfNew);
    for (const old of olds.filter((test) => !this.successors.has(test))) {
      const next = byKey.get(keyOfOld(old))?.find((test) => this.#free.has(test) && fits(old, test));
      if (next && this.#free.delete(next)) this.successors.set(old, next);
    }
  }
}

/** The ways in which an old test and a new one can be alike, each as a key for the old and a key for the new. */
function likenesses(subject: Subject) {
  const plain = (key: Key): [Key, Key] => [key, key];
  const renamed = (key: (ref: TestRef) => string, applies = (_test: TestFacts) => true): [Key, Key] => [
    (old) => (applies(old) ? key(renamedRef(subject, old)) : undefined),
    (next) => (applies(next) ? key(next.history) : undefined),
  ];
  const isRow = ({ history }: TestFacts) => !subject.testSet.isLiteral(history);
  return {
    place: renamed(placeOf),
    titles: plain(({ history }) => history.titles.join('\0')),
    lastTitle: plain(({ history }) => history.titles.at(-1)),
    rowButForNumber: renamed((ref) => placeOf(withoutNumber(ref)), isRow),
    table: renamed(tableOf, isRow),
  };
}

/** Pairs each test that is gone with the test that it became, by a move, a new title or a corrected row. */
export function findSuccessors(subject: Subject, tests: readonly TestFacts[]): Map<TestFacts, TestFacts> {
  const real = tests.filter(({ history }) => !history.fault);
  const gone = real.filter(({ after, base }) => after === 'missing' && base === 'passed');
  const displaced = real.filter((test) => isDisplaced(subject, test));
  if (gone.length + displaced.length === 0) return new Map();

  const tables = groupBy(real, ({ history }) => tableOf(history));
  const isCorrection = (old: TestFacts, next: TestFacts) => {
    const others = (tables.get(tableOf(old.history)) ?? []).filter((row) => row !== old && row !== next);
    return next.red && resemble(old.history, next.history, others.slice(0, 50).map(refOf));
  };
  const holds = (old: TestFacts) => old.old === 'passed' || !subject.testSet.has(old.history.file);
  const broken = [...gone.filter((old) => !holds(old)), ...displaced];

  const [pairing, same] = [new Pairing(real.filter(maySucceed)), likenesses(subject)];
  pairing.pair(gone, same.place);
  pairing.pair(gone, same.titles);
  pairing.pair(gone, same.lastTitle);
  pairing.pair(gone, same.rowButForNumber, (old, next) => holds(old) !== next.red);
  // A row that the repair breaks may only be corrected. A number hides the row's input, so then any red row may be it.
  pairing.pair(broken, same.table, isCorrection);
  pairing.pair(broken, same.table, (old, next) => next.red && isNumbered(old.history));
  pairing.pair(gone.filter(holds), same.table);
  return pairing.successors;
}
