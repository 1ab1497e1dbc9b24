import path from 'node:path';
import { GitError } from '../git/process.ts';
import type { Repository } from '../git/repository.ts';
import { TestSet } from '../judge/test-set.ts';
import type { RunnableChange } from '../model/change.ts';
import { codeOf } from '../model/errors.ts';
import type { Evidence, Run } from '../model/evidence.ts';
import type { Policy } from '../model/policy.ts';
import { CommandExecutor } from './executor.ts';
import { readHeldOut } from './plan/held-out.ts';
import { followPlan, type Plan } from './plan/plan.ts';
import { hashFile } from './snapshot.ts';
import type { ShowStatus } from './status-line.ts';
import { diskIsFull, interruption, Stop } from './stop.ts';
import { unmaskedTexts } from './unmasked-texts.ts';
import type { Workspaces } from './workspaces.ts';

export interface Observation {
  repo: Repository;
  policy: Policy;
  change: RunnableChange;
  /** Evidence with no runs yet. It names the suites to observe. */
  blank: Evidence;
  workspaces: Workspaces;
  /** The folder of the held-out tests, and that of the bundle. */
  heldOut: string | undefined;
  out: string | undefined;
  installEnv?: string[];
  kept?: string;
  hidesHistory?: boolean;
  progress(line: string): void;
  /** Set when a person watches a terminal. */
  showStatus?: ShowStatus;
  /** Called whenever a command has been started, for work that can be done while it runs. */
  meanwhile?(): void;
  signal?: AbortSignal;
}

/** Runs the change's code in the workspaces and says what happened. Whatever fails on the machine ends up in the evidence. */
export async function observe(observation: Observation): Promise<Evidence> {
  const { policy, change, blank, workspaces, heldOut, out } = observation;
  const { folders, sides, bySide, protectedFiles } = workspaces;
  const heldOutFiles = heldOut === undefined ? null : readHeldOut(heldOut);
  const sandbox = await workspaces.sandbox;
  const executor = new CommandExecutor({
    ...observation,
    trees: change.trees,
    folders,
    workspaces: bySide,
    sandbox: 'problem' in sandbox ? null : sandbox,
    hidden: [heldOut, out].filter((folder) => folder !== undefined),
    published: unmaskedTexts(change),
    keepsRecords: out !== undefined,
  });
  const notes: Plan['notes'] = { tools: {}, untried: [], heldOut: blank.heldOut };
  const hashes = new Map<string, string | null>();
  let stopped: Evidence['stopped'] = null;
  try {
    await workspaces.ready();
    for (const file of protectedFiles) hashes.set(file, hashFile(path.join(bySide.after.root, file)));
    const testSet = new TestSet(change);
    await followPlan({ policy, change, testSet, executor, sides, suites: blank.suites, heldOutFiles, notes });
  } catch (error) {
    const { by, message } = observation.signal?.aborted ? interruption(observation.signal) : asStop(error);
    stopped = { by, message: executor.scrubber.text(message) };
  } finally {
    await executor.dismissStandby();
  }
  const unwatched = [...bySide.before.unwatched, ...bySide.after.unwatched];
  const isLoopback = !('problem' in sandbox) && policy.sandbox === 'required' && !policy.network;
  return {
    ...blank,
    ...notes,
    ms: Date.now() - Date.parse(blank.startedAt),
    isolation: { sandbox: 'problem' in sandbox ? 'none' : 'bubblewrap', network: isLoopback ? 'loopback' : 'host' },
    runs: executor.runs,
    protectedFiles: [...hashes].map(([file, before]) => ({
      path: file,
      before,
      after: lastSeen(executor.runs, file, before),
    })),
    ...(unwatched.length > 0 && { unwatched }),
    stopped,
  };
}

function asStop(error: unknown): Stop {
  if (error instanceof Stop) return error;
  if (error instanceof Error && (error instanceof GitError || codeOf(error)?.match(/^E[A-Z]+$/))) {
    const isFull = /ENOSPC|EDQUOT|No space left|unable to write/.test(error.message);
    return isFull ? diskIsFull() : new Stop('machine', `A workspace could not be made ready: ${error.message}`);
  }
  throw error;
}

/** A workspace is put back after every run, so a file's state after the runs is what any of them changed it to. */
function lastSeen(runs: Run[], file: string, before: string | null): string | null {
  const moves = runs.filter(({ side, overlay }) => side === 'after' && overlay === null).flatMap(({ moved }) => moved);
  const move = moves.findLast((one) => one.path === file && one.after !== before);
  return move ? move.after : before;
}
