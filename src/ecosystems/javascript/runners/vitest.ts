import path from 'node:path';
import type { Runner } from '../../runner.ts';
import { fitsCommandLine } from '../../runners/process.ts';
import { matchesGlob } from '../globs.ts';
import { expandedTargets, folderOf, scriptIn, selectedFiles } from './files.ts';
import source from './recorders/vitest.mjs?raw';
import { record, suiteFolder, TEST_END } from './recording.ts';

export const vitest: Runner = {
  selects: true,
  testEnd: TEST_END,
  lists: true,
  // Which files hold tests is up to a configuration that is code. Vitest passes over the others.
  runs(file, suite) {
    const name = scriptIn(suite, file);
    if (name === undefined) return false;
    const filters = suite.targets.map(folderOf);
    const passes = (filter: string) =>
      filter === '.' || name.toLowerCase().includes(filter.toLowerCase()) || matchesGlob(name, filter);
    return filters.length === 0 || filters.some(passes);
  },
  async run(request) {
    const files = selectedFiles(request.selection)?.map((file) =>
      path.join(request.workspace, file).replaceAll(path.sep, '/'),
    );
    if (files?.length === 0) return { cases: [], faults: [] };
    return record(request, {
      recorder: { name: 'vitest.mjs', source },
      preload: false,
      seesEnd: true,
      saysNoTests: /No test files found/,
      args: (recorder) => [
        '--watch=false',
        // Vitest 1.0 reads `--coverage.enabled=false` as text, which turns coverage on.
        '--no-coverage',
        '--reporter=default',
        `--reporter=${recorder}`,
        ...(files && fitsCommandLine(files) ? files : expandedTargets(suiteFolder(request), request.suite)),
      ],
    });
  },
};
