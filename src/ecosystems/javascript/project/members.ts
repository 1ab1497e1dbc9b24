import { posix as path } from 'node:path';
import type { Suite } from '../../../model/suite.ts';
import { isWithin } from '../../../model/tree.ts';
import { requiredBy, wantedBy } from './manifest.ts';
import type { Project } from './project.ts';

/**
 * The packages of a workspace that the suites need, or undefined if all have to be installed. Only pnpm keeps a package
 * from using what another one declares, so only there is a part enough.
 */
export function membersFor({ manager, packages }: Project, suites: Suite[]): Project['packages'] | undefined {
  if (manager.name !== 'pnpm') return undefined;
  const dirs = suites.map(({ root, dir }) => path.relative(root, dir) || '.');
  const needed = new Set(packages.filter(({ dir }) => dirs.some((each) => isWithin(dir, each) || isWithin(each, dir))));
  for (const { manifest } of needed) {
    const names = wantedBy(manifest);
    const paths = Object.values(requiredBy(manifest));
    // A dependency under an alias or by a path has another name than its package.
    if (paths.some((range) => /^(link:|file:|workspace:(\.|.+@))/.test(range))) return undefined;
    for (const other of packages) if (names.includes(other.manifest.name ?? '')) needed.add(other);
  }
  return needed.size < packages.length ? packages.filter((each) => needed.has(each)) : undefined;
}
