import { posix as path } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Command } from '../../../model/scalars.ts';
import { escapePattern } from '../../../model/text.ts';
import { isWithin, type Tree, upwardsFrom } from '../../../model/tree.ts';
import { importedNames } from '../specifiers.ts';
import type { JavaScriptRunner } from './flags.ts';
import { runCommand } from './manager.ts';
import { entryPathsOf, requiredBy } from './manifest.ts';
import { type Package, testFilesOf } from './packages.ts';
import { settingsTextOf } from './runner-settings.ts';

const SAMPLED_TESTS = 40;
const COMPILES = /build|compile|bundle|transpile|pretest|tsc|tsup|tsdown|babel|rollup|webpack|swc|make/;
const HAS_ALIASES = /\balias\b|moduleNameMapper|tsconfig-?paths/i;
const COMPUTES_ALIASES = /\b(alias|moduleNameMapper)\b(?!["']?\s*:\s*[{[])/;

/** The top folders of the package's entry points that git does not hold, and that its `build` script must make. */
function missingOutput({ dir, manifest, files }: Package): string[] {
  if (!manifest.scripts.build) return [];
  const entries = [...entryPathsOf(manifest.exports), ...entryPathsOf(manifest.main)];
  const tops = new Set(
    entries.map((entry) => path.normalize(entry).split('/')[0] ?? '').filter((top) => /^[\w-][\w.-]*$/.test(top)),
  );
  const held = (name: string) => files.some((file) => isWithin(file, name) || file === `${name}.js`);
  return [...tops].filter((top) => !held(path.join(dir, top)));
}

/** Tells the packages that the runner's settings lead to the sources of, so that they need no build. */
async function sourceReaderOf(
  tree: Tree,
  owner: Package,
  runner: JavaScriptRunner,
): Promise<(one: Package) => boolean> {
  const settings = await settingsTextOf(tree, owner, runner);
  if (COMPUTES_ALIASES.test(settings)) return () => true;
  const folders = upwardsFrom(owner.dir);
  const tsconfigs = /tsconfig/i.test(settings)
    ? tree.paths.filter((file) => /(^|\/)tsconfig[^/]*\.json$/.test(file) && folders.includes(path.dirname(file)))
    : [];
  const aliases = HAS_ALIASES.test(settings)
    ? [settings, ...(await Promise.all(tsconfigs.map((file) => tree.text(file))))].join('\n')
    : '';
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
  const output = missingOutput(owner).map((top) => path.join(owner.dir, top));
  if (output.length === 0) return false;
  const ownName = aliased ? undefined : owner.manifest.name;
  const leadsToOutput = (name: string, file: string) => {
    if (!name.startsWith('.')) return ownName !== undefined && isWithin(name, ownName);
    const target = path.join(path.dirname(file), name).replace(/\/$/, '');
    return target === owner.dir || output.some((top) => isWithin(target, top) || `${target}.js` === top);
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
  const needed = dependenciesOf(covered, workspace).filter(
    (each) => missingOutput(each).length > 0 && !isReadAsSource(each),
  );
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
