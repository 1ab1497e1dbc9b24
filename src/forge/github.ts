import * as z from 'zod';
import { checkCalls } from './checks.ts';
import type { Client } from './client.ts';
import { commentCalls } from './comments.ts';
import { type Need, unlessMissing } from './faults.ts';
import { ApiCommit, ApiLogin } from './fields.ts';
import { type Forge, ForgeError, type ForgeOptions, WORKFLOW_BOT } from './forge.ts';
import { permissionOf } from './permissions.ts';
import { openPulls, READ_PULLS } from './pulls.ts';
import { listRuns } from './runs.ts';
import { statusCalls } from './statuses.ts';

const IDENTITY: Need = { to: 'learn whose token this is', github: 'metadata: read' };

const ApiViewer = z.object({ data: z.object({ viewer: ApiLogin.nullish() }).nullish() });

/** An outage is not an answer: taking it for one would make the gate disown its own comment. */
function unlessDeclined(error: unknown): null {
  if (error instanceof ForgeError && error.kind !== 'unavailable') return null;
  throw error;
}

async function identity(client: Client, { workflowToken, apiUrl }: ForgeOptions): Promise<string | null> {
  if (workflowToken) return WORKFLOW_BOT;
  if (workflowToken === false) {
    // REST will not tell an App who it is. Enterprise Server has GraphQL beside `/api/v3`, not below it.
    const route = `POST ${apiUrl.replace(/(\/v3)?\/*$/, '')}/graphql`;
    const call = { route, need: IDENTITY, params: { query: '{viewer{login}}' } };
    const login = (await client.read(call, ApiViewer).catch(unlessDeclined))?.data?.viewer;
    if (login) return login;
  }
  return client.read({ route: 'GET /user', need: IDENTITY }, ApiLogin).catch(unlessDeclined);
}

export function gitHubForge(client: Client, options: ForgeOptions): Forge {
  let known: { login: string | null } | undefined;
  async function login() {
    known ??= { login: await identity(client, options) };
    return known.login;
  }
  return {
    ...commentCalls(client),
    ...statusCalls(client, 'github'),
    ...checkCalls(client, async () => (await login())?.endsWith('[bot]') === false),
    identity: login,
    openPulls: () => openPulls(client),
    permission: (username) => permissionOf(client, 'github', username),
    runs: (workflowFile, branch) => listRuns(client, workflowFile, branch),

    async conflicts(pull_number) {
      const call = {
        route: 'GET /repos/{owner}/{repo}/pulls/{pull_number}',
        need: READ_PULLS,
        params: { pull_number },
      };
      // It is null while GitHub is still trying the merge.
      return (await client.read(call, z.object({ mergeable: z.boolean().nullish() }))).mergeable === false;
    },

    async branchTip(branch) {
      const need: Need = { to: 'read the target branch', github: 'contents: read' };
      const call = { route: 'GET /repos/{owner}/{repo}/git/ref/{ref}', need, params: { ref: `heads/${branch}` } };
      const ref = await unlessMissing(client.read(call, z.object({ object: z.object({ sha: ApiCommit }) })), null);
      return ref?.object.sha ?? null;
    },

    async uploadArtifact(name, folder) {
      const { uploadArtifact } = await import('./artifacts/upload.ts');
      await uploadArtifact(name, folder);
    },

    async downloadArtifacts(run, prefix, into) {
      const { downloadArtifacts } = await import('./artifacts/download.ts');
      return downloadArtifacts(client, run, prefix, into);
    },
  };
}
