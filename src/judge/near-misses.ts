import type { Evidence, Run, Untried } from '../model/evidence.ts';
import { getOrCompute } from '../model/maps.ts';
import type { NearMiss, NearMissResult } from '../model/near-miss.ts';
import { timedOut } from '../model/process.ts';
import { testId } from '../model/test-id.ts';
import type { TestFacts } from './facts.ts';

type Answer = Pick<NearMissResult, 'outcome' | 'by'>;

/** What one run says of its near miss. It is caught through any failure that the head does not have already. */
export function answerOf(run: Run, tests: TestFacts[]): Answer {
  const { report, suite } = run;
  if (!report) return { outcome: timedOut(run) ? 'caught' : 'invalid' };
  const mine = tests.filter(({ history }) => history.suite === suite);
  const notPassing = mine.filter(({ after }) => after !== 'passed');
  const known = new Set(notPassing.map(({ id }) => id));
  const failed = report.cases.find((test) => test.status === 'failed' && !known.has(testId(test)));
  if (failed) return { outcome: 'caught', by: testId(failed) };
  const faults = report.faults.filter(({ path }) => !notPassing.some(({ history }) => history.fault?.path === path));
  if (faults.some(({ kind }) => kind === 'load')) return { outcome: 'invalid' };
  const passed = new Set(report.cases.filter(({ status }) => status === 'passed').map(testId));
  const goesUnnoticed =
    faults.length === 0 &&
    report.cases.every((test) => test.status === 'passed' || known.has(testId(test))) &&
    mine.every(({ id, flips }) => !flips || passed.has(id));
  return { outcome: goesUnnoticed ? 'passed' : 'caught' };
}

function answerOfAll(runs: Run[], tests: TestFacts[]): Answer {
  const answers = runs.map((run) => answerOf(run, tests));
  const first = (wanted: Answer['outcome']) => answers.find(({ outcome }) => outcome === wanted);
  return first('caught') ?? first('invalid') ?? { outcome: 'passed' };
}

function keyOf({ kind, path, line, to }: NearMiss): string {
  return JSON.stringify([kind, path, line, to]);
}

function isAbout(item: Untried, nearMiss: NearMiss): boolean {
  if (item.what === 'near_miss') return keyOf(item.nearMiss) === keyOf(nearMiss);
  const { kind, path, line } = nearMiss;
  return item.what === 'hunk' && kind === 'revert' && item.hunk.path === path && item.hunk.line === line;
}

/** Each near miss that was tried. One that ran out of time gave no answer. */
export function nearMissesOf({ runs, untried }: Evidence, tests: TestFacts[]): NearMissResult[] {
  const tried = new Map<string, { nearMiss: NearMiss; own: Run[]; controls: Run[] }>();
  for (const run of runs) {
    const { purpose } = run;
    if (!('nearMiss' in purpose) || !purpose.nearMiss) continue;
    const { nearMiss } = purpose;
    const entry = getOrCompute(tried, keyOf(nearMiss), () => ({ nearMiss, own: [], controls: [] }));
    ('control' in purpose && purpose.control ? entry.controls : entry.own).push(run);
  }
  return [...tried.values()]
    .filter(({ nearMiss }) => !untried.some((item) => isAbout(item, nearMiss)))
    .map(({ nearMiss, own, controls }) => {
      const answer = answerOfAll(own, tests);
      // Tests accept a wrong result only if they get it.
      const isUnreached =
        nearMiss.kind === 'result' && answer.outcome === 'passed' && answerOfAll(controls, tests).outcome !== 'caught';
      return { ...nearMiss, ...(isUnreached ? { outcome: 'unreached' } : answer) };
    });
}
