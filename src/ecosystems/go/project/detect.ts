import { posix } from 'node:path';
import type { DeclaredSuite } from '../../../model/policy.ts';
import type { Suite } from '../../../model/suite.ts';
import { isWithin, type Tree } from '../../../model/tree.ts';
import { overDetected, readTestCommand } from '../../projects/declared-suite.ts';
import { suiteName } from '../../projects/folders.ts';
import { filesByManifest } from '../../projects/manifest-folders.ts';
import { sortArguments } from '../runner/flags.ts';
import { usedFolders } from '../runner/modules.ts';
import { isIgnoredByGo } from '../runner/targets.ts';
import { testNames } from '../syntax/test-names.ts';

function testFiles(paths: readonly string[], dir: string): string[] {
  return paths.filter(
    (path) => path.endsWith('_test.go') && !isIgnoredByGo(dir === '.' ? path : path.slice(dir.length)),
  );
}

async function declaresTests(tree: Tree, paths: string[]): Promise<boolean> {
  for (const path of paths) if (testNames((await tree.text(path)) ?? '').length > 0) return true;
  return false;
}

function suiteIn(dir: string, source: string): Suite {
  return {
    name: suiteName('go', dir),
    runner: 'go',
    dir,
    root: dir,
    source,
    declared: false,
    setup: { command: ['go', 'mod', 'download'], declared: false },
    build: [],
    command: ['go', 'test'],
    targets: ['./...'],
    env: {},
    report: [],
  };
}

export async function detect(tree: Tree): Promise<Suite[]> {
  const modules = filesByManifest(tree, 'go.mod');
  const suites: Suite[] = [];
  for (const [dir, paths] of modules) {
    if (await declaresTests(tree, testFiles(paths, dir))) suites.push(suiteIn(dir, posix.join(dir, 'go.mod')));
  }
  if (tree.has('go.mod')) return suites;
  // A project from before modules has its code at the top, or else only tests in folders of no module.
  const loose = testFiles(tree.paths, '.').filter((path) => ![...modules.keys()].some((dir) => isWithin(path, dir)));
  const own = loose.filter((path) => !/(^|\/)(fixtures?|examples?|samples?|templates?|tests?)\//.test(path));
  const outsideModules = tree.paths.some((path) => /^[^/]+\.go$/.test(path)) ? loose : modules.size === 0 ? own : [];
  return outsideModules[0] ? [{ ...suiteIn('.', outsideModules[0]), setup: null }, ...suites] : suites;
}

/** At the top of a `go.work`, `./...` stops at each module's border. */
async function allPackages(tree: Tree, dir: string): Promise<string[]> {
  const work = await tree.text(posix.join(dir, 'go.work'));
  if (work === undefined || tree.has(posix.join(dir, 'go.mod'))) return ['./...'];
  return usedFolders(work).map((folder) => `./${posix.join(folder, '...')}`);
}

export async function complete(declared: DeclaredSuite, tree: Tree): Promise<Suite> {
  const suite = overDetected(declared, suiteIn(declared.dir, ''));
  const command = readTestCommand(suite.command, 'go');
  if (!command) return suite;
  const { flags, packages, binaryFlags } = sortArguments(command.rest);
  const targets = [...(packages.length > 0 ? packages : await allPackages(tree, suite.dir)), ...binaryFlags];
  return { ...suite, command: [...command.launcher, ...flags], targets, env: command.env };
}
