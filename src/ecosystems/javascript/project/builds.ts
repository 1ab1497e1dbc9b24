import { posix as path } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Command } from '../../../model/scalars.ts';
import { escapePattern } from '../../../model/text.ts';
import { isWithin, type Tree, upwardsFrom } from '../../../model/tree.ts';
import { resolveIn } from '../imports.ts';
import { OUTPUT_FOLDERS } from '../runners/compiled.ts';
import { importedNames } from '../specifiers.ts';
import type { JavaScriptRunner } from './flags.ts';
import { runCommand } from './manager.ts';
import { entryPathsOf, requiredBy } from './manifest.ts';
import { type Package, testFilesOf } from './packages.ts';
import { settingsTextOf } from './runner-settings.ts';

export const SAMPLED_TESTS = 40;
const COMPILES = /build|compile|bundle|transpile|pretest|tsc|tsup|tsdown|babel|rollup|webpack|swc|make/;
const HAS_ALIASES = /\balias\b|moduleNameMapper|tsconfig-?paths/i;
const COMPUTES_ALIASES = /\b(alias|moduleNameMapper)\b(?!["']?\s*:\s*[{[])/;

/** The top folders of the package's entry points. */
export function entryFoldersOf({ manifest }: Package): string[] {
  const entries = [...entryPathsOf(manifest.exports), ...entryPathsOf(manifest.main)];
  const tops = entries.map((entry) => path.normalize(entry).split('/')[0] ?? '');
  return [...new Set(tops)].filter((top) => /^[\w-][\w.-]*$/.test(top));
}

/** Whether git lacks a folder of the package's entry points, which its `build` script must then make. */
function lacksEntry(one: Package): boolean {
  const held = (name: string) => one.files.some((file) => isWithin(file, name) || file === `${name}.js`);
  return Boolean(one.manifest.scripts.build) && entryFoldersOf(one).some((top) => !held(path.join(one.dir, top)));
}

/** An alias holds only for the files that its tsconfig takes in, so none is relied on if one of those is narrowed. */
async function aliasesOfTypeScript(tree: Tree, owner: Package): Promise<string[]> {
  const folders = upwardsFrom(owner.dir);
  const files = tree.paths.filter(
    (file) => /(^|\/)tsconfig[^/]*\.json$/.test(file) && folders.includes(path.dirname(file)),
  );
  const texts = await Promise.all(files.map(async (file) => (await tree.text(file)) ?? ''));
  const withAliases = texts.filter((text) => /"paths"\s*:/.test(text));
  return withAliases.some((text) => /"(include|files)"\s*:/.test(text)) ? [] : withAliases;
}

/** The texts that may declare the runner's aliases. Empty if its settings have none. */
async function aliasesOf(tree: Tree, owner: Package, settings: string): Promise<string> {
  if (!HAS_ALIASES.test(settings)) return '';
  const typescript = /tsconfig/i.test(settings) ? await aliasesOfTypeScript(tree, owner) : [];
  return [settings, ...typescript].join('\n');
}

/** Tells the packages that the runner's settings lead to the sources of, so that they need no build. */
async function sourceReaderOf(
  tree: Tree,
  owner: Package,
  runner: JavaScriptRunner,
): Promise<(one: Package) => boolean> {
  const settings = await settingsTextOf(tree, owner, runner);
  if (COMPUTES_ALIASES.test(settings)) return () => true;
  const aliases = await aliasesOf(tree, owner, settings);
  return ({ dir, manifest: { name = '', exports } }) => {
    const [scope = ''] = name.split('/');
    const nameOrItsScope = new RegExp(`['"\`^/](${escapePattern(name)}(?![\\w-])|${escapePattern(scope)}\\\\?/[(*.])`);
    const exportsSources = entryPathsOf(exports).some(
      (entry) => /\.[cm]?[jt]sx?$/.test(entry) && tree.has(path.join(dir, entry)),
    );
    return nameOrItsScope.test(aliases) || (exportsSources && /\bconditions\b|ExportConditions/.test(settings));
  };
}

async function testsImportOutput(
  tree: Tree,
  owner: Package,
  aliased: boolean,
  tests = testFilesOf(owner),
): Promise<boolean> {
  if (!owner.manifest.scripts.build) return false;
  const output = [...entryFoldersOf(owner), ...OUTPUT_FOLDERS].map((top) => path.join(owner.dir, top));
  const isEntryMissing = lacksEntry(owner);
  const ownName = isEntryMissing && !aliased ? owner.manifest.name : undefined;
  const leadsToOutput = (name: string, file: string) => {
    if (!name.startsWith('.')) return ownName !== undefined && isWithin(name, ownName);
    const target = path.join(path.dirname(file), name).replace(/\/$|\?.*/, '');
    if (target === owner.dir) return isEntryMissing;
    // Git may hold a part of the output, so each import is looked up.
    return output.some((top) => isWithin(target, top) || `${target}.js` === top) && !resolveIn(tree, '.', target);
  };
  const imports = async (file: string) =>
    importedNames(await tree.text(file)).some((name) => leadsToOutput(name, file));
  return (await Promise.all(tests.slice(0, SAMPLED_TESTS).map(imports))).includes(true);
}

/** The workspace's packages that `users` depend on, each after its own dependencies. */
function dependenciesOf(users: Package[], workspace: Package[]): Package[] {
  const byName = new Map(workspace.map((each) => [each.manifest.name, each]));
  const seen = new Set<Package>();
  const ordered: Package[] = [];
  function visit({ manifest }: Package) {
    for (const name of Object.keys({ ...requiredBy(manifest), ...manifest.peerDependencies })) {
      const dependency = byName.get(name);
      if (!dependency || seen.has(dependency)) continue;
      seen.add(dependency);
      visit(dependency);
      ordered.push(dependency);
    }
  }
  users.forEach(visit);
  return ordered;
}

interface BuildRequest {
  owner: Package;
  runner: JavaScriptRunner;
  /** The packages whose tests the suite runs. */
  covered: Package[];
  packages: Package[];
  /** The builds that the test script itself asks for. */
  scripted: Command[];
  /** The suite's test files, if they are not all those of the packages. */
  tests?: string[];
}

/** Adds the builds that a project's CI makes in a step of its own, where the tests cannot load without them. */
export async function buildsFor(tree: Tree, needs: BuildRequest): Promise<Command[]> {
  const { owner, runner, covered, packages, scripted, tests } = needs;
  const workspace = packages.filter(({ root, dir }) => root === owner.root && dir !== root);
  const isReadAsSource = await sourceReaderOf(tree, owner, runner);
  const compiled = scripted.some((command) => COMPILES.test(String(command)));
  if (compiled && owner.dir === owner.root) return scripted;
  const needed = dependenciesOf(covered, workspace).filter((each) => lacksEntry(each) && !isReadAsSource(each));
  for (const each of covered) {
    const done = needed.includes(each) || (each === owner && compiled);
    if (!done && (await testsImportOutput(tree, each, isReadAsSource(each), tests))) needed.push(each);
  }
  return [
    ...needed.map(({ dir }) => runCommand(owner.manager, 'build', path.relative(owner.dir, dir) || '.')),
    ...scripted,
  ];
}

export function packageBuiltBy(command: Command, dir: string): string | undefined {
  const folder = command.length === 5 ? command[2] : '.';
  const isBuild = (['npm', 'pnpm', 'yarn'] as const).some((name) =>
    isDeepStrictEqual(command, runCommand({ name }, 'build', folder)),
  );
  return isBuild ? path.join(dir, folder ?? '.') : undefined;
}
