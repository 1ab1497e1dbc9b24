import { countUp } from '../model/maps.ts';
import { type SourceEdit, syntaxOf } from './languages.ts';
import { parseSource } from './parse.ts';
import { sameCode } from './same-code.ts';
import type { Documented } from './source.ts';
import { spliced } from './spans.ts';

/** A file's two sides with their changed doc tests swapped. */
export interface DocTestSplit {
  /** The changed examples as they are on the head, each with the name of its item. */
  tests: string;
  baseWithHeadTests: string;
  headWithBaseTests: string;
}

async function itemsOf(path: string, text: string): Promise<Map<string, Documented>> {
  const counts = new Map<string, number>();
  const items = (await parseSource(path, text))?.documented?.() ?? [];
  return new Map(items.map((item) => [`${item.key} ${countUp(counts, item.key)}`, item]));
}

/**
 * Undefined unless the examples change in the documentation of an item that both sides have. Those of a new item can
 * test only new code, so they stay with it.
 */
export async function splitDocTests({ path, base, head }: SourceEdit): Promise<DocTestSplit | undefined> {
  const mark = syntaxOf(path)?.docTests?.mark;
  if (base === undefined || head === undefined || !(mark?.test(base) || mark?.test(head))) return undefined;
  const olds = await itemsOf(path, base);
  const edits = [...(await itemsOf(path, head))].flatMap(([key, now]) => {
    const old = olds.get(key);
    return old && old.examples !== now.examples ? { key, old, now } : [];
  });
  if (edits.length === 0) return undefined;
  const before = spliced(
    base,
    edits.map(({ old, now }) => old.replace(now.text)),
  );
  const after = spliced(
    head,
    edits.map(({ old, now }) => now.replace(old.text)),
  );
  const isTestsOnly = await sameCode({ path, base: before, head });
  return {
    tests: edits.map(({ key, now }) => `${key}\n${now.examples}`).join('\n'),
    baseWithHeadTests: isTestsOnly ? head : before,
    headWithBaseTests: isTestsOnly ? base : after,
  };
}
