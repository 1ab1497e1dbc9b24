import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

export const ROOT = path.resolve(fileURLToPath(import.meta.url), '../..');

const BANNER = [
  // `wasred init` copies the bundle into projects, whose own checks would otherwise read it.
  '/* eslint-disable */',
  '// @ts-nocheck',
  // ESLint warns of a directive that silences nothing, so every file breaks this one rule.
  '/* eslint max-lines: [2, 1] */',
  // Dependencies that are still CommonJS need `require` for Node's own modules.
  "import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);",
];

const rawImports = {
  name: 'raw-imports',
  setup(plugin) {
    plugin.onResolve({ filter: /\?raw$/ }, (found) => ({
      path: path.resolve(found.resolveDir, found.path.replace(/\?raw$/, '')),
      suffix: '?raw',
    }));
    plugin.onLoad({ filter: /[\\/]((src|skills)[\\/]|(action\.yml|LICENSE)$)/ }, (file) =>
      file.suffix === '?raw' ? { contents: fs.readFileSync(file.path), loader: 'text' } : undefined,
    );
  },
};

/**
 * The source finds a WebAssembly file with `import.meta.resolve`, which esbuild does not follow. A `require` around the
 * name makes esbuild copy the file into the bundle and give its new path.
 */
const wasmFiles = {
  name: 'wasm-files',
  setup(plugin) {
    plugin.onLoad({ filter: /[\\/]src[\\/].*\.ts$/ }, (file) => {
      const source = fs.readFileSync(file.path, 'utf8');
      const contents = source.replace(/(?<=import\.meta\.resolve\()'[^']+\.wasm'/g, 'require($&)');
      return contents === source ? undefined : { contents, loader: 'ts' };
    });
  },
};

/** What every command starts with. */
const START = ['src/commands/verify.ts'];

/** What every proof with runs loads before its first command. */
const RUNS = [
  ...['command-files', 'users', 'merged', 'patches'].map((name) => `src/change/${name}.ts`),
  ...['inline-tests', 'same-code', 'test-edits', 'suspect-lines'].map((name) => `src/syntax/${name}.ts`),
  ...['workspaces', 'observe'].map((name) => `src/observe/${name}.ts`),
  ...['go/project', 'javascript/project', 'junit', 'python/project'].map((dir) => `src/ecosystems/${dir}/commands.ts`),
];

/** The late modules that a change to prose may load, and that therefore go without `RUNS`. */
const FOR_PROSE =
  /^src\/(commands\/(verify|run)|ecosystems\/index|(evidence|forge|git|policy|report)\/.*|change\/patches)\.ts$/;

/**
 * esbuild makes a chunk for each set of `import()` calls that share code, and Node pays for each file that it loads. If
 * every such call also leads to the code that is loaded anyway, that code becomes a few chunks instead of a hundred.
 */
const sharedStart = {
  name: 'shared-start',
  setup(plugin) {
    plugin.onResolve({ filter: /^\..*\.ts$/ }, ({ kind, path: name, resolveDir }) =>
      kind === 'dynamic-import'
        ? { path: path.relative(ROOT, path.resolve(resolveDir, name)).replaceAll(path.sep, '/'), namespace: 'late' }
        : undefined,
    );
    plugin.onLoad({ filter: /./, namespace: 'late' }, (file) => {
      const imports = [...START, ...(FOR_PROSE.test(file.path) ? [] : RUNS)].map((name) => `import './${name}';`);
      return { contents: `${imports.join('')} export * from './${file.path}';`, resolveDir: ROOT };
    });
  },
};

/** In a split bundle, `import()` of a CommonJS package gives only `default`. Tests of the source cannot see that. */
function refuseLateCommonJs({ inputs }) {
  for (const [file, { imports }] of Object.entries(inputs).filter(([name]) => name.startsWith('src/'))) {
    const late = imports.find(({ kind, path: name }) => kind === 'dynamic-import' && inputs[name]?.format === 'cjs');
    if (late) throw new Error(`${file} loads ${late.original} with import(). Import it in a module that loads late.`);
  }
}

/** Bundles the command line and the action. Each `import()` becomes a chunk that loads only when it is needed. */
export async function bundlePrograms(outdir) {
  const { metafile } = await build({
    absWorkingDir: ROOT,
    entryPoints: ['src/cli.ts', 'src/action.ts'].filter((entry) => fs.existsSync(path.join(ROOT, entry))),
    outdir,
    bundle: true,
    splitting: true,
    // With its module's name, a chunk in a project's copy of the action could be taken for a test file.
    chunkNames: 'chunks/chunk-[hash]',
    format: 'esm',
    platform: 'node',
    target: 'node20.19',
    minify: true,
    legalComments: 'none',
    metafile: true,
    logLevel: 'error',
    plugins: [rawImports, wasmFiles, sharedStart],
    loader: { '.wasm': 'file' },
    assetNames: 'wasm/[name]',
    banner: { js: BANNER.join('\n') },
  });
  refuseLateCommonJs(metafile);
  fs.writeFileSync(path.join(outdir, 'package.json'), '{ "type": "module" }\n');
  return metafile;
}
