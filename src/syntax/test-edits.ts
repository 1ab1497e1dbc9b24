import type { Change, DeclaredTest, TestFileEdit } from '../model/change.ts';
import { languageOf, type SourceEdit } from './languages.ts';
import { parseSource } from './parse.ts';
import { type Candidate, candidateOf, pairRenames } from './renames.ts';
import type { Outline, Piece, Source, TestPiece } from './source.ts';
import { lineFinder } from './spans.ts';
import type { Token } from './tokens.ts';

interface Side extends Outline {
  source: Source | undefined;
}

const ABSENT: Side = { source: undefined, tests: [], others: [] };

/** Jest puts a module in this folder in the place of the real one, unasked. */
const MOCK = /(^|\/)__mocks__\//;

async function readSide(path: string, text: string | undefined): Promise<Side | undefined> {
  if (text === undefined) return ABSENT;
  const source = await parseSource(path, text);
  return source && { source, ...source.outline() };
}

/** A test's version on the base. */
interface Earlier {
  old: TestPiece;
  same: boolean;
}

/** Each test of the head with its version on the base. Of tests with one title, those that are the same pair first. */
function pairTests(base: Side, head: Side): Map<TestPiece, Earlier> {
  const pairs = new Map<TestPiece, Earlier>();
  const unpaired = new Set(base.tests.toReversed());
  const pairBy = (same: boolean, keyOf: (test: TestPiece, side: Side) => string) => {
    const free = new Map<string, TestPiece[]>();
    for (const test of unpaired) {
      const key = keyOf(test, base);
      const alike = free.get(key) ?? [];
      alike.push(test);
      free.set(key, alike);
    }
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

/** The head's pieces that are new, or undefined unless all of the base's are still there, in their order. */
function addedPieces(base: Piece[], head: Piece[]): Piece[] | undefined {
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
      mentions.set(text, (mentions.get(text) ?? 0) + (/^(def|fn|func)$/.test(before) ? 0 : 1));
      if (!/^(\.|\?\.|::|from)$/.test(before)) bare.add(text);
    } else if (kind === 'string' && before !== 'from') {
      // A string can name a fixture, and a formatted one can use any name.
      for (const word of text.match(/(?<=^["'])\w+(?=["']$)|(?<=\{)\w+/g) ?? []) bare.add(word);
    }
    before = text;
  }
  return { mentions, bare };
}

function reachesOthers(base: Side, head: Side, pairs: Map<TestPiece, Earlier>, left: TestPiece[]): boolean {
  const added = addedPieces(base.others, head.others);
  if (!added || left.some(({ exact, rows }) => !exact || rows)) return true;

  const { mentions, bare } = usesIn(base.source?.tokens ?? []);
  const scopes = new Set(base.source ? ['', ...base.others.map(({ opens }) => opens)] : []);
  const bound = new Set(
    [...base.others, ...base.tests].flatMap(({ scope, names }) => names.map((name) => `${scope}/${name}`)),
  );
  const acts = ({ reach, scope }: Piece | TestPiece) => reach === 'all' || (reach === 'scope' && scopes.has(scope));
  const rebinds = ({ scope, names }: Piece | TestPiece) => names.some((name) => bound.has(`${scope}/${name}`));
  const shadows = ({ scope, names, member }: Piece) =>
    scopes.has(scope) && names.some((name) => (member ? mentions : bare).has(name));
  const isCalled = ({ names }: TestPiece) => names.some((name) => mentions.get(name));

  return (
    added.some((piece) => acts(piece) || rebinds(piece) || shadows(piece)) ||
    left.some(isCalled) ||
    head.tests.some((test) => {
      const earlier = pairs.get(test);
      if (!earlier) return acts(test) || rebinds(test);
      return !earlier.same && (test.reach === 'all' || isCalled(earlier.old));
    })
  );
}

interface Comparison {
  edit: TestFileEdit;
  gone: Candidate[];
  come: Candidate[];
}

function candidatesOf(path: string, tests: TestPiece[], source: Source | undefined): Candidate[] {
  return source ? tests.filter(({ exact }) => exact).map((test) => candidateOf(path, test, source)) : [];
}

async function compareFile({ path, ...texts }: SourceEdit): Promise<Comparison> {
  const base = await readSide(path, texts.base);
  const head = await readSide(path, texts.head);
  const tests = head?.tests ?? [];
  const pairs = pairTests(base ?? ABSENT, head ?? ABSENT);
  const kept = new Set([...pairs.values()].map(({ old }) => old));
  const left = (head && base?.tests.filter((test) => !kept.has(test))) ?? [];
  const oldKeys = new Set(base?.tests.filter(({ exact, names }) => exact || names.length > 0).map(({ key }) => key));
  const stateOf = (test: TestPiece): DeclaredTest['state'] => {
    const earlier = pairs.get(test);
    if (earlier) return earlier.same ? 'same' : 'edited';
    // A runner reports a second test of one name as if it were the first.
    return !base || oldKeys.has(test.key) ? 'edited' : 'added';
  };
  const lineOf = lineFinder(texts.head ?? '');
  const describe = (test: TestPiece): DeclaredTest => {
    const { titles, exact, rows, from, to } = test;
    return { titles, exact, rows, line: lineOf(from), endLine: lineOf(to - 1), state: stateOf(test) };
  };
  const declared = new Set(tests.filter(({ exact }) => exact).map(({ titles }) => JSON.stringify(titles)));
  const hasNamesake = ({ titles }: TestPiece) => declared.has(JSON.stringify(titles));
  const removed = left.filter((test) => test.exact && !test.rows && !hasNamesake(test)).map(({ titles }) => titles);
  const reaches = !base || !head || MOCK.test(path) || left.some(hasNamesake) || reachesOthers(base, head, pairs, left);
  const added = tests.filter((test) => stateOf(test) === 'added');
  return {
    edit: { path, tests: tests.map(describe), removed, reachesOthers: reaches },
    gone: candidatesOf(path, left, base?.source),
    come: candidatesOf(path, added, head?.source),
  };
}

/** What a change does to the tests that its source files declare. */
export async function compareTests(
  edits: SourceEdit[],
): Promise<{ testFiles: TestFileEdit[]; renames: Change['renames'] }> {
  const files: Comparison[] = [];
  for (const edit of edits) if (languageOf(edit.path)) files.push(await compareFile(edit));
  const gone = files.flatMap((file) => file.gone);
  const come = files.flatMap((file) => file.come);
  return { testFiles: files.map(({ edit }) => edit), renames: pairRenames(gone, come) };
}
