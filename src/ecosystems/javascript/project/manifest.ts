import { parseJson } from '../../../model/text.ts';
import { at, isTable, stringOf, stringsOf, type Table, tableOf } from '../../manifest-values.ts';

type Strings = Record<string, string>;

/** A `package.json`. Its other keys are kept as they were written. */
export interface PackageJson extends Table {
  name: string | undefined;
  main: string | undefined;
  packageManager: string | undefined;
  scripts: Strings;
  dependencies: Strings;
  devDependencies: Strings;
  optionalDependencies: Strings;
  peerDependencies: Strings;
  workspaces: string[];
}

function stringsIn(table: unknown): Strings {
  const entries = Object.entries(tableOf(table));
  return Object.fromEntries(entries.filter((entry): entry is [string, string] => typeof entry[1] === 'string'));
}

function manifestOf(written: Table): PackageJson {
  return {
    ...written,
    name: stringOf(written.name),
    main: stringOf(written.main),
    packageManager: stringOf(written.packageManager),
    scripts: stringsIn(written.scripts),
    dependencies: stringsIn(written.dependencies),
    devDependencies: stringsIn(written.devDependencies),
    optionalDependencies: stringsIn(written.optionalDependencies),
    peerDependencies: stringsIn(written.peerDependencies),
    workspaces: stringsOf(at(written.workspaces, 'packages') ?? written.workspaces),
  };
}

export const EMPTY_MANIFEST = manifestOf({});

export function parseManifest(source: string | undefined): PackageJson | undefined {
  const written = parseJson(source);
  return isTable(written) ? manifestOf(written) : undefined;
}

/** What an install must provide, by name. */
export function requiredBy(manifest: PackageJson): Record<string, string> {
  return { ...manifest.dependencies, ...manifest.devDependencies };
}

/** The names of its dependencies of every kind. */
export function wantedBy(manifest: PackageJson): string[] {
  return Object.keys({ ...requiredBy(manifest), ...manifest.optionalDependencies, ...manifest.peerDependencies });
}

export function needsInstall(manifest: PackageJson): boolean {
  return wantedBy(manifest).length > 0;
}

/** The folders of a workspace's packages, from its manifest or from `pnpm-workspace.yaml`. `!` takes some out. */
export async function workspacePatterns(manifest: PackageJson, pnpmWorkspace: string | undefined): Promise<string[]> {
  const listed =
    pnpmWorkspace === undefined
      ? manifest.workspaces
      : (await import('./pnpm-workspace.ts')).pnpmPackages(pnpmWorkspace);
  return listed
    .map((pattern) => pattern.replace(/^(!?)\.\//, '$1').replace(/\/$/, ''))
    .filter((pattern) => /[^!]/.test(pattern));
}

/** The files that `main`, `bin` or `exports` names, without declarations of types. */
export function entryPathsOf(value: unknown, key = ''): string[] {
  if (key === 'types' || key === './package.json') return [];
  if (typeof value === 'string') return [value];
  return value && typeof value === 'object'
    ? Object.entries(value).flatMap(([name, each]) => entryPathsOf(each, name))
    : [];
}
