import { nearestFile, type Toolchain } from '../toolchain.ts';

const SETUP_GO = { uses: 'actions/setup-go@924ae3a1cded613372ab5595356fb5720e22ba16', release: 'v6.5.0' };

export const toolchain: Toolchain = {
  testCommand: /(^|[ /])(go test|gotestsum|ginkgo)( |$)/,
  setupAction: /\/setup-go(-\w+)?@/,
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
    const file = nearestFile(tree, suite, ['go.mod']);
    return file ? [{ ...SETUP_GO, with: { 'go-version-file': file } }] : [];
  },
};
