import { isDeepStrictEqual } from 'node:util';
import { type Evidence, leftOutOf, type Run } from '../../model/evidence.ts';
import { observedTarget } from '../../model/merged-commits.ts';
import type { Reason } from '../../model/result.ts';
import { partOf } from '../../model/suite.ts';
import { shortCommit } from '../../model/text.ts';
import { ranOnHead } from '../extent.ts';
import type { JudgedChange } from '../facts.ts';
import { isOnScaffold } from '../history.ts';
import { isRepaired } from '../rule.ts';

type Given = Pick<JudgedChange, 'policy' | 'change'>;

const PLAIN_TREE: Run['purpose']['kind'][] = ['setup', 'search', 'suite', 'repeat', 'recheck', 'check'];
const SIDES: Partial<Record<Run['purpose']['kind'], Run['side']>> = {
  search: 'before',
  base: 'before',
  listing: 'before',
  suite: 'after',
  recheck: 'after',
  old_tests: 'after',
  check: 'after',
};

/** Evidence counts only for the very bytes and commands that the change and the policy now ask for. */
export function staleness(given: Given, evidence: Evidence): Reason[] {
  const other = otherBytes(given, evidence);
  const causes = other
    ? [other]
    : [...otherSuites(given, evidence), ...otherRuns(given, evidence), ...otherChecks(given, evidence)];
  return [...new Set(causes)].map((message) => ({ code: 'stale_evidence', message }));
}

function otherBytes({ change }: Given, evidence: Evidence): string | undefined {
  for (const commit of ['head', 'base'] as const) {
    const [theirs, ours] = [evidence[commit], change[commit]];
    if (theirs !== ours) return `The evidence is for the ${commit} ${shortCommit(theirs)}, not ${shortCommit(ours)}.`;
  }
  const [seen, asked] = [evidence.target ?? evidence.base, observedTarget(change)];
  if (seen !== asked) return `The evidence is for the target at ${shortCommit(seen)}, not ${shortCommit(asked)}.`;
  if (evidence.digest !== change.digest) return 'The evidence is for another test set.';
  return isDeepStrictEqual(evidence.trees, change.trees) ? undefined : 'The evidence is for other trees.';
}

function otherSuites({ policy, change }: Given, evidence: Evidence): string[] {
  const unexpected = evidence.suites.filter(({ name }) => !change.suites.some((suite) => suite.name === name));
  const causes = change.suites.map((suite) => {
    const parts = evidence.suites.filter(({ name }) => name === suite.name);
    const runs = evidence.runs.filter((run) => run.suite === suite.name);
    if (parts.length !== 1)
      return `The evidence for the suite ${suite.name} is ${parts.length > 0 ? 'repeated' : 'missing'}.`;
    if (!isDeepStrictEqual(parts[0], suite))
      return `The suite ${suite.name} ran with other commands than are now asked for.`;
    const gaveUp = evidence.stopped !== null || runs.some(({ problem }) => problem);
    const files = policy.wholeSuite === true ? 'all' : partOf(change, suite.name);
    const asked = files === 'all' ? 'the whole suite' : 'all the tests that the policy asks for in the suite';
    return !gaveUp && !ranOnHead(files, change, runs) && `The evidence has no run of ${asked} ${suite.name}.`;
  });
  const unconfined =
    evidence.isolation.sandbox === 'none' || (evidence.isolation.network === 'host' && !policy.network);
  return [
    ...unexpected.map(({ name }) => `The evidence has a suite ${name}, which is not asked for.`),
    ...causes,
    policy.sandbox === 'required' &&
      unconfined &&
      evidence.runs.length > 0 &&
      'The evidence was made without the sandbox that is now required.',
  ].filter((cause) => cause !== false);
}

function hasItsOverlay(run: Run, { scaffold, trimmed = [] }: Given['change']): boolean {
  const leftOut = leftOutOf(run);
  if (leftOut.length > 0 && run.purpose.kind !== 'old_tests')
    return trimmed.some((sides) => isDeepStrictEqual(sides.leftOut, leftOut) && sides[run.side] === run.overlay);
  if (run.overlay === null || !PLAIN_TREE.includes(run.purpose.kind)) return true;
  return isOnScaffold(run) && [scaffold?.overlay, ...trimmed.map(({ before }) => before)].includes(run.overlay);
}

function otherRuns({ change }: Given, { runs }: Evidence): string[] {
  return runs.flatMap((run) => {
    const { kind } = run.purpose;
    if (run.tree !== change.trees?.[run.side] || !hasItsOverlay(run, change) || (SIDES[kind] ?? run.side) !== run.side)
      return `Run ${run.id} was made on another tree.`;
    if (kind === 'check') return [];
    const suite = change.suites.find(({ name }) => name === run.suite);
    const asked =
      run.selection === null || run.executions.every(({ command }) => isDeepStrictEqual(command, suite?.command));
    return suite && asked ? [] : `Run ${run.id} used another command than its suite's.`;
  });
}

function otherChecks({ policy, change }: Given, evidence: Evidence): string[] {
  const asked = new Map(isRepaired(change) ? Object.entries(policy.checks) : []);
  const seen = new Set<string>();
  const causes = evidence.runs.flatMap(({ purpose, executions }) => {
    if (purpose.kind !== 'check') return [];
    const { name } = purpose;
    if (seen.has(name)) return `The check ${name} is repeated in the evidence.`;
    seen.add(name);
    if (!asked.has(name)) return `The evidence has a check ${name}, which is not asked for.`;
    const same =
      executions.length <= 1 &&
      executions.every(({ command, args }) => isDeepStrictEqual(command, asked.get(name)) && args.length === 0);
    return same ? [] : `The check ${name} ran with another command than the policy's.`;
  });
  const missing = evidence.stopped ? [] : [...asked.keys()].filter((name) => !seen.has(name));
  return [...causes, ...missing.map((name) => `The check ${name} is missing from the evidence.`)];
}
