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
import { buildsFor } from './builds.ts';
import { importsOf } from './knowledge.ts';
import { type Package, packagesOf } from './packages.ts';
import { plainSuite } from './suites.ts';
import { unknownRunner } from './unknown-runner.ts';
import { programOf, unwrap } from './wrappers.ts';

const TYPE_ASSERTION = /\b(expectTypeOf|expectType|assertType)\b|\bExpect</;
const DECLARES_A_TEST = /\b(it|test)(\.\w+)*\(/;
/** With these a checker never ends, or cannot be kept from writing. */
const UNFIT_FLAG = /^(-w|--watch|-b|--build|--emitDeclarationOnly)$/;

/** The checker that the edit is written for, if it is a type test. The run shows whether that checker reads it. */
function checkerFor({ path: file, base = '', head }: SourceEdit): string | undefined {
  if (head === undefined) return undefined;
  const imported = importsOf(head).find((name) => name === 'tsd' || name === 'tstyche');
  const old = new Set(linesOf(base));
  const assertsAType = linesOf(head).some((line) => TYPE_ASSERTION.test(line) && !old.has(line));
  const isNamedAsTest = matchesAny(conventions.typeTests, file) || /[./](test|spec)\.\w+$/.test(file);
  return imported ?? (assertsAType || (isNamedAsTest && !DECLARES_A_TEST.test(head)) ? 'tsc' : undefined);
}

/** The call of the checker in the package's scripts. Of several, the one that speaks most of tests and types. */
function callOf(owner: Package, checker: string) {
  const calls = Object.entries(owner.manifest.scripts).flatMap(([script, text]) => {
    const commands = parseScript(text);
    if (commands.some(({ words }) => words[0]?.text === 'cd')) return [];
    return commands.flatMap((simple) => {
      const { words } = unwrap(simple.words, { env: [], kept: [], nycRequires: undefined });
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
    const checker = checkerFor(edit);
    return checker ? { file: edit.path, checker } : [];
  });
  const targetsIn = (dir: string, some: { file: string }[]) =>
    some.filter(({ file }) => isWithin(file, dir)).map(({ file }) => path.relative(dir, file));
  if (tests.length === 0 || suites.some(({ declared }) => declared))
    return suites.map((suite) =>
      suite.runner === 'types' ? { ...suite, targets: targetsIn(suite.dir, tests) } : suite,
    );
  // Types alone must not prove a change to a project whose other tests cannot be run.
  if (suites.length === 0 && (await unknownRunner(tree))) return suites;

  const packages = await packagesOf(tree);
  const isLeftToVitest = (file: string) =>
    suites.some(({ dir, command }) => isWithin(file, dir) && /--typecheck\b/.test(String(command)));
  const checked = tests.flatMap(({ file, checker }) => {
    const owners = packages.filter(({ dir }) => isWithin(file, dir)).reverse();
    const call = owners
      .map((owner) => callOf(owner, checker) ?? callOf(owner, checker === 'tsc' ? 'tsd' : 'tsc'))
      .find(Boolean);
    return call && !(checker === 'tsc' && isLeftToVitest(file)) ? { file, ...call } : [];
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
