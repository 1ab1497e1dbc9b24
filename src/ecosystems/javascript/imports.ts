import { posix as path } from 'node:path';
import { type Tree, upwardsFrom } from '../../model/tree.ts';
import { type ImportReader, perTree } from '../import-reader.ts';
import { entryPathsOf } from './project/manifest.ts';
import { packageAt, packagesIn } from './project/packages.ts';
import { specifiersIn } from './specifiers.ts';

export const SOURCE = /\.[cm]?[jt]sx?$/;
const EXTENSIONS = ['.js', '.cjs', '.mjs', '.ts', '.cts', '.mts', '.tsx', '.jsx'];
export const ENDINGS = ['', ...EXTENSIONS, '.json', ...EXTENSIONS.map((extension) => `/index${extension}`)];
/** Bundlers and `tsconfig.json` commonly give the source folder such a name. */
const ALIAS = /^([@~#]\/|[@~#$])/;

export function resolveIn(tree: Tree, dir: string, name: string): string | undefined {
  // TypeScript's files are imported by the names of their output.
  const stems = [name, name.replace(/\.[cm]?jsx?$/, '')].map((stem) => path.join(dir, stem));
  return stems.flatMap((stem) => ENDINGS.map((ending) => path.normalize(stem + ending))).find((file) => tree.has(file));
}

const packagesByName = perTree(
  async (tree) => new Map((await packagesIn(tree)).map((one) => [one.manifest.name, one])),
);

/** A path without the folder and the extension in which a source and its output differ. */
function stemOf(name: string): string {
  return path
    .normalize(name)
    .replace(/^(src|dist|lib|build|out)\//, '')
    .replace(SOURCE, '');
}

function resolveInSources(tree: Tree, dirs: string[], name: string): string | undefined {
  const roots = dirs.flatMap((dir) => [dir, path.join(dir, 'src'), path.join(dir, 'lib')]);
  return roots.map((root) => resolveIn(tree, root, name)).find(Boolean);
}

async function resolve(name: string, file: string, tree: Tree): Promise<string | undefined> {
  if (name.startsWith('.')) return resolveIn(tree, path.dirname(file), name);
  const [, packageName, subpath] = /^((?:@[^/]+\/)?[^/]+)(?:\/(.+))?$/.exec(name) ?? [];
  const owner = packageName && (await packagesByName(tree)).get(packageName);
  if (owner)
    return resolveInSources(tree, [owner.dir], stemOf(subpath ?? entryPathsOf(owner.manifest.main)[0] ?? 'index'));
  if (!name.includes('/') && !ALIAS.test(name)) return undefined;
  return resolveInSources(tree, upwardsFrom(path.dirname(file)), name.replace(ALIAS, ''));
}

export const javascriptImports: ImportReader = {
  ownLocation: /\b(__dirname|__filename|import\.meta)\b/,
  documentation: null,

  async importsIn(text, file, tree) {
    const found = specifiersIn(text).map(async ({ name, at }) => {
      const imported = await resolve(name.replace(/\?.*/, ''), file, tree);
      return imported ? [{ file: imported, at }] : [];
    });
    return (await Promise.all(found)).flat();
  },

  async namesOf(file, tree) {
    const { name, dir } = path.parse(file);
    const owner = await packageAt(tree, dir || '.');
    const asPackage = owner?.manifest.name && (await this.isEntryPoint(file, tree)) ? [owner.manifest.name] : [];
    const asFolder = name === 'index' ? [path.basename(dir), ...[`'`, '"'].flatMap((q) => [`.${q}`, `./${q}`])] : [];
    return [name, ...asFolder, ...asPackage].filter(Boolean);
  },

  /** These are the entry points that the manifest declares, and the sources that they are compiled from. */
  async isEntryPoint(file, tree) {
    const owner = await packageAt(tree, path.dirname(file));
    if (!owner) return false;
    const { main = 'index.js', bin, module, exports } = owner.manifest;
    const entries = [main, bin, module, exports].flatMap((each) => entryPathsOf(each));
    return entries.some((entry) => stemOf(entry) === stemOf(path.relative(owner.dir, file)));
  },
};
