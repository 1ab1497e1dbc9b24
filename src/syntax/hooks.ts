import { type SourceEdit, syntaxOf } from './languages.ts';
import { parseSource } from './parse.ts';

/** The names of the hooks that an edit changes, and of the changed helpers that hooks use. */
export async function changedHooks({ path, ...texts }: SourceEdit): Promise<string[]> {
  const hookFiles = syntaxOf(path)?.hookFiles;
  if (!hookFiles?.paths.test(path) || texts.base === texts.head) return [];
  const normalised = (text = '') => hookFiles.normalise?.(text) ?? text;
  const [base, head] = [normalised(texts.base), normalised(texts.head)];
  const named = [...new Set(`${base}\n${head}`.match(hookFiles.names))].sort();
  // A wildcard import can bring in a hook that the file never names.
  if (named.length === 0 && !`${base}${head}`.includes('*')) return [];
  const before = (await parseSource(path, base))?.hooks?.();
  const after = (await parseSource(path, head))?.hooks?.();
  if (!before || !after) return named;
  const helpers = [...before.used].filter((name) => after.used.has(name));
  return [...new Set([...before.hooks, ...after.hooks, ...helpers])]
    .filter((name) => (before.forms.get(name) ?? '') !== (after.forms.get(name) ?? ''))
    .sort();
}
