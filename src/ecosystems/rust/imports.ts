import { posix as path } from 'node:path';
import { type Tree, upwardsFrom } from '../../model/tree.ts';
import { type ImportReader, perTree } from '../import-reader.ts';

const MODULE = /(?:#\[path\s*=\s*"([^"]+)"\]\s*(?:#\[[^\]]*\]\s*)*(?:pub(?:\([^)]*\))?\s+)?)?\bmod\s+(?:r#)?(\w+)\s*;/g;
const INCLUDE = /\binclude(?:_str|_bytes)?!\s*\(\s*"([^"]+)"/g;
/** A page that is included in this way is documentation, and no part of the program. */
const DOCUMENTATION = /\b(doc\s*=|doc_comment!\s*[({])\s*include_str!/;
const PATH = /\b(?<!::)(\w+)((?:::\w+)+|(?=::))/g;

/** The folder of each crate's sources, by the name that other crates use for it. */
const cratesOf = perTree(async (tree) => {
  const crates = tree.paths
    .filter((file) => path.basename(file) === 'Cargo.toml')
    .map(async (file) => {
      const name = /^name\s*=\s*["']([\w-]+)/m.exec((await tree.text(file)) ?? '')?.[1] ?? '';
      return [name.replaceAll('-', '_'), path.join(file, '../src')] as const;
    });
  return new Map(await Promise.all(crates));
});

function moduleFile(dir: string, name: string, tree: Tree): string | undefined {
  return [`${name}.rs`, `${name}/mod.rs`].map((each) => path.join(dir, each)).find((each) => tree.has(each));
}

function sourcesOf(file: string, tree: Tree): string | undefined {
  const crate = upwardsFrom(path.dirname(file)).find((dir) => tree.has(path.join(dir, 'Cargo.toml')));
  return crate && path.join(crate, 'src');
}

export const rustImports: ImportReader = {
  ownLocation: /\bCARGO_MANIFEST_DIR\b/,
  documentation: DOCUMENTATION,

  async importsIn(text, file, tree) {
    const dir = path.dirname(file);
    const crates = await cratesOf(tree);
    const declared = [...text.matchAll(MODULE)].map(({ 1: given, 2: name = '', index }) => ({
      // The modules of a crate's root and of a `mod.rs` lie beside it. Those of any other file lie in its folder.
      file: given ? path.join(dir, given) : (moduleFile(file.slice(0, -3), name, tree) ?? moduleFile(dir, name, tree)),
      at: index,
    }));
    const included = [...text.matchAll(INCLUDE)]
      .filter(({ 0: call, index }) => !DOCUMENTATION.test(text.slice(Math.max(0, index - 40), index) + call))
      .map(({ 1: name = '', index }) => ({ file: path.join(dir, name), at: index }));
    const named = [...text.matchAll(PATH)].flatMap(({ 1: first = '', 2: rest = '', index }) => {
      const sources = first === 'crate' ? sourcesOf(file, tree) : crates.get(first);
      if (!sources) return [];
      const parts = rest.split('::').slice(1);
      const modules = parts.map((part, depth) => moduleFile(path.join(sources, ...parts.slice(0, depth)), part, tree));
      return [`${sources}/lib.rs`, ...modules].map((each) => ({ file: each, at: index }));
    });
    return [...declared, ...included, ...named].flatMap(({ file, at }) => (file && tree.has(file) ? { file, at } : []));
  },

  async namesOf(file, tree) {
    if (path.basename(file) !== 'lib.rs') return [path.basename(file.replace(/\/mod\.rs$/, ''), '.rs')];
    const names = [...(await cratesOf(tree))].filter(([, sources]) => sources === path.dirname(file));
    return ['crate::', ...names.map(([name]) => `${name}::`)];
  },

  isEntryPoint: async (file) => /(^|\/)src\/(main|bin\/[^/]+(\/main)?)\.rs$/.test(file),
};
