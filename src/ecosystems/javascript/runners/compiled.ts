import fs from 'node:fs';
import path from 'node:path';
import type { Suite } from '../../../model/suite.ts';
import { isGlob } from '../globs.ts';
import { folderOf, SCRIPT } from './files.ts';

const TYPESCRIPT = /\.([cm]?)tsx?$/;
export const OUTPUT_FOLDERS = [
  'dist',
  'build',
  'out',
  'lib',
  '.build',
  '.test-build',
  'dist-test',
  'test-dist',
  'compiled',
];
const LOOKS_LIKE_OUTPUT = /^[._]?(tests?[-_.])?(dist|build|out|lib|compiled|tmp|temp|cjs|esm)(?![a-z])/;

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

/** The names under which a runner may meet a test file: its own, then those of its compiled output. */
export function withOutputs(source: string, suite: Suite): string[] {
  return [source, ...outputsOf(source, suite)];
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
