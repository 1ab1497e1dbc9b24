import {
  CST,
  type Document,
  isMap,
  isNode,
  isPair,
  isScalar,
  isSeq,
  Lexer,
  LineCounter,
  parseDocument,
  type Scalar,
  visit,
} from 'yaml';
import type * as z from 'zod';
import { messageOf } from '../model/errors.ts';
import { decodeText } from '../model/text.ts';
import { type KeyPath, quoted, schemaErrorsOf } from './schema-errors.ts';

export interface DocumentFault {
  line: number;
  message: string;
}

export type Parsed<T> = { value: T; lineOf(path: KeyPath): number } | { faults: DocumentFault[] };

const MOST_ALIASES = 100;
const MOST_FAULTS = 10;

/** The parser takes up to 2 KB for each. */
const MOST_TOKENS = 100_000;

/** The library's own check for repeated keys takes quadratic time. */
const OPTIONS = { uniqueKeys: false, prettyErrors: false, merge: true, logLevel: 'error' } as const;

/** Under these keys `004217` and `true` are meant as they were typed. */
const TEXT_KEY =
  /^(id|name|dir|quote|question|assumption|symbol|counterexample|fails_with|pattern|why|command|setup|build)$/;

/** Under these keys `"3"` and `"true"` mean the number and the truth value. */
const VALUE_KEY = /^(version|enforce|repeat|near_misses|whole_suite|network|self|approval|reproduces)$/;

/** These may stand with no value. An empty key of another name stays, so that a misspelt one is still reported. */
const OPTIONAL_KEY = /^(suites|tests|product|inert|protected|scope|checks|forbid|accept|users|guards)$/;

/** Reads a YAML file that a user wrote. Every fault comes with its line and its key. */
export function parseYaml<T>(bytes: Uint8Array, schema: z.ZodType<T>): Parsed<T> {
  const lineCounter = new LineCounter();
  const lineAt = (offset: number) => Math.max(1, lineCounter.linePos(offset).line);
  const refusal = (message: string, offset = 0) => ({ faults: [{ line: lineAt(offset), message }] });
  try {
    const text = plainText(bytes);
    if (/^\s*```/.test(text)) return refusal('not valid YAML: remove the ``` lines around it');
    if (hasTooManyTokens(text)) return refusal(`more than ${MOST_TOKENS.toLocaleString('en')} keys, values and marks`);
    const document = parseDocument(text, { ...OPTIONS, lineCounter });
    const broken = document.errors[0] ?? document.warnings[0];
    if (broken) return refusal(`not valid YAML: ${broken.message}`, broken.pos[0]);
    const surplus = firstSurplus(document);
    if (surplus) return refusal(surplus.message, surplus.offset);
    tidy(document);
    const lineOf = (path: KeyPath) => lineAt(offsetOf(document, path));
    // The library counts an anchor among its own aliases.
    const data = document.toJS({ maxAliasCount: MOST_ALIASES + 1 });
    const parsed = schema.safeParse(data ?? {}, { reportInput: true });
    if (parsed.success) return { value: parsed.data, lineOf };
    const faults = parsed.error.issues.flatMap(schemaErrorsOf).slice(0, MOST_FAULTS);
    return { faults: faults.map(({ path, message }) => ({ line: lineOf(path), message })) };
  } catch (error) {
    return refusal(`not usable YAML: ${messageOf(error)}`);
  }
}

function hasTooManyTokens(text: string): boolean {
  if (text.length <= MOST_TOKENS) return false;
  let count = 0;
  for (const token of new Lexer().lex(text)) {
    if (token.trim() === '' || token.startsWith('#') || token === CST.SCALAR || token === CST.DOCUMENT) continue;
    // Each escape in a string can be an error of its own.
    count += token.startsWith('"') ? token.split('\\').length : 1;
    if (count > MOST_TOKENS) return true;
  }
  return false;
}

/** Text that was copied from a web page has no-break spaces where YAML needs plain ones. */
function plainText(bytes: Uint8Array): string {
  const text = decodeText(bytes).replace(/\r\n?/g, '\n');
  if (!text.includes('\u00a0')) return text;
  return text.replace(/^[ \u00a0-]*(?:\w+:[ \u00a0]*)?/gm, (start) => start.replaceAll('\u00a0', ' '));
}

/** The first repeated key, or the first alias past the limit. */
function firstSurplus(document: Document): { offset: number; message: string } | undefined {
  let found: { offset: number; message: string } | undefined;
  let aliases = 0;
  visit(document, {
    Alias(_, { range }) {
      if (++aliases > MOST_ALIASES) found ??= { offset: range?.[0] ?? 0, message: `more than ${MOST_ALIASES} aliases` };
    },
    Map(_, { items }) {
      const seen = new Set<unknown>();
      for (const { value, range } of items.map(({ key }) => key).filter(isScalar)) {
        if (seen.has(value)) found ??= { offset: range?.[0] ?? 0, message: `the key ${quoted(value)} is repeated` };
        seen.add(value);
      }
    },
  });
  return found;
}

/** Drops keys with no value, and gives each value the type that its key asks for. */
function tidy(document: Document): void {
  visit(document, {
    Scalar(place, scalar, ancestors) {
      const parent = ancestors.at(-1);
      const key = place === 'value' && isPair(parent) ? String(parent.key) : '';
      if (isSeq(parent) || TEXT_KEY.test(key)) keepAsTyped(scalar);
      else if (VALUE_KEY.test(key)) unquote(scalar);
    },
    Pair(_, { key, value }) {
      const isEmpty = isScalar(value) && value.value === null && !value.source;
      return isEmpty && OPTIONAL_KEY.test(String(key)) ? visit.REMOVE : undefined;
    },
  });
}

function keepAsTyped(scalar: Scalar): void {
  if (scalar.source && typeof scalar.value !== 'string') scalar.value = scalar.source;
}

function unquote(scalar: Scalar): void {
  const text = String(scalar.value);
  if (/^([1-9]\d*|true|false)$/.test(text)) scalar.value = JSON.parse(text);
}

/** Where the deepest part of the path stands. */
function offsetOf(document: Document, path: KeyPath): number {
  let node: unknown = document.contents;
  let offset = 0;
  for (const step of path) {
    const pair = isMap(node) ? node.items.find(({ key }) => String(key) === String(step)) : undefined;
    const marker = pair ? pair.key : isSeq(node) ? node.items[Number(step)] : undefined;
    if (!isNode(marker)) break;
    offset = marker.range?.[0] ?? offset;
    node = pair ? pair.value : marker;
  }
  return offset;
}
