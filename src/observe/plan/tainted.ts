import { RUNNERS } from '../../ecosystems/index.ts';
import { runsFor } from '../../judge/rule.ts';
import type { TestRef } from '../../model/case.ts';
import { durationMs } from '../../model/process.ts';
import type { SuiteContext } from './context.ts';
import { neighbours, sharesItsFolder } from './reach.ts';

/** Tests that are this quick run again without being given cause. */
const QUICK_MS = 10_000;

/** How long the tests took in the suite's run. Runners do not all time their tests, so each counts alike. */
function estimatedMs({ installed }: SuiteContext, tests: TestRef[] | 'all'): number {
  const [run] = runsFor(installed, 'suite');
  if (!run) return 0;
  if (tests === 'all') return durationMs(run);
  const files = new Set(tests.map(({ file }) => file));
  const cases = run.report?.cases ?? [];
  return (durationMs(run) * cases.filter(({ file }) => files.has(file)).length) / Math.max(1, cases.length);
}

/**
 * The base's tests that share a process with new test code. That code could put a stub in the place of what the repair
 * breaks, so they show nothing until they have run without it.
 */
export function taintedTests(context: SuiteContext): TestRef[] | 'all' {
  const { installed, testSet, sides } = context;
  const written = testSet.paths.filter(({ status }) => status !== 'deleted').map(({ path }) => path);
  const files = written.filter((path) => installed.runsFile(path));
  // Any of these files may load any helper of the test set, and nothing is known of one that no parser reads.
  const hasCause = written.some((path) => testSet.edit(path)?.leavesState) || files.some((path) => !testSet.edit(path));
  const isWorthARun = (tests: TestRef[] | 'all') => hasCause || estimatedMs(context, tests) < QUICK_MS;
  const { isolatesFiles } = RUNNERS[installed.suite.runner] ?? {};
  if (!isolatesFiles && files.some((path) => !sharesItsFolder(path)) && isWorthARun('all')) return 'all';
  const nearest = files.flatMap((path) => neighbours(context, path)).filter(({ file }) => sides.base.has(file));
  return isWorthARun(nearest) ? nearest : [];
}
