import { mapParts, type Part } from '../../../syntax/parts.ts';
import type { Module } from './nodes.ts';

/** Such a comment stands for itself, and a copy would declare its type twice. */
const DECLARES_A_TYPE = /@(typedef|callback|import)\b/;

/** A doc comment can hold the types of what follows it, without which a build that checks JavaScript fails. */
export function withDocComments(parts: Part[], { text, comments }: Module): Part[] {
  const blank = /\s*/y;
  const byPlace = new Map<number, string>();
  for (const { type, value, end } of comments) {
    if (type !== 'CommentBlock' || !value.startsWith('*') || DECLARES_A_TYPE.test(value)) continue;
    blank.lastIndex = end ?? 0;
    blank.test(text);
    byPlace.set(blank.lastIndex, `/*${value}*/`);
  }
  return mapParts(parts, (part) => {
    const comment = part.isImport ? undefined : byPlace.get(part.from);
    // Of the parts of one statement, the first is the declaration.
    byPlace.delete(part.from);
    return comment ? { ...part, code: `${comment}\n${part.code ?? text.slice(part.from, part.to)}` } : part;
  });
}
