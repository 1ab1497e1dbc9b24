import { UsageError } from '../../model/errors.ts';
import type { Ecosystem } from '../ecosystem.ts';
import { suiteName } from '../projects/folders.ts';
import { conventions } from './conventions.ts';
import { failures } from './failures.ts';
import { pom } from './manifests.ts';
import { TOOLS, toolOf } from './project/tools.ts';
import { suggestions } from './suggestions.ts';

/** Any command that writes JUnit XML, and the tools whose command is known. */
export const junit: Ecosystem = {
  name: 'junit',
  runners: {
    junit: { readsReports: true, load: async () => (await import('./runner/runner.ts')).junit },
  },
  conventions,
  failures,
  syntax: null,
  manifests: [pom],
  suggestions,
  async detect(tree) {
    if (!TOOLS.some(({ manifest }) => tree.paths.some((file) => manifest.test(file)))) return [];
    return (await import('./project/detect.ts')).detect(tree);
  },
  sourcesOf: (suite) => toolOf(suite)?.sources,
  probeSite: async (...where) => (await import('./probe-site.ts')).probeSite(...where),
  withoutComments: async (...file) => (await import('./comments.ts')).withoutComments(...file),
  relations: async () => (await import('./relations.ts')).junitRelations,
  toolchain: async () => (await import('./toolchain.ts')).toolchain,
  imports: async () => (await import('./imports.ts')).junitImports,
  commands: async () => (await import('./commands.ts')).junitCommands,

  async complete({ name, dir, setup, build, command, report }) {
    if (!command || !report?.length)
      throw new UsageError('A suite with `runner: junit` needs a `command` and a `report`.');
    return {
      name: name ?? suiteName('junit', dir),
      runner: 'junit',
      dir,
      root: dir,
      source: 'the policy',
      declared: true,
      setup: setup ? { command: setup, declared: true } : null,
      build: build ? [build] : [],
      ...(await import('./project/command.ts')).splitCommand(command),
      env: {},
      report,
    };
  },

  install: async (request) => (await import('./project/install.ts')).install(request),
};
