import { posix } from 'node:path';
import { CONVENTIONS } from '../../ecosystems/index.ts';
import type { GitTree } from '../../git/tree.ts';
import { isWithin, upwardsFrom } from '../../model/tree.ts';
import { Importers } from './importers.ts';

/**
 * In tangled code, the tests that reach the change only through other modules may have this many characters. The gate runs
 * no code, so their length has to stand for their time.
 */
const INDIRECT_LENGTH = 150_000;
/** In tangled code, a step that leads through more modules than this is no longer near the change. */
const MOST_MODULES = 40;

const TEST_AFFIX = /^(unit)?test[-_]|[._-]?([Tt]ests?|[Ss]pec)(-d)?$/g;

const subjectOf = (file: string) => posix.parse(file).name.replace(TEST_AFFIX, '').replace(/^_+/, '').toLowerCase();
const wordsOf = (file: string) => new Set(posix.dirname(file).toLowerCase().split(/[/_-]/));

/** How many words the folders of two files share. */
function likeness(file: string, other: string): number {
  const own = wordsOf(file);
  return [...wordsOf(other)].filter((word) => own.has(word)).length;
}

/** Finds the test files near some files of one tree. */
export class NearbyTests {
  readonly #tree: GitTree;
  readonly #tests: string[];
  readonly #importers: Importers;

  /** `tests` are the tree's files that may hold tests, going by their paths. */
  constructor(tree: GitTree, tests: string[]) {
    this.#tree = tree;
    this.#tests = tests;
    this.#importers = new Importers(tree);
  }

  /** The tests that are named after the file, in the folders most like its own, or else those in its folder. */
  beside(file: string): string[] {
    const [subject, dir] = [subjectOf(file), posix.dirname(file)];
    const namesakes = this.#tests.filter((test) => subjectOf(test) === subject);
    const best = Math.max(...namesakes.map((test) => likeness(file, test)));
    if (namesakes.length > 0) return namesakes.filter((test) => likeness(file, test) === best);
    // The top folder has the whole suite beside it.
    return dir === '.' ? [] : this.#tests.filter((test) => posix.dirname(test).replace(/\/_*tests?_*$/, '') === dir);
  }

  /** The tests that import the files, then those that import their importers, and so on outwards. */
  async importing(files: string[], isTangled: boolean): Promise<string[]> {
    const tests = new Set(this.#tests);
    const likenessOf = (test: string) => files.reduce((most, file) => Math.max(most, likeness(file, test)), 0);
    const found: string[] = [];
    const seen = new Set(files);
    let room = INDIRECT_LENGTH;
    for (let modules = files, isLimited = false; modules.length > 0; isLimited = isTangled) {
      const groups = [...(await this.#importers.of(modules)).values()];
      // The module with the fewest importers is the most particular to the change.
      const importers = new Set(groups.sort((one, other) => one.length - other.length).flat());
      modules = [...importers].filter((file) => !seen.has(file));
      for (const file of modules) seen.add(file);
      const nearestFirst = modules
        .filter((file) => tests.has(file))
        .map((test) => ({ test, likeness: isLimited ? likenessOf(test) : 0 }))
        .sort((one, other) => other.likeness - one.likeness);
      let isFull = false;
      for (const { test } of nearestFirst) {
        const length = isLimited ? ((await this.#tree.text(test))?.length ?? Number.POSITIVE_INFINITY) : 0;
        if (length > room) {
          isFull = true;
          continue;
        }
        room -= length;
        found.push(test);
      }
      if (isFull || (isTangled && modules.length > MOST_MODULES)) break;
    }
    return found;
  }

  /** The tests that may find a helper or a data file by themselves: those above it that name a folder on the way. */
  async listing(file: string): Promise<string[]> {
    const found: string[] = [];
    for (const test of this.#tests) {
      const between = posix.dirname(posix.relative(posix.dirname(test), file)).split('/');
      const folders = isWithin(file, posix.dirname(test)) ? between.filter((name) => name !== '.') : [];
      const words = new Set(
        folders.length > 0 ? (await this.#tree.text(test))?.match(/(?<=["'`/])[\w.-]+(?=["'`/])/g) : [],
      );
      if (folders.some((name) => words.has(name))) found.push(test);
    }
    return found;
  }

  /** The tests that may use a test file's helpers without importing them. */
  sharingWith(file: string): string[] {
    const sharing = CONVENTIONS.testsSharingAFolder.find((pattern) => pattern.test(file));
    return this.#tests.filter((test) => sharing?.test(test) && posix.dirname(test) === posix.dirname(file));
  }

  /** The tests in the nearest folder above the file that has any. */
  above(file: string): string[] {
    const levels = upwardsFrom(posix.dirname(file));
    return (
      levels.map((dir) => this.#tests.filter((test) => posix.dirname(test) === dir)).find((all) => all.length > 0) ?? []
    );
  }
}
