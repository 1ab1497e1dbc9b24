import path from 'node:path';
import { at, listOf, stringsOf, type Table, tableOf } from '../../manifest-values.ts';
import { type Declared, mapValues, packageFolders } from './package.ts';
import { poetryRequirements, rangesOf } from './poetry.ts';
import { canonical, extrasOf, nameOf } from './requirement.ts';

const first = (value: unknown) => stringsOf(value)[0];
const included = (value: unknown) => stringsOf(at(value, 'file')).map((file) => `-r ${file}`);

function dependencyGroup(groups: Table, name: string, seen = new Set<string>()): string[] {
  if (seen.has(name)) return [];
  seen.add(name);
  return listOf(groups[name]).flatMap((item) =>
    typeof item === 'string' ? item : dependencyGroup(groups, first(at(item, 'include-group')) ?? '', seen),
  );
}

/** The groups that uv and Poetry can be asked for by name. */
export function namedGroups(document: Table): Record<string, string[]> {
  const standard = tableOf(document['dependency-groups']);
  const poetry = at(document, 'tool', 'poetry');
  const groups = {
    ...mapValues(tableOf(at(poetry, 'group')), (group) => poetryRequirements(at(group, 'dependencies'))),
    ...mapValues(standard, (_, name) => dependencyGroup(standard, name)),
  };
  const older = [
    ...poetryRequirements(at(poetry, 'dev-dependencies')),
    ...stringsOf(at(document, 'tool', 'uv', 'dev-dependencies')),
  ];
  return older.length > 0 ? { ...groups, dev: [...(groups.dev ?? []), ...older] } : groups;
}

function hatchGroups(tool: unknown, name: string | undefined): Record<string, string[]> {
  const environments = Object.entries(tableOf(at(tool, 'hatch', 'envs'))).map(([key, environment]) => [
    key === 'default' ? 'dev' : key.replace(/^hatch-/, ''),
    [
      ...stringsOf(at(environment, 'dependencies')),
      ...stringsOf(at(environment, 'extra-dependencies')),
      ...stringsOf(at(environment, 'features')).map((extra) => `${name}[${extra}]`),
    ],
  ]);
  return Object.fromEntries(environments);
}

function sourcesOf(tool: unknown): string[] {
  const hatch = [at(tool, 'hatch', 'build'), at(tool, 'hatch', 'build', 'targets', 'wheel')];
  return [
    ...stringsOf(at(tool, 'setuptools', 'packages', 'find', 'where')),
    ...listOf(at(tool, 'poetry', 'packages')).flatMap((entry) => stringsOf(at(entry, 'from'))),
    ...hatch.flatMap((table) => stringsOf(at(table, 'packages')).map((folder) => path.posix.dirname(folder))),
    ...hatch.flatMap((table) => stringsOf(at(table, 'sources'))),
    ...stringsOf(at(tool, 'maturin', 'python-source')),
    ...stringsOf(at(tool, 'pdm', 'build', 'package-dir')),
    ...stringsOf(at(tool, 'uv', 'build-backend', 'module-root')),
  ];
}

function needsBackend(document: Table): boolean {
  const makers = [
    ['setuptools', 'ext-modules'],
    ['setuptools-rust'],
    ['setuptools_scm', 'write_to'],
    ['setuptools_scm', 'version_file'],
    ['hatch', 'build', 'hooks'],
    ['pdm', 'version', 'write_to'],
    ['poetry', 'build'],
  ];
  return (
    /maturin|mesonpy|scikit_build/.test(first(at(document, 'build-system', 'build-backend')) ?? '') ||
    makers.some((keys) => at(document.tool, ...keys) !== undefined)
  );
}

function entryPointsOf({ project, tool }: Table): Declared['entryPoints'] {
  const groups = {
    ...tableOf(at(tool, 'poetry', 'plugins')),
    ...tableOf(at(project, 'entry-points')),
    console_scripts: at(project, 'scripts') ?? at(tool, 'poetry', 'scripts'),
  };
  return mapValues(groups, (group) =>
    Object.entries(tableOf(group)).flatMap(([name, target]) => stringsOf(target).map((to) => `${name} = ${to}`)),
  );
}

export function readPyproject(document: Table): Declared {
  const { project, tool } = document;
  const poetry = at(tool, 'poetry');
  const dynamic = at(tool, 'setuptools', 'dynamic');
  const name = first(at(project, 'name') ?? at(poetry, 'name'));
  const folders = packageFolders(mapValues(tableOf(at(tool, 'setuptools', 'package-dir')), (to) => first(to) ?? '.'));
  const paths = Object.entries(tableOf(at(tool, 'uv', 'sources'))).flatMap(([key, source]) =>
    stringsOf(at(source, 'path')).map((folder) => [canonical(key), folder] as const),
  );
  const located = (requirements: string[]) =>
    requirements.map((requirement) => {
      const folder = paths.find(([key]) => key === nameOf(requirement))?.[1];
      const extras = extrasOf(requirement).join(',');
      return folder ? `./${folder}${extras && `[${extras}]`}` : requirement;
    });
  return {
    name,
    version: first(at(project, 'version') ?? at(poetry, 'version')),
    python: first(at(project, 'requires-python')) ?? rangesOf(first(at(poetry, 'dependencies', 'python'))).join(','),
    dependencies: located([
      ...stringsOf(at(project, 'dependencies')),
      ...included(at(dynamic, 'dependencies')),
      ...poetryRequirements(at(poetry, 'dependencies')),
    ]),
    extras: {
      ...mapValues(tableOf(at(poetry, 'extras')), (names) =>
        poetryRequirements(at(poetry, 'dependencies'), stringsOf(names)),
      ),
      ...mapValues(tableOf(at(dynamic, 'optional-dependencies')), included),
      ...mapValues(tableOf(at(project, 'optional-dependencies')), (list) => located(stringsOf(list))),
    },
    groups: {
      ...hatchGroups(tool, name),
      ...mapValues(tableOf(at(tool, 'pdm', 'dev-dependencies')), stringsOf),
      ...mapValues(namedGroups(document), located),
    },
    sources: [...folders.sources, ...sourcesOf(tool)],
    renamed: folders.renamed,
    entryPoints: entryPointsOf(document),
    build: needsBackend(document) ? 'backend' : undefined,
    buildRequires: stringsOf(at(document, 'build-system', 'requires')),
  };
}
