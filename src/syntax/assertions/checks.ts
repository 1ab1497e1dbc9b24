import { calleeAt } from '../inputs.ts';
import type { RepairedNames } from '../repaired-names.ts';
import { holds, type Span } from '../spans.ts';
import { closing, distinctWordsIn, nesting, spanOf, spelled, splitAt, stringValue, type Token } from '../tokens.ts';
import { FormWriter } from './forms.ts';
import type { TestPartOf } from './parts.ts';
import type { TestCode } from './test-code.ts';

const SKIPS = /^(skip(f|Now|Test)?|xfail|importorskip|todo|recover)$/i;

/** A script passes or fails by ending its process. */
const ENDS_PROCESS = /^_?exit$/i;

/** A statement that calls something, and that is not known to be an assertion. */
export interface Call extends Span {
  callee: string;
  /** What has to happen for it to run, and for its failure to count. */
  guards: string;
  text: string;
}

/** What some test code checks, as forms that two versions can be compared by. */
export interface Checks {
  /** Its assertions and the rows of their tables, none of which a new version may lose. */
  demands: string[];
  /** Its ways around an assertion, to which a new version may not add. */
  escapes: string[];
  calls: Call[];
}

/** The places of the brackets that no other bracket holds. */
function outerBrackets(tokens: Token[]): number[] {
  const found: number[] = [];
  for (let at = 0; at < tokens.length; at++) {
    if (nesting(tokens[at] as Token) <= 0) continue;
    found.push(at);
    at = closing(tokens, at);
  }
  return found;
}

/** The elements of the last literal among some tokens, and the tokens after it. */
function literalIn(tokens: Token[]): { elements: Token[][]; rest: Token[] } {
  const brackets = outerBrackets(tokens);
  const open = brackets.findLast((at) => tokens[at]?.text !== '(') ?? brackets.at(-1);
  if (open === undefined) return { elements: [tokens], rest: [] };
  const end = closing(tokens, open);
  const elements = splitAt(tokens.slice(open + 1, end), ',').filter(({ length }) => length > 0);
  return { elements, rest: tokens.slice(end + 1) };
}

/** The cells of a row that an assertion reads as they are. The others are its inputs. */
function expectedCells(row: Token[], names: string[], asserted: Set<string>): Token[][] {
  const { elements: cells } = literalIn(row);
  const keyOf = ([key, mark]: Token[]) =>
    key && mark?.text === ':' ? (key.kind === 'string' ? stringValue(key) : key.text) : '';
  const keyed = cells.filter((cell) => asserted.has(keyOf(cell)));
  if (keyed.length > 0) return keyed;
  if (names.length > 1 && cells.length >= names.length) return cells.filter((_, at) => asserted.has(names[at] ?? ''));
  return names.some((name) => asserted.has(name)) ? [row] : [];
}

/** Reads the checks on one side of a test set. */
export class CheckReader {
  readonly #writer: FormWriter;
  readonly #names: RepairedNames;
  /** The test set's own functions that hold an assertion. */
  readonly #helpers = new Set<string>();

  constructor(files: TestCode[], names: RepairedNames) {
    this.#writer = new FormWriter(files, names);
    this.#names = names;
    const asserting = files.flatMap((code) =>
      code.parts('function').filter((each) => this.#assertionsIn(code, each).length > 0),
    );
    for (const { name } of asserting) if (name) this.#helpers.add(name);
  }

  /** The checks of a test, or without one, those of the file's helpers and hooks. */
  checksOf(code: TestCode, test?: Span): Checks {
    const assertions = this.#assertionsIn(code, test);
    const forms = assertions.map(
      (each) => this.#guardsOf(code, each, test) + this.#writer.assertion(code, code.tokens(each), this.#helpers),
    );
    const asserted = distinctWordsIn(forms.join(' '));
    const loops = new Set(assertions.flatMap((each) => code.around('loop', each)));
    const asserting = new Set(assertions);
    const isWrapper = (statement: Span) =>
      code
        .parts('function', statement)
        .some((inner) => code.parts('statement', inner).length + code.parts('assertion', inner).length > 0);
    const calls = code
      .parts('statement', test)
      .filter((statement) => !asserting.has(statement) && !isWrapper(statement))
      .flatMap((statement) => this.#callOf(code, statement, test) ?? []);
    const exits = [...code.parts('exit', test), ...calls.filter(({ callee }) => SKIPS.test(callee))];
    const skipsAnAssertion = (exit: Span) => {
      const scope = code.functionAround(exit);
      return assertions.some((each) => each.from >= exit.to && (!scope || holds(scope, each)));
    };
    const endings = calls
      .filter(({ callee }) => ENDS_PROCESS.test(callee))
      .map((call) => call.guards + this.#writer.value(code, code.tokens(call), 'exact'));
    return {
      demands: [...forms, ...endings, ...[...loops].flatMap((loop) => this.#rowsOf(code, loop, asserted))],
      escapes: [...endings, ...exits.filter(skipsAnAssertion).map((exit) => this.#guardsOf(code, exit, test))],
      calls,
    };
  }

  /** The values that a file offers to tests in other files, any of which may be an expected one. */
  valuesOf(code: TestCode): string[] {
    const offered = code.parts('binding').filter((each) => !code.functionAround(each));
    return [...offered, ...code.parts('result')].map((each) => this.#writer.definition(code, each, 'compared'));
  }

  #assertionsIn(code: TestCode, within?: Span): Span[] {
    const asserts = (statement: Span) => {
      const tokens = code.tokens(statement);
      const opens = (at: number) =>
        this.#writer.opensAssertion(tokens, at, this.#helpers) && !SKIPS.test(calleeAt(tokens, at) ?? '');
      return outerBrackets(tokens).some(opens) || splitAt(tokens, 'should').length > 1;
    };
    return [...code.parts('assertion', within), ...code.parts('statement', within).filter(asserts)];
  }

  #callOf(code: TestCode, { from, to }: Span, test: Span | undefined): Call | undefined {
    const tokens = code.tokens({ from, to });
    const callee = outerBrackets(tokens).flatMap((at) => calleeAt(tokens, at) ?? [])[0];
    if (callee === undefined) return undefined;
    const guards = this.#guardsOf(code, { from, to }, test);
    // A mock names its target in a string, which follows a rename too.
    const unnamed = (text: string) => text.replace(/[\w$]+/g, (word) => (this.#names.renamed.has(word) ? '' : word));
    return { from, to, guards, callee: unnamed(callee), text: unnamed(spelled(tokens)) };
  }

  /** All that has to happen for some code to run, and for its failure to count. */
  #guardsOf(code: TestCode, span: Span, test: Span | undefined): string {
    const guards = code
      .around('guard', span)
      .map(
        ({ label, condition }) =>
          label + (condition ? this.#writer.value(code, code.tokens(condition), 'compared') : ''),
      );
    const functions = code.around('function', span).filter((each) => test && holds(test, each));
    return `${[...guards, functions.length, code.around('loop', span).length].join(';')};`;
  }

  #rowsOf(code: TestCode, { table, names }: TestPartOf<'loop'>, asserted: Set<string>): string[] {
    const written = code.tokens(table);
    const [name] = written.length === 1 ? written : [];
    const tables = name ? this.#writer.definitionsOf(code, name) : [];
    const sources = tables.length > 0 ? tables : [{ code, values: [table] }];
    return sources.flatMap(({ code: file, values }) =>
      values.flatMap((value) => {
        const { elements, rest } = literalIn(file.tokens(value));
        const formOf = (cell: Token[]) => this.#writer.definition(file, spanOf(cell), 'exact');
        const rows = elements.map((row) => `row ${expectedCells(row, names, asserted).map(formOf).join()}`);
        return [`table ${spelled(rest)}`, ...rows];
      }),
    );
  }
}
