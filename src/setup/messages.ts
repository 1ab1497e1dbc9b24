import { counted, linesOf, shorten } from '../model/text.ts';
import type { Trial } from '../model/trial.ts';
import { lineOf } from '../shell/quote.ts';
import { choosesRelated } from './first-policy.ts';
import { isBroken, isLong, LONG_MS, type Survey } from './survey.ts';

const excerpt = (text: string) =>
  linesOf(text.trim())
    .slice(0, 6)
    .map((line) => `    ${shorten(line, 300)}`);

function describeTrial(trial: Trial): string[] {
  if ('problem' in trial) return ['    It could not run:', ...excerpt(trial.problem)];
  const { passed, failed, firstFailure, outlasted, ms } = trial;
  if (outlasted && ms === 0) return ['    It was not run, since the time was up.'];
  const time = `${Math.ceil(ms / 1000)} s${outlasted ? ', when it was stopped' : ''}`;
  const counts = `    ${counted(passed, 'test')} passed and ${failed} failed in ${time}.`;
  return isBroken(trial) && firstFailure ? [`${counts} The first failure:`, ...excerpt(firstFailure)] : [counts];
}

function warningOf({ suites }: Survey, trials: Trial[]): string[] {
  if (suites.length === 0) return ['No test suite was found, so no fix can be proven yet.'];
  const broken = trials.filter(isBroken).map(({ suite }) => suite.name);
  if (broken.length === 0) return [];
  return [`Most tests of ${broken.join(', ')} fail or do not run here, so a fix may be blocked for its setup alone.`];
}

function lengthAdvice(survey: Survey, trials: Trial[]): string[] {
  if (!isLong(trials)) return [];
  const advice = choosesRelated(survey, trials)
    ? "The project's own CI runs them all, so a proof needs only those near the change: `whole_suite: related`."
    : 'No workflow of the project was seen to run them for a pull request, so each proof runs them all.';
  return [`The tests take more than ${LONG_MS / 1000} s. ${advice}`];
}

/** What keeps fixes from being proven comes first, then the files that could not be read, then the suites. */
export function describeSuites(survey: Survey, trials: Trial[]): string[] {
  const { faults, policyFault, suites } = survey;
  return [
    ...warningOf(survey, trials),
    ...faults.map(({ file, line, message }) => `${file}:${line}: ${message}. This file was passed over.`),
    ...(policyFault ? linesOf(policyFault) : []),
    ...(suites.length > 0 ? [trials.length > 0 ? 'Suites:' : 'Suites, which were not run:'] : []),
    ...suites.flatMap((suite) => [
      `  ${suite.name}: ${shorten(lineOf(suite.command), 100)}, from ${suite.source}`,
      ...trials.filter((trial) => trial.suite === suite).flatMap(describeTrial),
    ]),
    ...lengthAdvice(survey, trials),
  ];
}

export function describeSetup({ sources, left, renewals }: Survey): string[] {
  const groups = [...left].flatMap(([why, all]) => [
    `  Left out, because ${why}:`,
    ...[...all].map((one) => `    ${one}`),
  ]);
  if (sources.length === 0) return ["No test job was found, so it has the runner's tools.", ...groups];
  const replaced = renewals.map((one) => `    ${one}`);
  return [
    `Its setup comes from ${sources.join(', and from ')}.`,
    ...(replaced.length > 0 ? ['  Replaced, because the release is too old for GitHub:', ...replaced] : []),
    ...groups,
  ];
}

export function nextSteps(state: { isReady: boolean; isAdvisory: boolean; policyFile: string }): string[] {
  const backtest = 'Run `wasred backtest` to see how the last fixes would have been judged.';
  if (!state.isReady) {
    return [
      'Next:',
      `1. Complete ${state.policyFile}, or install what the tests lack on this machine.`,
      '2. Run `wasred init` again. It runs the suites, and gives the last steps once they work.',
      '   If only your CI has what they need, such as a database, add --no-check.',
      `3. ${backtest}`,
    ];
  }
  return [
    'Next:',
    `1. ${backtest}`,
    '2. Commit these files and merge them into the default branch. The gate runs from there,',
    '   so the pull request that adds it gets no verdict.',
    '3. Dispatch the gate once, so that open pull requests get a status: `gh workflow run "wasred gate"`.',
    "4. In that branch's ruleset or protection, require the commit status `wasred`.",
    '   Give that name alone, and not a job or the check run `wasred verdict`.',
    ...(state.isAdvisory ? [`   It blocks nothing until you remove \`enforce: false\` from ${state.policyFile}.`] : []),
  ];
}
