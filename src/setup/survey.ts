import { suggestPolicy } from '../ecosystems/suggestion.ts';
import { findSuites } from '../ecosystems/suites.ts';
import { PolicyError } from '../model/errors.ts';
import type { DeclaredSuite, Policy } from '../model/policy.ts';
import type { Suite } from '../model/suite.ts';
import type { Tree } from '../model/tree.ts';
import type { Trial } from '../model/trial.ts';
import { DEFAULT_POLICY, POLICY_FILES } from '../policy/defaults.ts';
import { parsePolicy } from '../policy/parse.ts';
import { type ProjectSetup, projectSetup } from './ci/carry.ts';
import { manifestFaults } from './manifest-faults.ts';

/** What a project's files say about its tests. */
export interface Survey extends ProjectSetup {
  policy: Policy;
  /** Why the project's policy could not be read. */
  policyFault: string | undefined;
  suites: Suite[];
  /** The lines of a policy that could run the tests, for when no suite is found. */
  suggestion: string;
  /** The suite to declare, if a run showed that its tests need a build or a command of the project's CI. */
  suiteOfCi?: DeclaredSuite;
}

/** Suites that take longer than this together are long, so nobody has to wait for their end. */
export const LONG_MS = 60_000;

export async function surveyProject(tree: Tree): Promise<Survey> {
  const file = POLICY_FILES.find(tree.has);
  let policy = DEFAULT_POLICY;
  let policyFault: string | undefined;
  try {
    if (file) policy = await parsePolicy(file, Buffer.from((await tree.text(file)) ?? ''));
  } catch (error) {
    if (!(error instanceof PolicyError)) throw error;
    policyFault = error.message;
  }
  const suites = await findSuites(policy, { paths: [] }, tree, tree);
  const project = await projectSetup(tree, suites);
  const faults = [...project.faults, ...(await manifestFaults(tree))];
  return { ...project, faults, policy, policyFault, suites, suggestion: (await suggestPolicy(tree)).policy };
}

/** Whether the suite could not run, ran no test, or failed more tests than it passed. */
export function isBroken(trial: Trial): boolean {
  if ('problem' in trial) return true;
  return trial.failed > trial.passed || (trial.passed === 0 && !trial.outlasted);
}

export function isLong(trials: Trial[]): boolean {
  return trials.some((trial) => 'outlasted' in trial && trial.outlasted);
}

/** Whether fixes could be proven as the project stands. Until then, a required status would block every one. */
export function isReady({ suites, policyFault }: Survey, trials: Trial[]): boolean {
  return suites.length > 0 && policyFault === undefined && !trials.some(isBroken);
}
