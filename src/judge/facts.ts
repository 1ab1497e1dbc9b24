import { type Failure, isWidest, TYPE_CHECK } from '../model/case.ts';
import type { Change } from '../model/change.ts';
import type { Finding } from '../model/claim.ts';
import type { Run } from '../model/evidence.ts';
import type { Policy } from '../model/policy.ts';
import { timedOut } from '../model/process.ts';
import type { Outcome } from '../model/result.ts';
import { names } from '../model/test-id.ts';
import { isTrueHang } from './hang.ts';
import { firstFailure, type History, historiesOf, outcomeOf, type Sample } from './history.ts';
import { mayNeedLeftOutTests } from './left-out.ts';
import { newTestFinder } from './new-tests.ts';
import { type Weakness, wasKilled, weaknessOf, weaknessOfPass } from './red.ts';
import { runsWithLoadFaults, withRedSide } from './scaffold.ts';
import type { TestSet } from './test-set.ts';

export interface JudgedChange {
  policy: Policy;
  change: Change;
  testSet: TestSet;
}

/** What the runs say about one test. The rules and the plan of runs both read this. */
export interface TestFacts {
  id: string;
  history: History;
  before: Outcome;
  after: Outcome;
  base: Outcome;
  /** The base's version of it, on the head. */
  old: Outcome;
  /** The base is known not to have it. */
  isNew: boolean;
  /** It is new, or its own text is edited. */
  changed: boolean;
  /** The findings that name it as one of their tests. */
  findings: Finding[];
  /** It failed before at least once, in a way that shows a bug. */
  red: boolean;
  /** Set when it failed before in a way that shows none. */
  weakness: Weakness | undefined;
  /** It was truly red as often as is asked for, and had all its runs before. */
  steadilyRed: boolean;
  /** It was steadily red, and passed all its runs after. */
  flips: boolean;
}

export function factsOf(judged: JudgedChange, suite: string, runs: readonly Run[]): TestFacts[] {
  const { policy, change, testSet } = judged;
  const histories = historiesOf(suite, runs);
  const isNewTest = newTestFinder(histories, runs, testSet);
  const faulted = runsWithLoadFaults(runs);
  return histories.map((seen) => {
    const history = withRedSide(seen, faulted, judged);
    const findings = change.findings.filter(({ tests }) => tests.some((claimed) => names(claimed, history.id)));
    const excusesHangs = findings.some(({ failsWith }) => failsWith === 'timeout');
    const weaknessIn = (sample: Sample): Weakness | undefined => {
      if (mayNeedLeftOutTests(history, runs)) return { cause: 'left_out' };
      const weakness = weaknessOf(sample, history, judged);
      const isHangTheBug = weakness?.cause === 'hang' && (excusesHangs || isTrueHang(sample, history, policy.repeat));
      return isHangTheBug ? undefined : weakness;
    };
    const failed = history.before.filter(failedItself);
    const reds = history.fault ? [] : failed.filter((sample) => !weaknessIn(sample));
    const steadilyRed = isSteadilyRed(history.before, reds, findings, policy.repeat);
    const after = outcomeOf(history.after);
    const isNew = isNewTest(history);
    const isEditedTypeTest = history.titles[0] === TYPE_CHECK && !isRejectedOnBothSides(history);
    const changed = isNew || isEditedTypeTest || testSet.rewrites(history);
    const weakness = failed.map(weaknessIn)[0] ?? (changed ? weaknessOfPass(history, judged) : undefined);
    return {
      id: history.id,
      history,
      before: outcomeOf(history.before),
      after,
      base: outcomeOf(history.base),
      old: outcomeOf(history.old),
      isNew,
      changed,
      findings,
      red: reds.length > 0,
      weakness: reds.length > 0 ? undefined : weakness,
      steadilyRed,
      flips: steadilyRed && after === 'passed' && history.after.length >= policy.repeat,
    };
  });
}

/** A type checker judges a whole file, so errors that the base has too are not held against an edit to that file. */
export function isRejectedOnBothSides({ titles, base, after }: History): boolean {
  return titles[0] === TYPE_CHECK && outcomeOf(base) === 'failed' && outcomeOf(after) === 'failed';
}

/** Red on every run, and never retried into a pass. For a race, red as often as claimed in the first `repeat` runs. */
function isSteadilyRed(before: readonly Sample[], reds: Sample[], findings: Finding[], repeat: number): boolean {
  if (before.length < repeat) return false;
  const thresholds = findings.map(({ reproduces }) => reproduces ?? 0);
  if (thresholds.length === 0 || thresholds.includes(0))
    return reds.length === before.length && outcomeOf(before) === 'failed';
  return before.slice(0, repeat).filter((sample) => reds.includes(sample)).length >= Math.max(...thresholds);
}

/** A parent that fails through its subtest tells nothing that the subtest does not. */
export function failedItself({ status, failure }: Sample): boolean {
  return (status === 'failed' || status === 'flaky') && failure?.kind !== 'subtest';
}

/** Whether a claim says that it fails only some of the time. */
export function isRace({ findings }: Pick<TestFacts, 'findings'>): boolean {
  return findings.some(({ reproduces }) => reproduces !== undefined);
}

/** How the base's version of a test failed on the head, if it ran there and failed itself. */
export function failureOfOldVersion({ old }: History): Failure | undefined {
  return old.some(failedItself) ? firstFailure(old) : undefined;
}

export function failsAfter({ history }: TestFacts): boolean {
  return history.after.some(failedItself);
}

/** Whether a time limit or a signal, rather than the test, made it fail after. */
export function wasStoppedAfter({ history }: TestFacts): boolean {
  const failure = firstFailure(history.after);
  return wasKilled(failure) || (failure?.kind === 'hang' && history.after.some(({ run }) => timedOut(run)));
}

/**
 * Whether it failed every time. Runs on their own may pass if the whole suite failed more than once, as when the change
 * leaves something behind that breaks a later test.
 */
export function failsSteadily(samples: readonly Sample[]): boolean {
  const whole = samples.filter(({ run }) => isWidest(run.selection));
  const fail = (some: readonly Sample[]) => some.length > 1 && some.every(({ status }) => status === 'failed');
  return fail(samples) || fail(whole);
}
