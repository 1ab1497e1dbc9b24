import type { Runner } from '../../runner.ts';
import source from './recorders/tap.cjs?raw';
import tapeSource from './recorders/tape.cjs?raw';
import treeSource from './recorders/test-tree.cjs?raw';
import { record, TEST_END } from './recording.ts';
import { isAmongTargets } from './targets.ts';
import { installedVersion, tooOld } from './versions.ts';

/** tap refuses a flag that it lacks, and version 18 renamed those for coverage. */
function neutralFlags(version = Number.POSITIVE_INFINITY): string[] {
  const coverage = version >= 18 ? ['--disable-coverage', '--allow-empty-coverage'] : ['--no-coverage'];
  return ['--reporter=tap', '--no-bail', ...coverage];
}

export const tap: Runner = {
  selects: true,
  testEnd: TEST_END,
  lists: true,
  runs: isAmongTargets,
  async run(request) {
    const report = await record(request, {
      recorder: { name: 'tap.cjs', source },
      modules: { 'tape.cjs': tapeSource, 'test-tree.cjs': treeSource },
      preload: true,
      seesEnd: false,
      killsSlowFiles: true,
      saysNoTests: /No (valid )?test files found|^not ok 1 - no tests specified/m,
      args: () => [...neutralFlags(installedVersion(request)), ...request.suite.targets],
    });
    // An older tap runs its tests unseen.
    return ('cases' in report && report.cases.length === 0 && tooOld(request)) || report;
  },
};
