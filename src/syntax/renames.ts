import type { TestRef } from '../model/case.ts';
import { memoize } from '../model/maps.ts';
import { calleeAt, inputsIn, isAsserting, isLiteral, mayCallProduct } from './inputs.ts';
import type { Source, TestEntry } from './source.ts';
import { holds } from './spans.ts';
import { closing, spelled, splitAt, type Token, tokensIn } from './tokens.ts';
import { isWordFor } from './vocabulary.ts';

/** A test that the change removes or adds. */
export interface RenameCandidate {
  ref: TestRef;
  test: TestEntry;
  body: string;
  /** Without its title. */
  tokens: Token[];
  /** Its file and the last test above it that both sides have. Two candidates with one place replace each other. */
  place?: string;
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
  /** The same calls, each as its callee followed by its arguments. */
  callParts: string[][];
  inputs: string[];
  /** The members that it reads. */
  members: string[];
}

function exerciseOf({ tokens }: RenameCandidate): Exercise {
  const calls: string[] = [];
  const callParts: string[][] = [];
  const members: string[] = [];
  for (const [at, token] of tokens.entries()) {
    const callee = calleeAt(tokens, at);
    if (callee && mayCallProduct(callee)) {
      const call = tokens.slice(at, closing(tokens, at) + 1);
      // A call that takes a block of assertions is judged by the calls in it.
      if (!call.some((_, inner) => isAsserting(calleeAt(call, inner) ?? ''))) {
        calls.push(callee + spelled(call));
        callParts.push([callee, ...splitAt(call.slice(1, -1), ',').map(spelled).filter(Boolean)]);
      }
    }
    const chain = isWordFor('chaining', token.text);
    // To set a member is to give an option.
    const isRead = tokens[at - 1]?.text === '.' && tokens[at + 1]?.text !== '=';
    if (isRead && !chain && !isAsserting(token.text)) members.push(`.${token.text}`);
  }
  return { calls, callParts, members, inputs: inputsIn(tokens).map((at) => spelled(tokens.slice(at, at + 1))) };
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
  return tokens.some(({ kind, text }) => kind === 'name' && isWordFor('expectingError', text));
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

/** Whether two calls have one callee and one first argument, and the longer has every argument of the shorter. */
function differOnlyInOptions(one: string[], other: string[]): boolean {
  const [fewer, more] = one.length < other.length ? [one, other] : [other, one];
  return fewer[0] === more[0] && fewer[1] === more[1] && fewer.every((part) => more.includes(part));
}

/** Whether a test gives the code the very inputs of the old one, in calls that at most gain or lose options. */
function keepsScenario(old: Exercise, now: Exercise, nowThrows: boolean): boolean {
  const distinct = (inputs: string[]) => [...new Set(inputs)].join('\0');
  return (
    old.inputs.length > 0 &&
    old.calls.length > 0 &&
    distinct(old.inputs) === distinct(now.inputs) &&
    old.callParts.every((call) => now.callParts.some((other) => differOnlyInOptions(call, other))) &&
    (nowThrows || old.members.every((member) => now.members.includes(member)))
  );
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
      const kept = new Set([...exercise(to).calls, ...exercise(to).inputs, ...exercise(to).members]);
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
  pairBy(
    ({ ref, place }) => (place === undefined ? [] : [JSON.stringify([place, ref.titles.slice(0, -1)])]),
    (from, to) => keepsScenario(exercise(from), exercise(to), expectsThrow(to)),
  );
  return pairs;
}
