import * as z from 'zod';
import type { Client } from './client.ts';
import { type Need, unlessDenied, unlessMissing } from './faults.ts';
import { ApiName } from './fields.ts';
import type { Issue } from './forge.ts';

const READ: Need = { to: 'read the issues that the pull request closes', github: 'issues: read', gitea: 'read:issue' };
/** The keywords that both forges take. */
const CLOSES = /\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):? +#(\d{1,9})\b/gi;
/** Each costs a request. */
const ISSUES_READ = 10;

const ApiIssue = z
  .object({ labels: z.array(ApiName).nullish(), type: ApiName.nullish() })
  .transform(({ labels, type }): Issue => ({ labels: labels ?? [], type: type ?? null }));

/** The issues that a description says it closes, for a forge that does not list them itself. */
export async function issuesNamedIn(client: Client, description: string): Promise<Issue[]> {
  const numbers = new Set([...description.matchAll(CLOSES)].map(([, number]) => Number(number)));
  const issues: Issue[] = [];
  for (const issue_number of [...numbers].slice(0, ISSUES_READ)) {
    const call = { route: 'GET /repos/{owner}/{repo}/issues/{issue_number}', need: READ, params: { issue_number } };
    const issue = await unlessDenied(unlessMissing(client.read(call, ApiIssue), null), null);
    if (issue) issues.push(issue);
  }
  return issues;
}
