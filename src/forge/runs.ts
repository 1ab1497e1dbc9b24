import * as z from 'zod';
import type { Client } from './client.ts';
import { type Need, unlessMissing } from './faults.ts';
import { ApiCommit, ApiText, ApiTime } from './fields.ts';
import { type Forge, ForgeError, isOutage, type WorkflowRun } from './forge.ts';

const READ: Need = { to: 'read the workflow runs', github: 'actions: read' };
const RERUN: Need = { to: 'start the run again', github: 'actions: write' };

const ApiRun = z.object({
  id: z.int(),
  run_attempt: z.int().nullish(),
  html_url: ApiText,
  path: ApiText,
  event: ApiText,
  status: ApiText,
  conclusion: ApiText,
  head_sha: ApiCommit,
  head_branch: ApiText,
  head_repository: z.object({ full_name: z.string().nullish() }).nullish(),
  created_at: ApiTime,
});

function stateOf({ status, conclusion }: z.infer<typeof ApiRun>): WorkflowRun['state'] {
  if (status === 'waiting' || status === 'action_required' || conclusion === 'action_required') return 'approval';
  if (status !== 'completed') return 'running';
  return ['cancelled', 'timed_out', 'stale'].includes(conclusion) ? 'cancelled' : 'ended';
}

/** GitHub may add `@ref` to the path. A file that is really named `wasred.yml@x.yml` must keep its name. */
function workflowOf(path: string): string {
  return /\.ya?ml$/.test(path) ? path : path.replace(/(\.ya?ml)@[^@]*$/, '$1');
}

function runOf(run: z.infer<typeof ApiRun>): WorkflowRun {
  return {
    id: run.id,
    attempt: run.run_attempt ?? 1,
    url: run.html_url,
    workflow: workflowOf(run.path),
    event: run.event,
    head: { commit: run.head_sha, repository: run.head_repository?.full_name ?? null },
    createdAt: run.created_at,
    state: stateOf(run),
  };
}

export function runCalls(client: Client): Pick<Forge, 'runs' | 'rerun'> {
  async function list(workflow_id: string, filters: object) {
    const call = {
      route: 'GET /repos/{owner}/{repo}/actions/workflows/{workflow_id}/runs',
      need: READ,
      params: { workflow_id, ...filters, per_page: 100 },
    };
    const found = await unlessMissing(client.read(call, z.object({ workflow_runs: z.array(ApiRun) })), null);
    return found?.workflow_runs ?? null;
  }

  const unfiltered = new Map<string, z.infer<typeof ApiRun>[]>();
  return {
    async runs(workflowFile, { branch, commit }) {
      const runs = await list(workflowFile, { event: 'pull_request', branch });
      if (!runs) return null;
      // A filtered list comes from an index that can be stale. One list without filters serves every pull request.
      if (!runs.some(({ head_sha }) => head_sha === commit)) {
        const newest = unfiltered.get(workflowFile) ?? (await list(workflowFile, {})) ?? [];
        unfiltered.set(workflowFile, newest);
        const known = new Set(runs.map(({ id }) => id));
        runs.push(
          ...newest.filter((run) => run.event === 'pull_request' && run.head_branch === branch && !known.has(run.id)),
        );
      }
      return runs.sort((one, other) => other.id - one.id).map(runOf);
    },

    async rerun(run_id) {
      const route = '/repos/{owner}/{repo}/actions/runs/{run_id}';
      try {
        await client.send({ route: `POST ${route}/rerun`, need: RERUN, params: { run_id } });
        return true;
      } catch (error) {
        if (!(error instanceof ForgeError) || isOutage(error)) throw error;
        // GitHub also refuses when another gate, or a request whose reply was lost, has started the run already.
        const run = await unlessMissing(
          client.read({ route: `GET ${route}`, need: READ, params: { run_id } }, ApiRun),
          null,
        );
        return run !== null && stateOf(run) === 'running';
      }
    },
  };
}
