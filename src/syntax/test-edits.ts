import type { Change, DeclaredTest, TestFileEdit } from '../model/change.ts';
import { groupBy } from '../model/maps.ts';
import { compareAssertions, type FileVersions, type PlacedTest } from './assertions/compare.ts';
import { TestCode } from './assertions/test-code.ts';
import { findFolds } from './folds.ts';
import { type SourceEdit, syntaxOf } from './languages.ts';
import { leavesState } from './left-state.ts';
import { parseSource } from './parse.ts';
import { candidateOf, pairRenames, type RenameCandidate } from './renames.ts';
import { findRepairedNames } from './repaired-names.ts';
import type { Outline, OutlineEntry, Source, TestEntry } from './source.ts';
import { countBefore, lineFinder } from './spans.ts';
import type { Token } from './tokens.ts';
import { isWordFor } from './vocabulary.ts';

interface OutlinedFile extends Outline {
  source: Source | undefined;
}

const ABSENT: OutlinedFile = { source: undefined, tests: [], others: [] };

async function readSide(path: string, text: string | undefined): Promise<OutlinedFile | undefined> {
  if (text === undefined) return ABSENT;
  const source = await parseSource(path, text);
  return source && { source, ...source.outline() };
}

/** A test's version on the base. */
interface BaseVersion {
  old: TestEntry;
  same: boolean;
}

/** Each test of the head with its version on the base. Where tests share a title, the unchanged ones are paired first. */
function pairTests(base: OutlinedFile, head: OutlinedFile): Map<TestEntry, BaseVersion> {
  const pairs = new Map<TestEntry, BaseVersion>();
  const unpaired = new Set(base.tests.toReversed());
  const pairBy = (same: boolean, keyOf: (test: TestEntry, side: OutlinedFile) => string) => {
    const free = groupBy(unpaired, (test) => keyOf(test, base));
    for (const test of head.tests) {
      const old = pairs.has(test) || unpaired.size === 0 ? undefined : free.get(keyOf(test, head))?.pop();
      if (!old) continue;
      pairs.set(test, { old, same });
      unpaired.delete(old);
    }
  };
  pairBy(true, ({ key, conditions, from, to }, { source }) => key + conditions + source?.text.slice(from, to));
  pairBy(true, ({ key, conditions, body }) => key + conditions + body());
  pairBy(false, ({ key }) => key);
  return pairs;
}

/** The head's entries that are new, or undefined unless all of the base's are still there, in their order. */
function addedEntries(base: OutlineEntry[], head: OutlineEntry[]): OutlineEntry[] | undefined {
  let kept = 0;
  const added = head.filter(({ scope, form }) => {
    const same = base[kept]?.form === form && base[kept]?.scope === scope;
    if (same) kept++;
    return !same;
  });
  return kept === base.length ? added : undefined;
}

/** How often a file uses each name, and which names it uses on their own, not as members. */
function usesIn(tokens: Token[]): { mentions: Map<string, number>; bare: Set<string> } {
  const mentions = new Map<string, number>();
  const bare = new Set<string>();
  let before = '';
  for (const { kind, text } of tokens) {
    if (kind === 'name') {
      mentions.set(text, (mentions.get(text) ?? 0) + (isWordFor('declaring', before) ? 0 : 1));
      if (!/^(\.|\?\.|::|from)$/.test(before)) bare.add(text);
    } else if (kind === 'string' && before !== 'from') {
      // A string can name a fixture, and a formatted one can use any name.
      for (const word of text.match(/(?<=^["'])\w+(?=["']$)|(?<=\{)\w+/g) ?? []) bare.add(word);
    }
    before = text;
  }
  return { mentions, bare };
}

function reachesOthers(
  base: OutlinedFile,
  head: OutlinedFile,
  pairs: Map<TestEntry, BaseVersion>,
  left: TestEntry[],
): boolean {
  const added = addedEntries(base.others, head.others);
  if (!added || left.some(({ exact, rows }) => !exact || rows)) return true;

  const { mentions, bare } = usesIn(base.source?.tokens ?? []);
  const scopes = new Set(base.source ? ['', ...base.others.map(({ opens }) => opens)] : []);
  const bound = new Set(
    [...base.others, ...base.tests].flatMap(({ scope, names }) => names.map((name) => `${scope}/${name}`)),
  );
  const acts = ({ reach, scope }: OutlineEntry | TestEntry) =>
    reach === 'all' || (reach === 'scope' && scopes.has(scope));
  const rebinds = ({ scope, names }: OutlineEntry | TestEntry) => names.some((name) => bound.has(`${scope}/${name}`));
  const shadows = ({ scope, names, member }: OutlineEntry) =>
    scopes.has(scope) && names.some((name) => (member ? mentions : bare).has(name));
  const isCalled = ({ names }: TestEntry) => names.some((name) => mentions.get(name));

  return (
    added.some((entry) => acts(entry) || rebinds(entry) || shadows(entry)) ||
    left.some(isCalled) ||
    head.tests.some((test) => {
      const earlier = pairs.get(test);
      if (!earlier) return acts(test) || rebinds(test);
      return !earlier.same && (test.reach === 'all' || isCalled(earlier.old));
    })
  );
}

interface ComparedFile {
  edit: TestFileEdit;
  removedTests: RenameCandidate[];
  addedTests: RenameCandidate[];
  /** The new and edited tests that have rows. */
  tables(): RenameCandidate[];
  base: OutlinedFile | undefined;
  head: OutlinedFile | undefined;
  pairs: Map<TestEntry, BaseVersion>;
}

/** `kept` are the tests of this side that the other has too. */
function candidatesOf(path: string, tests: TestEntry[], source: Source | undefined, kept: TestEntry[]) {
  if (!source) return [];
  const inOrder = kept.toSorted((one, other) => one.from - other.from);
  const placeOf = ({ from }: TestEntry) =>
    JSON.stringify([path, inOrder[countBefore(inOrder, (test) => test.from < from) - 1]?.key]);
  return tests
    .filter(({ exact }) => exact)
    .map((test): RenameCandidate => ({ ...candidateOf(path, test, source), place: placeOf(test) }));
}

function tablesOf(path: string, head: OutlinedFile | undefined, mayBeNew: (test: TestEntry) => boolean) {
  if (!head?.source) return [];
  const { source } = head;
  const code = new TestCode(source, head.tests);
  return head.tests.filter(mayBeNew).flatMap((test): RenameCandidate[] => {
    const loops = [...code.around('loop', test), ...code.parts('loop', test)];
    if (loops.length === 0 && !test.rows) return [];
    const written = loops.flatMap(({ table }) => code.tokens(table));
    const named = written.flatMap((token) => code.definitionsOf(token.text, token).flatMap(({ values }) => values));
    const table = candidateOf(path, test, source);
    return [{ ...table, tokens: [...table.tokens, ...written, ...named.flatMap((value) => code.tokens(value))] }];
  });
}

async function compareFile({ path, ...texts }: SourceEdit): Promise<ComparedFile> {
  const base = await readSide(path, texts.base);
  const head = await readSide(path, texts.head);
  const tests = head?.tests ?? [];
  const pairs = pairTests(base ?? ABSENT, head ?? ABSENT);
  const kept = new Set([...pairs.values()].map(({ old }) => old));
  const left = (head && base?.tests.filter((test) => !kept.has(test))) ?? [];
  const oldKeys = new Set(base?.tests.filter(({ exact, names }) => exact || names.length > 0).map(({ key }) => key));
  const stateOf = (test: TestEntry): DeclaredTest['state'] => {
    const earlier = pairs.get(test);
    if (earlier) return earlier.same ? 'same' : 'edited';
    // A runner reports a second test of one name as if it were the first.
    return !base || oldKeys.has(test.key) ? 'edited' : 'added';
  };
  const lineOf = lineFinder(texts.head ?? '');
  const describe = (test: TestEntry): DeclaredTest => {
    const { titles, exact, rows, from, to } = test;
    const state = stateOf(test);
    const inherited = state !== 'same' && test.inherited?.();
    return { titles, exact, ...(inherited && { inherited }), rows, line: lineOf(from), endLine: lineOf(to - 1), state };
  };
  const declared = new Set(tests.filter(({ exact }) => exact).map(({ titles }) => JSON.stringify(titles)));
  const isStillDeclared = ({ titles }: TestEntry) => declared.has(JSON.stringify(titles));
  const removed = left.filter((test) => test.exact && !test.rows && !isStillDeclared(test)).map(({ titles }) => titles);
  const isAutomaticMock = syntaxOf(path)?.automaticMocks?.test(path) ?? false;
  const reaches =
    !base || !head || isAutomaticMock || left.some(isStillDeclared) || reachesOthers(base, head, pairs, left);
  const added = tests.filter((test) => stateOf(test) === 'added');
  const keyword = syntaxOf(path)?.throwKeyword;
  const throws = head?.source?.tokens.filter(({ text }) => text === keyword).map(({ from }) => lineOf(from)) ?? [];
  return {
    edit: {
      path,
      tests: tests.map(describe),
      removed,
      reachesOthers: reaches,
      ...((!base || !head || leavesState(base, head)) && { leavesState: true }),
      ...(throws.length > 0 && { throws }),
    },
    removedTests: candidatesOf(path, left, base?.source, [...kept]),
    addedTests: candidatesOf(path, added, head?.source, [...pairs.keys()]),
    tables: () => tablesOf(path, head, (test) => stateOf(test) !== 'same' || reaches),
    base,
    head,
    pairs,
  };
}

async function assertionEditsOf(files: ComparedFile[], renamed: Map<TestEntry, TestEntry>, repairs: SourceEdit[]) {
  const placed = new Map<TestEntry, PlacedTest>();
  const codeOf = (side: OutlinedFile | undefined) => {
    if (!side?.source) return undefined;
    const code = new TestCode(side.source, side.tests);
    for (const test of side.tests) placed.set(test, { code, test });
    return code;
  };
  const versions = files.map(
    ({ edit, base, head }): FileVersions => ({ path: edit.path, base: codeOf(base), head: codeOf(head) }),
  );
  const reachesOthers = files.some(({ edit }) => edit.reachesOthers);
  const tests = files.flatMap(({ edit, base, pairs }) => {
    const successors = new Map([...pairs].map(([test, { old, same }]) => [old, { test, same }]));
    return (base?.tests ?? []).flatMap((test) => {
      const [old, paired] = [placed.get(test), successors.get(test)];
      if (!old || (paired?.same && !reachesOthers)) return [];
      const now = paired?.test ?? renamed.get(test);
      return { ref: { file: edit.path, titles: test.titles }, old, now: now && placed.get(now) };
    });
  });
  const edits = compareAssertions(versions, tests, await findRepairedNames(repairs));
  const unread = files.filter(({ base, head }) => !base || !head).map(({ edit }) => edit.path);
  return { ...edits, loosenedHelpers: [...edits.loosenedHelpers, ...unread] };
}

/** What a change does to the tests that its source files declare. */
export async function compareTests(
  edits: SourceEdit[],
  repairs: SourceEdit[] = [],
): Promise<Pick<Change, 'testFiles' | 'renames' | 'folds' | 'assertions'>> {
  const files: ComparedFile[] = [];
  for (const edit of edits) if (syntaxOf(edit.path)) files.push(await compareFile(edit));
  const removed = files.flatMap((file) => file.removedTests);
  const added = files.flatMap((file) => file.addedTests);
  const renames = [...pairRenames(removed, added)];
  const renamed = new Map(renames.map(([from, to]) => [from.test, to.test]));
  const altersOldTests = ({ edit, removedTests }: ComparedFile) =>
    edit.reachesOthers || removedTests.length > 0 || edit.tests.some(({ state }) => state === 'edited');
  return {
    testFiles: files.map(({ edit }) => edit),
    renames: renames.map(([from, to]) => ({ from: from.ref, to: to.ref })),
    folds: findFolds(removed, removed.length > 0 ? files.flatMap(({ tables }) => tables()) : []),
    assertions: files.some(altersOldTests) ? await assertionEditsOf(files, renamed, repairs) : undefined,
  };
}
