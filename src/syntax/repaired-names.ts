import type { SourceEdit } from './languages.ts';
import { parseSource } from './parse.ts';
import type { Declaration } from './source.ts';
import { distinctWordsIn } from './tokens.ts';

/** The names by which a test can reach the repaired files. */
export interface RepairedNames {
  /** Their functions, methods and classes, on either side. */
  callable: Set<string>;
  /** What they declare on one side only. */
  renamed: Set<string>;
}

export async function findRepairedNames(repairs: SourceEdit[]): Promise<RepairedNames> {
  const names: RepairedNames = { callable: new Set(), renamed: new Set() };
  for (const [side, other] of [
    ['base', 'head'],
    ['head', 'base'],
  ] as const) {
    const otherWords = distinctWordsIn(repairs.map((edit) => edit[other]).join('\n'));
    for (const { path, [side]: text } of repairs) {
      const declarations: Declaration[] = (text && (await parseSource(path, text))?.declarations()) || [];
      for (const { name, callable } of declarations) {
        if (callable) names.callable.add(name);
        if (!otherWords.has(name)) names.renamed.add(name);
      }
    }
  }
  return names;
}
