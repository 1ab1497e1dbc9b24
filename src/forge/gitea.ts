import * as z from 'zod';
import type { Client } from './client.ts';
import { commentCalls, listComments } from './comments.ts';
import { type Need, unlessMissing } from './faults.ts';
import { ApiCommit, ApiLogin } from './fields.ts';
import { type Forge, ForgeError } from './forge.ts';
import { issuesNamedIn } from './issues.ts';
import { permissionOf } from './permissions.ts';
import { openPulls, readPull } from './pulls.ts';
import { restReactions } from './reactions.ts';
import { giteaReviews } from './reviews.ts';
import { statusCalls } from './statuses.ts';

export function giteaForge(client: Client): Forge {
  return {
    ...commentCalls(client),
    ...statusCalls(client, 'gitea'),
    openPulls: () => openPulls(client),
    permission: (username) => permissionOf(client, 'gitea', username),
    pull: (number) => readPull(client, number),
    discussion: async ({ number, body }) => ({
      comments: [...(await listComments(client, number)), ...(await giteaReviews(client, number))],
      closedIssues: () => issuesNamedIn(client, body),
    }),
    // On Gitea a review and its comments have the ids, and the routes, of ordinary comments.
    ...restReactions(client, () => 'issues'),
    // Gitea does not mark an account as a bot.
    requesters: async () => [],
    statusTimes: async () => null,
    usage: () => null,
    showCheck: async () => false,
    cancelChecks: async () => {},
    runs: async () => null,
    rerun: async () => false,
    downloadArtifacts: async () => [],
    // Gitea's `mergeable` is also false while it checks. Its workflows run on the head, so no conflict holds one back.
    conflicts: async () => false,

    identity() {
      const need: Need = { to: 'learn whose token this is', github: 'metadata: read', gitea: 'read:user' };
      return client.read({ route: 'GET /user', need }, ApiLogin);
    },

    async branchTip(branch) {
      const need: Need = { to: 'read the target branch', github: 'contents: read', gitea: 'read:repository' };
      const call = { route: 'GET /repos/{owner}/{repo}/branches/{branch}', need, params: { branch } };
      const found = await unlessMissing(client.read(call, z.object({ commit: z.object({ id: ApiCommit }) })), null);
      return found?.commit.id ?? null;
    },

    async uploadArtifact() {
      throw new ForgeError(
        'refused',
        'wasred cannot upload an artifact to Gitea. Name a folder in the `evidence` input.',
      );
    },
  };
}
