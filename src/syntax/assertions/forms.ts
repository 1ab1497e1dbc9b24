import { calleeAt, isAsserting } from '../inputs.ts';
import type { RepairedNames } from '../repaired-names.ts';
import { countBefore, type Span } from '../spans.ts';
import { closing, nesting, spelled, type Token } from '../tokens.ts';
import type { Definition, TestCode } from './test-code.ts';

/** These stand for the arguments of a call that takes the test's input: a repaired function, or any other. */
const REPAIRED_CALL = '(repaired input)';
const OTHER_CALL = '(input)';

const COMPARISON = /^([=!]==?|[<>]=?|in|is|not|instanceof|and|or|&&|\|\|)$/;
const JOINS_CONDITIONS = /^(and|or|&&|\|\|)$/;
const MEMBER_OF = /^(\.|\?\.|::)$/;

/** Names are followed this deep, and only so often for one assertion, since each may use several others. */
const DEEPEST = 6;
const MOST_LOOKUPS = 500;

/**
 * `exact` keeps every argument. `compared` is for a value that is compared with another, and leaves out the inputs of
 * its calls. `predicate` is for a value that is asserted alone, where a method's arguments may be the expectation.
 */
export type Reading = 'exact' | 'compared' | 'predicate';

function isRepairedCall(form: string): boolean {
  return form.includes(REPAIRED_CALL);
}

function hasCall(form: string): boolean {
  return isRepairedCall(form) || form.includes(OTHER_CALL);
}

interface Piece {
  tokens: Token[];
  isOperand: boolean;
}

/** The conditions that an assertion joins, as in `err != nil || got == nil`. Later arguments are expected values. */
function conditionsIn(pieces: Piece[]): Piece[][] {
  const conditions: Piece[][] = [[]];
  for (const piece of pieces) {
    const text = spelled(piece.tokens);
    if (text === ',' || text === ')') break;
    if (JOINS_CONDITIONS.test(text)) conditions.push([]);
    else conditions.at(-1)?.push(piece);
  }
  return conditions;
}

/** Spells code with each name replaced by what it stands for, so that an edit to a variable or a helper shows. */
export class FormWriter {
  readonly #files: TestCode[];
  readonly #names: RepairedNames;
  #lookups = 0;

  /** `files` are one side of the test set. */
  constructor(files: TestCode[], names: RepairedNames) {
    this.#files = files;
    this.#names = names;
  }

  value(code: TestCode, tokens: Token[], reading: Reading): string {
    this.#lookups = 0;
    return this.#write(code, tokens, reading, []);
  }

  /** A value that tests get through a name, without the bodies of the functions in it. */
  definition(code: TestCode, value: Span, reading: Reading): string {
    this.#lookups = 0;
    return this.#write(code, code.tokens(value), reading, ['']);
  }

  /** An assertion with its expected values, and without the inputs of the one value that each condition observes. */
  assertion(code: TestCode, tokens: Token[], helpers: Set<string>): string {
    const pieces = this.#piecesOf(tokens, helpers);
    const operands = pieces.filter(({ isOperand }) => isOperand);
    const reading = operands.length > 1 ? 'compared' : 'predicate';
    const forms = operands.map((operand) => this.value(code, operand.tokens, reading));
    const repaired = operands.filter((_, at) => isRepairedCall(forms[at] ?? ''));
    const first = repaired[0] ?? operands[forms.findIndex(hasCall)];
    const observed = [first, ...conditionsIn(pieces).map((some) => some.find((piece) => repaired.includes(piece)))];
    // A message may show the observed value again.
    const isObserved = ({ tokens }: Piece) => observed.some((one) => one && spelled(one.tokens) === spelled(tokens));
    return pieces.map((piece) => this.value(code, piece.tokens, isObserved(piece) ? reading : 'exact')).join(' ');
  }

  /** Whether the bracket at `open` holds the operands of an assertion. `helpers` are functions that assert. */
  opensAssertion(tokens: Token[], open: number, helpers: Set<string>): boolean {
    const callee = calleeAt(tokens, open);
    if (callee === undefined) return false;
    const isOfLibrary = tokens[open - 2]?.text === '.' && /^(assert|require)$/.test(tokens[open - 3]?.text ?? '');
    return isOfLibrary || helpers.has(callee) || (isAsserting(callee) && !this.#names.callable.has(callee));
  }

  /** Cuts an assertion at its own brackets, commas and operators. */
  #piecesOf(tokens: Token[], helpers: Set<string>): Piece[] {
    const pieces: Piece[] = [];
    let start = 0;
    const cut = (end: number, isOperand: boolean) => {
      if (end > start) pieces.push({ tokens: tokens.slice(start, end), isOperand });
      start = end;
    };
    for (let at = 0; at < tokens.length; at++) {
      const token = tokens[at] as Token;
      const opens = this.opensAssertion(tokens, at, helpers);
      if (opens || token.text === ',' || nesting(token) < 0 || COMPARISON.test(token.text)) {
        // In `get('/').expect(200)`, the value is what the assertion is called on.
        const isChained = opens && tokens[at - 2]?.text === '.' && tokens.slice(start, at).some(nesting);
        if (isChained) cut(at - 2, true);
        cut(at, !opens);
        cut(at + 1, false);
      } else if (nesting(token) > 0) at = closing(tokens, at);
    }
    cut(tokens.length, true);
    return pieces;
  }

  #write(code: TestCode, tokens: Token[], reading: Reading, path: string[]): string {
    const words: string[] = [];
    let chainStart = 0;
    for (let at = 0; at < tokens.length; at++) {
      const token = tokens[at] as Token;
      const functionEnd = path.length > 0 ? code.endOfFunctionAt(token.from) : undefined;
      const isMember = MEMBER_OF.test(tokens[at - 1]?.text ?? '');
      if (token.kind === 'name' && !isMember) chainStart = words.length;
      if (functionEnd !== undefined) {
        // A function inside a value is a stub, which is setup.
        words.push('(function)');
        at = Math.max(at, countBefore(tokens, ({ from }) => from < functionEnd) - 1);
      } else if (reading !== 'exact' && calleeAt(tokens, at) !== undefined) {
        const end = closing(tokens, at);
        const callee = calleeAt(tokens, at) ?? '';
        const inner = this.#write(code, tokens.slice(at + 1, end), reading, path);
        const isMethod = MEMBER_OF.test(tokens[at - 2]?.text ?? '');
        const isRepaired = this.#names.callable.has(callee);
        const examinesResult = isMethod && (reading === 'predicate' || words.slice(chainStart).some(isRepairedCall));
        const takesInput = isRepaired || (!hasCall(inner) && !examinesResult);
        // The object that a method is called on is setup, like its arguments.
        if (takesInput && isMethod) words.splice(chainStart, words.length - 1 - chainStart);
        words.push(takesInput ? (isRepaired ? REPAIRED_CALL : OTHER_CALL) : `(${inner})`);
        at = end;
      } else if (token.kind === 'name') words.push(this.#name(code, tokens, at, reading, path));
      else if (token.text !== ',' || nesting(tokens[at + 1] ?? { ...token, text: ')' }) >= 0)
        words.push(spelled([token]));
    }
    return words.join(' ');
  }

  #name(code: TestCode, tokens: Token[], at: number, reading: Reading, path: string[]): string {
    const token = tokens[at] as Token;
    const [owner = '', before = '', after = ''] = [at - 2, at - 1, at + 1].map((index) => tokens[index]?.text);
    const isKey = after === '=' || (after === ':' && /^[{,]$/.test(before));
    const isForeignMember = MEMBER_OF.test(before) && !/^(self|this|cls)$/.test(owner);
    const isFollowed = !isKey && !isForeignMember && path.length < DEEPEST && this.#lookups++ < MOST_LOOKUPS;
    const definitions = isFollowed && !path.includes(token.text) ? this.definitionsOf(code, token) : [];
    if (definitions.length === 0) return this.#names.renamed.has(token.text) ? '(renamed)' : token.text;
    const forms = definitions.flatMap(({ code: file, values }) =>
      values.map((value) => this.#write(file, file.tokens(value), reading, [...path, token.text])),
    );
    return [...new Set(forms)].join(' | ');
  }

  definitionsOf(code: TestCode, use: Token): Definition[] {
    const own = code.definitionsOf(use.text, use);
    return own.length > 0 ? own : this.#files.flatMap((file) => (file === code ? [] : file.definitionsOf(use.text)));
  }
}
