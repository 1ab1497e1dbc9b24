import { countUp } from '../model/maps.ts';
import { splitDocTests } from './doc-tests.ts';
import { type SourceEdit, syntaxOf } from './languages.ts';
import { parseSource } from './parse.ts';
import type { InlineItem, InlineLayout } from './source.ts';
import { insertion, type Span, type Splice, spliced } from './spans.ts';

interface InlineTests {
  testsChanged: boolean;
  codeChanged: boolean;
  /** The exact text of the head's test items. */
  headTests: string;
  /** The base's code with the head's tests. Undefined if there is no such file. */
  before: string | undefined;
  /** The head's code with the base's tests. */
  oldTestsOnHead: string | undefined;
}

interface Side {
  text: string;
  layout: InlineLayout | 'whole';
}

export function mayHoldTests(path: string, text: string): boolean {
  return syntaxOf(path)?.inlineTestMark?.test(text) ?? false;
}

export function testItemsOf(layout: InlineLayout): InlineItem[] {
  return layout.items.flatMap((item) => (item.test ? item : item.inside ? testItemsOf(item.inside) : []));
}

function withBlanksBefore(text: string, { from, to }: Span): Span {
  let start = from;
  while (start > 0 && /\s/.test(text[start - 1] ?? '')) start--;
  return { from: start, to };
}

function partsOf(side: Side | undefined): { tests: string; code: string | undefined } {
  if (!side || side.layout === 'whole') return { tests: side?.text ?? '', code: undefined };
  const items = testItemsOf(side.layout);
  const cuts = items.map((item) => ({ ...withBlanksBefore(side.text, item), text: '' }));
  return {
    tests: items.map(({ from, to }) => side.text.slice(from, to)).join('\n'),
    code: spliced(side.text, cuts).trim(),
  };
}

/** Items by their key, numbered where one repeats. */
function byKey({ items }: InlineLayout): Map<string, InlineItem> {
  const counts = new Map<string, number>();
  return new Map(
    items.map((item) => {
      const key = `${item.test} ${item.key}`;
      return [`${key} ${countUp(counts, key)}`, item];
    }),
  );
}

/** Each test replaces the test of the same key, or else goes after the item that it follows in its own file. */
function moves(code: InlineLayout, codeText: string, tests: InlineLayout, testsText: string): Splice[] {
  const present = byKey(code);
  const wanted = byKey(tests);
  const splices: Splice[] = [];
  let at = code.start;
  for (const [key, item] of wanted) {
    const there = present.get(key);
    if (item.test && there) splices.push({ from: there.from, to: there.to, text: testsText.slice(item.from, item.to) });
    else if (item.test) splices.push(insertion(at, `\n${spliced(testsText, [], withBlanksBefore(testsText, item))}\n`));
    else if (item.inside && there?.inside) splices.push(...moves(there.inside, codeText, item.inside, testsText));
    at = there?.to ?? at;
  }
  const stale = [...present].filter(([key]) => !wanted.has(key)).map(([, item]) => item);
  return [
    ...splices,
    ...testItemsOf({ start: 0, items: stale }).map((item) => ({ ...withBlanksBefore(codeText, item), text: '' })),
  ];
}

function join(code: Side | undefined, tests: Side | undefined): string | undefined {
  if (tests?.layout === 'whole') return tests.text;
  if (!code || code.layout === 'whole') return undefined;
  return spliced(code.text, moves(code.layout, code.text, tests?.layout ?? { start: 0, items: [] }, tests?.text ?? ''));
}

/**
 * Splits a file that holds both code and tests. Undefined when it holds no tests, or cannot be read.
 *
 * Tests inside a module or a type that the other side lacks stay with the code, and so does a single statement or field
 * that is compiled only for tests. Doc tests are left to `splitWithDocTests`.
 */
export async function splitInlineTests({ path, ...texts }: SourceEdit): Promise<InlineTests | undefined> {
  if (!mayHoldTests(path, texts.base ?? '') && !mayHoldTests(path, texts.head ?? '')) return undefined;
  const sides: (Side | undefined)[] = [];
  for (const text of [texts.base, texts.head]) {
    const layout = text === undefined ? undefined : (await parseSource(path, text))?.inlineLayout?.();
    if (text !== undefined && !layout) return undefined;
    sides.push(text !== undefined && layout ? { text, layout } : undefined);
  }
  const [base, head] = sides;
  // Code that turns into tests as a whole, or the reverse, is a change of code.
  if (base && head && (base.layout === 'whole') !== (head.layout === 'whole')) return undefined;
  const old = partsOf(base);
  const fresh = partsOf(head);
  if (old.tests === '' && fresh.tests === '') return undefined;
  const testsChanged = old.tests !== fresh.tests;
  const codeChanged = testsChanged ? old.code !== fresh.code : texts.base !== texts.head;
  const split = { testsChanged, codeChanged, headTests: fresh.tests };
  if (!testsChanged) return { ...split, before: texts.base, oldTestsOnHead: texts.head };
  if (!codeChanged) return { ...split, before: texts.head, oldTestsOnHead: texts.base };
  return { ...split, before: join(base, head), oldTestsOnHead: join(head, base) };
}

/** The same, for a file whose doc tests run. Those that change are tests too. */
export async function splitWithDocTests(edit: SourceEdit): Promise<InlineTests | undefined> {
  const docs = await splitDocTests(edit);
  if (!docs) return splitInlineTests(edit);
  const forward = await splitInlineTests({ ...edit, base: docs.baseWithHeadTests });
  const backward = await splitInlineTests({ ...edit, head: docs.headWithBaseTests });
  return {
    testsChanged: true,
    codeChanged: forward?.codeChanged ?? docs.baseWithHeadTests !== edit.head,

    headTests: `${forward?.headTests ?? ''}\n${docs.tests}`,
    before: forward?.before ?? docs.baseWithHeadTests,
    oldTestsOnHead: backward?.oldTestsOnHead ?? docs.headWithBaseTests,
  };
}

/** Whether a product file's tests can be told from its code, and are the same on both sides. */
export async function keepsItsTests(edit: SourceEdit): Promise<boolean> {
  const split = await splitWithDocTests(edit);
  if (split) return !split.testsChanged;
  const source = await parseSource(edit.path, edit.base ?? '');
  const hasDocTests = source?.documented?.().some(({ examples }) => examples !== '') ?? false;
  return hasDocTests && source?.outline().tests.length === 0;
}
