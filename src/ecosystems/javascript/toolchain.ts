import { posix as path } from 'node:path';
import { parseJson } from '../../model/text.ts';
import { at, stringsOf } from '../manifest-values.ts';
import { type Toolchain, type ToolStep, versionFile } from '../toolchain.ts';
import { managerOf } from './project/manager.ts';
import { EMPTY_MANIFEST, parseManifest } from './project/manifest.ts';
import { folderIn } from './project/packages.ts';

const SETUP_NODE = { uses: 'actions/setup-node@820762786026740c76f36085b0efc47a31fe5020', release: 'v7.0.0' };
const SETUP_PNPM = { uses: 'pnpm/action-setup@26f6d4f2c533a43e6b5da0b4a5dd983f98f7b49a', release: 'v6.0.4' };

/** Today's release turns on a cache by itself, which fails without a lock file. */
function setUpNode(inputs: Record<string, string>): ToolStep {
  return { ...SETUP_NODE, with: { ...inputs, 'package-manager-cache': 'false' } };
}

export const toolchain: Toolchain = {
  testCommand:
    /(^|[ /])(jest|vitest|_?mocha|ava|tape?|jasmine|uvu|borp|(node|tsx)( \S+)* --test|(p?npm|yarn|bun|turbo|nx|lerna)( \S+)* test(:(unit|ci|pr|lib|cov\w*))?)( |$)/,
  setupAction: /^pnpm\/|\/setup-(node|bun|pnpm)@|^volta-cli\//,
  languageAction: /\/setup-(node|bun)@|^volta-cli\//,
  releaseKey: /^node(js)?([-_]version)?$/i,
  packageInstall: /^(p?npm|yarn( global)?|bun)( -\S+)* (install|add|i) /,
  downloads: /\/\.npm\b|\b(p?npm|yarn)\b.*\b(cache|store)\b|\.cache\/yarn\b/i,
  retired: [
    {
      address: 'actions/setup-node',
      upTo: 3,
      successor: ({ version, 'always-auth': _, ...inputs }) =>
        setUpNode({ ...inputs, ...(version && { 'node-version': version }) }),
    },
  ],
  async steps(tree, suite) {
    const steps: ToolStep[] = [];
    const folder = folderIn(tree, suite.root);
    const manifest = parseManifest(await folder.text('package.json')) ?? EMPTY_MANIFEST;
    const { name, source } = await managerOf(manifest, folder);
    if (name === 'pnpm') {
      // The action refuses a version beside the one that the manifest names.
      const inputs: Record<string, string> = manifest.packageManager
        ? { package_json_file: path.join(suite.root, 'package.json') }
        : { version: source.replace('pnpm@', '') };
      steps.push({ ...SETUP_PNPM, with: inputs });
    }
    const file = await versionFile(tree, suite, ['.nvmrc', '.node-version'], /^node(js)?\s/m);
    if (file) steps.push(setUpNode({ 'node-version-file': file }));
    return steps;
  },
  async install(tree, suite, release) {
    const manifest = parseJson(await folderIn(tree, suite.root).text('package.json'));
    const [range] = ['volta', 'engines'].flatMap((key) => stringsOf(at(manifest, key, 'node')));
    // A range that is open at the top would give a release that the project has never met.
    const bounded = range !== undefined && /<|^[^>*]*\d[^>*]*$/.test(range) ? range : undefined;
    return [setUpNode({ 'node-version': release ?? bounded ?? 'lts/*' })];
  },
};
