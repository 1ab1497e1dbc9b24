import * as z from 'zod';
import type { Client } from './client.ts';
import type { Need } from './faults.ts';
import { ApiAccount, ApiCommit, ApiName, ApiText, ApiTime } from './fields.ts';
import type { Pull } from './forge.ts';

export const READ_PULLS: Need = {
  to: 'read the pull requests',
  github: 'pull-requests: read',
  gitea: 'read:repository',
};

const LIST = 'GET /repos/{owner}/{repo}/pulls';
const PAGE = 100;

const Side = z.object({
  sha: ApiText,
  ref: ApiText,
  repo: z
    .object({ full_name: z.string().nullish(), clone_url: z.string().nullish(), default_branch: z.string().nullish() })
    .nullish(),
});

const ApiPull = z
  .object({
    number: z.int(),
    state: z.string().nullish(),
    html_url: ApiText,
    user: ApiAccount,
    title: ApiText,
    body: ApiText,
    assignees: z.array(ApiAccount).nullish(),
    labels: z.array(ApiName).nullish(),
    draft: z.boolean().nullish(),
    created_at: ApiTime.nullish(),
    head: Side,
    base: Side,
  })
  .transform((pull) => ({ ...pull, id: pull.number }));

const isCommit = (text: string) => ApiCommit.safeParse(text).success;

/** Gitea lists a pull request whose commits it has lost with no head. That one must not stop the others. */
function openPullOf({ head, base, ...pull }: z.infer<typeof ApiPull>): Pull[] {
  if ((pull.state ?? 'open') !== 'open' || !isCommit(head.sha)) return [];
  return [
    {
      number: pull.number,
      url: pull.html_url,
      author: pull.user,
      title: pull.title,
      body: pull.body,
      assignees: pull.assignees ?? [],
      labels: pull.labels ?? [],
      draft: pull.draft ?? false,
      createdAt: pull.created_at ?? null,
      head: { commit: head.sha, branch: head.ref, repository: head.repo?.full_name ?? null },
      target: { commit: isCommit(base.sha) ? base.sha : '', branch: base.ref, cloneUrl: base.repo?.clone_url ?? null },
      defaultBranch: base.repo?.default_branch ?? null,
    },
  ];
}

export async function openPulls(client: Client): Promise<Pull[]> {
  const pulls = await client.list({ route: LIST, need: READ_PULLS, params: { state: 'open' } }, z.array(ApiPull));
  return pulls.flatMap(openPullOf);
}

/** Whatever changed since `known` was read is among the most recently updated, so one page of those is enough. */
export async function refreshedPulls(client: Client, known: Pull[]): Promise<Pull[]> {
  if (known.length < PAGE) return openPulls(client);
  const params = { state: 'all', sort: 'updated', direction: 'desc', per_page: PAGE };
  const recent = await client.read({ route: LIST, need: READ_PULLS, params }, z.array(ApiPull));
  const numbers = new Set(recent.map(({ number }) => number));
  return [...recent.flatMap(openPullOf), ...known.filter(({ number }) => !numbers.has(number))];
}

export async function readPull(client: Client, pull_number: number): Promise<Pull | null> {
  const call = { route: `${LIST}/{pull_number}`, need: READ_PULLS, params: { pull_number } };
  return openPullOf(await client.read(call, ApiPull))[0] ?? null;
}
