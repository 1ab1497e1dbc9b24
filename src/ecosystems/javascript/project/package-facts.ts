import { posix as path } from 'node:path';
import type { Tree } from '../../../model/tree.ts';
import { importedNames, importsNodeTest, tapModuleIn } from '../specifiers.ts';
import type { Package } from './packages.ts';

const FOLLOWED_IMPORTS = 10;

/** What only the package's files can tell. */
export interface PackageFacts {
  package: Package;
  /** The module with which a file that Node is given declares its tests: `node:test`, `tap` or `tape`. */
  testModuleOf(file: string): Promise<string | undefined>;
  /** Whether `tsc` with this project file writes JavaScript. */
  emits(tsconfig: string): Promise<boolean>;
}

export function factsOf(tree: Tree, owner: Package): PackageFacts {
  const resolve = (name: string) =>
    ['', '.js', '.ts', '/index.js'].map((ending) => name.replace(/\/$/, '') + ending).find((file) => tree.has(file));

  /** An entry file often only imports the files that hold the tests. */
  async function testModuleOf(name: string, followed = FOLLOWED_IMPORTS): Promise<string | undefined> {
    const file = resolve(name);
    const source = file && (await tree.text(file));
    if (!file || !source) return undefined;
    // A script that calls `run()` is a runner, and does nothing when it is run as a test.
    if (importsNodeTest(source)) return /\brun\b[^;]*?['"]node:test['"]/.test(source) ? undefined : 'node:test';
    const imported = tapModuleIn(source);
    if (imported) return imported;
    const own = importedNames(source).filter((each) => /^\.\.?\/./.test(each));
    const found = await Promise.all(
      own.slice(0, followed).map((each) => testModuleOf(path.join(path.dirname(file), each), 0)),
    );
    // tap would put the tests of every file down to the index.
    return found.find((each) => each && each !== 'tap');
  }

  async function emits(tsconfig: string, depth = 5): Promise<boolean> {
    const source = ((await tree.text(tsconfig)) ?? '').replace(/^\s*(\/\/.*|\/\*.*\*\/\s*)$/gm, '');
    const settings = [...source.matchAll(/"(?:noEmit|emitDeclarationOnly)"\s*:\s*(true|false)/g)];
    if (settings.length > 0) return settings.every(([, value]) => value === 'false');
    const parent = /"extends"\s*:\s*"(\.[^"]*?)(?:\.json)?"/.exec(source)?.[1];
    return !parent || depth === 0 || emits(path.join(path.dirname(tsconfig), `${parent}.json`), depth - 1);
  }

  return { package: owner, testModuleOf, emits };
}
