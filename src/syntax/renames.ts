import type { TestRef } from '../model/case.ts';
import type { Change } from '../model/change.ts';
import { calleeAt, inputsIn, isAsserting, isTitled } from './inputs.ts';
import type { Source, TestPiece } from './source.ts';
import { holds } from './spans.ts';
import { closing, spelled, type Token, tokensIn } from './tokens.ts';

/** A test that left, or one that came. */
export interface Candidate {
  ref: TestRef;
  body: string;
  /** Without its title. */
  tokens: Token[];
}

export function candidateOf(file: string, test: TestPiece, source: Source): Candidate {
  // Copies, since a token may be a leaf that keeps its whole tree alive.
  const tokens = tokensIn(source.tokens, test)
    .filter((token) => !holds(test.title, token))
    .map(({ kind, text, from, to }) => ({ kind, text, from, to }));
  return { ref: { file, titles: test.titles }, body: test.body(), tokens };
}

interface Substance {
  /** Its calls of anything but assertions, with their arguments. */
  calls: string[];
  inputs: string[];
  /** The members that it reads. */
  members: string[];
}

function substanceOf({ tokens }: Candidate): Substance {
  const calls: string[] = [];
  const members: string[] = [];
  for (const [at, token] of tokens.entries()) {
    const callee = calleeAt(tokens, at);
    if (callee && !isAsserting(callee) && !isTitled(callee) && !/^(def|fn)$/.test(callee)) {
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
function skeletonOf({ tokens }: Candidate): string {
  const inputs = new Set(inputsIn(tokens));
  const isLiteral = ({ kind, text }: Token) => kind === 'string' || kind === 'number' || /^(true|false)$/i.test(text);
  const isAsserted = (at: number) =>
    /^[=!]==?$/.test(tokens[at - 1]?.text ?? '') || isAsserting(calleeAt(tokens, at - 1) ?? '');
  const blank = (token: Token, at: number) =>
    isLiteral(token) && (token.kind === 'name' ? isAsserted(at) : !inputs.has(at));
  return spelled(tokens.filter((token, at) => !blank(token, at)));
}

function expectsThrow({ tokens }: Candidate): boolean {
  return tokens.some(
    ({ kind, text }) =>
      kind === 'name' && /^(throws?|rejects|toThrow\w*|raises|assertRaises\w*|should_panic|Panics)$/.test(text),
  );
}

/** Pairs, one to one, tests that left with tests that came, by the surest likeness first. */
export function pairRenames(gone: Candidate[], come: Candidate[]): Change['renames'] {
  const pairs = new Map<Candidate, Candidate>();
  const free = new Set(come);
  const substances = new Map<Candidate, Substance>();
  const substance = (test: Candidate) => {
    const known = substances.get(test) ?? substanceOf(test);
    substances.set(test, known);
    return known;
  };

  /** Tries the tests that came and have a key of the one that left. */
  const pairBy = (keysOf: (test: Candidate) => string[], fits = (_from: Candidate, _to: Candidate) => true) => {
    if (pairs.size === gone.length) return;
    const index = new Map<string, Set<Candidate>>();
    for (const test of free) for (const key of keysOf(test)) index.set(key, (index.get(key) ?? new Set()).add(test));
    for (const from of gone.filter((test) => !pairs.has(test))) {
      const rarest = keysOf(from)
        .map((key) => index.get(key) ?? new Set<Candidate>())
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

  const title = ({ ref }: Candidate) => ref.titles.at(-1) ?? '';
  const titles = ({ ref }: Candidate) => JSON.stringify(ref.titles);
  pairBy((test) => [titles(test) + test.body]);
  pairBy((test) => [title(test) + test.body]);
  pairBy((test) => [test.body]);
  pairBy((test) => [titles(test)]);
  pairBy(
    (test) => [title(test)],
    (from, to) => substance(from).calls.some((call) => substance(to).calls.includes(call)),
  );
  pairBy(
    (test) => [skeletonOf(test)],
    (from) => substance(from).calls.length + substance(from).members.length > 0,
  );
  pairBy(
    (test) => substance(test).calls,
    (from, to) => {
      const kept = new Set(Object.values(substance(to)).flat());
      const { calls, inputs, members } = substance(from);
      // A call that now throws has no result whose members could be read.
      const needed = [...calls, ...inputs, ...(expectsThrow(to) ? [] : members)];
      return inputs.length > 0 && needed.every((each) => kept.has(each));
    },
  );
  return gone.flatMap((from) => {
    const to = pairs.get(from);
    return to ? [{ from: from.ref, to: to.ref }] : [];
  });
}
