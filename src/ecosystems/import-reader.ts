import { getOrCompute, groupBy } from '../model/maps.ts';
import type { Tree } from '../model/tree.ts';

export interface Import {
  /** The imported file. */
  file: string;
  /** The offset in the importer's text at which the import starts. */
  at: number;
  /** Set when the file only comes along with its package, so the importer may use nothing in it. */
  withPackage?: true;
}

/** How the source files of one language find each other. */
export interface ImportReader {
  /**
   * The files of the tree that the text of `file` imports or embeds. It loads no parser, so that many files can be read,
   * and may therefore list an import that stands in a comment.
   */
  importsIn(text: string, file: string, tree: Tree): Promise<Import[]>;
  /** Words to search for. Every file that imports `file` holds one of them. */
  namesOf(file: string, tree: Tree): Promise<string[]>;
  /** Whether the project offers the file to its users, so that it is product although nothing imports it. */
  isEntryPoint(file: string, tree: Tree): Promise<boolean>;
  /** Matches a line of code that asks where its own file or package lies. */
  ownLocation: RegExp | null;
  /** Matches a line that takes a page into the generated documentation. */
  documentation: RegExp | null;
}

/** Works something out once for each tree. */
export function perTree<T>(compute: (tree: Tree) => T): (tree: Tree) => T {
  const known = new WeakMap<Tree, T>();
  return (tree) => getOrCompute(known, tree, compute);
}

/** The tree's files that match the pattern, by a key such as their folder. */
export function indexOfFiles(pattern: RegExp, keyOf: (file: string) => string): (tree: Tree) => Map<string, string[]> {
  return perTree((tree) =>
    groupBy(
      tree.paths.filter((file) => pattern.test(file)),
      keyOf,
    ),
  );
}
