import path from 'node:path';
import type { Environment, InstallRequest } from '../ecosystems/ecosystem.ts';
import { ecosystemOf } from '../ecosystems/index.ts';
import type { Change } from '../model/change.ts';
import type { Side } from '../model/evidence.ts';
import type { Suite } from '../model/suite.ts';
import { describeWithheld, onlyForInstalls } from './environment.ts';
import type { CommandExecutor } from './executor.ts';

export type Environments = Record<Side, Environment>;

type Group = InstallRequest['suites'];

/** A suite that may be a side project is installed alone, so that a tool which it lacks holds up no other. */
function installOf(suite: Suite): string {
  const { name, sourcesOf } = ecosystemOf(suite.runner);
  return JSON.stringify([name, suite.root, suite.setup, sourcesOf?.(suite) && suite.name]);
}

/** Installs for both sides. A suite whose install failed is left out, and its run says why. */
export async function install(
  executor: CommandExecutor,
  change: Change,
  suites: Suite[],
): Promise<Map<Suite, Environments>> {
  const groups = new Map<string, Group>();
  for (const suite of suites) {
    const key = installOf(suite);
    groups.set(key, [suite, ...(groups.get(key) ?? [])]);
  }
  const installed = new Map<Suite, Environments>();
  for (const [number, group] of [...groups.values()].entries()) {
    // The before side goes first, so that nothing of the repair has a hand in what both sides share.
    const before = await installSide(executor, change, group, number, 'before', null);
    const after =
      before &&
      (await installSide(executor, change, group, number, 'after', change.dependenciesChanged ? null : before));
    if (before && after)
      for (const suite of group) installed.set(suite, { before: before.environment, after: after.environment });
  }
  return installed;
}

async function installSide(
  executor: CommandExecutor,
  { dependenciesChanged, suites: all }: Change,
  suites: Group,
  number: number,
  side: Side,
  donor: InstallRequest['donor'],
): Promise<InstallRequest['donor']> {
  const { repo, policy, folders, workspaces, progress, installEnv = [] } = executor.options;
  const [{ name, runner }, ...others] = suites;
  const workspace = workspaces[side].root;
  const store = folders.folder(path.join(folders.sides[side], `store-${number}`));
  const env = { ...executor.variables(side), ...onlyForInstalls(process.env, installEnv) };
  const run = executor.open(name, { kind: 'setup' }, side);
  const begin = executor.starter(run, env);
  const installed = await ecosystemOf(runner).install({
    suites,
    isPartial:
      policy.wholeSuite !== true &&
      all.filter((suite) => installOf(suite) === installOf(suites[0])).length > suites.length,
    workspace,
    store,
    shared: folders.folder(path.join(folders.shared, String(number))),
    kept: executor.options.kept,
    checkout: repo.root,
    dependenciesChanged,
    donor,
    env,
    start(invocation) {
      if (run.executions.length === 0) progress(`${name}: setting up the ${side} side`);
      return begin(invocation);
    },
  });
  const { moved, left } = await workspaces[side].keep('setup');
  if ('environment' in installed) {
    const standIns = installed.environment.standIns?.map((one) => executor.scrubber.text(one)) ?? [];
    if (standIns.length > 0) {
      executor.close({ ...run, moved, standIns });
      for (const other of others) executor.close({ ...executor.open(other.name, run.purpose, side), standIns });
    } else if (run.executions.length + moved.length > 0) executor.close({ ...run, moved });
    return { workspace, store, environment: installed.environment, left };
  }
  // The advice goes first, since the lines after the first are shown as the command's output.
  const problem = executor.scrubber.text([...describeWithheld(process.env, installEnv), installed.problem].join(' '));
  executor.close({ ...run, moved, problem });
  for (const other of others) executor.close({ ...executor.open(other.name, run.purpose, side), problem });
  return null;
}
