import type { Pull, WorkflowRun } from '../forge/forge.ts';
import type { Ledger } from './ledger-format.ts';
import { concerns, type Gate } from './trigger.ts';

/** How many of a head's runs are asked for evidence. Each label and edit starts one that leaves none. */
export const RUNS_TRIED = 15;

/** A list of runs can lag behind the event for a run's end, and no other event would follow. */
function withEnded({ trigger }: Gate, pull: Pull, runs: WorkflowRun[] | null): WorkflowRun[] | null {
  const ended = trigger.kind === 'run' && trigger.branch === pull.head.branch ? trigger.ended : null;
  const listed = runs?.find(({ id }) => id === ended?.id);
  if (!ended || (listed && (listed.state !== 'running' || listed.attempt > ended.attempt))) return runs;
  return [ended, ...(runs ?? []).filter((run) => run !== listed)].sort((a, b) => b.id - a.id);
}

/** A branch's name can serve many forks, and many pull requests in turn. */
export function isRunOf(pull: Pull, workflowFile: string, { event, workflow, head, createdAt }: WorkflowRun): boolean {
  const isOfPresentHead = head.commit === pull.head.commit;
  const isOfFork = pull.head.repository === null ? isOfPresentHead : head.repository === pull.head.repository;
  const isSinceOpening = !pull.createdAt || Date.parse(createdAt) >= Date.parse(pull.createdAt);
  const makesEvidence = event === 'pull_request' && workflow === `.github/workflows/${workflowFile}`;
  return makesEvidence && isOfFork && (isOfPresentHead || isSinceOpening);
}

/** The pull request's runs, newest first. Null when there are none to ask for. */
export async function runsOf(gate: Gate, pull: Pull, claimed: Ledger | undefined): Promise<WorkflowRun[] | null> {
  if (gate.folder !== null || (gate.trigger.kind === 'comment' && claimed?.judgement?.from === 'folder')) return null;
  const runs = withEnded(gate, pull, await gate.forge.runs(gate.workflow, pull.head));
  return runs?.filter((run) => isRunOf(pull, gate.workflow, run)) ?? null;
}

/** The earlier heads that the event or a run after `lastRun` tells of, newest first. */
export function headsAfter(lastRun: number, gate: Gate, pull: Pull, runs: WorkflowRun[] | null): string[] {
  const { trigger } = gate;
  const told = trigger.kind === 'pull' && concerns(gate, pull) ? [trigger.head, trigger.before] : [];
  const heads = [...told, ...(runs ?? []).filter(({ id }) => id > lastRun).map(({ head }) => head.commit)];
  return [...new Set(heads)].filter((head): head is string => head !== null && head !== pull.head.commit);
}
