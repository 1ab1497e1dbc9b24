import path from 'node:path';
import type { Suite } from '../../../model/suite.ts';
import { isWithin } from '../../../model/tree.ts';
import { wordsOf } from '../../../shell/parse.ts';
import type { Runner } from '../../runner.ts';
import comparisons from '../reports/comparisons.py?raw';
import { steadyVariables, writePackage } from '../reports/package.ts';
import { streamsIn, whyTooLarge } from '../reports/streams.ts';
import failures from './failures.py?raw';
import plugin from './plugin.py?raw';

/** Settings decide which modules hold tests, and any may hold doctests. Text files are doctests or a plugin's. */
const COLLECTABLE = /\.(py|txt|rst|md)$|(^|\/)test[^/]*\.ya?ml$/;
const NEVER_COLLECTED = /(^|\/)(conftest|setup)\.py$/;

function ignoredFolders({ command, dir }: Suite): string[] {
  return wordsOf(command)
    .flatMap((word) => /^--ignore=(.+?)\/?$/.exec(word)?.[1] ?? [])
    .map((name) => path.posix.join(dir, name));
}

export const pytest: Runner = {
  selects: true,
  testEnd: /"event": ?"ended"/,
  lists: true,

  runs: (file, suite) =>
    COLLECTABLE.test(file) &&
    !NEVER_COLLECTED.test(file) &&
    isWithin(file, suite.dir) &&
    !ignoredFolders(suite).some((folder) => isWithin(file, folder)),

  async run(request) {
    const { suite, env, scratch, timed, submoduleLinks } = request;
    const folder = writePackage(request, { __init__: plugin, comparisons, failures }, { timed, submoduleLinks });
    // Rewriting assertions takes much of a listing's time, and serves only the messages of tests that run.
    const plain = request.listOnly ? ['--assert=plain'] : [];
    const [finished, { readRun }] = await Promise.all([
      request.start({
        command: suite.command,
        // A selection starts from the same targets as the whole suite, so that it has the same settings and conftests.
        args: ['-p', path.basename(folder), '--color=no', ...plain, ...suite.targets],
        dir: suite.dir,
        env: {
          PYTHONPATH: [env.PYTHONPATH, scratch].filter(Boolean).join(path.delimiter),
          // The caller's own options could drop tests.
          PYTEST_ADDOPTS: '',
          ...steadyVariables(request),
        },
        reports: () => streamsIn(folder),
      }),
      import('./report.ts'),
    ]);
    const streams = streamsIn(folder);
    const problem = whyTooLarge(streams);
    if (problem) return { problem };
    return readRun(streams, finished, request.workspace);
  },
};
