import { counted, escapePattern } from '../model/text.ts';
import { visibleLine } from './visible.ts';

/** A name, a path or a command: shown character for character, in a fixed-width font. */
interface Literal {
  literal: string;
}

/** Text that can be rendered as Markdown, as HTML or for a terminal. Each renderer escapes every part, whoever wrote it. */
export type Phrase = (string | Literal)[];

export function literal(text: string): Literal {
  return { literal: text };
}

/** Makes a phrase of a template, whose values may be phrases too. */
export function say(words: TemplateStringsArray, ...values: (string | number | Literal | Phrase)[]): Phrase {
  return words.flatMap((word, index) => {
    const value = values[index] ?? [];
    return [word, ...[typeof value === 'number' ? `${value}` : value].flat()];
  });
}

/** Reads backticks as the bounds of a literal, and takes each of `names` as one wherever it stands on its own. */
export function withLiterals(text: string, names: (string | undefined)[] = []): Phrase {
  const known = names
    .flatMap((name) => (name && name.length < 1000 ? [name] : []))
    .sort((a, b) => b.length - a.length)
    .map((name) => `(?<![^\\s("'])${escapePattern(name)}(?::\\d+)?(?=[).,;:"']*(?:\\s|$))`);
  return text
    .split(new RegExp(`(${[...known, '`[^`]+`'].join('|')})`))
    .map((piece, index) => (index % 2 ? literal(piece.replace(/^`([^`]+)`$/, '$1')) : piece));
}

export function joined(phrases: Phrase[], separator: string): Phrase {
  return phrases.flatMap((phrase, index) => (index ? [separator, ...phrase] : phrase));
}

/** Says how many entries a list leaves out. Empty if it has them all. */
export function notListed(left: number, noun: string, plural?: string): string {
  return left > 0 ? `Not listed here: ${counted(left, noun, plural)}.` : '';
}

/** The phrase with a small first letter, so that it can follow a colon. */
export function uncapitalised(phrase: Phrase): Phrase {
  const [first = '', ...rest] = phrase.filter(Boolean);
  return [typeof first === 'string' ? first.charAt(0).toLowerCase() + first.slice(1) : first, ...rest];
}

/**
 * The phrase on one line, with no empty part and none longer than `length`. Words that meet become one part. It
 * ends once it is three times that long.
 */
export function visibleParts(phrase: Phrase, length: number): Phrase {
  const parts: Phrase = [];
  const add = (words: string) => {
    const last = parts.at(-1);
    if (typeof last === 'string') parts[parts.length - 1] = last + words;
    else if (words) parts.push(words);
  };
  let left = length * 3;
  for (const part of phrase.filter(Boolean)) {
    if (left <= 0) {
      add('…');
      break;
    }
    const shown = visibleLine(typeof part === 'string' ? part.replace(/[ \t\r\n]+/g, ' ') : part.literal, length);
    if (typeof part === 'string') add(shown);
    else parts.push(literal(shown || '""'));
    left -= shown.length + 2;
  }
  return parts;
}

/** The phrase as plain text, with its literals in backticks. */
export function textOf(phrase: Phrase, length: number): string {
  return visibleParts(phrase, length)
    .map((part) => (typeof part === 'string' ? part : `\`${part.literal}\``))
    .join('');
}
