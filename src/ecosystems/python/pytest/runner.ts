import fs from 'node:fs';
import path from 'node:path';
import type { Invocation } from '../../../model/process.ts';
import type { Suite } from '../../../model/suite.ts';
import { isWithin } from '../../../model/tree.ts';
import { wordsOf } from '../../../shell/parse.ts';
import type { Runner, RunPlace } from '../../runner.ts';
import { withConstants } from '../constants.ts';
import comparisons from '../reports/comparisons.py?raw';
import { packageIn, steadyVariables, writePackage } from '../reports/package.ts';
import { streamsIn, whyTooLarge } from '../reports/streams.ts';
import failures from './failures.py?raw';
import plugin from './plugin.py?raw';
import standby from './standby.py?raw';

/** Settings decide which modules hold tests, and any may hold doctests. Text files are doctests or a plugin's. */
const COLLECTABLE = /\.(py|txt|rst|md)$|(^|\/)test[^/]*\.ya?ml$/;
const NEVER_COLLECTED = /(^|\/)(conftest|setup)\.py$/;

function ignoredFolders({ command, dir }: Suite): string[] {
  return wordsOf(command)
    .flatMap((word) => /^--ignore=(.+?)\/?$/.exec(word)?.[1] ?? [])
    .map((name) => path.posix.join(dir, name));
}

/** Any other command may start some other Python first, or more than one. */
function canStandBy({ command }: Suite): boolean {
  return process.platform !== 'win32' && Array.isArray(command) && command.slice(0, 3).join(' ') === 'python -m pytest';
}

/** Gives the variable that makes Python run the file as it starts. A run that does not wait goes the same way. */
function writeStandby({ workspace, scratch }: RunPlace): Record<string, string> {
  const file = `${packageIn(scratch)}-standby.py`;
  const names = { WORKSPACE: workspace, REQUEST: path.join(packageIn(scratch), 'request.json') };
  // A standby may be reading it.
  if (!fs.existsSync(file)) fs.writeFileSync(file, withConstants(standby, names));
  return { WASRED_STARTUP: file };
}

function invocationFor(place: RunPlace, listOnly = false): Invocation {
  const { suite, env, scratch } = place;
  // Rewriting assertions takes much of a listing's time, and serves only the messages of tests that run.
  const plain = listOnly ? ['--assert=plain'] : [];
  return {
    command: suite.command,
    // A selection starts from the same targets as the whole suite, so that it has the same settings and conftests.
    args: ['-p', path.basename(packageIn(scratch)), '--color=no', ...plain, ...suite.targets],
    dir: suite.dir,
    env: {
      PYTHONPATH: [env.PYTHONPATH, scratch].filter(Boolean).join(path.delimiter),
      // The caller's own options could drop tests.
      PYTEST_ADDOPTS: '',
      ...steadyVariables(place),
      ...(canStandBy(suite) && writeStandby(place)),
    },
  };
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

  standby: (suite) => (canStandBy(suite) ? invocationFor : undefined),

  async run(request) {
    const { scratch, timed, submoduleLinks, listOnly } = request;
    const folder = packageIn(scratch);
    writePackage(folder, request, { __init__: plugin, comparisons, failures }, { timed, submoduleLinks });
    const [finished, { readRun }] = await Promise.all([
      request.start({ ...invocationFor(request, listOnly), reports: () => streamsIn(folder) }),
      import('./report.ts'),
    ]);
    const streams = streamsIn(folder);
    const problem = whyTooLarge(streams);
    if (problem) return { problem };
    return readRun(streams, finished, request.workspace);
  },
};
