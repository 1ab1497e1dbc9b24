import { posix as path } from 'node:path';
import { groupBy } from '../../../model/maps.ts';
import { matchesAny } from '../../../model/patterns.ts';
import type { Suite } from '../../../model/suite.ts';
import { linesOf } from '../../../model/text.ts';
import { isWithin, type Tree } from '../../../model/tree.ts';
import { parseScript } from '../../../shell/parse.ts';
import type { SourceEdit } from '../../../syntax/languages.ts';
import { suiteName } from '../../projects/folders.ts';
import { conventions } from '../conventions.ts';
import { importedNames } from '../specifiers.ts';
import { buildsFor } from './builds.ts';
import { type Package, packagesOf, testFilesOf } from './packages.ts';
import { plainSuite } from './suites.ts';
import { programOf, unwrap } from './wrappers.ts';

const TYPE_ASSERTION = /\b(expectTypeOf|expectType|assertType)\b|\bExpect</;
const DECLARES_A_TEST = /\b(it|test)(\.\w+)*\(/;
/** With these a checker never ends, or cannot be kept from writing. */
const UNFIT_FLAG = /^(-w|--watch|-b|--build|--emitDeclarationOnly)$/;

/** The checkers that may read the file, likeliest first. None, unless the edit is to a type test. */
function checkersFor({ path: file, base = '', head }: SourceEdit): string[] {
  if (head === undefined) return [];
  const imported = importedNames(head).find((name) => name === 'tsd' || name === 'tstyche');
  if (imported) return [imported, 'tsc'];
  const old = new Set(linesOf(base));
  const assertsAType = linesOf(head).some((line) => TYPE_ASSERTION.test(line) && !old.has(line));
  const isNamedAsTest = matchesAny(conventions.typeTests, file) || /(^|[./])(test|spec)\.\w+$/.test(file);
  const holdsOnlyTypes = isNamedAsTest && !DECLARES_A_TEST.test(head);
  if (holdsOnlyTypes && file.includes('test-d')) return ['tsd', 'tsc'];
  return assertsAType || holdsOnlyTypes ? ['tsc'] : [];
}

/** The call of the checker in the package's scripts. Of several, the one that speaks most of tests and types. */
function callOf(owner: Package, checker: string) {
  const calls = Object.entries(owner.manifest.scripts).flatMap(([script, text]) => {
    const commands = parseScript(text);
    if (commands.some(({ words }) => words[0]?.text === 'cd')) return [];
    return commands.flatMap((simple) => {
      const { words } = unwrap(simple.words);
      const isFit = words.every(({ text, dynamic }) => !dynamic && !UNFIT_FLAG.test(text));
      if (programOf(words[0]) !== checker || !isFit) return [];
      const command = words.map(({ text }) => text);
      const signs = [/test|spec/.test(command.join()), /test/.test(script), /type|check/.test(script)];
      return { owner, script, command, rank: signs.filter(Boolean).length - Number(/build/.test(script + command)) };
    });
  });
  return calls.sort((one, other) => other.rank - one.rank)[0];
}

/** Adds a suite for each checker that the project's scripts start on an edited type test. A declared one gets its files. */
export async function withTypeSuites(suites: Suite[], edits: SourceEdit[], tree: Tree): Promise<Suite[]> {
  const tests = edits.flatMap((edit) => {
    const checkers = checkersFor(edit);
    return checkers.length > 0 ? { file: edit.path, checkers } : [];
  });
  const targetsIn = (dir: string, some: { file: string }[]) =>
    some.filter(({ file }) => isWithin(file, dir)).map(({ file }) => path.relative(dir, file));
  if (tests.length === 0 || suites.some(({ declared }) => declared))
    return suites.map((suite) =>
      suite.runner === 'types' ? { ...suite, targets: targetsIn(suite.dir, tests) } : suite,
    );

  const packages = await packagesOf(tree);
  const hasOtherTests = packages.flatMap(testFilesOf).some((file) => !matchesAny(conventions.typeTests, file));
  // Types alone must not prove a change to a project whose other tests cannot be run.
  if (suites.length === 0 && hasOtherTests) return suites;

  const isLeftToVitest = (file: string) =>
    file.includes('.test-d.') &&
    suites.some(({ dir, command }) => isWithin(file, dir) && /--typecheck\b/.test(String(command)));
  const checked = tests.flatMap(({ file, checkers }) => {
    const owners = packages.filter(({ dir }) => isWithin(file, dir)).reverse();
    const call = checkers.flatMap((checker) => owners.map((owner) => callOf(owner, checker))).find(Boolean);
    return call && !isLeftToVitest(file) ? { file, ...call } : [];
  });
  const added: Suite[] = [];
  for (const own of groupBy(checked, ({ owner, command }) => [owner.dir, ...command].join()).values()) {
    if (!own[0]) continue;
    const { owner, script, command } = own[0];
    const needs = { owner, covered: [owner], packages, scripted: [], tests: own.map(({ file }) => file) };
    added.push({
      ...plainSuite(owner, packages, 'node', `${path.join(owner.dir, 'package.json')}: scripts.${script}`),
      name: suiteName('types', owner.dir),
      runner: 'types',
      build: await buildsFor(tree, { ...needs, runner: 'node' }),
      command,
      targets: targetsIn(owner.dir, own),
      ...(suites[0] && { runsWith: suites[0].name }),
    });
  }
  return [...suites, ...added];
}
