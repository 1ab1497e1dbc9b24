import type { Result } from '../../model/result.ts';

export function shortCommit(commit: string): string {
  return commit.slice(0, 7);
}

/** As much of a digest as `/accept` takes. */
export function shortDigest(digest: string): string {
  return digest.slice(0, 32);
}

/** It names the target. The merge base would give the same change, but the policy of an earlier day. */
export function verifyCommand(target: string, head: string, result: Result | null): string {
  const heldOut = result?.heldOut.state === 'ran' ? ' --held-out FOLDER' : '';
  return `wasred verify --base ${target} --head ${head}${heldOut}`;
}

/** In UTC, so that a report reads the same on any machine. What is not a time with a zone is shown as it is. */
export function timeOf(at: string): string {
  const time = /^\d{4}-.*(?:Z|[+-]\d\d:?\d\d)$/.test(at) ? Date.parse(at) : Number.NaN;
  return Number.isNaN(time) ? at : `${new Date(time).toISOString().slice(0, 16).replace('T', ' ')} UTC`;
}

export function durationOf(ms: number): string {
  if (ms < 999.5) return `${Math.round(ms)} ms`;
  if (ms < 59_950) return `${(ms / 1000).toFixed(1)} s`;
  const seconds = Math.round(ms / 1000);
  return `${Math.floor(seconds / 60)} min ${seconds % 60} s`;
}
