import { posix } from 'node:path';
import type { TestRef } from '../../../model/case.ts';
import { getOrCompute, groupBy, memoize } from '../../../model/maps.ts';
import { crateFolder, type Files } from './files.ts';
import { contentsOf, type ModuleContents, type ModuleDeclaration } from './module-contents.ts';

/** A module of a target, or the part of one that a file holds. */
export interface Module extends TestRef {
  /** From the target's root, as libtest names it. */
  path: string[];
  /** What must be on for it to be compiled. */
  features: string[];
  contents: ModuleContents;
  /** Where its `mod` declarations look for files. */
  folder: string;
}

/** Includes and `#[path]` can form a cycle, which the compiler refuses later. */
const DEEPEST = 32;
const plain = (name: string) => name.replace(/^r#/, '');

/** Every run of a proof reads the same texts, but for the few that the change touches. */
const cachedContents = memoize(contentsOf);

/** Maps between the names that libtest prints and the files that declare them. */
export class Sources {
  readonly #files: Files;
  readonly #trees = new Map<string, Module[]>();

  constructor(files: Files) {
    this.#files = files;
  }

  /** Every module of the target whose root is `root`. */
  modules(root: string): Module[] {
    const walk = (module: Module, trail: string[]): Module[] => [
      module,
      ...this.#children(module)
        .filter((child) => trail.length < DEEPEST && (child.titles.length > 0 || !trail.includes(child.file)))
        .flatMap((child) => walk(child, [...trail, child.file])),
    ];
    return getOrCompute(this.#trees, root, () => walk(this.#inFile(root, [], [], posix.dirname(root)), [root]));
  }

  /** A test that a macro made goes to the deepest module that can be found, with the rest of its name as titles. */
  finder(root: string): (name: string) => TestRef {
    const byPath = groupBy(this.modules(root), (module) => module.path.map(plain).join('::'));
    return (name) => {
      const parts = name.split('::');
      for (let depth = parts.length - 1; depth >= 0; depth -= 1) {
        const candidates = byPath.get(parts.slice(0, depth).map(plain).join('::')) ?? [];
        const home = candidates.find(({ contents }) => contents.functions.has(parts[depth] ?? '')) ?? candidates[0];
        if (home) return { file: home.file, titles: [...home.titles, ...parts.slice(depth)] };
      }
      return { file: root, titles: parts };
    };
  }

  #inFile(file: string, path: string[], features: string[], folder: string): Module {
    const contents = cachedContents(this.#files.text(file) ?? '');
    return { file, titles: [], path, features: [...features, ...contents.features], contents, folder };
  }

  #children(parent: Module): Module[] {
    const { modules, includes, moduleFolders } = parent.contents;
    const included = includes
      .map((path) => posix.join(posix.dirname(parent.file), path))
      .filter((file) => this.#files.has(file))
      .map((file) => this.#inFile(file, parent.path, parent.features, posix.dirname(file)));
    const declared = modules
      .toSorted((a, b) => Number(a.foreign) - Number(b.foreign))
      .flatMap((declaration) => this.#declared(parent, declaration));
    const gathered = moduleFolders
      .map((path) => posix.join(crateFolder(posix.dirname(parent.file), this.#files), path))
      .flatMap((folder) =>
        this.#files
          .list(folder)
          .filter((name) => name.endsWith('.rs'))
          .map((name) => {
            const path = [...parent.path, name.slice(0, -3).replaceAll('-', '_').replace(/^\d/, '_$&')];
            return this.#inFile(posix.join(folder, name), path, parent.features, folder);
          }),
      );
    return [...declared, ...included, ...gathered];
  }

  #declared(parent: Module, { name, paths, features: own, body }: ModuleDeclaration): Module[] {
    const path = [...parent.path, name];
    const features = [...parent.features, ...own];
    const pathBase = parent.titles.length > 0 ? parent.folder : posix.dirname(parent.file);
    const usual = posix.join(parent.folder, plain(name));
    if (body) {
      const folder = paths[0] === undefined ? usual : posix.join(pathBase, paths[0]);
      const titles = [...parent.titles, name];
      return [{ file: parent.file, titles, path, features: [...features, ...body.features], contents: body, folder }];
    }
    const named = paths.map((file) => posix.join(pathBase, file)).filter((file) => this.#files.has(file));
    if (named.length > 0) return named.map((file) => this.#inFile(file, path, features, posix.dirname(file)));
    return [`${usual}.rs`, `${usual}/mod.rs`]
      .filter((file) => this.#files.has(file))
      .map((file) => this.#inFile(file, path, features, usual));
  }
}
