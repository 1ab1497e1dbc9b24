import { isSideProject } from '../../ecosystems/suites.ts';
import type { Change } from '../../model/change.ts';
import type { Evidence, Run } from '../../model/evidence.ts';
import { timedOut } from '../../model/process.ts';
import type { Reason } from '../../model/result.ts';
import { hasTestSet } from '../../model/roles.ts';
import { isWithin } from '../../model/tree.ts';
import type { JudgedChange } from '../facts.ts';
import { ranThrough } from '../hang.ts';
import { cutsRunShort, isOnBase, looksForRed } from '../history.ts';
import { wasKilled } from '../red.ts';
import { quotedFailure, type Rule, runsFor } from '../rule.ts';

const NEEDED_RUNS = ['setup', 'build', 'search', 'suite', 'repeat', 'recheck', 'base', 'listing', 'old_tests'] as const;
const STOPS = { budget: 'budget_exhausted', machine: 'setup_failed', signal: 'no_report' } as const;

function noSuite({ suggestion }: Change): Reason {
  const cause = suggestion?.runner
    ? `The tests run through ${suggestion.runner}, which is not a built-in runner.`
    : 'No test suite was found.';
  const message = `${cause} A maintainer can name the suite in .github/wasred.yml on the target branch.\n${suggestion?.policy ?? ''}`;
  return { code: 'setup_failed', message: message.trimEnd() };
}

function placeOf(run: Run): string {
  if (isOnBase(run)) return 'on the base';
  return run.purpose.kind === 'old_tests' ? "with the base's tests on the head" : `${run.side} the repair`;
}

/** What goes wrong on the base is not the author's doing, and what goes wrong on the head is. */
function actorFor(run: Run): Pick<Reason, 'actor'> {
  if (isOnBase(run)) return { actor: 'maintainer' };
  return run.side === 'after' && run.purpose.kind !== 'old_tests' ? { actor: 'author' } : {};
}

function setupProblemOf(run: Run): Reason | undefined {
  const { purpose, suite, problem, side, overlay } = run;
  // A build that fails only where the test set meets the base's code is a compile error in the tests.
  const buildsMixedTree = purpose.kind === 'build' && (side === 'before' || overlay !== null);
  if (!problem || buildsMixedTree) return undefined;
  const message = `The ${purpose.kind} of \`${suite}\` failed ${placeOf(run)}. ${problem}`;
  return { code: timedOut(run) ? 'timeout' : 'setup_failed', message };
}

function testProblemOf(run: Run): Reason | undefined {
  const { purpose, suite, problem, report } = run;
  const place = placeOf(run);
  const reportsOldTests = purpose.kind === 'old_tests' && Boolean(report);
  // A hang before the repair is a weak red, or the very bug. Other rules weigh that, and an old test's hang too.
  if (timedOut(run) && !looksForRed(run) && !reportsOldTests) {
    const test = report?.cases.find(({ failure }) => failure?.kind === 'hang');
    const during = test ? ` in ${[test.file, ...test.titles].join('::')}` : '';
    return { code: 'timeout', message: `${suite} ran past the timeout ${place}${during}.` };
  }
  if (run.bySetup) return { code: 'setup_failed', message: `${suite} could not run ${place}. ${problem}` };
  if (!report)
    return { code: timedOut(run) ? 'timeout' : 'no_report', message: `${suite} gave no report ${place}. ${problem}` };
  const killed = report.cases.find(({ failure }) => wasKilled(failure));
  const cut = purpose.kind === 'suite' ? report.faults.find(cutsRunShort) : undefined;
  const earlyEnd = (killed ?? cut)?.failure;
  return earlyEnd && { code: 'no_report', message: `${suite} ended early ${place}: ${quotedFailure(earlyEnd)}` };
}

/** What went wrong with a run that the proof needs. */
function problemOf(run: Run): Reason | undefined {
  const { purpose, suite } = run;
  const reason = purpose.kind === 'setup' || purpose.kind === 'build' ? setupProblemOf(run) : testProblemOf(run);
  return reason && { ...reason, ...(suite && { suite }), ...actorFor(run) };
}

export function runProblems(evidence: Evidence): Reason[] {
  const needed = runsFor(evidence, ...NEEDED_RUNS);
  const { stopped } = evidence;
  // What a stop cut short says nothing more than the stop does.
  const whole = needed.filter(({ executions }) => !executions.some(({ exit }) => exit.kind === 'budget'));
  const firstAlike = ({ suite, problem }: Run) =>
    problem ? whole.find((run) => run.selection && run.suite === suite && run.problem === problem) : undefined;
  // A tool that is missing is missing on both sides, and is named once.
  const reasons = whole
    .filter((run) => run.selection === null || (firstAlike(run) ?? run) === run)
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
