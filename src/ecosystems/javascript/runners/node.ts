import fs from 'node:fs';
import path from 'node:path';
import type { Suite } from '../../../model/suite.ts';
import { isWithin } from '../../../model/tree.ts';
import type { Runner, RunRequest } from '../../runner.ts';
import { fitsCommandLine } from '../../runners/process.ts';
import { expandGlob, filesIn, isGlob, matchesGlob } from '../globs.ts';
import { outputsOf, withOutputs } from './compiled.ts';
import { folderOf, scriptIn, selectedFiles } from './files.ts';
import source from './recorders/node.cjs?raw';
import { record, suiteFolder, TEST_END } from './recording.ts';

const CONVENTIONAL = /(^|\/)(test\/.*|test|test-[^/]+|[^/]+[._-]test)\.[cm]?[jt]s$/;
const GLOB_CHARACTERS = /[*?[\]{}()]/g;

/** Node 20 takes every script directly in a folder that is named, and conventional names further down. */
function inFolder(file: string, folder: string): boolean {
  if (!isWithin(file, folder) || !/\.[cm]?js$/.test(file)) return false;
  return CONVENTIONAL.test(path.posix.join(path.posix.basename(folder), path.posix.relative(folder, file)));
}

function isTarget(file: string, { targets }: Suite): boolean {
  if (targets.length === 0) return CONVENTIONAL.test(file);
  return targets.some(
    (target) => file === folderOf(target) || matchesGlob(file, target) || inFolder(file, folderOf(target)),
  );
}

/** Node 20 takes folders but no patterns, and later versions take patterns but no folders. All of them take files. */
function targetFiles(top: string, { targets }: Suite): string[] {
  return targets.flatMap((target) => {
    const stats = fs.statSync(path.join(top, target), { throwIfNoEntry: false });
    if (!stats) return isGlob(target) ? expandGlob(top, target) : [];
    return stats.isDirectory() ? filesIn(top, target).filter((file) => inFolder(file, folderOf(target))) : [target];
  });
}

/** Undefined leaves the search to the runner. The recorder then ends the files that were not asked for. */
function filesToName(request: RunRequest): string[] | undefined {
  const { suite } = request;
  const top = suiteFolder(request);
  const selected = selectedFiles(request.selection)?.map((file) => path.posix.relative(suite.dir, file));
  if (!selected) return suite.targets.length > 0 ? targetFiles(top, suite) : undefined;
  // In a TypeScript project borp compiles the tests and finds the output itself.
  if (suite.command[0] === 'borp' && fs.existsSync(path.join(top, 'tsconfig.json'))) return undefined;
  const built = (file: string) => isTarget(file, suite) && fs.existsSync(path.join(top, file));
  return selected.map((file) => outputsOf(file, suite).find(built) ?? file);
}

export const node: Runner = {
  selects: true,
  testEnd: TEST_END,
  lists: true,
  runs(file, suite) {
    const name = scriptIn(suite, file);
    return name !== undefined && withOutputs(name, suite).some((each) => isTarget(each, suite));
  },
  async run(request) {
    const { suite } = request;
    const files = filesToName(request)?.map((file) => (file.startsWith('-') ? `./${file}` : file));
    if (files?.length === 0) return { cases: [], faults: [] };
    const runWith = (names: string[] | undefined) =>
      record(request, {
        recorder: { name: 'node.cjs', source },
        preload: true,
        seesEnd: false,
        killsSlowFiles: suite.command[0] === 'borp' || String(suite.command).includes('--test-timeout'),
        args: () => (names && fitsCommandLine(names) ? names : suite.targets),
      });
    if (suite.command[0] === 'borp') return runWith(files);
    // From Node 21 a file's name is read as a pattern. Node 20 refuses the escaped name before it runs anything.
    const escaped = files?.map((file) =>
      file.replace(GLOB_CHARACTERS, (char) => (/[{}]/.test(char) ? '?' : `[${char}]`)),
    );
    const report = await runWith(escaped);
    return 'problem' in report && String(escaped) !== String(files) ? runWith(files) : report;
  },
};
