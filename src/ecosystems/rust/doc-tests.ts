import { posix } from 'node:path';
import { parse } from 'smol-toml';
import { isWithin, type Tree, upwardsFrom } from '../../model/tree.ts';
import { tableAt } from '../manifest-values.ts';

/** Cargo runs the doc tests of a library, unless its manifest turns them off. */
export async function runsDocTests(path: string, tree: Tree): Promise<boolean> {
  const crate = upwardsFrom(posix.dirname(path)).find((folder) => tree.has(posix.join(folder, 'Cargo.toml')));
  if (crate === undefined) return false;
  try {
    const lib = tableAt(parse((await tree.text(posix.join(crate, 'Cargo.toml'))) ?? ''), ['lib']);
    const root = posix.join(crate, typeof lib.path === 'string' ? lib.path : 'src/lib.rs');
    const isProgram = /^src\/(main\.rs$|bin\/)/.test(posix.relative(crate, path));
    return lib.doctest !== false && tree.has(root) && isWithin(path, posix.dirname(root)) && !isProgram;
  } catch {
    return false;
  }
}
