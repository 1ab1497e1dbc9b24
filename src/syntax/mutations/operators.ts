import type { NearMiss } from '../../model/near-miss.ts';
import type { Span, Splice } from '../spans.ts';
import { numberValue, stringValue, type Token, typeSuffix } from '../tokens.ts';

/** One small edit that could make a near miss. */
export interface Mutation extends Splice {
  kind: Exclude<NearMiss['kind'], 'revert'>;
  /** The code that the repair must have changed: the expression or, for a result, its function. */
  subject: Span;
  /** For a result, the edit that throws in its place. It shows whether the tests get there at all. */
  control?: Splice;
}

/** A piece of source, with its text. */
export type Code = Splice;

/** Calls whose arguments are messages, capacities, waits or fallbacks. Other values there seldom change a result. */
export const QUIET_CALLS =
  /(^|[._:])(log(ger|ging)?|console|warnings|errors)(\.|$)|(^|[._:])(debug|info|warn(ing)?|f?print(f|ln)?|fatalf?|panicf?|errorf|expect|assert\w*|with_capacity|reserve|grow|sleep|settimeout|unwrap_or\w*|require|cast|typevar)$|(error|exception|warning)$/i;

/** The names of variables, keys and arguments that hold such values. */
export const QUIET_NAMES = /message|msg|timeout|delay|capacity|cache|buf\w*size|stacklevel|version|^__\w+__$/i;

/** Functions with many right results: hashes, estimates, and orders of which only the sign counts. */
export const LOOSE_RESULTS = /hash|hint|compare|cmp|capacity/i;

const BOUNDARIES: Record<string, string> = { '<': '<=', '<=': '<', '>': '>=', '>=': '>' };

const PAIRS = [
  ['==', '!='],
  ['===', '!=='],
  ['is', 'is not'],
  ['in', 'not in'],
  ['&&', '||'],
  ['and', 'or'],
  ['+', '-'],
  ['+=', '-='],
  ['*', '/'],
  ['*=', '/='],
  ['<<', '>>'],
  ['&', '|'],
  ['&=', '|='],
] as const;
const OPPOSITES = new Map<string, string>([
  ...PAIRS,
  ...PAIRS.map(([one, other]) => [other, one] as const),
  ['//', '*'],
  ['%', '*'],
]);

const BOOLEANS = new Map(Object.entries({ true: 'false', false: 'true', True: 'False', False: 'True' }));

interface Binary {
  left: Code;
  operator: Code;
  right: Code;
  /** The code that runs if the expression holds, when it is a condition. */
  guarded?: string;
}

/** In `if x > most: x = most`, both sides of the boundary give one value. */
function clamps({ left, right, guarded = '' }: Binary): boolean {
  const value = guarded.replace(/[\s;{}]+$/, '');
  return [left, right].some(({ text }) => value.endsWith(text) && !/\w$/.test(value.slice(0, -text.length)));
}

export function binaryMutations(binary: Binary): Mutation[] {
  const { left, operator, right } = binary;
  const place = { from: operator.from, to: operator.to, subject: { from: left.from, to: right.to } };
  const boundary = BOUNDARIES[operator.text];
  if (boundary) return clamps(binary) ? [] : [{ ...place, kind: 'boundary', text: boundary }];
  const text = OPPOSITES.get(operator.text);
  const joinsText = /^[+%*]/.test(operator.text) && /["'`]/.test(left.text + right.text);
  return text && !joinsText ? [{ ...place, kind: 'operator', text }] : [];
}

function otherLiteral(token: Token): string | undefined {
  if (token.kind === 'number') {
    const next = numberValue(token) + 1;
    if (!Number.isSafeInteger(Math.trunc(next))) return undefined;
    return `${token.text.includes('.') && Number.isInteger(next) ? next.toFixed(1) : next}${typeSuffix(token)}`;
  }
  if (token.kind !== 'string') return BOOLEANS.get(token.text);
  // Words with a space between them are a message.
  if (/\S\s+\S/.test(stringValue(token))) return undefined;
  // Of a text with one character, code often takes only the first, and would not notice a second.
  const [, quote] = /^(["'`])[^X]\1$/.exec(token.text) ?? [];
  return quote ? `${quote}X${quote}` : token.text.replace(/("""|'''|["'`])#*$/, 'X$&');
}

export function literalMutations(token: Token): Mutation[] {
  const { from, to } = token;
  const text = otherLiteral(token);
  return text ? [{ kind: 'constant', from, to, text, subject: { from, to } }] : [];
}

/** The code as an operand. */
export function grouped(text: string): string {
  const isOneTerm = /^[\w$.]+(\(([^()]|\([^()]*\))*\))?$/.test(text);
  return isOneTerm ? text : `(${text})`;
}

/** `not` is how the language negates. */
export function negation({ from, to, text }: Code, not: string): Mutation {
  return { kind: 'condition', from, to, text: not + grouped(text), subject: { from, to } };
}

export type ResultType = 'number' | 'string' | 'boolean';

/** A value that differs whatever the code gives. The step is large, since the bug itself is often off by one. */
export function otherValue(text: string, type: ResultType, not: string): string {
  if (type === 'boolean') return BOOLEANS.get(text) ?? not + grouped(text);
  return `${grouped(text)} + ${type === 'number' ? '100' : '"X"'}`;
}

/** What the name of a function says of its result, in a language without declared types. */
export function typeByName(name: string): ResultType | undefined {
  return /^[_#]*(is|has|can|should|needs)(_|[A-Z])|^__(eq|ne|[lg][te]|bool|contains)__$/.test(name)
    ? 'boolean'
    : undefined;
}

export function wrongResult({ from, to }: Span, text: string, within: Span, control: Splice): Mutation {
  return { kind: 'result', from, to, text, subject: { from: within.from, to: within.to }, control };
}
