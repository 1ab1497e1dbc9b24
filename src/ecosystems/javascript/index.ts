import type { Tree } from '../../model/tree.ts';
import type { Ecosystem } from '../ecosystem.ts';
import { conventions } from './conventions.ts';
import { failures } from './failures.ts';
import { npmrc, packageJson, packageLock } from './manifests.ts';
import { runners } from './runners/index.ts';
import { javascriptSyntax } from './syntax/index.ts';

function hasJavaScript(tree: Tree): boolean {
  return tree.paths.some((file) => /(^|\/)package\.json$|\.[cm]?[jt]s$/.test(file));
}

export const javascript: Ecosystem = {
  name: 'javascript',
  runners,
  conventions,
  failures,
  syntax: javascriptSyntax,
  manifests: [packageJson, packageLock, npmrc],
  suggestions: [[/(^|\/)package\.json$/, ['runner: node  # or vitest, jest, mocha, ava, tap, tape, jasmine, uvu']]],
  async detect(tree) {
    if (!hasJavaScript(tree)) return [];
    return (await import('./project/detect.ts')).detect(tree);
  },
  async fitSuites(suites, tests, tree) {
    const typed = tests.filter(({ path }) => /\.[cm]?tsx?$/.test(path));
    return typed.length > 0 ? (await import('./project/type-suites.ts')).withTypeSuites(suites, typed, tree) : suites;
  },
  unknownRunner: async (tree) =>
    hasJavaScript(tree) ? (await import('./project/unknown-runner.ts')).unknownRunner(tree) : undefined,
  complete: async (declared, tree) => (await import('./project/complete.ts')).complete(declared, tree),
  relations: async () => (await import('./relations.ts')).javascriptRelations,
  toolchain: async () => (await import('./toolchain.ts')).toolchain,
  imports: async () => (await import('./imports.ts')).javascriptImports,
  commands: async () => ({
    ...(await import('./project/commands.ts')).javascriptCommands,
    testUses: async (tree) => (hasJavaScript(tree) ? (await import('./project/test-uses.ts')).testUses(tree) : []),
  }),
  packageBuiltBy: async (command, dir) => (await import('./project/builds.ts')).packageBuiltBy(command, dir),
  install: async (request) => (await import('./project/install.ts')).install(request),
};
