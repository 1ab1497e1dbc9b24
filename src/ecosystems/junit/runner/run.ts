import fs from 'node:fs';
import path from 'node:path';
import type { Fault, Report, TestRef } from '../../../model/case.ts';
import { LIMITS } from '../../../model/limits.ts';
import { type Finished, succeeded } from '../../../model/process.ts';
import type { Suite } from '../../../model/suite.ts';
import { covers } from '../../../model/test-id.ts';
import { lastLine } from '../../../model/text.ts';
import type { NoReport, RunRequest } from '../../runner.ts';
import { bareFailure, type Locate, repositoryPath } from '../../runners/frames.ts';
import { ranOutOfTime } from '../../runners/process.ts';
import { whyStoppedEarly } from './early-stop.ts';
import { buildFailure } from './failure.ts';
import { Outcomes } from './outcomes.ts';
import { fixedArguments, selectingArguments } from './placeholders.ts';
import { ReportError } from './report-error.ts';
import { clearReports } from './report-files.ts';
import { readRows } from './rows.ts';
import { sourcesIn } from './sources.ts';
import { unresolvedDependency } from './unresolved.ts';

/** The statuses with which sh and cmd say that they could not start a program. */
const NOT_FOUND = [126, 127, 9009];

/** The statuses with which sh says that a program aborted, was killed or crashed. */
const SIGNALLED = [134, 137, 139];

const PROVIDE_DEPENDENCIES =
  "Install it before wasred runs or in the suite's `setup`, or let the build reach its repository, which a sandbox does with `network: true`.";

function whyNotStarted({ exit, output }: Finished): string | undefined {
  if (exit.kind === 'not_started') return exit.cause;
  return exit.kind === 'exited' && NOT_FOUND.includes(exit.code) ? lastLine(output) || 'not found' : undefined;
}

/** What the way the command ended adds to its reports. */
function endOf(suite: Suite, finished: Finished, { cases, faults }: Report, locate: Locate): Fault | undefined {
  const { exit } = finished;
  const fault = (kind: 'hang' | 'exit', message: string): Fault => ({
    kind,
    path: null,
    failure: bareFailure(kind, message),
  });
  // Surefire 2 ends with status 0 even then, since it is told to ignore failures.
  if (/The forked VM terminated without properly saying goodbye/.test(finished.output))
    return fault('exit', 'The JVM ended before its tests were done.');
  if (succeeded(finished)) return undefined;
  if (ranOutOfTime(finished)) return fault('hang', 'The command ran out of time.');
  if (exit.kind !== 'exited' || SIGNALLED.includes(exit.code))
    return fault('exit', 'The command was stopped before its end.');
  const hasFailure = faults.length > 0 || cases.some(({ status }) => status === 'failed' || status === 'flaky');
  const ignoresFailures = suite.targets.some((word) => word.includes('{gradle_settings}'));
  if (hasFailure && !ignoresFailures) return undefined;
  const failure = buildFailure(finished.output, locate);
  if (failure) return { kind: 'load', path: null, failure };
  return cases.length > 0
    ? fault('exit', `The command ended with status ${exit.code}, which no test in its reports accounts for.`)
    : undefined;
}

/** A command's own filter may miss a test, so a narrowed run counts only if it reports all that was asked for. */
export async function runCommand(request: RunRequest): Promise<Report | NoReport> {
  const { selection, mayRunWhole = true } = request;
  if (selection.scope === 'tests' && !mayRunWhole) return runPart(request, selection.tests);
  const narrowing = selection.scope === 'tests' && selectingArguments(request, selection.tests);
  if (narrowing) {
    const read = await runOnce(request, narrowing);
    const { cases, faults } = 'problem' in read ? { cases: [], faults: [] } : read;
    const wouldRecur = faults.some(({ kind }) => kind === 'load' || kind === 'hang');
    if (wouldRecur || selection.tests.every((ref) => cases.some((test) => covers(ref, test)))) return read;
  }
  return runOnce(request, []);
}

/** A test that the placeholders cannot name, such as one in a helper, gets no outcome. */
async function runPart(request: RunRequest, tests: TestRef[]): Promise<Report | NoReport> {
  const named = tests.filter((test) => selectingArguments(request, [test]));
  const narrowing = selectingArguments(request, named);
  if (narrowing) return runOnce(request, narrowing);
  const remedy = 'Give the `command` a placeholder for files or classes, or set `whole_suite: true`.';
  return { problem: `The suite's placeholders cannot name the tests that are to run. ${remedy}`, bySetup: true };
}

async function runOnce(request: RunRequest, narrowing: string[]): Promise<Report | NoReport> {
  const { suite, workspace, start } = request;
  const reports = clearReports(workspace, suite);
  const finished = await start({
    command: suite.command,
    args: [...fixedArguments(request), ...narrowing],
    dir: suite.dir,
    reports,
  });
  const files = reports();
  const missing = files.length === 0 && whyNotStarted(finished);
  if (missing)
    return {
      problem: `The suite's \`command\` could not be started: ${missing}. Install it, or correct the command.`,
      bySetup: true,
    };
  const tooMuch = {
    problem: `The reports hold more than ${LIMITS.reportBytes / 2 ** 20} MB or ${LIMITS.reportCases.toLocaleString('en')} test cases. Split the suite.`,
  };
  if (files.reduce((bytes, file) => bytes + fs.statSync(file).size, 0) > LIMITS.reportBytes) return tooMuch;

  const locator = sourcesIn(workspace, suite.dir);
  const outcomes = new Outcomes();
  for (const file of files) {
    const locate = locator(file);
    try {
      outcomes.addReport(readRows(file), locate);
    } catch (error) {
      if (!(error instanceof ReportError)) throw error;
      // A command that was stopped may have been writing this one, and its fault covers what is missing.
      if (finished.exit.kind !== 'exited') continue;
      return { problem: `The report ${repositoryPath(workspace, file)} ${error.message}.` };
    }
    if (outcomes.size > LIMITS.reportCases) return tooMuch;
  }

  const report = outcomes.report();
  const hasFailed = finished.exit.kind === 'exited' && !succeeded(finished);
  const unresolved = hasFailed && unresolvedDependency(finished.output, report.cases.length > 0);
  if (unresolved)
    return { problem: `A dependency could not be had: ${unresolved}. ${PROVIDE_DEPENDENCIES}`, bySetup: true };
  const end = endOf(suite, finished, report, locator(path.join(workspace, suite.dir)));
  if (end) return { ...report, faults: [...report.faults, end] };
  const mayHideTests =
    narrowing.length === 0 && !succeeded(finished) && report.faults.every(({ kind }) => kind === 'hook');
  const stop = mayHideTests && whyStoppedEarly(request, report.cases, files);
  if (stop)
    return { ...report, faults: [...report.faults, { kind: 'exit', path: null, failure: bareFailure('exit', stop) }] };
  if (files.length > 0 && (outcomes.size > 0 || succeeded(finished))) return report;
  const patterns = suite.report.join(', ');
  return {
    problem: `The command wrote no JUnit report with tests at ${patterns}. Check its output, and the suite's \`report\`.`,
  };
}
