import { LIMITS } from '../model/limits.ts';
import { type LanguageName, languageOf } from './languages.ts';
import type { Parse, Source } from './source.ts';

const PARSERS: Record<LanguageName, () => Promise<{ parse: Parse }>> = {
  python: () => import('./python/python.ts'),
  javascript: () => import('./javascript/javascript.ts'),
  go: () => import('./go/go.ts'),
  rust: () => import('./rust/rust.ts'),
};

/** A tree takes over a hundred times the room of its text. */
const CACHED_CHARS = 600_000;

const cache = new Map<string, Source | undefined>();
let cachedChars = 0;

/** Undefined for an unknown language, and for a text that is too large or that its parser gives up on. */
export async function parseSource(path: string, text: string): Promise<Source | undefined> {
  const language = languageOf(path);
  if (!language || text.length > LIMITS.parsedSourceBytes) return undefined;
  const { parse } = await PARSERS[language]();
  const key = `${path}\0${text}`;
  if (cache.has(key)) return cache.get(key);
  makeRoom(key.length);
  const source = attempt(parse, text, path);
  cache.set(key, source);
  cachedChars += key.length;
  return source;
}

function makeRoom(chars: number): void {
  for (const oldest of cache.keys()) {
    if (cachedChars + chars <= CACHED_CHARS) break;
    cache.delete(oldest);
    cachedChars -= oldest.length;
  }
}

function attempt(parse: Parse, text: string, path: string): Source | undefined {
  try {
    return parse(text, path);
  } catch {
    return undefined;
  }
}
