import type { TestRef } from '../../../model/case.ts';
import { countUp } from '../../../model/maps.ts';

/** The first title of every doc test. No function or module can have it. */
export const DOC_TITLE = '(doc)';

const DOC_TEST = /^(.+?) - (?:(.*) )?\(line (\d+)\)/;

export function isDocTest(name: string): boolean {
  return DOC_TEST.test(name);
}

export function mayHoldDocTests(source: string): boolean {
  return /```|~~~|^[ \t]*\/\/[/!] {5}|#!?\[doc\s*=/m.test(source);
}

/**
 * Rustdoc names a test by its line, which any edit above it shifts. So its titles are its item and its place among
 * that item's tests. `fileOf` gives the Rust file that a printed path stands for.
 */
export function docTestRefs(names: string[], fileOf: (printed: string) => string | undefined): Map<string, TestRef> {
  const counts = new Map<string, number>();
  const refs = new Map<string, TestRef>();
  const parsed = names.map((name) => {
    const [, printed = '', item = 'crate', line] = DOC_TEST.exec(name) ?? [];
    return { name, file: fileOf(printed), item, line: Number(line) };
  });
  for (const { name, file, item } of parsed.sort((a, b) => a.line - b.line)) {
    if (file === undefined) continue;
    const place = countUp(counts, `${file} ${item}`);
    refs.set(name, { file, titles: [DOC_TITLE, item, String(place)] });
  }
  return refs;
}
