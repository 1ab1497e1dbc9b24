import type { Change } from '../model/change.ts';
import { hasRole } from '../model/roles.ts';
import { compareManifest } from './manifests.ts';

/** A patch decides an install too, but it holds code. */
const PATCH = /\.(patch|diff)$/;

/** Whether the change touches manifests and lock files, and otherwise only prose. */
export async function changesOnlyDependencies({ paths }: Pick<Change, 'paths'>): Promise<boolean> {
  const notProse = paths.filter(({ role }) => role !== 'inert');
  for (const changed of notProse) {
    if (hasRole(changed, 'test') || PATCH.test(changed.path)) return false;
    if (!(await compareManifest(changed.path, async () => [undefined, undefined]))) return false;
  }
  return notProse.length > 0;
}
