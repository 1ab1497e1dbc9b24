import fs from 'node:fs';
import path from 'node:path';
import { upwardsFrom } from '../../../model/tree.ts';
import { suiteLines } from '../../projects/policy-lines.ts';
import type { NoReport, RunRequest } from '../../runner.ts';

const OLDEST: Record<string, number> = {
  mocha: 3,
  jest: 27,
  vitest: 1,
  ava: 4,
  tap: 14,
  tape: 4,
  jasmine: 4,
  uvu: 0.5,
};

/** The major version of the runner that Node would load from the suite's folder, with the minor one after a 0. */
export function installedVersion({ workspace, suite }: RunRequest): number | undefined {
  const manifest = upwardsFrom(suite.dir)
    .map((folder) => path.join(workspace, folder, 'node_modules', suite.runner, 'package.json'))
    .find((file) => fs.statSync(file, { throwIfNoEntry: false })?.isFile());
  const major = manifest && /"version"\s*:\s*"(0\.\d+|\d+)\./.exec(fs.readFileSync(manifest, 'utf8'))?.[1];
  return major ? Number(major) : undefined;
}

/** For a run that reported no test. An older version that happens to work is not refused. */
export function tooOld(request: RunRequest): NoReport | undefined {
  const { runner, dir } = request.suite;
  const [version, oldest = 0] = [installedVersion(request), OLDEST[runner]];
  if (version === undefined || version >= oldest) return undefined;
  const lines = [`runner: ${runner}`, `setup: npm install && npm install --no-save ${runner}@${oldest}`];
  return {
    problem: `The project has ${runner} ${version}, and wasred needs ${oldest} or later. A maintainer can upgrade it, or add this to .github/wasred.yml:\n${suiteLines(lines, dir).trimEnd()}`,
    bySetup: true,
  };
}
