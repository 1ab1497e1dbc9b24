import { isSideProject } from '../../ecosystems/suites.ts';
import type { Change } from '../../model/change.ts';
import type { Evidence, Run } from '../../model/evidence.ts';
import { timedOut } from '../../model/process.ts';
import type { Reason } from '../../model/result.ts';
import { hasTestSet } from '../../model/roles.ts';
import { isWithin } from '../../model/tree.ts';
import type { JudgedChange } from '../facts.ts';
import { ranThrough } from '../hang.ts';
import { cutsRunShort } from '../history.ts';
import { wasKilled } from '../red.ts';
import { quotedFailure, type Rule, runsFor } from '../rule.ts';

const STOPS = { budget: 'budget_exhausted', machine: 'setup_failed', signal: 'no_report' } as const;

function noSuite({ suggestion }: Change): Reason {
  const cause = suggestion?.runner
    ? `The tests run through ${suggestion.runner}, which is not a built-in runner.`
    : 'No test suite was found.';
  const message = `${cause} A maintainer can name the suite in .github/wasred.yml on the target branch.\n${suggestion?.policy ?? ''}`;
  return { code: 'setup_failed', message: message.trimEnd() };
}

function placeOf({ purpose: { kind }, side }: Run): string {
  if (kind === 'base' || kind === 'listing') return 'on the base';
  return kind === 'old_tests' ? "with the base's tests on the head" : `${side} the repair`;
}

/** What went wrong with a run that the proof needs. */
function problemOf(run: Run): Reason | undefined {
  const { purpose, suite, problem, report, side, overlay } = run;
  const where = { ...(suite && { suite }) };
  if (purpose.kind === 'setup' || purpose.kind === 'build') {
    // A build that fails only where the test set meets the base's code is a compile error in the tests.
    if (!problem || (purpose.kind === 'build' && (side === 'before' || overlay !== null))) return undefined;
    return {
      code: timedOut(run) ? 'timeout' : 'setup_failed',
      ...where,
      message: `The ${purpose.kind} of \`${suite}\` failed ${placeOf(run)}. ${problem}`,
    };
  }
  // A hang before the repair is a weak red, or the very bug. Other rules weigh that.
  const isRedRun = side === 'before' && (purpose.kind === 'search' || purpose.kind === 'repeat');
  const cut = report?.faults.find(cutsRunShort);
  if (timedOut(run) && !isRedRun && (purpose.kind !== 'old_tests' || !report)) {
    const test = report?.cases.find(({ failure }) => failure?.kind === 'hang');
    const during = test ? ` in ${[test.file, ...test.titles].join('::')}` : '';
    return { code: 'timeout', ...where, message: `${suite} ran past the timeout ${placeOf(run)}${during}.` };
  }
  if (run.bySetup)
    return { code: 'setup_failed', ...where, message: `${suite} could not run ${placeOf(run)}. ${problem}` };
  if (!report)
    return {
      code: timedOut(run) ? 'timeout' : 'no_report',
      ...where,
      message: `${suite} gave no report ${placeOf(run)}. ${problem}`,
    };
  const killed = report.cases.find(({ failure }) => wasKilled(failure));
  const early = killed?.failure ?? (purpose.kind === 'suite' ? cut?.failure : undefined);
  return (
    early && { code: 'no_report', ...where, message: `${suite} ended early ${placeOf(run)}: ${quotedFailure(early)}` }
  );
}

export function runProblems(evidence: Evidence): Reason[] {
  const needed = runsFor(
    evidence,
    'setup',
    'build',
    'search',
    'suite',
    'repeat',
    'recheck',
    'base',
    'listing',
    'old_tests',
  );
  const { stopped } = evidence;
  // What a stop cut short says nothing more than the stop does.
  const whole = needed.filter(({ executions }) => !executions.some(({ exit }) => exit.kind === 'budget'));
  const alike = ({ suite, problem }: Run) =>
    problem ? whole.find((run) => run.selection && run.suite === suite && run.problem === problem) : undefined;
  // A tool that is missing is missing on both sides, and is named once.
  const reasons = whole
    .filter((run) => run.selection === null || (alike(run) ?? run) === run)
    .flatMap((run) => problemOf(run) ?? []);
  if (stopped) reasons.push({ code: STOPS[stopped.by], message: stopped.message });
  return reasons;
}

/** The names of the detected suites that the change does not reach. */
export function suitesApart({ change }: JudgedChange): string[] {
  const touched = change.paths.filter(({ role }) => role !== 'inert');
  const reached = change.suites.filter(
    (suite) => touched.some(({ path }) => isWithin(path, suite.root)) && !isSideProject(suite, change),
  );
  const apart = change.suites.filter((suite) => !suite.declared && !reached.includes(suite) && reached.length > 0);
  return apart.map(({ name }) => name);
}

/** A detected suite that lies apart from the change, and whose tools this machine lacks, is not held against it. */
export function excusedSuites(judged: JudgedChange, evidence: Evidence): Set<string> {
  const brokenOnBase = runsFor(evidence, 'setup').filter(({ side, problem }) => side === 'before' && problem);
  const cannotRun = (name: string) => {
    const [first, ...later] = evidence.runs.filter(({ suite, selection }) => suite === name && selection);
    const endedOnBase = first?.purpose.kind === 'base' && later.length === 0 && !ranThrough(first);
    return endedOnBase || brokenOnBase.some(({ suite }) => suite === name);
  };
  return new Set(suitesApart(judged).filter(cannotRun));
}

/** A machine or a tool that fails says nothing about the bug. */
export const toolsWorked: Rule = ({ change, evidence, excused, brokenSetups }) => {
  const problems = runProblems(evidence);
  const unrun = [...excused].map((suite) => {
    const cause = problems.find((reason) => reason.suite === suite)?.message ?? `${suite} ran no test on the base.`;
    const message = `The change does not reach this suite, and it was not run. ${cause}`;
    return { code: 'already_failing' as const, suite, message };
  });
  return [
    ...brokenSetups.values(),
    ...(change.suites.length === 0 && hasTestSet(change) ? [noSuite(change)] : []),
    ...problems.filter(({ suite }) => !excused.has(suite ?? '')),
    ...unrun,
  ];
};
