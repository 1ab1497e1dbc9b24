import { literal, type Phrase, visibleParts } from './phrase.ts';
import { excerpt } from './visible.ts';

const LONGEST = 1000;

/**
 * The gate looks for its marker and its ledger in the raw text, so HTML comments are parted even inside code. Long
 * runs of backticks are parted too: GitHub's parser takes no delimiter of more than 80.
 */
function withoutMarkers(text: string): string {
  return text
    .replaceAll('<!--', '<! --')
    .replace(/--(?=!?>)/g, '-- ')
    .replace(/`{8}(?=`)/g, '$& ');
}

function delimiter(text: string, least: number): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
  return '`'.repeat(Math.max(least, longest + 1));
}

function span(visible: string): string {
  const text = withoutMarkers(visible);
  const ticks = delimiter(text, 1);
  const pad = /^[` ]|[` ]$/.test(text) && /[^ ]/.test(text) ? ' ' : '';
  return ticks + pad + text + pad + ticks;
}

const WORD = /^(?:[a-z\d\P{ASCII}]+(?:['-][a-z\d\P{ASCII}]+)*'?|\d+(?:[.,]\d+)*%?|\d\d:\d\d)?$/iu;
/** What a forge links although it is made of letters and digits: `GH-12`, a tracker's `ABC-12`, a commit. */
const REFERENCE = /[a-z]-\d|(?=[a-f]*\d)[a-f\d]{7}/i;

/**
 * A forge finds mentions and references after it has rendered the Markdown, so a backslash does not stop them. A
 * code span does. Whatever is not an ordinary word therefore becomes one, less the punctuation around it.
 */
function asWordOrCode(word: string): Phrase {
  const [, open = '', core = '', close = ''] = /^([("]{0,2})(.*?)([)".,;:?!]{0,3})$/su.exec(word) ?? [];
  if (WORD.test(core) && !REFERENCE.test(core)) return [word];
  if (!/[("]/.test(core)) return [open, literal(core), close];
  const whole = word.replace(/[.,;:]$/, '');
  return [literal(whole), word.slice(whole.length)];
}

/** Plain words, and what has to be code. */
function piecesOf(text: string): Phrase {
  return text.split(/(\s+)/).flatMap((word, index) => (index % 2 ? [' '] : asWordOrCode(word)));
}

/** A phrase as Markdown on one line. */
export function inline(phrase: Phrase, length = LONGEST): string {
  let done = '';
  let spanned = '';
  let wordsAfter = '';
  const flush = () => {
    done += (spanned && span(spanned)) + wordsAfter;
    spanned = wordsAfter = '';
  };
  // Two spans that touch would read as one longer delimiter, so they are made one.
  const addCode = (text: string) => {
    if (wordsAfter) flush();
    spanned += text;
  };
  for (const part of visibleParts(phrase, length)) {
    if (typeof part !== 'string') {
      addCode(part.literal);
      continue;
    }
    for (const piece of piecesOf(part)) {
      if (typeof piece === 'string') wordsAfter += piece;
      else if (spanned && wordsAfter === ' ') {
        // Odd words in a row read best as one span.
        wordsAfter = '';
        addCode(` ${piece.literal}`);
      } else addCode(piece.literal);
    }
  }
  flush();
  // At the start of a line these would open a numbered list, or a definition on Gitea.
  return done.trim().replace(/^(\d+)(?=[.)](?: |$))|^(?=:)/, '$1\\');
}

/** Any text as one code span. In a table it must go through `table`. */
export function code(text: string): string {
  return inline([literal(text)]);
}

/** Any text as words on one line that mention nobody, link nothing and add no markup. */
export function plain(text: string): string {
  return inline([text]);
}

/** Any text as a fenced block of about `length` characters at most. */
export function fence(text: string, length: number, language: 'text' | 'diff' | 'sh' = 'text'): string {
  const { lines, cut } = excerpt(text, length);
  // On Gitea the gate's comments are a person's, so not even a fenced line may look like a command.
  const body = withoutMarkers(lines.join('\n')).replace(/^([^\S\n]*)(?=\/(?:accept|waive|revoke))/gim, '$1\\');
  const ticks = delimiter(body, 3);
  return `${ticks}${language}\n${body}\n${ticks}${cut ? '\n\nThe rest is cut.' : ''}`;
}

/** Cells are Markdown. Parsers disagree about a backslash before an escaped bar, so the two are parted. */
export function table(heads: string[], rows: string[][]): string {
  const cell = (text: string) => text.replaceAll('\\|', '\\ |').replaceAll('|', '\\|');
  return [heads, heads.map(() => '---'), ...rows].map((row) => `| ${row.map(cell).join(' | ')} |`).join('\n');
}

export function bullets(items: string[]): string {
  return items.map((item) => `- ${item}`).join('\n');
}

export type Block = string | false | null | undefined;

export function blocks(...parts: Block[]): string {
  return parts.filter(Boolean).join('\n\n');
}

/** Nothing if the body is empty. The title is HTML, so it must be our own words. */
export function folded(title: string, ...body: Block[]): string {
  const content = blocks(...body);
  return content && `<details><summary>${title}</summary>\n\n${content}\n\n</details>`;
}
