import { observedTarget } from '../../model/merged-commits.ts';
import type { Result } from '../../model/result.ts';
import { shortCommit } from '../../model/text.ts';
import { joined, literal, type Phrase, say } from '../phrase.ts';

const CONFLICTS_NAMED = 3;

/** The start of a digest, which is long enough for `/accept`. */
export function shortDigest(digest: string): string {
  return digest.slice(0, 32);
}

/** The command that repeats a result. It names the target, since the merge base would give the same change, but the policy of an earlier day. */
export function verifyCommand(target: string, head: string, result: Result | null): string {
  const heldOut = result?.heldOut.state === 'ran' ? ' --held-out FOLDER' : '';
  const observed = result?.isolation ? observedTarget(result) : target;
  const onto = observed === target ? '' : ` --onto ${observed}`;
  const part = result?.part ? ` --whole-suite ${result.part.related ? 'related' : false}` : '';
  return `wasred verify --base ${target} --head ${head}${onto}${part}${heldOut}`;
}

/** What was judged when the target had moved. Empty when it had not. */
export function mergeFact({ merge, base }: Result): Phrase {
  if (!merge) return [];
  const target = [literal(shortCommit(merge.target))];
  if (merge.state === 'clean') return say`The target has moved, so the change was judged as merged into ${target}.`;
  const instead = say`so it was judged against the merge base ${[literal(shortCommit(base))]}`;
  if (merge.state === 'untried')
    return say`The change could not be merged into the target at ${target}, ${instead}. ${merge.why}`;
  const paths = merge.paths.slice(0, CONFLICTS_NAMED).map((path) => [literal(path)]);
  const more = merge.paths.length > CONFLICTS_NAMED ? ' and more' : '';
  return say`The change conflicts with the target at ${target} in ${joined(paths, ', ')}${more}, ${instead}.`;
}

/** The time in UTC, so that a report reads the same on any machine. A text without a time zone is shown as it is. */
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
