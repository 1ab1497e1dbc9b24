import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, posix } from 'node:path';
import { memoize } from '../../../model/maps.ts';
import { testNames } from '../syntax/test-names.ts';
import { isBuilt } from './constraints.ts';

export interface DeclaredTest {
  name: string;
  /** Relative to the repository. */
  file: string;
}

/** Every run of a proof reads the same texts, but for the few that the change touches. */
const cachedTestNames = memoize(testNames);

/**
 * The tests of the package in a folder. One name can stand in several files, for other platforms or in the external
 * test package. So files that are built come first, in the order in which Go runs them.
 */
export function declaredTests(workspace: string, folder: string, tags: Set<string>): DeclaredTest[] {
  const dir = join(workspace, folder);
  const stat = (path: string) => statSync(path, { throwIfNoEntry: false });
  if (!stat(dir)?.isDirectory()) return [];
  return readdirSync(dir)
    .filter((name) => /^[^._].*_test\.go$/.test(name) && stat(join(dir, name))?.isFile())
    .sort()
    .map((name) => {
      const source = readFileSync(join(dir, name), 'utf8');
      const rank = isBuilt(name, source, tags) ? Number(/^package\s+\w+_test\b/m.test(source)) : 2;
      return { file: posix.join(folder, name), names: cachedTestNames(source), rank };
    })
    .sort((a, b) => a.rank - b.rank)
    .flatMap(({ file, names }) => names.map((name) => ({ name, file })));
}
