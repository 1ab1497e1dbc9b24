import type { Fault } from '../../../model/case.ts';
import type { Runner } from '../../runner.ts';
import { fileByFileIfAsked } from './file-by-file.ts';
import source from './recorders/mocha.cjs?raw';
import { record, TEST_END } from './recording.ts';
import { mayBeLoaded } from './targets.ts';
import { installedVersion } from './versions.ts';

const NEUTRAL = [
  '--reporter=spec',
  '--no-bail',
  '--no-forbid-only',
  '--no-forbid-pending',
  '--no-dry-run',
  // Mocha 6.0 would hand `--no-watch` to Node.
  '--watch=false',
  // Workers send their events only when a file has ended.
  '--no-parallel',
  // A failed test often leaves a server open.
  '--exit',
];

/** Before version 6, Mocha refuses a flag that it lacks. Before version 4 it exits unasked. */
function neutralFlags(version = Number.POSITIVE_INFINITY): string[] {
  if (version >= 6) return NEUTRAL;
  return version >= 4 ? ['--reporter=spec', '--exit'] : ['--reporter=spec'];
}

/**
 * Mocha's files share one process, and any of them may set up the others. So a selection loads the same files as the
 * whole suite does, and the recorder takes out the tests that were not asked for.
 */
export const mocha: Runner = {
  selects: true,
  testEnd: TEST_END,
  lists: true,
  runs: mayBeLoaded,
  run: fileByFileIfAsked(async (request) => {
    const flags = neutralFlags(installedVersion(request));
    const unloadable: Fault[] = [];
    for (;;) {
      const report = await record(request, {
        recorder: { name: 'mocha.cjs', source },
        preload: false,
        seesEnd: true,
        saysNoTests: /No test files found/,
        without: unloadable.flatMap((fault) => fault.path ?? []),
        args: (recorder) => [`--require=${recorder}`, ...flags, ...request.suite.targets],
      });
      if ('problem' in report) return unloadable.length > 0 ? { cases: [], faults: unloadable } : report;
      const known = new Set(unloadable.map((fault) => fault.path));
      const fresh = report.faults.filter((fault) => fault.kind === 'load' && !known.has(fault.path));
      if (fresh.length === 0 || fresh.some((fault) => fault.path === null)) {
        return { cases: report.cases, faults: [...unloadable, ...report.faults] };
      }
      unloadable.push(...fresh);
    }
  }),
};
