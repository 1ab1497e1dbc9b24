import { posix } from 'node:path';
import { importReaderOf, importsOf } from '../../ecosystems/imports.ts';
import type { GitTree } from '../../git/tree.ts';
import { memoize } from '../../model/maps.ts';

/** Follows the imports of one tree backwards. */
export class Importers {
  readonly #tree: GitTree;
  readonly #importsOf = memoize(async (file) => (await importsOf(file, this.#tree)).map((one) => one.file));

  constructor(tree: GitTree) {
    this.#tree = tree;
  }

  /** For each file, the source files that import it. A file that is no source is used by those that name it. */
  async of(files: string[]): Promise<Map<string, string[]>> {
    const tree = this.#tree;
    const importers = new Map(files.map((file): [string, string[]] => [file, []]));
    const words: string[] = [];
    const data: string[] = [];
    for (const file of files) {
      const reader = await importReaderOf(file);
      if (!reader) data.push(file);
      words.push(...(reader ? await reader.namesOf(file, tree) : [posix.basename(file)]));
    }
    const named = async (user: string) => {
      const text = data.length > 0 && (await importReaderOf(user)) ? await tree.text(user) : undefined;
      return data.filter((file) => text?.includes(posix.basename(file)));
    };
    const users = await tree.mentioning(words);
    const used = await Promise.all(
      users.map(async (user) => [...(await this.#importsOf(user)), ...(await named(user))]),
    );
    for (const [at, user] of users.entries()) for (const file of new Set(used[at])) importers.get(file)?.push(user);
    return importers;
  }
}
