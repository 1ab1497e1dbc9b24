import { linesOf, shorten } from '../model/text.ts';
import { COLOUR_CODES } from './log.ts';

const UNSEEN = /[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]/u;
/** An emoji's own selector and joiner hide nothing, so they are matched first and kept. */
const SUSPECT = new RegExp(`(\\p{Extended_Pictographic}\\ufe0f?\\u200d?)|${UNSEEN.source}`, 'gu');
const NAMED: Record<string, string> = { '\n': '\\n', '\r': '\\r', '\t': '\\t', '\0': '\\0' };

function spelled(character: string): string {
  return NAMED[character] ?? `\\u{${character.codePointAt(0)?.toString(16).toUpperCase()}}`;
}

/** One line of at most `length` characters. What a reader could not see, or what reorders text, is spelled out. */
export function visibleLine(text: string, length: number): string {
  const shown = shorten(text, length * 4)
    .replace(COLOUR_CODES, '')
    .replace(SUSPECT, (character, emoji: string | undefined) => emoji ?? spelled(character));
  return shorten(shown, length);
}

/**
 * A patch as a reviewer has to see it. Git ends a line only at LF, so a lone CR is the author's text, and must not start
 * a line that passes for a header or a removal. A colour code is their text too, and must not be dropped.
 */
export function visiblePatch(patch: string): string {
  return patch.replace(/\r(?!\n)/g, spelled).replaceAll('\u001b', spelled);
}

interface Excerpt {
  lines: string[];
  cut: boolean;
}

const LINE_LENGTH = 500;

/** An ellipsis alone is easily missed, and what follows it may be code that a reviewer is asked to accept. */
function lineOfExcerpt(line: string): string {
  const shown = visibleLine(line, LINE_LENGTH);
  return shown.endsWith('…') && shown !== visibleLine(line, 2 * LINE_LENGTH) ? `${shown} [the line goes on]` : shown;
}

/** The first lines of a text, up to about `length` characters in all. */
export function excerpt(text: string, length: number): Excerpt {
  const lines: string[] = [];
  let left = length;
  for (const line of linesOf(shorten(text, length + 1).replace(/\r?\n$/, ''))) {
    if (left <= 0) return { lines, cut: true };
    const shown = lineOfExcerpt(line.replaceAll('\t', '    '));
    lines.push(shown);
    // An empty line still costs its markup.
    left -= Math.max(shown.length + 1, 20);
  }
  return { lines, cut: text.length > length + 1 };
}
