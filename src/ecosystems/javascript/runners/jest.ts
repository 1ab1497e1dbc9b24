import fs from 'node:fs';
import path from 'node:path';
import type { Runner, RunRequest } from '../../runner.ts';
import { fitsCommandLine } from '../../runners/process.ts';
import { matchesGlob } from '../globs.ts';
import { withOutputs } from './compiled.ts';
import { expandedTargets, folderOf, scriptIn, selectedFiles } from './files.ts';
import source from './recorders/jest.cjs?raw';
import { record, suiteFolder, TEST_END } from './recording.ts';

const NEUTRAL = [
  '--all',
  '--bail=0',
  '--ci',
  '--coverage=false',
  '--watch=false',
  '--watchAll=false',
  '--watchman=false',
  // A failed test often leaves a server open.
  '--forceExit',
  '--passWithNoTests',
];

/** Jest reads a target as a regular expression. One that is more than a name or a glob is taken to match. */
function passes(file: string, target: string): boolean {
  return /[\\^$|(+]|\.\*/.test(target) || `./${file}`.includes(folderOf(target)) || matchesGlob(file, target);
}

function namedFiles(request: RunRequest, files: string[]): string[] {
  const top = suiteFolder(request);
  return files
    .map((file) => path.posix.relative(request.suite.dir, file))
    .flatMap((file) => withOutputs(file, request.suite))
    .map((file) => path.join(top, file))
    .filter((file) => fs.existsSync(file));
}

export const jest: Runner = {
  selects: true,
  testEnd: TEST_END,
  lists: true,
  // Which files hold tests is up to a configuration that is code. Jest passes over the others.
  runs(file, suite) {
    const name = scriptIn(suite, file);
    if (name === undefined) return false;
    const names = [file, ...withOutputs(name, suite)];
    return suite.targets.length === 0 || suite.targets.some((target) => names.some((each) => passes(each, target)));
  },
  async run(request) {
    const selected = selectedFiles(request.selection);
    const files = selected && namedFiles(request, selected);
    if (files?.length === 0) return { cases: [], faults: [] };
    // The default is one folder for the whole machine, which the other side could write to.
    const cache = path.join(request.workspace, request.suite.root, 'node_modules', '.cache', 'jest');
    return record(request, {
      recorder: { name: 'jest.cjs', source },
      preload: true,
      seesEnd: true,
      args: (recorder) => [
        `--cacheDirectory=${cache}`,
        '--reporters=default',
        `--reporters=${recorder}`,
        ...NEUTRAL,
        ...(files && fitsCommandLine(files)
          ? ['--runTestsByPath', ...files]
          : expandedTargets(suiteFolder(request), request.suite)),
      ],
    });
  },
};
