import { countBefore, type Span } from './spans.ts';

export interface Token extends Span {
  /** A keyword is a `name`. */
  kind: 'name' | 'string' | 'number' | 'mark';
  /** The token exactly as it is written. */
  text: string;
}

export function tokensIn(tokens: readonly Token[], span: Span): Token[] {
  return tokens.slice(
    countBefore(tokens, ({ from }) => from < span.from),
    countBefore(tokens, ({ from }) => from < span.to),
  );
}

export function spanOf(tokens: readonly Span[]): Span {
  return { from: tokens[0]?.from ?? 0, to: tokens.at(-1)?.to ?? 0 };
}

const ESCAPES: Record<string, string> = { n: '\n', t: '\t', r: '\r', 0: '\0' };

/** What a string literal of any of the languages holds. An escape that is rare in tests is left as written. */
export function stringValue({ text }: Token): string {
  const [opening = '', prefix = '', hashes = '', quote = ''] = /^([a-zA-Z]*)(#*)("""|'''|["'`])/.exec(text) ?? [];
  const content = text.slice(opening.length, text.length - quote.length - hashes.length);
  if (/r/i.test(prefix)) return content;
  return content.replace(/\\([ntr0\\'"`])/g, (_, escaped: string) => ESCAPES[escaped] ?? escaped);
}

/** The type that follows the digits of a number, as in `1u8` or `1n`. */
export function typeSuffix({ text }: Token): string {
  return /([iu](8|16|32|64|128|size)|(?<!^0x.*)f(32|64)|n)$/.exec(text)?.[0] ?? '';
}

export function numberValue(token: Token): number {
  return Number(token.text.slice(0, token.text.length - typeSuffix(token).length).replaceAll('_', ''));
}

/** How a token changes the depth of brackets. */
export function nesting({ kind, text }: Token): number {
  if (kind !== 'mark') return 0;
  if (text === '(' || text === '[' || text === '{' || text === '${') return 1;
  return text === ')' || text === ']' || text === '}' ? -1 : 0;
}

/** The index of the bracket that closes the one at `open`, or of the last token. */
export function closing(tokens: readonly Token[], open: number): number {
  let depth = 0;
  for (let at = open; at < tokens.length; at++) {
    depth += nesting(tokens[at] as Token);
    if (depth <= 0) return at;
  }
  return tokens.length - 1;
}

/** The texts of the tokens between the brackets of a short call, whose name is at `at`. */
export function argumentTokens(tokens: readonly Token[], at: number): string[] {
  const call = tokens.slice(at + 1, at + 30);
  return call.slice(1, closing(call, 0)).map(({ text }) => text);
}

/** The index of the bracket that the token at `at` stands in, or -1 if there is none near. */
export function openerOf(tokens: readonly Token[], at: number): number {
  let depth = 0;
  for (let back = at - 1; back >= Math.max(0, at - 200); back--) {
    depth += nesting(tokens[back] as Token);
    if (depth > 0) return back;
  }
  return -1;
}

/** Splits at each `separator` that is outside brackets. */
export function splitAt(tokens: readonly Token[], separator: string): Token[][] {
  const parts: Token[][] = [[]];
  let depth = 0;
  for (const token of tokens) {
    depth += nesting(token);
    if (depth === 0 && token.text === separator) parts.push([]);
    else parts.at(-1)?.push(token);
  }
  return parts;
}

/** The tokens as one text without layout, and with every string in double quotes. */
export function spelled(tokens: readonly Token[]): string {
  let text = '';
  let word = false;
  for (const token of tokens) {
    const next = token.kind === 'name' || token.kind === 'number';
    text += (word && next ? ' ' : '') + (token.kind === 'string' ? JSON.stringify(stringValue(token)) : token.text);
    word = next;
  }
  return text;
}

/** Every word of a text. It errs towards too many: those in strings count too. */
export function wordsIn(text: string): string[] {
  return text.match(/[\p{L}\p{N}_$]+/gu) ?? [];
}

export function distinctWordsIn(text: string): Set<string> {
  return new Set(wordsIn(text));
}
