import type { Span } from '../spans.ts';

/** A piece of a file that decides what its tests check. Its span is the code that the comment on its kind names. */
export type TestPart = Span &
  (
    | /** A check that the language itself makes one, such as a condition under which the test is failed. */
    { kind: 'assertion' }
    /** An expression that stands as a statement. It may be an assertion by what it calls. */
    | { kind: 'statement' }
    /** Code that can end a function or the turn of a loop early, or turn its failure into a pass. */
    | { kind: 'exit' }
    /** A value that the function around it returns or yields. */
    | { kind: 'result' }
    | { kind: 'function'; name?: string }
    /** A value that is given to names. With `outlives`, they can be read outside the function that sets them. */
    | { kind: 'binding'; names: string[]; outlives?: boolean }
    /** Code that may not run, or whose failure may be caught. */
    | { kind: 'guard'; label: string; condition?: Span }
    /** Code that runs once for each row of a table. `names` are given a row, or one cell each. */
    | { kind: 'loop'; names: string[]; table: Span }
  );

export type TestPartOf<Kind extends TestPart['kind']> = Extract<TestPart, { kind: Kind }>;

type Details<Each = TestPart> = Each extends TestPart ? Omit<Each, keyof Span> : never;

/** The part that some code is, or none if the code is absent. */
export function testPartAt(code: Span | undefined, details: Details): TestPart[] {
  return code ? [{ ...details, from: code.from, to: code.to }] : [];
}

export function branchesOf(condition: Span | undefined, then: Span | undefined, others: Span[]): TestPart[] {
  return [
    ...testPartAt(then, { kind: 'guard', label: 'if', condition }),
    ...others.flatMap((other) => testPartAt(other, { kind: 'guard', label: 'else', condition })),
  ];
}

export function loopOf(body: Span | undefined, names: string[], table: Span | undefined): TestPart[] {
  return table ? testPartAt(body, { kind: 'loop', names, table }) : [];
}
