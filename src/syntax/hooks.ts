import type { SourceEdit } from './languages.ts';
import { parseSource } from './parse.ts';

/** The files that hold hooks, and how to find their names in a text that cannot be parsed. */
const HOLDERS = [
  { file: /(^|\/)conftest\.py$/, names: /\b(pytest_\w+|collect_ignore\w*)/g },
  { file: /(^|\/)vite\.config\.[cm]?[jt]s$/, names: /\btest\b/g },
];

/** Python reads names in this form, so a hook may be spelt with full-width or styled letters. */
function withPlainNames(text = ''): string {
  return text.replace(/[^\0-\x7f]/gu, (letter) =>
    /\p{XID_Continue}/u.test(letter) ? letter.normalize('NFKC') : letter,
  );
}

/** What an edit changes of the code that decides how tests run, in a file that also holds other things. */
export async function changedHooks({ path, ...texts }: SourceEdit): Promise<string[]> {
  const holder = HOLDERS.find(({ file }) => file.test(path));
  if (!holder || texts.base === texts.head) return [];
  const [base, head] = [withPlainNames(texts.base), withPlainNames(texts.head)];
  const named = [...new Set(`${base}\n${head}`.match(holder.names))].sort();
  if (named.length === 0 && !`${base}${head}`.includes('*')) return [];
  const before = (await parseSource(path, base))?.hooks?.();
  const after = (await parseSource(path, head))?.hooks?.();
  if (!before || !after) return named;
  const helpers = [...before.used].filter((name) => after.used.has(name));
  return [...new Set([...before.hooks, ...after.hooks, ...helpers])]
    .filter((name) => before.forms.get(name) !== after.forms.get(name))
    .sort();
}
