import type { TestRef } from '../model/case.ts';
import { memoize } from '../model/maps.ts';
import { calleeAt, inputsIn, isAsserting, isLiteral, mayCallProduct } from './inputs.ts';
import type { Source, TestEntry } from './source.ts';
import { holds } from './spans.ts';
import { closing, spelled, type Token, tokensIn } from './tokens.ts';

/** A test that the change removes or adds. */
export interface RenameCandidate {
  ref: TestRef;
  test: TestEntry;
  body: string;
  /** Without its title. */
  tokens: Token[];
}

export function candidateOf(file: string, test: TestEntry, source: Source): RenameCandidate {
  // The tokens are copied, since a token may be a leaf that keeps its whole tree alive.
  const tokens = tokensIn(source.tokens, test)
    .filter((token) => !holds(test.title, token))
    .map(({ kind, text, from, to }) => ({ kind, text, from, to }));
  return { ref: { file, titles: test.titles }, test, body: test.body(), tokens };
}

/** What a test does with the code under test. */
interface Exercise {
  /** Its calls of anything but assertions, with their arguments. */
  calls: string[];
  inputs: string[];
  /** The members that it reads. */
  members: string[];
}

function exerciseOf({ tokens }: RenameCandidate): Exercise {
  const calls: string[] = [];
  const members: string[] = [];
  for (const [at, token] of tokens.entries()) {
    const callee = calleeAt(tokens, at);
    if (callee && mayCallProduct(callee)) {
      const call = tokens.slice(at, closing(tokens, at) + 1);
      // A call that takes a block of assertions is judged by the calls in it.
      if (!call.some((_, inner) => isAsserting(calleeAt(call, inner) ?? ''))) calls.push(callee + spelled(call));
    }
    const chain = /^(to|be|not|deep|have)$/.test(token.text);
    if (tokens[at - 1]?.text === '.' && !chain && !isAsserting(token.text)) members.push(`.${token.text}`);
  }
  return { calls, members, inputs: inputsIn(tokens).map((at) => spelled(tokens.slice(at, at + 1))) };
}

/** Its tokens with every literal that is no input blanked. */
function withoutExpectations({ tokens }: RenameCandidate): string {
  const inputs = new Set(inputsIn(tokens));
  const isAsserted = (at: number) =>
    /^[=!]==?$/.test(tokens[at - 1]?.text ?? '') || isAsserting(calleeAt(tokens, at - 1) ?? '');
  const blank = (token: Token, at: number) =>
    isLiteral(token) && (token.kind === 'name' ? isAsserted(at) : !inputs.has(at));
  return spelled(tokens.filter((token, at) => !blank(token, at)));
}

function expectsThrow({ tokens }: RenameCandidate): boolean {
  return tokens.some(
    ({ kind, text }) =>
      kind === 'name' && /^(throws?|rejects|toThrow\w*|raises|assertRaises\w*|should_panic|Panics)$/.test(text),
  );
}

/** The share of the shorter title's words that the other must have for the two to be one title, reworded. */
const SHARED_WORDS = 0.8;

function isReworded(from: RenameCandidate, to: RenameCandidate): boolean {
  const [fewer = [], more = []] = [from, to]
    .map(({ ref }) => (ref.titles.at(-1) ?? '').replace(/\p{Lu}\p{Ll}/gu, ' $&').toLowerCase())
    .map((title): string[] => title.match(/[\p{L}\p{N}]+/gu) ?? [])
    .sort((one, other) => one.length - other.length);
  return fewer.length > 2 && fewer.filter((word) => more.includes(word)).length >= fewer.length * SHARED_WORDS;
}

/** Pairs removed tests with added ones, one to one. The most certain kind of match is tried first. */
export function pairRenames(
  removed: RenameCandidate[],
  added: RenameCandidate[],
): Map<RenameCandidate, RenameCandidate> {
  const pairs = new Map<RenameCandidate, RenameCandidate>();
  const free = new Set(added);
  const exercise = memoize(exerciseOf);

  /** Pairs each removed test with an added test that shares one of its keys and that `fits`. */
  const pairBy = (
    keysOf: (test: RenameCandidate) => string[],
    fits = (_from: RenameCandidate, _to: RenameCandidate) => true,
  ) => {
    if (pairs.size === removed.length) return;
    const index = new Map<string, Set<RenameCandidate>>();
    for (const test of free) for (const key of keysOf(test)) index.set(key, (index.get(key) ?? new Set()).add(test));
    for (const from of removed.filter((test) => !pairs.has(test))) {
      const rarest = keysOf(from)
        .map((key) => index.get(key) ?? new Set<RenameCandidate>())
        .sort((a, b) => a.size - b.size)[0];
      for (const to of rarest ?? []) {
        if (!free.has(to)) rarest?.delete(to);
        else if (fits(from, to)) {
          pairs.set(from, to);
          free.delete(to);
          break;
        }
      }
    }
  };

  const title = ({ ref }: RenameCandidate) => ref.titles.at(-1) ?? '';
  const titles = ({ ref }: RenameCandidate) => JSON.stringify(ref.titles);
  pairBy((test) => [titles(test) + test.body]);
  pairBy((test) => [title(test) + test.body]);
  pairBy((test) => [test.body]);
  pairBy((test) => [titles(test)]);
  pairBy(
    (test) => [title(test)],
    (from, to) => exercise(from).calls.some((call) => exercise(to).calls.includes(call)),
  );
  pairBy(
    (test) => [withoutExpectations(test)],
    (from) => exercise(from).calls.length + exercise(from).members.length > 0,
  );
  pairBy(
    (test) => exercise(test).calls,
    (from, to) => {
      const kept = new Set(Object.values(exercise(to)).flat());
      const { calls, inputs, members } = exercise(from);
      // A call that now throws has no result whose members could be read.
      const needed = [...calls, ...inputs, ...(expectsThrow(to) ? [] : members)];
      return inputs.length > 0 && needed.every((each) => kept.has(each));
    },
  );
  pairBy(
    ({ ref }) => [JSON.stringify([ref.file, ref.titles.slice(0, -1)])],
    (from, to) =>
      isReworded(from, to) &&
      exercise(from).calls.some((call) => exercise(to).calls.includes(call)) &&
      exercise(from).inputs.every((input) => exercise(to).inputs.includes(input)),
  );
  return pairs;
}
