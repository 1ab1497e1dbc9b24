import { nearestFile, type Toolchain, versionFile } from '../toolchain.ts';

const SETUP_GO = { uses: 'actions/setup-go@924ae3a1cded613372ab5595356fb5720e22ba16', release: 'v6.5.0' };
const SETUP_ACTION = /\/setup-go(-\w+)?@/;

export const toolchain: Toolchain = {
  testCommand: /(^|[ /])(go test|gotestsum|ginkgo)( |$)/,
  setupAction: SETUP_ACTION,
  languageAction: SETUP_ACTION,
  releaseKey: /^go(lang)?([-_]version)?$/i,
  packageInstall: /^go (install|get) /,
  downloads: /\/pkg\/mod\b|\bGOMODCACHE\b/i,
  retired: [
    {
      address: 'actions/setup-go',
      upTo: 4,
      successor: ({ version, stable: _, ...inputs }, major) => ({
        ...SETUP_GO,
        with: { ...(version && { 'go-version': version }), ...(major < 4 && { cache: 'false' }), ...inputs },
      }),
    },
  ],
  async steps(tree, suite) {
    const module = nearestFile(tree, suite, ['go.mod']);
    // The line `go` names the oldest release that the module allows, which its tests may have left behind.
    const namesToolchain = module !== undefined && /^toolchain go\d/m.test((await tree.text(module)) ?? '');
    const file = (await versionFile(tree, suite, ['.go-version'], /^golang\s/m)) ?? (namesToolchain && module);
    return file ? [{ ...SETUP_GO, with: { 'go-version-file': file } }] : [];
  },
  install: async (_tree, _suite, release = 'stable') => [{ ...SETUP_GO, with: { 'go-version': release } }],
};
