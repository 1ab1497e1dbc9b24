import type { Change, ChangedPath } from './change.ts';
import type { Role } from './codes.ts';
import type { Result, TestResult } from './result.ts';

/** Whether the path, or a part of it, has the role. */
export function hasRole(changed: ChangedPath, role: Role): boolean {
  return changed.role === role || changed.also === role;
}

export function pathsWithRole(change: Pick<Change, 'paths'>, role: Role): string[] {
  return change.paths.filter((changed) => hasRole(changed, role)).map(({ path }) => path);
}

export function hasTestSet(change: Pick<Change, 'paths'>): boolean {
  return change.paths.some((changed) => hasRole(changed, 'test'));
}

export function regressionFiles(result: Pick<Result, 'tests'>): string[] {
  return [...new Set(regressionTests(result).map(({ path }) => path))].sort();
}

export function hasClaim(change: Pick<Change, 'findings' | 'claimFaults'>): boolean {
  return change.findings.length + change.claimFaults.length > 0;
}

/** Whether a runner's settings change. That alone can make tests disappear. */
export function changesRunnerSettings(change: Pick<Change, 'paths'>): boolean {
  return change.paths.some(({ protection }) => protection?.by === 'runner');
}

/** Whether anything has to be installed or run to judge the change. */
export function needsRuns(change: Pick<Change, 'paths' | 'repair'>): boolean {
  return change.repair === 'code' || hasTestSet(change) || changesRunnerSettings(change);
}

export function regressionTests({ tests }: Pick<Result, 'tests'>): TestResult[] {
  return tests.filter(({ role }) => role === 'regression');
}
