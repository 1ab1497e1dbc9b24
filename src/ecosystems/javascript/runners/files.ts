import fs from 'node:fs';
import path from 'node:path';
import picomatch from 'picomatch';
import type { Selection } from '../../../model/case.ts';
import { memoize } from '../../../model/maps.ts';
import type { Suite } from '../../../model/suite.ts';
import { isWithin } from '../../../model/tree.ts';

const SCRIPT = /\.[cm]?[jt]sx?$/;
const TYPESCRIPT = /\.([cm]?)tsx?$/;
const OUTPUT_FOLDERS = ['dist', 'build', 'out', 'lib', '.build', '.test-build', 'dist-test', 'test-dist', 'compiled'];
const LOOKS_LIKE_OUTPUT = /^[._]?(tests?[-_.])?(dist|build|out|lib|compiled|tmp|temp|cjs|esm)(?![a-z])/;

/** The path from the suite's folder, if it is a script that lies there. */
export function scriptIn(suite: Suite, file: string): string | undefined {
  if (!isWithin(file, suite.dir) || !SCRIPT.test(file) || /(^|\/)node_modules\/|\.d\.[cm]?ts$/.test(file)) return;
  return path.posix.relative(suite.dir, file);
}

export function selectedFiles(selection: Selection): string[] | undefined {
  return selection.scope === 'all' ? undefined : [...new Set(selection.tests.map(({ file }) => file))];
}

export function isGlob(target: string): boolean {
  return picomatch.scan(target).isGlob;
}

const matcherOf = memoize((glob) => picomatch(path.posix.normalize(glob)));

export function matchesGlob(file: string, glob: string): boolean {
  return matcherOf(glob)(file);
}

/** A target as a path that `isWithin` understands. */
export function folderOf(target: string): string {
  return path.posix.normalize(target).replace(/\/$/, '');
}

/** The files in `folder` and at most `depth` levels down, as paths from `top`. */
export function filesIn(top: string, folder: string, depth = Number.POSITIVE_INFINITY): string[] {
  if (!fs.statSync(path.join(top, folder), { throwIfNoEntry: false })?.isDirectory()) return [];
  return fs.readdirSync(path.join(top, folder), { withFileTypes: true }).flatMap((entry) => {
    const name = path.posix.join(folder, entry.name);
    if (!entry.isDirectory()) return [name];
    return depth > 0 && !['node_modules', '.git'].includes(entry.name) ? filesIn(top, name, depth - 1) : [];
  });
}

/** The files under `top` that a pattern matches, sorted as a shell would. */
export function expandGlob(top: string, pattern: string): string[] {
  const { base, glob } = picomatch.scan(path.posix.normalize(pattern));
  const depth = glob.includes('**') ? undefined : glob.split('/').length - 1;
  return filesIn(top, base || '.', depth)
    .filter((file) => matchesGlob(file, pattern))
    .sort();
}

/** The suite's targets as its script's shell would hand them over: a pattern that matches no file stays as it is. */
export function expandedTargets(top: string, suite: Suite): string[] {
  return suite.targets.flatMap((target) => {
    const files = isGlob(target) ? expandGlob(top, target) : [];
    return files.length > 0 ? files : [target];
  });
}

/** The usual folders, and those like `dist-node` or `build/cjs` that the suite's targets lead through. */
function outputFolders({ targets }: Suite): string[] {
  const named = targets.map(folderOf).flatMap((target) => {
    const parts = LOOKS_LIKE_OUTPUT.test(target) ? target.split('/') : [];
    const end = parts.findIndex((part) => isGlob(part) || SCRIPT.test(part) || /^(src|_*(test|spec)s?_*)$/.test(part));
    return parts.slice(0, end < 0 ? undefined : end).map((_, at) => parts.slice(0, at + 1).join('/'));
  });
  return [...new Set([...OUTPUT_FOLDERS, ...named])];
}

/** Where a compiler conventionally puts a TypeScript test. Both paths are from the suite's folder. */
export function outputsOf(source: string, suite: Suite): string[] {
  if (!TYPESCRIPT.test(source) || !compiles(suite)) return [];
  const output = source.replace(TYPESCRIPT, '.$1js');
  const names = [...new Set([output, output.replace(/^src\//, '')])];
  return [output, ...outputFolders(suite).flatMap((folder) => names.map((name) => `${folder}/${name}`))];
}

/** The TypeScript test that `output` was compiled from, since that is the file which a change edits. */
export function sourceOf(top: string, output: string, suite: Suite): string | undefined {
  if (!compiles(suite)) return undefined;
  const holders = outputFolders(suite).filter((folder) => output.startsWith(`${folder}/`));
  const inner = holders.map((folder) => output.slice(folder.length + 1));
  return [output, ...inner.flatMap((name) => [name, `src/${name}`])]
    .flatMap((name) => [name.replace(/\.([cm]?)js$/, '.$1ts'), name.replace(/\.js$/, '.tsx')])
    .find((source) => outputsOf(source, suite).includes(output) && fs.existsSync(path.join(top, source)));
}

function compiles(suite: Suite): boolean {
  return suite.build.length > 0 || suite.command[0] === 'borp';
}
