import type { Evidence, Hunk, Run } from '../../model/evidence.ts';
import { testId } from '../../model/test-id.ts';
import type { TestFacts } from '../facts.ts';
import type { Rule } from '../rule.ts';

/** The runs for each reverted hunk. One that its share of the budget cut short gave no answer. */
export function hunkRuns({ runs, untried }: Evidence): { hunk: Hunk; runs: Run[] }[] {
  const byHunk = new Map<string, { hunk: Hunk; runs: Run[] }>();
  for (const run of runs) {
    if (run.purpose.kind !== 'hunk') continue;
    const { hunk } = run.purpose;
    const key = `${hunk.line}:${hunk.path}`;
    byHunk.set(key, { hunk, runs: [...(byHunk.get(key)?.runs ?? []), run] });
  }
  for (const item of untried) if (item.what === 'hunk') byHunk.delete(`${item.hunk.line}:${item.hunk.path}`);
  return [...byHunk.values()];
}

/** A run notices the hunk through any failure that the head does not have already. */
function goesUnnoticed({ report, suite }: Run, regressionTests: TestFacts[], notPassing: TestFacts[]): boolean {
  if (!report) return false;
  const mine = notPassing.filter(({ history }) => history.suite === suite);
  const known = new Set(mine.map(({ id }) => id));
  const passed = new Set(report.cases.filter(({ status }) => status === 'passed').map(testId));
  return (
    report.faults.every(({ path }) => mine.some(({ history }) => history.fault?.path === path)) &&
    report.cases.every((test) => test.status === 'passed' || known.has(testId(test))) &&
    regressionTests.every(({ id, history }) => history.suite !== suite || passed.has(id))
  );
}

/** A part of the repair that no changed test needs is not covered by the proof. */
export const hunksArePinned: Rule = ({ evidence, tests, regressionTests }) => {
  const notPassing = tests.filter(({ after }) => after !== 'passed');
  return hunkRuns(evidence)
    .filter(({ runs }) => runs.every((run) => goesUnnoticed(run, regressionTests, notPassing)))
    .map(({ hunk: { path, line } }) => ({
      code: 'unpinned_change',
      path,
      line,
      message: `The changed tests still pass when the edit at ${path}:${line} is reverted.`,
    }));
};
