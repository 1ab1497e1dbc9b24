import * as z from 'zod';
import { checkCalls } from './checks.ts';
import type { Client } from './client.ts';
import { commentCalls } from './comments.ts';
import { type Need, unlessMissing } from './faults.ts';
import { ApiCommit, ApiLogin, ApiText } from './fields.ts';
import { type Forge, ForgeError, type ForgeOptions, PERMISSIONS, type Permission } from './forge.ts';
import { openPulls, READ_PULLS } from './pulls.ts';
import { listRuns } from './runs.ts';
import { statusCalls } from './statuses.ts';

const IDENTITY: Need = { to: 'learn whose token this is', github: 'metadata: read' };

const ApiViewer = z.object({ data: z.object({ viewer: ApiLogin.nullish() }).nullish() });

/** `permission` folds maintain into write and triage into read. A custom role shows its base only in `permissions`. */
const ApiPermission = z
  .object({
    permission: z.enum(PERMISSIONS).catch('none'),
    role_name: ApiText,
    user: z.object({ permissions: z.record(z.string(), z.unknown()).nullish() }).nullish(),
  })
  .transform(({ permission, role_name, user }): Permission => {
    const has = (role: Permission) => role_name === role || user?.permissions?.[role] === true;
    if (permission === 'write' && has('maintain')) return 'maintain';
    return permission === 'read' && has('triage') ? 'triage' : permission;
  });

/** An outage is not an answer: taking it for one would make the gate disown its own comment. */
function unlessDeclined(error: unknown): null {
  if (error instanceof ForgeError && error.kind !== 'unavailable') return null;
  throw error;
}

async function identity(client: Client, { workflowToken, apiUrl }: ForgeOptions): Promise<string | null> {
  if (workflowToken) return 'github-actions[bot]';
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

    permission(username) {
      const need: Need = { to: "read a reviewer's permission", github: 'metadata: read' };
      const call = {
        route: 'GET /repos/{owner}/{repo}/collaborators/{username}/permission',
        need,
        params: { username },
      };
      return unlessMissing(client.read(call, ApiPermission), 'none' as const);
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
