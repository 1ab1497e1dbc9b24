import { existsSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { decodeText } from '../../../model/text.ts';
import { isWithin } from '../../../model/tree.ts';

interface Module {
  folder: string;
  importPath: string;
}

/** The Go modules that a command started in one folder works on. Folders are relative to the repository. */
export interface Modules {
  /** Keeps Go from finding a `go.work` outside the workspace, which could lead to another copy of the code. */
  env: { GOWORK: string; GO111MODULE: string };
  /** True for a project from before modules. */
  isGopath: boolean;
  /** The folder of a package, or the path of a file, that is named by its import path. */
  locate(importPath: string): string | undefined;
  /** False for a folder of a nested module that is not one of these. */
  holds(folder: string): boolean;
}

const withoutComments = (text: string) => text.replace(/\/\/.*/g, '');
const unquoted = (word: string) => word.replace(/^["`]|["`]$/g, '');

/** The folders that a `go.work` uses, as it writes them. */
export function usedFolders(goWork: string): string[] {
  return [...withoutComments(goWork).matchAll(/^\s*use\s*(?:\(([^)]*)\)|(.+))/gm)]
    .flatMap(([, block, single]) => (block ?? single ?? '').match(/"[^"]*"|`[^`]*`|\S+/g) ?? [])
    .map((word) => unquoted(word).replaceAll('\\', '/'));
}

export function findModules(workspace: string, dir: string, inherited: Readonly<Record<string, string>>): Modules {
  const text = (folder: string, name: string) => decodeText(readFileSync(join(workspace, folder, name)));
  const nearest = (folder: string, name: string): string | undefined => {
    if (existsSync(join(workspace, folder, name))) return folder;
    return folder === '.' ? undefined : nearest(posix.dirname(folder), name);
  };
  const own = nearest(dir, 'go.mod');
  const work = inherited.GOWORK === 'off' ? undefined : nearest(dir, 'go.work');
  const used = work ? usedFolders(text(work, 'go.work')).map((use) => posix.join(work, use, '.')) : [];
  const inWork = work !== undefined && (own === undefined || work === dir || used.includes(own));
  const modules = (inWork ? used : own ? [own] : [])
    .filter((folder) => existsSync(join(workspace, folder, 'go.mod')))
    .map((folder): Module => {
      const name = /^\s*module[\s(]+(\S+)/m.exec(withoutComments(text(folder, 'go.mod')))?.[1];
      return { folder, importPath: unquoted(name ?? '') };
    });
  const isGopath = modules.length === 0;
  // Outside a module, Go names a package by its absolute path.
  if (isGopath)
    modules.push({ folder: '.', importPath: posix.join('_', workspace.replaceAll('\\', '/').replace(':', '_')) });
  modules.sort((a, b) => b.importPath.length - a.importPath.length);

  return {
    isGopath,
    env: { GOWORK: inWork ? join(workspace, work, 'go.work') : 'off', GO111MODULE: isGopath ? 'off' : 'on' },
    locate(importPath) {
      const module = modules.find((candidate) => isWithin(importPath, candidate.importPath));
      return module && posix.join(module.folder, importPath.slice(module.importPath.length), '.');
    },
    holds(folder) {
      const home = nearest(folder, 'go.mod');
      return isGopath || modules.some((module) => module.folder === home);
    },
  };
}
