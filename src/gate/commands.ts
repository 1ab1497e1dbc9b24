import MarkdownIt from 'markdown-it';
import { REASONS, type ReasonCode } from '../model/reasons.ts';
import { shorten } from '../model/text.ts';
import { visibleProse } from './visible.ts';

export type Command =
  | { kind: 'accept'; digest: string | null; text: string }
  | { kind: 'waive'; reason: ReasonCode; text: string }
  | { kind: 'revoke'; text: string }
  | { kind: 'malformed'; why: string };

const TEXT_CHARS = 1000;
const COMMANDS_IN_A_COMMENT = 30;

/** Each command word is numbered, between two characters for private use, to be found again in the rendered comment. */
const WORD = /\/(?:accept|waive|revoke)/gi;
const NUMBERING = /\ue000\d*\ue001|[\ue000\ue001]/g;
const COMMAND = /^\/(accept|waive|revoke)(\ue000\d+\ue001)(?:[.,:!]?\s+|[.!]?$)/i;
/** The line that settles a blocked pull request has a waiver straight after its acceptance. */
const THEN_WAIVES = /^(?:([0-9a-z]+) +)?\/waive +(.*)$/is;
/** Where a mail program puts a signature, or the earlier message without quote marks. */
const MAIL_TRAILER =
  /^(?:-- ?|-+ ?(?:Original|Forwarded) Message ?-+|_{20,}|From: .*[<@].*|Sent from my .*|Get Outlook for .*)$/im;
const MAIL_ATTRIBUTION = /^On (?=.{0,40}\d).{0,200}(?:\n.{0,200})?wrote:$/m;
const QUOTING_TAG = /<(\/?)(?:blockquote|q|pre|code|samp|kbd|tt)(?=[\s>])/gi;

// Only the syntax that can hide a line is parsed, so all other text comes back as it was typed.
const markdown = new MarkdownIt('commonmark').disable(['emphasis', 'link', 'image', 'autolink', 'entity', 'escape']);

/** The lines that a reader sees as the author's own prose. Null stands for anything else. */
function proseLines(body: string): (string | null)[] {
  const lines: (string | null)[] = [];
  let quoting = 0;
  const follow = (html: string) => {
    for (const [, closes] of html.matchAll(QUOTING_TAG)) quoting = Math.max(0, quoting + (closes ? -1 : 1));
  };
  const tokens = markdown.parse(body, {});
  for (const [index, token] of tokens.entries()) {
    if (token.type === 'html_block') follow(token.content);
    if (['html_block', 'fence', 'code_block', 'blockquote_open'].includes(token.type)) lines.push(null);
    if (token.type !== 'inline') continue;
    const isOwn = token.level === 1 && !tokens[index - 1]?.markup.startsWith('#');
    let line = '';
    let counts = isOwn && quoting === 0;
    for (const part of token.children ?? []) {
      if (part.type.endsWith('break')) {
        lines.push(counts ? line : null);
        line = '';
        counts = isOwn && quoting === 0;
      } else {
        if (part.type === 'html_inline') follow(part.content);
        line += part.type === 'code_inline' ? `\`${part.content}\`` : part.content;
      }
    }
    lines.push(counts ? line : null);
  }
  return lines;
}

function firstWord(words: string): { word: string; rest: string } {
  const [first = ''] = words.split(/\s/, 1);
  const word = first
    .replace(/^[`<]+/, '')
    .replace(/[`>.,:]{1,3}$/, '')
    .toLowerCase();
  return { word, rest: shorten(words.slice(first.length).trim(), TEXT_CHARS) };
}

function acceptance(words: string): Command {
  const { word, rest } = firstWord(words);
  if (/^[0-9a-f]{32,64}$/.test(word)) return { kind: 'accept', digest: word, text: rest };
  // A digest that was cut or mistyped must not turn into a bare /accept with a remark.
  const nearlyDigest = /^(?:[0-9a-f]{7,}|[0-9a-z]{28,})$/.test(word) && /\d/.test(word);
  if (!nearlyDigest) return { kind: 'accept', digest: null, text: shorten(words, TEXT_CHARS) };
  return { kind: 'malformed', why: 'A digest has 32 hex digits. Paste the whole line from the verdict.' };
}

/** Several reasons are joined by commas, with no spaces. */
function waivers(words: string): Command[] {
  const { word, rest } = firstWord(words);
  const named = new Set(word.split(','));
  const reasons = REASONS.filter((code) => named.has(code));
  const areReasons = reasons.length === named.size;
  if (areReasons && rest) return reasons.map((reason) => ({ kind: 'waive', reason, text: rest }));
  const lack = areReasons ? 'A waiver has to say why' : 'A waiver has to name a reason from the verdict';
  return [{ kind: 'malformed', why: `${lack}: \`/waive ${areReasons ? reasons.join() : '<reason>'} <why>\`.` }];
}

function commandsFrom(name: string, words: string): Command[] {
  if (name === 'revoke') return [{ kind: 'revoke', text: shorten(words, TEXT_CHARS) }];
  if (name === 'waive') return waivers(words);
  const [, digest = '', waiving] = THEN_WAIVES.exec(words) ?? [];
  return waiving === undefined ? [acceptance(words)] : [...waivers(waiving), acceptance(digest)];
}

/** The commands of a comment. Each takes the text after it, up to the next command, quote, code or mail trailer. */
export function parseCommands(body: string): Command[] {
  if (body.search(WORD) < 0) return [];
  const text = body
    .replace(/^\ufeff/, '')
    .replace(/\r\n?/g, '\n')
    .replace(NUMBERING, '')
    .replace(WORD, (word, offset) => `${word}\ue000${offset}\ue001`);
  const visible = new Set(visibleProse(text).match(NUMBERING));
  const own = text.split(MAIL_TRAILER, 1)[0]?.replace(MAIL_ATTRIBUTION, '\n<!-- -->\n') ?? '';
  const found: { name: string; lines: string[] }[] = [];
  let open: string[] | undefined;
  for (const line of proseLines(own)) {
    const [start, name, numbering = ''] = COMMAND.exec(line?.trim() ?? '') ?? [];
    if (line === null || (start && !visible.has(numbering))) {
      // Mail programs introduce a quote in their user's language, always with a date and a colon.
      if (open && open.length > 1 && /\d.*:$/.test(open.at(-1)?.slice(-300) ?? '')) open.pop();
      open = undefined;
    } else if (start && name) {
      open = [line.trim().slice(start.length)];
      found.push({ name: name.toLowerCase(), lines: open });
    } else open?.push(line.trim());
  }
  return found
    .flatMap(({ name, lines }) => commandsFrom(name, lines.join('\n').replace(NUMBERING, '').trim()))
    .slice(0, COMMANDS_IN_A_COMMENT);
}
