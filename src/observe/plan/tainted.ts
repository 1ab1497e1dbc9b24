import { RUNNERS } from '../../ecosystems/index.ts';
import { runsFor } from '../../judge/rule.ts';
import type { TestRef } from '../../model/case.ts';
import type { TestFileEdit } from '../../model/change.ts';
import { durationMs } from '../../model/process.ts';
import type { SuiteContext } from './context.ts';
import { neighbours, sharesItsFolder } from './reach.ts';

/** A suite that is this quick runs again without being given cause. */
const QUICK_MS = 10_000;

function comesBeforeAnOldTest({ tests }: TestFileEdit): boolean {
  const first = tests.findIndex(({ state }) => state !== 'same');
  return first >= 0 && tests.slice(first).some(({ state }) => state === 'same');
}

/**
 * The base's tests that share a process with new test code. That code could put a stub in the place of what the repair
 * breaks, so they show nothing until they have run without it.
 */
export function taintedTests(context: SuiteContext): TestRef[] | 'all' {
  const { installed, testSet, sides } = context;
  const isQuick = runsFor(installed, 'suite').reduce((sum, run) => sum + durationMs(run), 0) < QUICK_MS;
  const { isolatesFiles } = RUNNERS[installed.suite.runner] ?? {};
  const mayTaint = (edit: TestFileEdit) =>
    edit.leavesState || (isQuick && (!isolatesFiles || comesBeforeAnOldTest(edit)));
  const tainted: TestRef[] = [];
  for (const { path, status } of testSet.paths) {
    const edit = testSet.edit(path);
    if (status === 'deleted' || !installed.runsFile(path)) continue;
    if (edit && !mayTaint(edit)) continue;
    if (!isolatesFiles && !sharesItsFolder(path)) return 'all';
    tainted.push(...neighbours(context, path).filter(({ file }) => sides.base.has(file)));
  }
  return tainted;
}
