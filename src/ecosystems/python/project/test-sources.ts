import path from 'node:path';
import { isWithin, type Tree } from '../../../model/tree.ts';
import type { Package } from './package.ts';
import { readTox } from './tox.ts';

const { join, relative } = path.posix;

/** Where a project lists what its tests need. */
interface TestSources {
  extras: string[];
  groups: string[];
  /** Relative to the project. */
  files: string[];
  /** The requirements of tox's default environment. */
  lines: string[];
}

const TEST = 'tests?|testing|unit-?tests?|pytest';
const DEVELOPMENT = 'dev|develop|development';

function requirementFiles(tree: Tree, dir: string, word: string): string[] {
  const name = new RegExp(
    `^((requirements[-_./](${word}))|((${word})[-_./]requirements)|(requirements/requirements[-_](${word})))\\.txt$`,
  );
  const near = tree.paths.filter((file) => file.endsWith('.txt') && isWithin(file, dir));
  return near.map((file) => relative(dir, file)).filter((file) => name.test(file));
}

async function fromTox(tree: Tree, own: Package): Promise<{ lines: string[]; extras: string[]; groups: string[] }> {
  const { deps, extras, dependency_groups } = (await readTox(tree, own.dir))?.settings ?? {};
  // A line with a factor before it, or a substitution in it, belongs to one cell of tox's matrix.
  const plain = (lines: string[] = []) =>
    lines
      .map((line) => line.replace(/\{tox(inidir|_root)\}/g, '.'))
      .filter((line) => !/^[\w!,{}. -]+:\s|\{/.test(line));
  const names = (lines?: string[]) => plain(lines).flatMap((line) => line.split(/[\s,]+/));
  return { lines: plain(deps), extras: names(extras), groups: names(dependency_groups) };
}

/** The lists that are named for tests. Those named for development count too, unless the former already give pytest. */
export async function testSources(tree: Tree, own: Package): Promise<TestSources> {
  const tox = await fromTox(tree, own);
  const named = (word: string): TestSources => {
    const keys = (table: Record<string, string[]>, also: string[]) =>
      Object.keys(table).filter(
        (key) => table[key]?.length && (new RegExp(`^(${word})$`, 'i').test(key) || also.includes(key)),
      );
    const files = requirementFiles(tree, own.dir, word);
    return { extras: keys(own.extras, tox.extras), groups: keys(own.groups, tox.groups), files, lines: tox.lines };
  };
  const forTests = named(TEST);
  const texts = [
    ...forTests.extras.flatMap((extra) => own.extras[extra] ?? []),
    ...forTests.groups.flatMap((group) => own.groups[group] ?? []),
    ...(await Promise.all(forTests.files.map((file) => tree.text(join(own.dir, file))))),
    ...tox.lines,
  ];
  return texts.some((text) => /^pytest/im.test(text ?? '')) ? forTests : named(`${TEST}|${DEVELOPMENT}`);
}
