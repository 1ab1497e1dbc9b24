import { addTo, groupBy } from '../../model/maps.ts';
import type { Source, TestEntry } from '../source.ts';
import { countBefore, holds, type Span } from '../spans.ts';
import { stringValue, type Token, tokensIn } from '../tokens.ts';
import { NestedSpans, outermostFirst } from './nested-spans.ts';
import type { TestPart, TestPartOf } from './parts.ts';

/** What a name may stand for. */
export interface Definition {
  code: TestCode;
  values: Span[];
}

/** One version of a test file, indexed by its parts. */
export class TestCode {
  readonly source: Source;
  readonly tests: TestEntry[];
  readonly #parts: TestPart[];
  readonly #tests: NestedSpans<TestEntry>;
  readonly #enclosing: NestedSpans<TestPart>;
  /** By the place of the test that holds them, and their name. */
  readonly #byName = new Map<string, TestPartOf<'binding' | 'function'>[]>();
  readonly #functionEnds = new Map<number, number>();
  #strings: Map<string, Token[]> | undefined;

  constructor(source: Source, tests: TestEntry[]) {
    this.source = source;
    this.tests = tests;
    this.#tests = new NestedSpans(tests);
    this.#parts = source.testParts().sort(outermostFirst);
    this.#enclosing = new NestedSpans(
      this.#parts.filter(({ kind }) => kind === 'function' || kind === 'guard' || kind === 'loop'),
    );
    for (const part of this.#parts) {
      if (part.kind === 'function') this.#functionEnds.set(part.from, part.to);
      if (part.kind !== 'function' && part.kind !== 'binding') continue;
      for (const name of part.kind === 'binding' ? part.names : [part.name ?? '']) {
        addTo(this.#byName, this.#keyOf(name, part), part);
      }
    }
  }

  tokens(span: Span): Token[] {
    return tokensIn(this.source.tokens, span);
  }

  /** The parts of a kind in a test, or without one, those outside all tests. */
  parts<Kind extends TestPart['kind']>(kind: Kind, within?: Span): TestPartOf<Kind>[] {
    const indexOf = (offset: number) => countBefore(this.#parts, ({ from }) => from < offset);
    const near = within ? this.#parts.slice(indexOf(within.from), indexOf(within.to)) : this.#parts;
    return near.filter(
      (part): part is TestPartOf<Kind> =>
        part.kind === kind && (within ? holds(within, part) : !this.#testAround(part)),
    );
  }

  /** The functions, guards or loops around some code, outermost first. */
  around<Kind extends 'function' | 'guard' | 'loop'>(kind: Kind, span: Span): TestPartOf<Kind>[] {
    return this.#enclosing.around(span).filter((part): part is TestPartOf<Kind> => part.kind === kind);
  }

  /** The innermost function that some code stands in. */
  functionAround(span: Span): Span | undefined {
    return this.around('function', span).findLast(({ from, to }) => from !== span.from || to !== span.to);
  }

  /** The end of the function that starts at an offset. */
  endOfFunctionAt(offset: number): number | undefined {
    return this.#functionEnds.get(offset);
  }

  /** What a name stands for where it is used, or without a place, in other files. A function stands for its results. */
  definitionsOf(name: string, use?: Span): Definition[] {
    const isVisible = (part: TestPartOf<'binding' | 'function'>) => {
      const scope = this.functionAround(part);
      const isLater = part.kind === 'binding' && use && scope === this.functionAround(use) && part.to > use.from;
      if (scope && isLater) return false;
      return !scope || (part.kind === 'binding' && part.outlives) || (use && holds(scope, use));
    };
    const keys = new Set([this.#keyOf(name), this.#keyOf(name, use)]);
    return [...keys]
      .flatMap((key) => this.#byName.get(key) ?? [])
      .filter(isVisible)
      .map((part) => ({
        code: this,
        values:
          part.kind === 'binding'
            ? [part]
            : this.parts('result', part).filter((result) => this.functionAround(result) === part),
      }));
  }

  /** The strings that are a name, or a dotted path that ends in it. */
  stringsEndingIn(name: string): Token[] {
    this.#strings ??= groupBy(
      this.source.tokens.filter(({ kind }) => kind === 'string'),
      (token) => stringValue(token).split('.').at(-1) ?? '',
    );
    return this.#strings.get(name) ?? [];
  }

  isInTest(span: Span): boolean {
    return this.#testAround(span) !== undefined;
  }

  #keyOf(name: string, place?: Span): string {
    return `${place && this.#testAround(place)?.from} ${name}`;
  }

  /** The outermost test that holds some code. */
  #testAround(span: Span): Span | undefined {
    return this.#tests.around(span)[0];
  }
}
