import fs from 'node:fs';
import type { Failure, Report } from '../model/case.ts';
import { LIMITS } from '../model/limits.ts';
import { escapePattern, shorten } from '../model/text.ts';
import { FORGE_TOKEN } from './environment.ts';

const FORGE_TOKENS = new RegExp(FORGE_TOKEN, 'g');
const PRIVATE_KEY = /-----BEGIN [A-Z ]*PRIVATE KEY-----[\w+/=\s\\:,-]{40,}/g;
const UNMISTAKABLE_CHARS = 16;
/** The first three steps of an absolute path. */
const ABSOLUTE = /(?<![\w>./~-])(?:file:\/\/)?\/([\w.-]+)(\/[\w.@+-]+\/[\w.@+-]+)/g;

/** Takes this machine's paths and secrets out of text, so that evidence can be shared and both sides read alike. */
export class Scrubber {
  readonly #labels = new Map<string, string>();
  readonly #exists = new Map<string, boolean>();
  readonly #pattern: RegExp;

  /** `places` are folders by label. */
  constructor(places: [label: string, folder: string][], secrets: string[]) {
    for (const [label, folder] of places.filter(([, folder]) => folder.length > 3).reverse()) {
      for (const spelling of [folder, folder.replaceAll('\\', '/'), folder.replaceAll('\\', '\\\\')])
        this.#labels.set(spelling, label);
    }
    const folders = [...this.#labels.keys()].sort((one, other) => other.length - one.length).map(escapePattern);
    const hidden = secrets.toSorted((one, other) => other.length - one.length).map(escapePattern);
    this.#pattern = new RegExp([...hidden, `(?<!\\w)(?:${folders.join('|')})(?![\\w-])`].join('|'), 'g');
  }

  /** A title is an id that claims and selections use, so a word like `postgres` stays, although it is a password too. */
  title(text: string): string {
    return text.replace(this.#pattern, (found) => {
      const label = this.#labels.get(found);
      return label === '<home>' || (!label && found.length < UNMISTAKABLE_CHARS) ? found : (label ?? '***');
    });
  }

  text(text: string): string {
    return text
      .replace(this.#pattern, (found) => this.#labels.get(found) ?? '***')
      .replace(FORGE_TOKENS, '***')
      .replace(PRIVATE_KEY, '***')
      .replace(ABSOLUTE, (found, top: string, rest: string) =>
        this.#isHere(`/${top}${rest}`) ? `<${top}>${rest}` : found,
      );
  }

  report({ cases, faults }: Report): Report {
    return {
      cases: cases.map(({ failure, ...test }) => ({
        ...test,
        file: this.title(test.file),
        titles: test.titles.map((title) => this.title(title)),
        ...(failure && { failure: this.#failure(failure) }),
      })),
      faults: faults.map((fault) => ({ ...fault, failure: this.#failure(fault.failure) })),
    };
  }

  #failure({ message, expected, actual, frames, ...failure }: Failure): Failure {
    // Cut wide first, so that a secret at the final cut is still whole when it is looked for.
    const tidy = (text: string) => shorten(this.text(text.slice(0, 4 * LIMITS.messageChars)), LIMITS.messageChars);
    return {
      ...failure,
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
