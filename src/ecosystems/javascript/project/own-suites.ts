import { posix as path } from 'node:path';
import type { Tree } from '../../../model/tree.ts';
import { suiteName } from '../../projects/folders.ts';
import { importedNames, importsNodeTest, tapModuleIn } from '../specifiers.ts';
import type { JavaScriptRunner } from './flags.ts';
import { requiredBy } from './manifest.ts';
import { factsOf } from './package-facts.ts';
import { type Package, testFilesOf } from './packages.ts';
import { settingsFilesOf, settingsTextOf } from './runner-settings.ts';
import { stepsOfScript } from './steps.ts';
import { type JavaScriptSuite, plainSuite, suitesOfSteps } from './suites.ts';

const TEST_SCRIPTS = [
  'test',
  'test:unit',
  'test-unit',
  'unit',
  'tests',
  'test:ci',
  'test-ci',
  'test:run',
  'test:lib',
  'test:spec',
  'test:node',
  'test-node',
];
export const INSTALLED_RUNNERS = ['vitest', 'jest', 'mocha', 'ava', 'tap', 'tape', 'jasmine', 'uvu'] as const;
const RUNNER_MODULES: Record<string, JavaScriptRunner> = { vitest: 'vitest', '@jest/globals': 'jest', ava: 'ava' };
const SAMPLED_TESTS = 20;

interface Scripted {
  /** The script that they were read from. */
  script?: string;
  suites: JavaScriptSuite[];
  /** The words of the commands that hand the tests over to other packages. */
  delegated: string[];
}

function sampleOf(tree: Tree, owner: Package): Promise<(string | undefined)[]> {
  return Promise.all(
    testFilesOf(owner)
      .slice(0, SAMPLED_TESTS)
      .map((file) => tree.text(file)),
  );
}

function mostUseNodeTest(sources: (string | undefined)[]): boolean {
  return sources.filter(importsNodeTest).length * 2 > sources.length;
}

/** tap can start files that use node:test, but only Node's own runner shows their tests. */
function withNodeForTap(suite: JavaScriptSuite): JavaScriptSuite {
  if (suite.runner !== 'tap') return suite;
  return { ...suite, name: suiteName('node', suite.dir), runner: 'node', command: ['node', '--test'] };
}

/** What the first script that starts tests comes to. `preferred` are the scripts that a workspace's top asks for. */
export async function scriptedSuites(
  tree: Tree,
  owner: Package,
  packages: Package[],
  preferred: string[],
): Promise<Scripted> {
  const facts = factsOf(tree, owner);
  const asked = preferred.filter((name) => /^(test|unit)/.test(name));
  for (const name of new Set([...asked, ...TEST_SCRIPTS, ...INSTALLED_RUNNERS])) {
    const steps = await stepsOfScript(facts, name);
    const suites = await suitesOfSteps(tree, owner, packages, steps);
    const delegated = steps.flatMap((step) => (step.kind === 'delegate' ? step.words : []));
    if (suites.length + delegated.length === 0) continue;
    const tapOnlyStarts = suites.some(({ runner }) => runner === 'tap') && mostUseNodeTest(await sampleOf(tree, owner));
    return { script: name, suites: tapOnlyStarts ? suites.map(withNodeForTap) : suites, delegated };
  }
  return { suites: [], delegated: [] };
}

function evidenceOf(owner: Package, runner: JavaScriptRunner): string | undefined {
  const manifest = path.join(owner.dir, 'package.json');
  const config = settingsFilesOf(owner, runner).find((file) => !path.basename(file).startsWith('vite.'));
  if (config) return config;
  if (owner.manifest[runner]) return `${manifest}: ${runner}`;
  return runner in requiredBy(owner.manifest) ? `${manifest}: devDependencies` : undefined;
}

/** Unless its settings say more, Mocha looks only at the top of `test/`. If no test is there, it is told where they are. */
async function mochaTargets(tree: Tree, owner: Package): Promise<string[]> {
  const names = testFilesOf(owner).map((file) => path.relative(owner.dir, file));
  if (names.some((name) => path.dirname(name) === 'test')) return [];
  if (/\b(spec|recursive)\b|mocha\.opts/.test(await settingsTextOf(tree, owner, 'mocha'))) return [];
  const patterns = names.flatMap((name) => {
    const ending = /[._-](test|spec)\.[cm]?js$/.exec(name)?.[0];
    // Mocha's patterns do not leave out `node_modules`, so none may start with `**`.
    const folder = name.includes('/') ? name.replace(/\/.*/, '/**/') : '';
    return ending ? `${folder}*${ending}` : [];
  });
  return [...new Set(patterns)];
}

/** tape finds no file by itself. It is given those that import it, and any that may join them. */
async function tapeTargets(tree: Tree, owner: Package): Promise<string[]> {
  const patterns = new Set<string>();
  for (const file of testFilesOf(owner)) {
    if (tapModuleIn(await tree.text(file)) !== 'tape') continue;
    const name = path.relative(owner.dir, file);
    const inTestFolder = /(^|\/)(tests?|__tests__)\//.test(name);
    const ending = /[._-](test|spec)\.\w+$/.exec(name)?.[0] ?? (inTestFolder && path.extname(name));
    patterns.add(ending ? path.join(path.dirname(name), `*${ending}`) : name);
  }
  return [...patterns];
}

const TARGET_FINDERS: Partial<Record<JavaScriptRunner, typeof mochaTargets>> = {
  mocha: mochaTargets,
  tape: tapeTargets,
};

/** For a package whose scripts start no runner that we know: what its imports, settings and dependencies point to. */
export async function inferredSuite(
  tree: Tree,
  owner: Package,
  packages: Package[],
): Promise<JavaScriptSuite | undefined> {
  const tests = testFilesOf(owner);
  const sources = await sampleOf(tree, owner);
  const top = packages.find(({ dir }) => dir === owner.root) ?? owner;
  for (const holder of tests.length > 0 ? [owner, top] : [owner]) {
    for (const runner of INSTALLED_RUNNERS) {
      const source = evidenceOf(holder, runner);
      if (!source || mostUseNodeTest(sources)) continue;
      const targets = (await TARGET_FINDERS[runner]?.(tree, owner)) ?? [];
      if (runner === 'tape' && targets.length === 0) continue;
      return { ...plainSuite(owner, packages, runner, source), targets };
    }
  }
  const importer = tests.find((_, index) => importsNodeTest(sources[index]));
  if (!importer) {
    // A wrapper such as ts-scripts brings its runner along, and only the tests' imports name that runner.
    const imported = sources.map((source) => importedNames(source).find((name) => Object.hasOwn(RUNNER_MODULES, name)));
    const at = imported.findIndex(Boolean);
    const runner = RUNNER_MODULES[imported[at] ?? ''];
    return runner && plainSuite(owner, packages, runner, `${tests[at]}: imports ${imported[at]}`);
  }
  const suite = plainSuite(owner, packages, 'node', `${importer}: imports node:test`);
  const typed = /\.[cm]?ts$/.test(importer) && 'tsx' in { ...requiredBy(top.manifest), ...requiredBy(owner.manifest) };
  // Node finds neither `.spec` files nor, before version 22, TypeScript.
  const ending = /\.(test|spec)\.[cm]?[jt]s$/.exec(importer)?.[0];
  const targets = ending && (typed || ending.startsWith('.spec')) ? [`**/*${ending}`] : [];
  return { ...suite, targets, command: typed ? ['tsx', '--test'] : suite.command };
}
