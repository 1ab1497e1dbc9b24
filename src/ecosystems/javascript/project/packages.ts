import { posix as path } from 'node:path';
import { getOrCompute } from '../../../model/maps.ts';
import { type Tree, upwardsFrom } from '../../../model/tree.ts';
import { perTree } from '../../import-reader.ts';
import { matchesGlob } from '../globs.ts';
import { ALL_LOCK_FILES, type Folder, type Manager, managerOf } from './manager.ts';
import { EMPTY_MANIFEST, type PackageJson, parseManifest, workspacePatterns } from './manifest.ts';

export interface Package {
  dir: string;
  manifest: PackageJson;
  /** The top of its workspace, or its own folder. */
  root: string;
  manager: Manager;
  /** Its files by their path in the repository, without those of the packages inside it. */
  files: string[];
}

const NOT_A_PROJECT =
  /(^|\/)(node_modules|bower_components|vendor|third[_-]party|\.[^/]+|(__|test[_-]?)?(fixtures?|mocks|templates?)(__)?|testdata|test[_-]data|__snapshots__)\//;
const IN_TESTS = /(^|\/)(tests?|specs?|__tests__)\//;
const TEST_FILE = /(^|\/)((tests?|specs?|__tests__)\/.+|[^/]+[._-](test|spec)|test(-[^/]+)?)\.[cm]?[jt]sx?$/;

export function testFilesOf({ dir, files }: Package): string[] {
  return files.filter((file) => {
    const inner = path.relative(dir, file);
    return TEST_FILE.test(inner) && !NOT_A_PROJECT.test(inner);
  });
}

export function folderIn(tree: Tree, dir: string): Folder {
  return { has: (name) => tree.has(path.join(dir, name)), text: (name) => tree.text(path.join(dir, name)) };
}

export function isMember(dir: string, patterns: string[]): boolean {
  const matches = (pattern: string) => matchesGlob(dir, pattern);
  return (
    patterns.filter((pattern) => !pattern.startsWith('!')).some(matches) &&
    !patterns.some((pattern) => pattern.startsWith('!') && matches(pattern.slice(1)))
  );
}

/**
 * The tree's packages, outermost first. The repository's top is always one, if need be with an empty manifest.
 * `named` is a folder that counts even where a manifest would be taken for a fixture.
 */
export async function packagesOf(tree: Tree, named?: string): Promise<Package[]> {
  const forced = named === undefined ? [] : upwardsFrom(named);
  const dirs = tree.paths
    .filter((file) => file === 'package.json' || file.endsWith('/package.json'))
    .filter((file) => !NOT_A_PROJECT.test(file) || forced.includes(path.dirname(file)))
    .map((file) => path.dirname(file));
  const depth = (dir: string) => upwardsFrom(dir).length;
  const sorted = [...new Set(['.', ...dirs])].sort((a, b) => depth(a) - depth(b));
  const sources = await Promise.all(sorted.map((dir) => folderIn(tree, dir).text('package.json')));

  const packages = new Map<string, Package>();
  const workspaces = new Map<string, string[]>();
  for (const [index, dir] of sorted.entries()) {
    const manifest = parseManifest(sources[index]) ?? (dir === '.' ? EMPTY_MANIFEST : undefined);
    if (!manifest) continue;
    const folder = folderIn(tree, dir);
    const above = upwardsFrom(dir).slice(1);
    const top = packages.get(
      above.find((each) => isMember(path.relative(each, dir), workspaces.get(each) ?? [])) ?? '',
    );
    const fixture = IN_TESTS.test(`${dir}/`) && !ALL_LOCK_FILES.some(folder.has);
    // A manifest such as `{ "type": "module" }` only marks a folder of the package above.
    const marker = dir !== '.' && !manifest.name && Object.keys(manifest).every((key) => isUnused(manifest, key));
    if (!top && (marker || (fixture && !forced.includes(dir)))) continue;
    const pnpmWorkspace = folder.has('pnpm-workspace.yaml') ? await folder.text('pnpm-workspace.yaml') : undefined;
    workspaces.set(dir, await workspacePatterns(manifest, pnpmWorkspace));
    const manager = top?.manager ?? (await managerOf(manifest, folder));
    packages.set(dir, { dir, manifest, root: top?.root ?? dir, manager, files: [] });
  }

  const owners = new Map<string, Package | undefined>(packages);
  const ownerOf = (dir: string): Package | undefined => getOrCompute(owners, dir, () => ownerOf(path.dirname(dir)));
  for (const file of tree.paths) ownerOf(path.dirname(file))?.files.push(file);
  return [...packages.values()];
}

function isUnused(manifest: PackageJson, key: string): boolean {
  const value = manifest[key];
  return typeof value !== 'object' || value === null || Object.keys(value).length === 0;
}

export const packagesIn = perTree(packagesOf);

/** The package that a package manager finds from a folder. */
export async function packageAt(tree: Tree, dir: string): Promise<Package | undefined> {
  const packages = await packagesIn(tree);
  return upwardsFrom(dir)
    .map((folder) => packages.find((each) => each.dir === folder))
    .find(Boolean);
}
