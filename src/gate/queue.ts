import type { Queued } from './source.ts';

/** A queue's branch is named for the last pull request of its group, and the commit that it was put on. */
export function readQueueBranch(branch: string): { pull: number; parent: string } | undefined {
  const [, pull, parent] = /^gh-readonly-queue\/.+\/pr-(\d+)-([0-9a-f]+)$/.exec(branch) ?? [];
  return pull && parent ? { pull: Number(pull), parent } : undefined;
}

/** The pull requests that a queue's commit holds: its own first, then those ahead of it. */
export function queuedPulls(queued: Queued, queue: Queued[]): number[] {
  const named = readQueueBranch(queued.branch);
  if (!named) return [];
  const rest = queue.filter(({ branch }) => branch !== queued.branch);
  const ahead = rest.find(({ commit }) => commit === named.parent);
  return [named.pull, ...(ahead ? queuedPulls(ahead, rest) : [])];
}
