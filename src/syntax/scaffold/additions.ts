import type { Part, PartList } from '../parts.ts';
import { indentAt, insertion, type Splice } from '../spans.ts';

/** A part that the head has and the base lacks, and the edit that puts it into the base's text. */
export interface Addition {
  part: Part;
  /** The name of the class, type or object that it is a member of. */
  owner: string | undefined;
  /** The list that it joins, as the base has it. */
  siblings: PartList;
  code: string;
  splice: Splice;
}

interface Version {
  text: string;
  list: PartList;
}

/** A part goes after all the old parts that come before it on the head, since it may need them in order to load. */
function placed(statements: string[], after: Part | undefined, { text, list }: Version): Splice {
  const [first] = list.parts;
  const lineEnd = `\n${first ? indentAt(text, first.from) : ''}`;
  const code = statements.join(lineEnd);
  const separator = list.separator === ',' ? `,${lineEnd}` : lineEnd;
  if (after) return insertion(after.to, separator + code);
  if (first) return insertion(first.from, code + separator);
  return insertion(list.start, `${list.start > 0 ? '\n' : ''}${code}${separator}`);
}

/** What `head` adds to `base`, at any depth, in the head's order. An edit to an old part is no addition. */
export function additionsTo(base: Version, head: Version, owner?: string): Addition[] {
  const old = new Map(base.list.parts.flatMap((part) => part.keys.map((key) => [key, part] as const)));
  const found: Addition[] = [];
  const codes = new Set<string>();
  let last: Part | undefined;
  for (const part of head.list.parts) {
    const same = part.keys.map((key) => old.get(key)).find(Boolean);
    const add = (code: string, splice: Splice) => found.push({ part, owner, siblings: base.list, code, splice });
    if (!same) {
      const code = part.code ?? head.text.slice(part.from, part.to);
      const following = [part.keepsDefault, part.unlessInherited].flatMap((each) => each ?? []);
      if (!codes.has(code)) add(code, placed([code, ...following], last, base));
      codes.add(code);
      continue;
    }
    if (!last || same.to > last.to) last = same;
    if (part.visibility && same.visibility && isWider(part.visibility.text, same.visibility.text))
      add('', { ...same.visibility, text: part.visibility.text });
    if (part.members && same.members) {
      const inner = part.names.length === 1 ? part.names[0] : owner;
      found.push(...additionsTo({ ...base, list: same.members }, { ...head, list: part.members }, inner));
    }
  }
  return found;
}

/** A visibility is narrowed by adding words to it, as in `pub(crate)`. */
function isWider(now: string, old: string): boolean {
  return now !== '' && (old === '' || now.length < old.length);
}
