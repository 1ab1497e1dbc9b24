import * as z from 'zod';
import { checkCalls } from './checks.ts';
import type { Client } from './client.ts';
import { commentCalls, listComments } from './comments.ts';
import { queryDiscussion } from './discussion.ts';
import { type Need, unlessDeclined, unlessMissing } from './faults.ts';
import { ApiCommit, ApiLogin } from './fields.ts';
import { type Forge, type ForgeOptions, WORKFLOW_BOT } from './forge.ts';
import { type GraphQL, openGraphQL } from './graphql.ts';
import { issuesNamedIn } from './issues.ts';
import { permissionOf } from './permissions.ts';
import { READ_PULLS, readPull, refreshedPulls } from './pulls.ts';
import { gitHubReactions } from './reactions.ts';
import { requestersOf } from './requesters.ts';
import { gitHubReviews } from './reviews.ts';
import { runCalls } from './runs.ts';
import { statusCalls, statusTimes } from './statuses.ts';

const IDENTITY: Need = { to: 'learn whose token this is', github: 'metadata: read' };

async function identity(client: Client, graphql: GraphQL, { workflowToken }: ForgeOptions): Promise<string | null> {
  if (workflowToken) return WORKFLOW_BOT;
  if (workflowToken === false) {
    // REST will not tell an App who it is.
    const found = await graphql(IDENTITY, '{viewer{login}}', {}, z.object({ viewer: ApiLogin })).catch(unlessDeclined);
    if (found) return found.viewer;
  }
  return client.read({ route: 'GET /user', need: IDENTITY }, ApiLogin).catch(unlessDeclined);
}

export function gitHubForge(client: Client, options: ForgeOptions): Forge {
  const graphql = openGraphQL(client, options);
  let known: { login: string | null } | undefined;
  async function login() {
    known ??= { login: await identity(client, graphql, options) };
    return known.login;
  }
  return {
    ...commentCalls(client),
    ...statusCalls(client, 'github'),
    ...checkCalls(client, async () => (await login())?.endsWith('[bot]') === false),
    identity: login,
    ...runCalls(client),
    ...gitHubReactions(client, graphql),
    usage: client.usage,
    openPulls: (known = []) => refreshedPulls(client, known),
    pull: (number) => readPull(client, number),
    requesters: (pull) => requestersOf(client, pull),
    statusTimes: (name) => statusTimes(graphql, name),
    discussion: async ({ number, body }) =>
      (await queryDiscussion(graphql, number)) ?? {
        comments: [...(await listComments(client, number)), ...(await gitHubReviews(client, number))],
        closedIssues: () => issuesNamedIn(client, body),
      },
    permission: (username) => permissionOf(client, 'github', username),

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
