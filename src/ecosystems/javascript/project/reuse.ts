import fs from 'node:fs';
import path from 'node:path';
import satisfies from 'semver/functions/satisfies.js';
import validRange from 'semver/ranges/valid.js';
import { parseJson } from '../../../model/text.ts';
import { upwardsFrom } from '../../../model/tree.ts';
import { at, isTable, stringOf, stringsOf } from '../../manifest-values.ts';
import { filesIn } from '../globs.ts';
import { type PackageJson, parseManifest, requiredBy } from './manifest.ts';
import { type Project, readProject, readText } from './project.ts';

export const PATCH_FOLDERS = ['patches', '.yarn/patches'];
export const INSTALL_KEYS = [
  'dependencies',
  'devDependencies',
  'optionalDependencies',
  'peerDependencies',
  'overrides',
  'resolutions',
  'pnpm',
];

/** The `node_modules` folders of the project's packages that exist under `top`, relative to it. */
export function moduleFolders({ packages }: Project, top: string): string[] {
  return packages
    .map(({ dir }) => path.posix.join(dir, 'node_modules'))
    .filter((folder) => fs.existsSync(path.join(top, folder)));
}

/** Where Node would find the dependency, relative to `top`. */
function placeOf(top: string, dir: string, name: string): string | undefined {
  return upwardsFrom(dir)
    .map((folder) => path.posix.join(folder, 'node_modules', name))
    .find((place) => fs.existsSync(path.join(top, place, 'package.json')));
}

function declared({ packages }: Project, rangesOf: (manifest: PackageJson) => Record<string, string>) {
  return packages.flatMap(({ dir, manifest }) =>
    Object.entries(rangesOf(manifest)).map(([name, range]) => ({ dir, name, range })),
  );
}

/** Whether every declared dependency is installed under `top`, at the version that the project pins, if it does. */
export function hasDependencies(project: Project, top: string): boolean {
  const lock = parseJson(readText(path.join(project.top, 'package-lock.json')));
  return declared(project, requiredBy).every(({ dir, name, range }) => {
    const place = placeOf(top, dir, name);
    if (place === undefined) return false;
    if (project.packages.some(({ manifest }) => manifest.name === name)) return true;
    const version = parseManifest(readText(path.join(top, place, 'package.json')))?.version;
    const locked = stringOf(at(lock, 'packages', place, 'version'));
    if (locked) return version === locked;
    return !validRange(range) || satisfies(String(version), range, { includePrerelease: true });
  });
}

/** A packed dependency that has the same bytes in both places installs the same in both. */
function isSameArchive(one: string, other: string, dir: string, range: string): boolean {
  if (!/\.(tgz|tar\.gz|tar)$/.test(range)) return false;
  try {
    const bytesIn = (top: string) => fs.readFileSync(path.resolve(top, dir, range.replace(/^file:/, '')));
    return bytesIn(one).equals(bytesIn(other));
  } catch {
    return false;
  }
}

function copiesDependency(project: Project, top: string): boolean {
  const wanted = declared(project, (manifest) => ({ ...requiredBy(manifest), ...manifest.optionalDependencies }));
  return wanted.some(({ dir, name, range }) => {
    const local = /^(file:|portal:|link:|workspace:|\.\.?\/)/.test(range);
    const place = local ? placeOf(top, dir, name) : undefined;
    if (place === undefined || isSameArchive(project.top, top, dir, range)) return false;
    const inside = path.relative(fs.realpathSync(top), fs.realpathSync(path.join(top, place)));
    return inside.split(path.sep).includes('node_modules');
  });
}

/** An override can land at any depth, so one that names a local path is taken to have been copied. */
function copiesOverride(project: Project, top: string): boolean {
  const rangesIn = (value: unknown): string[] =>
    isTable(value) ? Object.values(value).flatMap(rangesIn) : stringsOf(value);
  return project.packages.some(({ dir, manifest }) =>
    [manifest.overrides, manifest.resolutions, at(manifest.pnpm, 'overrides')]
      .flatMap(rangesIn)
      .some((range) => /^(file:|\.\.?\/)/.test(range) && !isSameArchive(project.top, top, dir, range)),
  );
}

/** pnpm names each folder that it copied in, whichever of its settings asked for it. */
function pnpmCopiedFolder(top: string): boolean {
  const store = path.join(top, 'node_modules', '.pnpm');
  const names = fs.statSync(store, { throwIfNoEntry: false })?.isDirectory() ? fs.readdirSync(store) : [];
  return names.some((name) => /(^|@)file\+(?!.*\.(tgz|tar))/.test(name));
}

/** Whether the install under `top` holds a copy of the repository's own files, which the other side must not see. */
function holdsOwnCode(project: Project, top: string): boolean {
  return copiesDependency(project, top) || copiesOverride(project, top) || pnpmCopiedFolder(top);
}

function samePatches(one: string, other: string): boolean {
  const patchesOf = (top: string) =>
    JSON.stringify(
      PATCH_FOLDERS.flatMap((folder) => filesIn(top, folder).sort()).map((file) => [
        file,
        readText(path.join(top, file)),
      ]),
    );
  return patchesOf(one) === patchesOf(other);
}

/** Whether the install under `top`, made for the same dependencies, is right for this side too. */
export function canShare(project: Project, top: string): boolean {
  return !holdsOwnCode(project, top) && samePatches(project.top, top);
}

/** Whether the checkout has an install that is complete, and was made for the same manifests and lock file. */
export async function checkoutServes(project: Project, top: string): Promise<boolean> {
  if (moduleFolders(project, top).length === 0) return false;
  const wishes = ({ packages }: Project) =>
    JSON.stringify(packages.map(({ dir, manifest }) => [dir, INSTALL_KEYS.map((key) => manifest[key])]));
  const { lockFile } = project.manager;
  const lockIn = (folder: string) => lockFile && readText(path.join(folder, lockFile))?.replaceAll('\r\n', '\n');
  const installedLock = readText(path.join(top, 'node_modules/.pnpm/lock.yaml'));
  const packagesIn = (lock = '') => lock.slice(lock.indexOf('\npackages:'));
  return (
    wishes(await readProject(top)) === wishes(project) &&
    lockIn(top) === lockIn(project.top) &&
    (!lockFile || installedLock === undefined || packagesIn(installedLock) === packagesIn(lockIn(top))) &&
    hasDependencies(project, top) &&
    canShare(project, top)
  );
}
