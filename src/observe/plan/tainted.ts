import { RUNNERS } from '../../ecosystems/index.ts';
import { runsFor } from '../../judge/rule.ts';
import type { TestRef } from '../../model/case.ts';
import type { TestFileEdit } from '../../model/change.ts';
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
  const executions = runsFor(installed, 'suite').flatMap((run) => run.executions);
  const isQuick = executions.reduce((sum, { ms }) => sum + ms, 0) < QUICK_MS;
  const { isolatesFiles } = RUNNERS[installed.suite.runner] ?? {};
  const tainted: TestRef[] = [];
  for (const { path, status } of testSet.paths) {
    const edit = testSet.edit(path);
    if (status === 'deleted' || !installed.runsFile(path)) continue;
    if (edit && !edit.leavesState && !(isQuick && (!isolatesFiles || comesBeforeAnOldTest(edit)))) continue;
    if (!isolatesFiles && !sharesItsFolder(path)) return 'all';
    tainted.push(...neighbours(context, path).filter(({ file }) => sides.base.has(file)));
  }
  return tainted;
}
