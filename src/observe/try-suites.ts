import { outlineChange } from '../change/read.ts';
import { readSides } from '../change/sides.ts';
import { loadRunner } from '../ecosystems/index.ts';
import type { Repository } from '../git/repository.ts';
import type { Case } from '../model/case.ts';
import type { Run } from '../model/evidence.ts';
import type { Policy } from '../model/policy.ts';
import type { Suite } from '../model/suite.ts';
import type { Trial } from '../model/trial.ts';
import { CommandExecutor } from './executor.ts';
import { install } from './install.ts';
import { InstalledSuite } from './installed-suite.ts';
import { EVERYTHING } from './plan/context.ts';
import { Stop } from './stop.ts';
import { Workspaces } from './workspaces.ts';

export interface TrialRequest {
  repo: Repository;
  policy: Policy;
  commit: string;
  suites: Suite[];
  /** The time for the tests of all suites together. Installs and builds have the policy's limits. */
  boundMs: number;
  progress(line: string): void;
  signal?: AbortSignal;
}

function trialOf(suite: Suite, run: Run | undefined, ms: number): Trial {
  const outlasted = run?.executions.some(({ exit }) => exit.kind === 'timeout' || exit.kind === 'budget') ?? true;
  if (run?.problem && !outlasted) return { suite, ms, problem: run.problem };
  const { cases = [], faults = [] } = run?.report ?? {};
  const failures = [...faults, ...cases.filter(({ status }) => status === 'failed')]
    .map(({ failure }) => failure)
    .filter((failure) => !(outlasted && failure?.kind === 'hang'));
  const count = (wanted: Case['status']) => cases.filter(({ status }) => status === wanted).length;
  const files = cases.filter(({ status }) => status !== 'skipped').map(({ file }) => file);
  return {
    suite,
    ms,
    passed: count('passed'),
    skipped: count('skipped'),
    failed: failures.length,
    paths: [...new Set([...files, ...faults.flatMap(({ path }) => path ?? [])])],
    firstFailure: failures[0]?.message,
    outlasted,
  };
}

/** Installs and runs each suite of a commit once, as a proof would, in copies of the commit. */
export async function trySuites(request: TrialRequest): Promise<Trial[]> {
  const { repo, policy, commit, suites } = request;
  const change = await outlineChange(repo, policy, { target: commit, head: commit }, commit);
  const workspaces = new Workspaces(repo, policy, change, await readSides(repo, change));
  const trials: Trial[] = [];
  try {
    const sandbox = await workspaces.sandbox;
    await workspaces.ready();
    const executor = new CommandExecutor({
      ...request,
      trees: { before: commit, after: commit },
      folders: workspaces.folders,
      workspaces: workspaces.bySide,
      sandbox: 'problem' in sandbox ? null : sandbox,
      hidden: [],
      published: [],
      keepsRecords: false,
      // The executor's own lines speak of a repair and its two sides.
      progress() {},
    });
    request.progress('Installing what the tests need');
    const installs = await install(executor, change, suites);
    for (const suite of suites) {
      const environments = installs.get(suite);
      const runner = await loadRunner(suite.runner);
      const installed = environments && new InstalledSuite(executor, suite, runner, environments, EVERYTHING);
      const leftMs = request.boundMs - trials.reduce((sum, { ms }) => sum + ms, 0);
      if (installed && leftMs <= 0) trials.push(trialOf(suite, undefined, 0));
      else if (!installed || (await installed.prepare({ side: 'after' }))) {
        const failed = executor.runs.findLast((run) => run.suite === suite.name);
        trials.push({ suite, ms: 0, problem: failed?.problem ?? '' });
      } else {
        request.progress(`${suite.name}: running the whole suite`);
        const started = Date.now();
        // A process that meets its own limit still reports what it ran. `until` stops a runner that starts several.
        const limits = { limitMs: leftMs, until: started + 1.1 * leftMs };
        const run = await installed.test({
          purpose: { kind: 'suite' },
          side: 'after',
          selection: EVERYTHING,
          ...limits,
        });
        trials.push(trialOf(suite, run, Date.now() - started));
      }
    }
  } catch (error) {
    if (!(error instanceof Stop)) throw error;
    trials.push(...suites.slice(trials.length).map((suite) => ({ suite, ms: 0, problem: error.message })));
  } finally {
    // Node alone takes most of a minute over a large install, and misses Ctrl-C meanwhile.
    await workspaces.removeSides();
    await workspaces.close();
  }
  return trials;
}
