// A sweep shares the hour's requests with every other workflow, so in a busy repository it takes a part each time.
import type { PostedStatus, Pull } from '../forge/forge.ts';
import { STATUS_NAME } from './names.ts';
import type { Gate } from './trigger.ts';

const CALLS_IN_A_SWEEP = 300;
/** What the pull request that is under way may still need. */
const CALLS_TO_FINISH = 40;
/** What a sweep leaves of the hour's limit, so that the gates of real events can still run. */
const RESERVE = 300;
/** A sweep is sure to reach this many pull requests. */
const ALL_IN_ONE_SWEEP = 30;
const DAY_MS = 24 * 60 * 60_000;
/** GitHub deletes a status after 90 days by default, and with it the record of a change that had nothing to prove. */
const RENEWED_AFTER_MS = 30 * DAY_MS;

interface SweepPlan {
  pulls: Pull[];
  /** Whether to post each status again even if it is right, which sends its pull request to the back of the line. */
  renew: boolean;
}

/** Pull requests with no status come first, and then those whose status is the oldest. */
export async function planSweep({ forge, now }: Gate, open: Pull[]): Promise<SweepPlan> {
  if (open.length <= ALL_IN_ONE_SWEEP || forge.usage() === null) return { pulls: open, renew: false };
  const times = await forge.statusTimes(STATUS_NAME);
  if (times) {
    const timeOf = ({ number }: Pull) => times.get(number) ?? '';
    return { pulls: open.toSorted((a, b) => timeOf(a).localeCompare(timeOf(b))), renew: true };
  }
  const start = (Math.floor(now().getTime() / DAY_MS) * ALL_IN_ONE_SWEEP) % open.length;
  return { pulls: [...open.slice(start), ...open.slice(0, start)], renew: false };
}

/** Whether this is a sweep that must not start on another pull request. */
export function isSweepSpent({ forge, trigger }: Gate): boolean {
  const usage = trigger.kind === 'sweep' ? forge.usage() : null;
  return !!usage && Math.min(CALLS_IN_A_SWEEP - usage.calls, usage.remaining - RESERVE) < CALLS_TO_FINISH;
}

/** Whether this is a sweep, and the status is old enough to be posted again before it expires. */
export function isAgeing({ trigger, now }: Gate, { createdAt }: PostedStatus): boolean {
  return trigger.kind === 'sweep' && now().getTime() - Date.parse(createdAt) > RENEWED_AFTER_MS;
}
