import { posix as path } from 'node:path';
import picomatch from 'picomatch';
import { isWithin, type Tree, upwardsFrom } from '../../model/tree.ts';
import { type Import, type ImportReader, indexOfFiles, perTree } from '../import-reader.ts';

const IMPORTS = /^import\s*(?:\([^)]*\)|.*)/gm;
const EMBED = /^\/\/go:embed (.+)/gm;

const packageFiles = indexOfFiles(/(?<!_test)\.go$/, path.dirname);

/** The tree's modules, the longest path first. */
const modulesOf = perTree(async (tree) => {
  const modules = tree.paths
    .filter((file) => path.basename(file) === 'go.mod')
    .map(async (file) => {
      const name = /^module\s+"?([^\s"]+)/m.exec((await tree.text(file)) ?? '')?.[1];
      return name ? [{ name, dir: path.dirname(file) }] : [];
    });
  return (await Promise.all(modules)).flat().sort((one, other) => other.name.length - one.name.length);
});

function packageIn(dir: string, at: number, tree: Tree): Import[] {
  return (packageFiles(tree).get(dir) ?? []).map((file) => ({ file, at, withPackage: true }));
}

function embedded(text: string, dir: string, tree: Tree): Import[] {
  return [...text.matchAll(EMBED)].flatMap(({ 1: list = '', index }) => {
    const patterns = (list.match(/[^\s"`]+/g) ?? []).map((each) => path.join(dir, each.replace(/^all:/, '')));
    const matches = picomatch(patterns.flatMap((pattern) => [pattern, `${pattern}/**`]));
    // The directive is a comment, so its variable gives the place.
    const at = text.indexOf('\n', index) + text.slice(text.indexOf('\n', index)).search(/^[ \t]*\w/m);
    return tree.paths.filter((file) => isWithin(file, dir) && matches(file)).map((file) => ({ file, at }));
  });
}

export const goImports: ImportReader = {
  ownLocation: null,
  documentation: null,

  async importsIn(text, file, tree) {
    const modules = await modulesOf(tree);
    const imported = [...text.matchAll(IMPORTS)].flatMap(({ 0: block, index }) =>
      [...block.matchAll(/"([^"\s]+)"/g)].flatMap(({ 1: name = '', index: offset }) => {
        const module = modules.find((each) => isWithin(name, each.name));
        return module
          ? packageIn(path.join(module.dir, `.${name.slice(module.name.length)}`), index + offset, tree)
          : [];
      }),
    );
    const dir = path.dirname(file);
    return [...packageIn(dir, text.search(/^package\b/m), tree), ...imported, ...embedded(text, dir, tree)];
  },

  async namesOf(file, tree) {
    if (file.endsWith('_test.go')) return [];
    const dir = path.dirname(file);
    const modules = await modulesOf(tree);
    const [module] = upwardsFrom(dir).flatMap((folder) => modules.filter((each) => each.dir === folder));
    const clause = /^package \w+/m.exec((await tree.text(file)) ?? '') ?? [];
    return [...clause, ...(module ? [`${path.join(module.name, path.relative(module.dir, dir))}"`] : [])];
  },

  /** By Go's custom, a module's own programs are in `cmd`. */
  isEntryPoint: async (file) => /(^|\/)cmd\/[^/]+\/main\.go$/.test(file),
};
