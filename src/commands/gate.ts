import { readTrigger } from '../action/event.ts';
import type { Job } from '../action/job.ts';
import { log, logFailure, setOutputs } from '../action/log.ts';
import { reconcile } from '../gate/reconcile.ts';
import { describeStatus } from '../report/status.ts';
import { gitSource } from './gate-source.ts';

/** The action's `gate` mode. It succeeds whatever the verdict is: the status carries that. */
export async function gate(job: Job): Promise<number> {
  const trigger = readTrigger(job.event);
  const forge = await job.forge();
  const { workflow, evidence: folder } = job.inputs;
  const { standings, faults } = trigger
    ? await reconcile({ forge, source: gitSource(job, forge), trigger, workflow, folder, now: () => new Date() })
    : { standings: [], faults: [] };
  for (const { pull, standing } of standings) log(`#${pull}: ${standing.verdict}. ${describeStatus(standing)}`);
  if (standings.length + faults.length === 0) log('This event bears on no open pull request.');
  const standing = trigger?.kind === 'sweep' && standings.length > 1 ? undefined : standings[0]?.standing;
  if (standing) {
    const { verdict, result, digest } = standing;
    setOutputs({ verdict, proof: result?.proof ?? '', digest: result?.digest ?? digest ?? '' });
  }
  for (const fault of new Map(faults.map((error) => [error.message, error])).values()) logFailure(fault);
  return faults.length > 0 ? 1 : 0;
}
