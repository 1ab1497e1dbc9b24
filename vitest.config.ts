import { defineConfig } from 'vitest/config';

const shared = {
  // Without this, an imported stylesheet is empty.
  css: true,
  // Most tests wait for a child process, so no core is kept free for Vitest itself.
  maxWorkers: '100%',
  // These only end a test that hangs.
  testTimeout: 300_000,
  hookTimeout: 300_000,
};

const inProcess = {
  ...shared,
  setupFiles: ['__tests__/support/no-processes.ts'],
  // Loading the source takes longer than most of these tests, so the files of one worker share their modules.
  isolate: false,
  restoreMocks: true,
  unstubEnvs: true,
};

const bundled = {
  ...shared,
  globalSetup: ['__tests__/support/bundle-once.ts'],
  setupFiles: ['__tests__/support/no-colour.ts'],
};

const UNIT = '__tests__/**/*.unit.test.ts';
const SLOW = '__tests__/**/*.slow.test.ts';
const REAL = '__tests__/**/*.real.test.ts';

export default defineConfig({
  test: {
    projects: [
      { test: { ...inProcess, name: 'unit', include: [UNIT] } },
      { test: { ...bundled, name: 'quick', include: ['__tests__/**/*.test.ts'], exclude: [UNIT, SLOW, REAL] } },
      { test: { ...bundled, name: 'real', include: [SLOW, REAL] } },
    ],
  },
});
