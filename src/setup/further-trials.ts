import { isDeepStrictEqual } from 'node:util';
import { findSuites } from '../ecosystems/suites.ts';
import type { DeclaredSuite } from '../model/policy.ts';
import type { Suite } from '../model/suite.ts';
import { isWithin, type Tree } from '../model/tree.ts';
import type { Trial } from '../model/trial.ts';
import { wordsOf } from '../shell/parse.ts';
import { lineOf, quote } from '../shell/quote.ts';
import { isBroken, type Survey } from './survey.ts';

/** A project, and what its suites did. */
export interface Checked {
  survey: Survey;
  trials: Trial[];
}

type Try = (survey: Survey) => Promise<Trial[]>;

const MOST_COMMANDS = 3;

const passedIn = (trial: Trial | undefined) => (trial && 'passed' in trial ? trial.passed : 0);

/** A workflow's steps run in Bash, and so does a script of theirs that names no interpreter. */
const inBash = (command: string) => (wordsOf(command)[0]?.includes('/') ? `bash -c ${quote(command)}` : command);

function leavesNothingOpen(trial: Trial): boolean {
  return 'passed' in trial && (trial.outlasted || (trial.passed > 0 && trial.failed + trial.skipped === 0));
}

async function declaring(suiteOfCi: DeclaredSuite, survey: Survey, tree: Tree): Promise<Survey> {
  const policy = { ...survey.policy, suites: [suiteOfCi] };
  return { ...survey, policy, suiteOfCi, suites: await findSuites(policy, { paths: [] }, tree, tree) };
}

/** No name tells whether the tests need what a step of the CI makes, so the steps are kept if more tests pass. */
async function withBuild(survey: Survey, plain: Trial, tree: Tree, run: Try): Promise<Checked | undefined> {
  const { runner, dir, build } = plain.suite;
  const known = build.map(lineOf);
  const untried = survey.builds.filter((command) => !known.includes(command));
  if (untried.length === 0) return undefined;
  const built = await declaring({ runner, dir, build: [...untried.map(inBash), ...known].join(' && ') }, survey, tree);
  const trials = await run(built);
  return passedIn(trials[0]) > passedIn(plain) ? { survey: built, trials } : undefined;
}

const startOf = ({ command, targets, env, build }: Suite) => ({ command, targets, env, build });

/** A command that only leaves the failing tests out would hide what a fix breaks among them. */
function runsAllOf(plain: Trial, other: Trial): boolean {
  if ('problem' in plain || 'problem' in other) return false;
  const hasRun = (path: string) => other.paths.some((file) => isWithin(file, path));
  return other.passed + other.failed >= plain.passed + plain.failed && plain.paths.every(hasRun);
}

/** The CI may start the runner with a flag or a variable that the usual command lacks. */
async function withCommand(survey: Survey, plain: Trial, tree: Tree, run: Try): Promise<Checked | undefined> {
  if ('problem' in plain || !isBroken(plain)) return undefined;
  const { runner, dir } = plain.suite;
  for (const command of survey.testCommands.slice(0, MOST_COMMANDS)) {
    const other = await declaring({ runner, dir, command }, survey, tree);
    if (isDeepStrictEqual(other.suites.map(startOf), [startOf(plain.suite)])) continue;
    const trials = await run(other);
    if (trials.every((trial) => !isBroken(trial) && runsAllOf(plain, trial))) return { survey: other, trials };
  }
  return undefined;
}

/**
 * Runs a suite with failures again in the ways of the project's CI, and keeps one that does better. A declared suite
 * ends the detection of others, so it must be the project's only one.
 */
export async function withFurtherTrials(checked: Checked, tree: Tree, run: Try): Promise<Checked> {
  const { survey, trials } = checked;
  const [plain] = trials;
  if (!plain || trials.length > 1 || leavesNothingOpen(plain)) return checked;
  const { dir, declared, report } = plain.suite;
  // A suite that reads reports loses its detected command and install once it is declared.
  if (declared || dir !== '.' || report.length > 0) return checked;
  return (await withBuild(survey, plain, tree, run)) ?? (await withCommand(survey, plain, tree, run)) ?? checked;
}
