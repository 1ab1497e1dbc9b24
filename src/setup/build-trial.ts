import { findSuites } from '../ecosystems/suites.ts';
import type { Tree } from '../model/tree.ts';
import type { Trial } from '../model/trial.ts';
import { wordsOf } from '../shell/parse.ts';
import { lineOf, quote } from '../shell/quote.ts';
import type { Survey } from './survey.ts';

/** A project, and what its suites did. */
export interface Checked {
  survey: Survey;
  trials: Trial[];
}

type Try = (survey: Survey) => Promise<Trial[]>;

const passedIn = (trial: Trial | undefined) => (trial && 'passed' in trial ? trial.passed : 0);

/** A workflow's steps run in Bash, and so does a script of theirs that names no interpreter. */
const inBash = (command: string) => (wordsOf(command)[0]?.includes('/') ? `bash -c ${quote(command)}` : command);

function leavesNothingOpen(trial: Trial): boolean {
  return 'passed' in trial && (trial.outlasted || (trial.passed > 0 && trial.failed + trial.skipped === 0));
}

/**
 * No name tells whether the tests need what a step of the CI makes, so the suite runs once more with those steps, and
 * keeps them if more tests pass. A declared suite ends the detection of others, so it must be the project's only one.
 */
export async function withBuildIfNeeded(checked: Checked, tree: Tree, run: Try): Promise<Checked> {
  const { survey, trials } = checked;
  const [plain] = trials;
  if (!plain || trials.length > 1 || leavesNothingOpen(plain)) return checked;
  const { runner, dir, declared, build, report } = plain.suite;
  const known = build.map(lineOf);
  const untried = survey.builds.filter((command) => !known.includes(command));
  // A suite that reads reports loses its detected command and install once it is declared.
  if (untried.length === 0 || declared || dir !== '.' || report.length > 0) return checked;
  const builtSuite = { runner, dir, build: [...untried.map(inBash), ...known].join(' && ') };
  const policy = { ...survey.policy, suites: [builtSuite] };
  const built = { ...survey, policy, builtSuite, suites: await findSuites(policy, { paths: [] }, tree, tree) };
  const builtTrials = await run(built);
  return passedIn(builtTrials[0]) > passedIn(plain) ? { survey: built, trials: builtTrials } : checked;
}
