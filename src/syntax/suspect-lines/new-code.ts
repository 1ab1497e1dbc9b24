import { countsOf } from '../../model/maps.ts';
import { shorten } from '../../model/text.ts';
import { mayHoldTests, testItemsOf } from '../inline-tests.ts';
import type { SourceEdit } from '../languages.ts';
import { parseSource } from '../parse.ts';
import type { Source } from '../source.ts';
import { difference, lineFinder } from '../spans.ts';
import { spelled, type Token, tokensIn } from '../tokens.ts';

export interface CodeLine {
  line: number;
  /** The places of its first token, and of the token after its last. */
  start: number;
  end: number;
  /** Without comments and layout, and with every string in double quotes. */
  code: string;
}

/** The head's version of a file, and what is new in it. */
export interface NewCode {
  path: string;
  source: Source;
  tokens: Token[];
  /** The lines that the base does not have. */
  lines: CodeLine[];
  /** The base's tokens. */
  old: Token[];
}

/** Patterns are matched against lines, and a generated file can be a single one. */
const LINE_CHARS = 2000;

function linesOfCode(text: string, tokens: Token[]): CodeLine[] {
  const lineOf = lineFinder(text);
  const lines: CodeLine[] = [];
  for (const [at, token] of tokens.entries()) {
    const line = lineOf(token.from);
    const last = lines.at(-1);
    if (last?.line === line) last.end = at + 1;
    else lines.push({ line, start: at, end: at + 1, code: '' });
  }
  for (const each of lines) each.code = spelled(tokens.slice(each.start, each.end)).slice(0, LINE_CHARS);
  return lines;
}

function withoutTests(path: string, source: Source): Token[] {
  const layout = mayHoldTests(path, source.text) ? source.inlineLayout?.() : undefined;
  if (layout === 'whole') return [];
  const tests = layout ? testItemsOf(layout) : [];
  if (tests.length === 0) return source.tokens;
  const inTests = new Set(tests.flatMap((test) => tokensIn(source.tokens, test)));
  return source.tokens.filter((token) => !inTests.has(token));
}

/** Undefined for a file that is gone, or that cannot be parsed on either side. */
export async function readNewCode(
  { path, base, head }: SourceEdit,
  role: 'repair' | 'test',
): Promise<NewCode | undefined> {
  const source = head === undefined ? undefined : await parseSource(path, head);
  const before = source && (await parseSource(path, base ?? ''));
  if (!source || !before) return undefined;
  const [old = [], tokens = []] = [before, source].map((each) =>
    role === 'repair' ? withoutTests(path, each) : each.tokens,
  );
  const counts = countsOf(linesOfCode(before.text, old).map(({ code }) => code));
  const all = linesOfCode(source.text, tokens);
  // Of lines that are alike, those at the file's two ends are surely the old ones.
  const changed = difference(before.text, source.text);
  const isOuter = ({ start, end }: CodeLine) =>
    (tokens[end - 1]?.to ?? 0) < changed.from || (tokens[start]?.from ?? 0) > changed.to;
  const takeOld = ({ code }: CodeLine) => {
    const left = counts.get(code) ?? 0;
    counts.set(code, left - 1);
    return left > 0;
  };
  for (const line of all) if (isOuter(line)) takeOld(line);
  return { path, source, tokens, old, lines: all.filter((line) => !isOuter(line) && !takeOld(line)) };
}

/** Code as a message shows it. */
export function quoted(code: string): string {
  return `\`${shorten(code, 80).replaceAll('`', "'")}\``;
}

/** A token on a new line, with its place. */
export interface NewToken {
  token: Token;
  at: number;
  line: CodeLine;
}

export function* newTokens({ lines, tokens }: NewCode): Generator<NewToken> {
  for (const line of lines)
    for (let at = line.start; at < line.end; at++) yield { token: tokens[at] as Token, at, line };
}
