import type { NewName } from '../model/change.ts';
import type { SourceEdit } from './languages.ts';
import { parseSource } from './parse.ts';
import type { Declaration } from './source.ts';
import { lineFinder } from './spans.ts';
import { stringValue, type Token, wordsIn } from './tokens.ts';

async function declaredAnew({ path, base, head }: SourceEdit): Promise<Declaration[]> {
  const after = head === undefined ? undefined : await parseSource(path, head);
  const before = after && (await parseSource(path, base ?? ''));
  if (!after || !before) return [];
  const keyOf = ({ owner, name }: Declaration) => `${owner} ${name}`;
  const old = new Set(before.declarations().map(keyOf));
  return after.declarations().filter((each) => !old.has(keyOf(each)));
}

/** A string names what it holds, as in `hasattr`, or the end of the dotted path that it holds, as in `patch`. */
function nameIn(token: Token): string | undefined {
  if (token.kind === 'string') return /^(?:\w+\.)*([\w$]+)$/.exec(stringValue(token))?.[1];
  return token.kind === 'name' ? token.text : undefined;
}

/** The names that a repair adds and the test set uses. */
export async function findNewNames({ repairs, tests }: Record<'repairs' | 'tests', SourceEdit[]>): Promise<NewName[]> {
  if (tests.length === 0) return [];
  const names = new Map<string, NewName>();
  for (const repair of repairs) {
    for (const { name, owner } of await declaredAnew(repair)) {
      const topLevel = owner === '' || owner === 'export' || names.get(name)?.topLevel === true;
      names.set(name, { name, topLevel, uses: [] });
    }
  }
  if (names.size === 0) return [];
  for (const { path, head = '' } of tests) {
    if (!wordsIn(head).some((word) => names.has(word))) continue;
    const lineOf = lineFinder(head);
    for (const token of (await parseSource(path, head))?.tokens ?? []) {
      const uses = names.get(nameIn(token) ?? '')?.uses;
      if (!uses) continue;
      const line = lineOf(token.from);
      if (uses.at(-1)?.line !== line || uses.at(-1)?.file !== path) uses.push({ file: path, line });
    }
  }
  return [...names.values()].filter(({ uses }) => uses.length > 0);
}
