import path from 'node:path';
import type { Tree } from '../../../model/tree.ts';
import { at, listOf, stringsOf, tableOf } from '../../manifest-values.ts';
import { readToml } from './documents.ts';
import { readPackage } from './manifests.ts';
import { namedGroups } from './pyproject.ts';
import { canonical } from './requirement.ts';
import { testSources } from './test-sources.ts';

const { join } = path.posix;

export interface LockedInstall {
  manager: 'uv' | 'poetry';
  file: string;
  /** Installs the dependencies alone, so that one environment can serve both sides. */
  command: string[];
}

export async function lockedInstall(tree: Tree, root: string): Promise<LockedInstall | undefined> {
  const manager = (['uv', 'poetry'] as const).find((name) => tree.has(join(root, `${name}.lock`)));
  if (!manager) return undefined;
  const document = readToml(await tree.text(join(root, 'pyproject.toml'))) ?? {};
  const { extras, groups } = await testSources(tree, await readPackage(tree, root));
  const named = groups.filter((group) => group in namedGroups(document));
  const members = at(document, 'tool', 'uv', 'workspace') ? ['--all-packages'] : [];
  const command =
    manager === 'uv'
      ? ['uv', 'sync', '--frozen', '--no-install-workspace', ...members, ...named.map((name) => `--group=${name}`)]
      : ['poetry', 'install', '--no-interaction', '--no-root', `--only=${['main', ...named].join(',')}`];
  command.push(...extras.map((extra) => (manager === 'uv' ? `--extra=${extra}` : `--extras=${extra}`)));
  return { manager, file: join(root, `${manager}.lock`), command };
}

/**
 * The lock's versions as constraints, so that pip can stand in for the lock's own tool. Undefined when a package comes
 * from another index or from git: pip would fetch whatever has that name on PyPI.
 */
export function pinsOf(lock: string | undefined): string[] | undefined {
  const versions = new Map<string, string[]>();
  for (const entry of listOf(readToml(lock)?.package)) {
    const source = tableOf(at(entry, 'source'));
    const kinds = [...stringsOf(source.type), ...Object.keys(source)];
    if (kinds.some((kind) => /^(editable|virtual|directory|path|file)$/.test(kind))) continue;
    if (kinds.length > 0 && source.registry !== 'https://pypi.org/simple') return undefined;
    const name = canonical(stringsOf(at(entry, 'name'))[0] ?? '');
    versions.set(name, [...(versions.get(name) ?? []), ...stringsOf(at(entry, 'version'))]);
  }
  // A package that is locked twice has a version for each platform, and pip has to choose.
  return [...versions].filter(([, list]) => list.length === 1).map(([name, [version]]) => `${name}==${version}`);
}
