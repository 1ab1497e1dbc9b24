import { posix as path } from 'node:path';
import { type Toolchain, type ToolStep, versionFile } from '../toolchain.ts';
import { managerOf } from './project/manager.ts';
import { EMPTY_MANIFEST, parseManifest } from './project/manifest.ts';
import { folderIn } from './project/packages.ts';

const SETUP_NODE = { uses: 'actions/setup-node@820762786026740c76f36085b0efc47a31fe5020', release: 'v7.0.0' };
const SETUP_PNPM = { uses: 'pnpm/action-setup@26f6d4f2c533a43e6b5da0b4a5dd983f98f7b49a', release: 'v6.0.4' };

export const toolchain: Toolchain = {
  testCommand:
    /(^|[ /])(jest|vitest|_?mocha|ava|tape?|borp|(node|tsx)( \S+)* --test|(p?npm|yarn|bun|turbo|nx|lerna)( \S+)* test(:(unit|ci|pr|lib|cov\w*))?)( |$)/,
  setupAction: /^pnpm\/|\/setup-(node|bun|pnpm)@|^volta-cli\//,
  downloads: /\/\.npm\b|\b(p?npm|yarn)\b.*\b(cache|store)\b|\.cache\/yarn\b/i,
  retired: [
    {
      address: 'actions/setup-node',
      upTo: 3,
      // Today's release turns on a cache by itself, which fails without a lock file.
      successor: ({ version, 'always-auth': _, ...inputs }) => ({
        ...SETUP_NODE,
        with: { ...inputs, ...(version && { 'node-version': version }), 'package-manager-cache': 'false' },
      }),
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
    if (file) steps.push({ ...SETUP_NODE, with: { 'node-version-file': file } });
    return steps;
  },
};
