import { addTo } from '../model/maps.ts';
import { unescaped } from './escapes.ts';
import { FORGE_TOKEN, readsAsWords } from './values.ts';

export const MASK = '***';

/** Secrets that are known by their shape, wherever they came from. The last is a password of letters and digits. */
const SHAPES = new RegExp(
  [
    FORGE_TOKEN.source,
    /-----BEGIN [A-Z ]*PRIVATE KEY-----[\w+/=\s:,-]{40,}/.source,
    /(?<=:\/\/[\w.-]{0,64}:)(?=[^\s/@]{0,200}\d)(?=[^\s/@]{0,200}[A-Za-z])[^\s/@]{10,200}(?=@)/.source,
  ].join('|'),
  'g',
);

/** A piece is looked up by this many characters, so a shorter one is never found. */
const KEY_CHARS = 4;
/** From this length a piece is masked unless it reads as words, and from the next one even then. */
const TELLING_CHARS = 8;
const UNMISTAKABLE_CHARS = 16;
/** How runners mark what they left out: `...`, `…`, and unittest's `[39 chars]`. */
const CUT_AFTER = /^(?:\.\.\.|…|\[\d+ chars\])/;
const CUT_BEFORE = /(?:\.\.\.|…|\d chars\])$/;

type Span = [start: number, end: number];

/** Test names and forms write a space as `_` or `+`, and base64 for addresses has `-` and `_` for `+` and `/`. */
const folded = (text: string) => text.replace(/[ +/-]/g, '_');

/** What a value gives inside a longer text in base64, which depends on where in a group of three bytes it starts. */
function base64Of(bytes: Buffer): string[] {
  const inside = [0, 1, 2].map((offset) =>
    Buffer.concat([Buffer.alloc(offset), bytes])
      .toString('base64')
      .slice(Math.ceil((offset * 4) / 3), Math.floor(((offset + bytes.length) * 4) / 3)),
  );
  return [bytes.toString('base64'), ...inside];
}

function formsOf(secret: string): string[] {
  const bytes = Buffer.from(secret);
  const written = [secret, encodeURIComponent(secret.toWellFormed()), bytes.toString('latin1')];
  // A password that an address holds with percent escapes is printed without them too.
  const decoded = Buffer.from(unescaped(secret).plain, 'latin1').toString();
  return [...written, decoded, ...base64Of(bytes), bytes.toString('hex')].map((form) => folded(unescaped(form).plain));
}

function keyAt(text: string, at: number): number {
  let key = 0;
  for (let next = at; next < at + KEY_CHARS; next++) key = (key * 131 + text.charCodeAt(next)) & 0xfffff;
  return key;
}

/** Whether the text that equals `form` from `offset` on gives a secret away, or only happens to share some letters. */
function givesAway(plain: string, [start, end]: Span, form: string, offset: number): boolean {
  const length = end - start;
  if (length >= UNMISTAKABLE_CHARS) return true;
  const [before, after] = [plain.slice(Math.max(0, start - 8), start), plain.slice(end, end + 16)];
  const piece = plain.slice(start, end);
  if (length === form.length) return !readsAsWords(piece) || !(/[A-Za-z]$/.test(before) || /^[a-z]/.test(after));
  const isCut = (offset === 0 && CUT_AFTER.test(after)) || (offset + length === form.length && CUT_BEFORE.test(before));
  return isCut || (length >= TELLING_CHARS && !readsAsWords(piece));
}

/** Finds secrets in text, whole or in pieces, however they are escaped. */
export class Masker {
  readonly #pieces = new Map<number, [form: string, offset: number][]>();
  /** Says which keys `#pieces` has. It is asked for every character of every report, and is faster than the map. */
  readonly #hasKey = new Uint8Array(0x100000);

  constructor(secrets: readonly string[]) {
    for (const form of new Set(secrets.flatMap(formsOf))) {
      for (let offset = 0; offset + KEY_CHARS <= form.length; offset++) {
        const key = keyAt(form, offset);
        addTo(this.#pieces, key, [form, offset]);
        this.#hasKey[key] = 1;
      }
    }
  }

  /** What `isPublic` knows stays, although a variable holds it too. */
  mask(text: string, isPublic: (found: string) => boolean = () => false): string {
    const { plain, placeOf } = unescaped(text);
    const shaped = [...plain.matchAll(SHAPES)].map(({ index, 0: found }): Span => [index, index + found.length]);
    const spans = [...shaped, ...this.#find(plain)].filter((span) => !isPublic(plain.slice(...span)));
    let [masked, done] = ['', -1];
    for (const [start, end] of spans.sort(([one], [other]) => one - other)) {
      if (placeOf(start) > done) masked += text.slice(Math.max(0, done), placeOf(start)) + MASK;
      done = Math.max(done, placeOf(end));
    }
    return masked + text.slice(Math.max(0, done));
  }

  #find(plain: string): Span[] {
    const text = folded(plain);
    const spans: Span[] = [];
    for (let at = 0; at + KEY_CHARS <= text.length; at++) {
      const key = keyAt(text, at);
      if (!this.#hasKey[key]) continue;
      let reach = at;
      for (const [form, offset] of this.#pieces.get(key) ?? []) {
        let [back, ahead] = [0, 0];
        while (offset + ahead < form.length && form[offset + ahead] === text[at + ahead]) ahead++;
        if (ahead < KEY_CHARS) continue;
        while (back < offset && form[offset - back - 1] === text[at - back - 1]) back++;
        const span: Span = [at - back, at + ahead];
        if (!givesAway(plain, span, form, offset - back)) continue;
        spans.push(span);
        reach = Math.max(reach, span[1] - KEY_CHARS);
      }
      at = reach;
    }
    return spans;
  }
}
