import type { Case, Failure, Fault, TestRef } from '../model/case.ts';
import type { Run } from '../model/evidence.ts';
import { getOrCompute } from '../model/maps.ts';
import type { Outcome } from '../model/result.ts';
import { covers, testId } from '../model/test-id.ts';
import { isWithin } from '../model/tree.ts';
import { matchNamesakes } from './namesakes.ts';
import { followByPlace } from './varying-ids.ts';

export interface Sample {
  run: Run;
  status: Case['status'];
  failure?: Failure;
  /** How long the test took, if its run timed it. */
  ms?: number;
}

/** All that was seen of one test. */
export interface History extends TestRef {
  id: string;
  /** From 2 up, for a test that shares its file and titles with others. */
  occurrence?: number;
  suite: string;
  before: readonly Sample[];
  /** On the before side with the repair's additions. */
  scaffold: readonly Sample[];
  /** Set by `withRedSide`, which may put the scaffold's samples in the place of those that showed this. */
  failsWithoutScaffold?: boolean;
  /** Set by `withRedSide` if the test has no outcome on the scaffold because its file does not load there. */
  scaffoldDoesNotLoad?: boolean;
  after: readonly Sample[];
  base: readonly Sample[];
  /** The base's version of it, on the head. */
  old: readonly Sample[];
  /** Whether the base collects it. */
  listed: boolean;
  /** Set when this is no test, but a file or a whole run that faulted after. It is blamed or excused like a test. */
  fault?: Fault;
}

type Column = 'before' | 'scaffold' | 'after' | 'base' | 'old';

const COLUMNS: Partial<Record<Run['purpose']['kind'], Column>> = {
  search: 'before',
  suite: 'after',
  recheck: 'after',
  base: 'base',
  old_tests: 'old',
};

/** Whether a run tried the change's tests before the repair. */
export function looksForRed({ purpose, side }: Run): boolean {
  return side === 'before' && (purpose.kind === 'search' || purpose.kind === 'repeat');
}

/** Only a scaffold is laid over the before side in a run that looks for red tests. */
export function isOnScaffold(run: Run): boolean {
  return looksForRed(run) && run.overlay !== null;
}

export function isOnBase({ purpose }: Pick<Run, 'purpose'>): boolean {
  return purpose.kind === 'base' || purpose.kind === 'listing';
}

function columnOf(run: Run): Column | undefined {
  const { purpose, side } = run;
  if (isOnScaffold(run)) return 'scaffold';
  return purpose.kind === 'repeat' ? side : COLUMNS[purpose.kind];
}

/** Whether a run adds to any test's history. */
export function makesHistory(run: Run): boolean {
  return columnOf(run) !== undefined || run.purpose.kind === 'listing' || run.purpose.kind === 'trial';
}

/** A suite may have very many tests, so their histories share each list that they have alike. */
const NONE: readonly Sample[] = [];

function blankHistory(id: string, suite: string, { file, titles, occurrence }: Omit<Case, 'status'>): History {
  return {
    id,
    suite,
    file,
    titles,
    occurrence,
    before: NONE,
    scaffold: NONE,
    after: NONE,
    base: NONE,
    old: NONE,
    listed: false,
  };
}

/** Turns the runs of one suite into one history for each test. */
export function historiesOf(suite: string, runs: readonly Run[]): History[] {
  const histories = new Map<string, History>();
  const historyOf = (test: Case) => getOrCompute(histories, testId(test), (id) => blankHistory(id, suite, test));
  const telling = runs.filter((run) => makesHistory(run) && run.purpose.kind !== 'trial');
  const withSteadyIds = followByPlace(runs, looksFor);
  const casesOf = matchNamesakes(telling);
  for (const run of telling) {
    const column = columnOf(run);
    // Tests that had one list before this run, and pass in it, have one list after it.
    const withPass = new Map<readonly Sample[], readonly Sample[]>();
    const addPass = (samples: readonly Sample[]) => added(samples, { run, status: 'passed', failure: undefined });
    for (const test of withSteadyIds(casesOf(run))) {
      const { status, failure, ms } = test;
      const isPlainPass = status === 'passed' && !failure && ms === undefined;
      const history = historyOf(test);
      if (!column) history.listed = true;
      else if (isPlainPass) history[column] = getOrCompute(withPass, history[column], addPass);
      else history[column] = added(history[column], { run, status, failure, ms });
    }
  }
  const all = [...histories.values(), ...faultHistories(suite, runs)];
  const wide = runs.filter((run) => run.purpose.kind === 'base' && roundOf({ run }) > 1);
  if (wide.length > 0) for (const history of all) dropLoneFailures(history, wide);
  return all;
}

export function roundOf({ run: { purpose } }: Pick<Sample, 'run'>): number {
  return 'round' in purpose ? (purpose.round ?? 1) : 1;
}

/** A test that did not pass alone on the base, and never got its turn among its neighbours, has no outcome there. */
function dropLoneFailures(history: History, wideRuns: Run[]): void {
  const { base } = history;
  const failedOnlyAlone =
    base.length > 0 && base.every((sample) => roundOf(sample) === 1 && sample.status !== 'passed');
  if (failedOnlyAlone && wideRuns.some((run) => selects(run, history)))
    Object.assign(history, { base: [], listed: true });
}

/** A wider round replaces the narrow runs. The run of the whole suite always stays. */
function added(samples: readonly Sample[], sample: Sample): readonly Sample[] {
  const round = roundOf(sample);
  const hasRounds = ['repeat', 'base', 'old_tests'].includes(sample.run.purpose.kind);
  if (hasRounds && samples.some((old) => roundOf(old) > round)) return samples;
  const stays = (old: Sample) => round === 1 || roundOf(old) === round || old.run.purpose.kind === 'suite';
  return samples.filter(stays).concat(sample);
}

function faultHistories(suite: string, runs: readonly Run[]): History[] {
  const faults = runs.filter(({ purpose }) => purpose.kind === 'suite').flatMap(({ report }) => report?.faults ?? []);
  const byPath = new Map(faults.filter((fault) => !cutsRunShort(fault)).map((fault) => [fault.path, fault]));
  return [...byPath].map(([path, fault]) => {
    const file = path ?? '.';
    const id = file === '.' ? `${suite} (outside any test)` : file;
    const history = { ...blankHistory(id, suite, { file, titles: [] }), fault };
    for (const run of runs) {
      const column = columnOf(run);
      const failure = run.report?.faults.find((other) => other.path === path)?.failure;
      const ranClean = selects(run, history) && run.report?.cases.some((test) => isWithin(test.file, file));
      if (column && (failure || ranClean))
        history[column] = added(history[column], { run, status: failure ? 'failed' : 'passed', failure });
    }
    return history;
  });
}

/** After such a fault the rest of the suite is unknown, whoever is to blame. */
export function cutsRunShort({ kind, path }: Fault): boolean {
  return kind === 'hang' || (kind === 'exit' && path === null);
}

export function outcomeOf(samples: readonly Sample[]): Outcome {
  const [first] = samples;
  if (!first) return 'missing';
  if (samples.every(({ status }) => status === first.status)) return first.status;
  // A test that is sometimes skipped and never fails has still not run every time.
  return samples.some(({ status }) => status === 'failed' || status === 'flaky') ? 'flaky' : 'skipped';
}

export function firstFailure(samples: readonly Sample[]): Failure | undefined {
  return samples.find(({ failure }) => failure)?.failure;
}

export function selects(run: Run, test: TestRef): boolean {
  return run.selection?.scope === 'all' || (run.selection?.tests.some((ref) => covers(ref, test)) ?? false);
}

/** Whether the run would have reported the test, had the test been there. */
export function looksFor(run: Run, test: TestRef): boolean {
  return run.report !== null && selects(run, test) && !faultOver(run, test);
}

/** The fault that may have kept the test from reporting in this run. */
export function faultOver(run: Run, { file }: Pick<TestRef, 'file'>): Fault | undefined {
  return run.report?.faults.find(({ kind, path }) => (path === null ? kind !== 'hook' : isWithin(file, path)));
}
