import fs from 'node:fs';
import type { Failure, Report } from '../model/case.ts';
import { LIMITS } from '../model/limits.ts';
import { escapePattern, shorten } from '../model/text.ts';
import { MASK, Masker } from '../secrets/masker.ts';

/** The first three steps of an absolute path. */
const ABSOLUTE = /(?<![\w>./~-])(?:file:\/\/)?\/([\w.-]+)(\/[\w.@+-]+\/[\w.@+-]+)/g;

const LABELS = ['<workspace>', '<side>', '<site>', '<checkout>', '<installs>', '<home>'] as const;

/** A folder of this machine, and what stands for it in the evidence. */
export type Place = [label: (typeof LABELS)[number], folder: string];

/** Whether a path or a secret may have been taken out of a title. */
export function isScrubbed(title: string): boolean {
  return [...LABELS, MASK].some((mark) => title.includes(mark));
}

/** What anyone who can read the repository knows. The judge compares it with the reports, so it is never masked. */
export interface Published {
  texts: readonly string[];
  hasFile(file: string): boolean;
}

const NOTHING_PUBLISHED: Published = { texts: [], hasFile: () => false };

/** Takes this machine's paths and secrets out of text, so that evidence can be shared and both sides read alike. */
export class Scrubber {
  readonly #labels = new Map<string, string>();
  readonly #exists = new Map<string, boolean>();
  readonly #pattern: RegExp;
  readonly #masker: Masker;
  readonly #published: Published;
  /** The title that each masked title stands for. */
  readonly #originals = new Map<string, string>();

  constructor(places: Place[], secrets: string[], published = NOTHING_PUBLISHED) {
    for (const [label, folder] of places.filter(([, folder]) => folder.length > 3).reverse()) {
      for (const spelling of [folder, folder.replaceAll('\\', '/'), folder.replaceAll('\\', '\\\\')])
        this.#labels.set(spelling, label);
    }
    const folders = [...this.#labels.keys()].sort((one, other) => other.length - one.length).map(escapePattern);
    this.#pattern = new RegExp(`(?<!\\w)(?:${folders.join('|') || '(?!)'})(?![\\w-])`, 'g');
    this.#masker = new Masker(secrets);
    this.#published = published;
  }

  /** Titles that differ only in a secret get `***`, `***2` and so on, the same in every run, and so stay two tests. */
  title(text: string): string {
    const placed = text.replace(this.#pattern, (found) => {
      const label = this.#labels.get(found) ?? found;
      return label === '<home>' ? found : label;
    });
    const masked = this.#mask(placed);
    if (!masked.includes(MASK)) return masked;
    let shown = masked;
    for (let number = 2; (this.#originals.get(shown) ?? placed) !== placed; number++)
      shown = masked.replace(MASK, MASK + number);
    this.#originals.set(shown, placed);
    return shown;
  }

  text(text: string): string {
    return this.#mask(text.replace(this.#pattern, (found) => this.#labels.get(found) ?? found)).replace(
      ABSOLUTE,
      (found, top: string, rest: string) => (this.#isHere(`/${top}${rest}`) ? `<${top}>${rest}` : found),
    );
  }

  report({ cases, faults }: Report): Report {
    return {
      cases: cases.map(({ failure, ...test }) => ({
        ...test,
        file: this.#published.hasFile(test.file) ? test.file : this.title(test.file),
        titles: test.titles.map((title) => this.title(title)),
        ...(failure && { failure: this.#failure(failure) }),
      })),
      faults: faults.map((fault) => ({ ...fault, failure: this.#failure(fault.failure) })),
    };
  }

  #mask(text: string): string {
    return this.#masker.mask(text, (found) => this.#published.texts.some((known) => known.includes(found)));
  }

  #failure({ type, message, expected, actual, frames, ...failure }: Failure): Failure {
    // Cut wide first, so that a secret at the final cut is still whole when it is looked for.
    const tidy = (text: string) => shorten(this.text(text.slice(0, 4 * LIMITS.messageChars)), LIMITS.messageChars);
    return {
      ...failure,
      type: type && tidy(type),
      message: tidy(message),
      frames: frames.filter(({ line }) => Number.isSafeInteger(line) && line > 0).slice(0, 30),
      ...(expected !== undefined && { expected: tidy(expected) }),
      ...(actual !== undefined && { actual: tidy(actual) }),
    };
  }

  #isHere(place: string): boolean {
    const exists = this.#exists.get(place) ?? fs.existsSync(place);
    this.#exists.set(place, exists);
    return exists;
  }
}
