import type { Case, Failure, Fault } from '../../../model/case.ts';
import { addTo } from '../../../model/maps.ts';
import { linesOf } from '../../../model/text.ts';
import { bareFailure, type Locate } from '../../runners/frames.ts';
import type { DeclaredTest } from './declarations.ts';
import { isOpen, type PackageLog, type TestLog } from './events.ts';
import { crashFailure, type FailureLines, loggedFailure } from './failures.ts';

export interface Package {
  folder: string;
  declared: DeclaredTest[];
  locate: Locate;
  failureLines: FailureLines;
}

interface Outcomes {
  cases: Case[];
  /** What went wrong outside any test, or kept tests from running. */
  fault: Fault | undefined;
  /** Set if the process ended inside a test. `culprit` is unknown if several were running. */
  crash: { culprit: TestLog | undefined } | undefined;
}

const THROUGH_SUBTEST = bareFailure('subtest', 'A subtest failed.');
const STATUS = { pass: 'passed', skip: 'skipped' } as const;

function ancestors(test: TestLog): TestLog[] {
  return test.parent ? [test.parent, ...ancestors(test.parent)] : [];
}

/** The tests that were at work, rather than waiting for their subtests or their turn. */
function underWay(log: PackageLog): TestLog[] {
  const running = log.tests.filter((test) => test.state === 'running');
  const waiting = new Set(running.flatMap(ancestors));
  return running.filter((test) => !waiting.has(test));
}

/** On a panic, Go fails the test and then each test around it, and only then prints the trace. */
function panicked({ failed, crash = '' }: PackageLog): TestLog | undefined {
  const trace = crash.split(/\n\n(?=goroutine )/)[1] ?? '';
  if (!/^testing\.(tRunner\.func|fRunner\.func|\(\*InternalExample\))/m.test(trace)) return undefined;
  const entry = /\.(\w+)\(.*\n.*\ntesting\.tRunner\(/.exec(trace)?.[1];
  let place = failed.length - 1;
  if (failed[place]?.name === entry) return failed[place];
  while (place > 0 && failed[place - 1]?.parent === failed[place]) place -= 1;
  return failed[place];
}

function lastWords(output: string): string {
  const lines = linesOf(output.trim()).filter((line) => !/^(PASS$|FAIL$|FAIL\t|ok {2}\t|coverage: )/.test(line));
  return lines.slice(-30).join('\n');
}

function endOf(log: PackageLog, test: TestLog | undefined, locate: Locate): Failure {
  if (log.result === undefined) return bareFailure('hang', 'It was still running when its time ran out.');
  if (log.crash !== undefined) return crashFailure(log.crash, locate);
  const cause = test ? 'The process ended inside the test.' : 'The test binary ended without running all its tests.';
  return bareFailure('exit', `${cause}\n${lastWords((test ?? log).output)}`.trim());
}

function casesOf(log: PackageLog, { declared, locate, failureLines }: Package, blamed: TestLog[]): Case[] {
  const filesByName = new Map<string, string[]>();
  for (const { name, file } of declared) addTo(filesByName, name, file);
  const files = new Map<TestLog, string | undefined>();
  const aroundBlamed = new Set(blamed.flatMap(ancestors));
  const aroundFailed = new Set(log.failed.map((test) => test.parent));
  const failureOf = (test: TestLog): Failure | undefined => {
    if (blamed.includes(test)) return endOf(log, test, locate);
    if (aroundBlamed.has(test)) return THROUGH_SUBTEST;
    if (test.state !== 'fail') return undefined;
    const frames = failureLines(test.output);
    return aroundFailed.has(test) && frames.length === 0 ? THROUGH_SUBTEST : loggedFailure(test.output, frames);
  };
  return log.tests.flatMap((test): Case[] => {
    const homes = filesByName.get(test.name) ?? [];
    const file = test.parent ? files.get(test.parent) : homes.length > 1 ? homes.shift() : homes[0];
    files.set(test, file);
    // No file declares a test that was only printed.
    if (file === undefined) return [];
    const failure = failureOf(test);
    if (failure) return [{ file, titles: test.titles, status: 'failed', failure }];
    return test.state === 'pass' || test.state === 'skip'
      ? [{ file, titles: test.titles, status: STATUS[test.state] }]
      : [];
  });
}

function faultOf(failure: Failure, log: PackageLog, folder: string): Fault {
  const outsideTests = log.tests.length === 0 ? 'load' : 'hook';
  return {
    kind: failure.kind === 'hang' || failure.kind === 'exit' ? failure.kind : outsideTests,
    path: folder,
    failure,
  };
}

/** The outcomes of one process of a package that was built. */
export function outcomesOf(log: PackageLog, pkg: Package): Outcomes {
  const ranToItsEnd = log.completed && log.result !== undefined && !log.tests.some(isOpen);
  if (log.result === 'skip' || ranToItsEnd) {
    const cases = casesOf(log, pkg, []);
    if (log.result !== 'fail' || cases.some(({ status }) => status === 'failed')) {
      return { cases, fault: undefined, crash: undefined };
    }
    const failure = log.crash
      ? crashFailure(log.crash, pkg.locate)
      : bareFailure('thrown', lastWords(log.output) || 'The package failed outside its tests.');
    return { cases, fault: { kind: 'hook', path: pkg.folder, failure }, crash: undefined };
  }
  const known = panicked(log);
  const suspects = known ? [known] : underWay(log);
  const failure = endOf(log, undefined, pkg.locate);
  // A time limit is the fault of every test that it meets. A crash is the fault of one.
  const blamed = failure.kind === 'hang' || suspects.length === 1 ? suspects : [];
  const resumable = log.result !== undefined && suspects.length > 0;
  return {
    cases: casesOf(log, pkg, blamed),
    fault: faultOf(
      suspects.length > 0 && failure.kind === 'thrown' ? { ...failure, kind: 'exit' } : failure,
      log,
      pkg.folder,
    ),
    crash: resumable ? { culprit: blamed[0] } : undefined,
  };
}

/** The tests that `-list` printed. */
export function listedIn(log: PackageLog, { declared }: Package): Case[] {
  const listed = new Set(linesOf(log.output));
  return declared.flatMap(({ name, file }): Case[] =>
    listed.delete(name) ? [{ file, titles: [name], status: 'skipped' }] : [],
  );
}
