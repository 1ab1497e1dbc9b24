import type { RunnerEntry } from '../../ecosystem.ts';
import type { JavaScriptRunner } from '../project/flags.ts';

export const runners: Record<JavaScriptRunner | 'types', RunnerEntry> = {
  vitest: { readsReports: false, isolatesFiles: true, load: async () => (await import('./vitest.ts')).vitest },
  jest: { readsReports: false, isolatesFiles: true, load: async () => (await import('./jest.ts')).jest },
  mocha: { readsReports: false, load: async () => (await import('./mocha.ts')).mocha },
  ava: { readsReports: false, isolatesFiles: true, load: async () => (await import('./ava.ts')).ava },
  tap: { readsReports: false, isolatesFiles: true, load: async () => (await import('./tap.ts')).tap },
  tape: { readsReports: false, load: async () => (await import('./tape.ts')).tape },
  jasmine: { readsReports: false, load: async () => (await import('./jasmine.ts')).jasmine },
  uvu: { readsReports: false, load: async () => (await import('./uvu.ts')).uvu },
  node: { readsReports: false, isolatesFiles: true, load: async () => (await import('./node.ts')).node },
  types: { readsReports: false, isolatesFiles: true, load: async () => (await import('./types.ts')).types },
};
