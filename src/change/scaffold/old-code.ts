import { posix } from 'node:path';
import type { GitTree } from '../../git/tree.ts';
import { memoize } from '../../model/maps.ts';
import { escapePattern } from '../../model/text.ts';
import { isSource, syntaxOf } from '../../syntax/languages.ts';
import { parseSource } from '../../syntax/parse.ts';
import { type Graft, stemOf } from '../../syntax/scaffold/repaired-file.ts';

/** Only so many files are searched, those nearest to the addition first. */
const MOST_FILES = 2000;

const PROSE = /\.(mdx?|markdown|rst|adoc|txt|html)$/i;
/** A name that starts with a number or a hash is there to be sorted, and no import is meant to spell it. */
const NUMBERED = /^(\d|[\da-f]{12}_)/;

/** The product's sources before the repair, for finding out what they reach. It reads nothing until it is asked. */
export class OldCode {
  readonly #tree: GitTree;
  readonly #isTest: (path: string) => boolean;
  readonly #textOf = memoize((path) => this.#tree.text(path));

  constructor(tree: GitTree, isTest: (path: string) => boolean) {
    this.#tree = tree;
    this.#isTest = isTest;
  }

  /** Whether it names a data file, or a folder of data that holds the file. */
  async reads(path: string): Promise<boolean> {
    const folder = posix.dirname(path);
    const holdsCode = folder === '.' || this.#tree.paths.some((one) => posix.dirname(one) === folder && isSource(one));
    const names = [path, ...(holdsCode ? [] : [folder])].map((one) => escapePattern(posix.basename(one)));
    return (await this.#matching(new RegExp(`["'\`/](${names.join('|')})["'\`/]`), path)).length > 0;
  }

  /** Whether a new source file joins a series of numbered ones, or a folder that it names without naming the files. */
  async discovers(path: string): Promise<boolean> {
    const folder = posix.dirname(path);
    const isSibling = (one: string) =>
      posix.dirname(one) === folder && isSource(one) && !syntaxOf(one)?.folderFiles?.test(one);
    const stems = this.#tree.paths.filter(isSibling).map(stemOf);
    if (stems.length === 0 || !isSibling(path)) return false;
    if ([stemOf(path), ...stems].every((stem) => NUMBERED.test(stem))) return true;
    const namesFolder = new RegExp(`["'\`/]${escapePattern(posix.basename(folder))}["'\`/]`);
    const namesFile = new RegExp(`\\b(${stems.map(escapePattern).join('|')})\\b`);
    const isOutside = (one: string) => isSource(one) && posix.dirname(one) !== folder;
    const readers = await this.#matching(namesFolder, path, isOutside);
    return readers.length > 0 && (await this.#matching(namesFile, path, isOutside)).length === 0;
  }

  /** Whether it or the project's documents have the word, other than as a function that is called. */
  async speaksOf(name: string): Promise<boolean> {
    const word = new RegExp(`(?<![\\w$])${escapePattern(name)}(?![\\w$(])`);
    return (await this.#matching(word, '', (path) => isSource(path) || PROSE.test(path))).length > 0;
  }

  /** Whether a new member takes the place of one that its class inherits, which is an edit to old behaviour. */
  async isOverriddenBy({ file, part, siblings }: Graft): Promise<boolean> {
    const ancestors = new Set(siblings.bases);
    for (const ancestor of ancestors) {
      const declares = new RegExp(`\\bclass\\s+${escapePattern(ancestor)}\\b`);
      for (const { path, text } of await this.#matching(declares, file.path)) {
        const members = (await parseSource(path, text))
          ?.layout()
          .parts.find(({ names }) => names.includes(ancestor))?.members;
        if (members?.parts.some(({ names }) => names.some((name) => part.names.includes(name)))) return true;
        for (const base of members?.bases ?? []) ancestors.add(base);
      }
    }
    return false;
  }

  async #matching(pattern: RegExp, near: string, isSearched = isSource): Promise<{ path: string; text: string }[]> {
    const folders = near.split('/');
    // The shift turns the -1 of `near` itself into the largest number.
    const nearness = (path: string) => path.split('/').findIndex((part, at) => part !== folders[at]) >>> 0;
    const paths = this.#tree.paths.filter((path) => isSearched(path) && !this.#isTest(path));
    const nearest = paths.sort((one, other) => nearness(other) - nearness(one)).slice(0, MOST_FILES);
    const files = nearest.map(async (path) => ({ path, text: (await this.#textOf(path)) ?? '' }));
    return (await Promise.all(files)).filter(({ text }) => pattern.test(text));
  }
}
