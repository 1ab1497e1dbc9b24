import path from 'node:path';
import type { Runner } from '../../runner.ts';
import { fitsCommandLine } from '../../runners/process.ts';
import { withOutputs } from './compiled.ts';
import { selectedFiles } from './files.ts';
import source from './recorders/ava.cjs?raw';
import { record, TEST_END } from './recording.ts';
import { isAmongTargets } from './targets.ts';

/** AVA runs a file that is named even if its settings leave that file out. A pattern only narrows what they take. */
function patternFor(file: string): string {
  return file.replace(/[^\w./ -]/g, '?').replace(/\w$/, '[$&]');
}

export const ava: Runner = {
  selects: true,
  testEnd: TEST_END,
  lists: true,
  runs: isAmongTargets,
  async run(request) {
    const { suite } = request;
    const patterns = selectedFiles(request.selection)
      ?.map((file) => path.posix.relative(suite.dir, file))
      .flatMap((file) => withOutputs(file, suite))
      .map((file) => `./${patternFor(file)}`);
    if (patterns?.length === 0) return { cases: [], faults: [] };
    const exclusions = suite.targets.filter((target) => target.startsWith('!'));
    return record(request, {
      recorder: { name: 'ava.cjs', source },
      preload: true,
      seesEnd: false,
      saysTimedOut: /Timed out while running tests|no new results were received/,
      saysNoTests: /find any files to test|Based on your configuration, \d+ test files? (was|were) found/,
      args: () => [
        '--no-fail-fast',
        ...(patterns && fitsCommandLine(patterns) ? [...patterns, ...exclusions] : suite.targets),
      ],
    });
  },
};
