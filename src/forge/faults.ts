import * as z from 'zod';
import { messageOf } from '../model/errors.ts';
import { shorten } from '../model/text.ts';
import { ForgeError, type ForgeFault, type ForgeOptions } from './forge.ts';

/** What a call is for, and what a token needs for it on each forge. */
export interface Need {
  /** Completes "Could not …". */
  to: string;
  /** A line of a workflow's `permissions`. */
  github: `${string}: ${'read' | 'write'}`;
  gitea?: string;
}

const Answered = z.object({
  status: z.number(),
  response: z.object({ headers: z.record(z.string(), z.unknown()) }),
});

function remedyForDenial(need: Need, kind: ForgeOptions['kind']): string {
  if (kind === 'gitea') return `Give \`token\` a repository admin's token with the scope \`${need.gitea}\`.`;
  if (need.github.startsWith('metadata')) return `Give the token access to this repository (\`${need.github}\`).`;
  const forks = need.github.endsWith('write') ? " A fork's `pull_request` job can never write." : '';
  return `The token lacks the permission \`${need.github}\`. Add it under \`permissions\` in the workflow, or to the App.${forks}`;
}

export function toForgeError(error: unknown, need: Need, { kind, token, apiUrl }: ForgeOptions): ForgeError {
  const forge = kind === 'gitea' ? 'Gitea' : 'GitHub';
  const text = token ? messageOf(error).replaceAll(token, '***') : messageOf(error);
  const said = shorten(text.replace(/ - https?:\S+$/, '').replace(/\s+/g, ' '), 300);
  const answer = Answered.safeParse(error).data;
  if (!answer) {
    return new ForgeError(
      'unavailable',
      `Could not ${need.to}: ${apiUrl} did not answer (${said}). Run the job again.`,
    );
  }

  const { status, response } = answer;
  const cause = `Could not ${need.to}: ${forge} answered ${status} (${said}).`;
  const rateLimited =
    status === 429 ||
    (status === 403 && (response.headers['x-ratelimit-remaining'] === '0' || /rate limit/i.test(said)));
  if (rateLimited) return new ForgeError('unavailable', `${cause} Run the job again when the rate limit has passed.`);
  if (status >= 500 || status === 408) return new ForgeError('unavailable', `${cause} Run the job again later.`);
  if (status === 401) return new ForgeError('denied', `${cause} Check that \`token\` is set and has not expired.`);
  if (status === 403) return new ForgeError('denied', `${cause} ${remedyForDenial(need, kind)}`);
  if (status === 404 || status === 410) {
    return new ForgeError('missing', `${cause} It is gone, or the token cannot see this repository.`);
  }
  return new ForgeError('refused', cause);
}

async function unless<T, F>(kind: ForgeFault, work: Promise<T>, fallback: F): Promise<T | F> {
  try {
    return await work;
  } catch (error) {
    if (error instanceof ForgeError && error.kind === kind) return fallback;
    throw error;
  }
}

/** Gives `fallback` where the forge says that the thing does not exist. */
export const unlessMissing = <T, F>(work: Promise<T>, fallback: F) => unless('missing', work, fallback);

/** Gives `fallback` where the token lacks the permission. */
export const unlessDenied = <T, F>(work: Promise<T>, fallback: F) => unless('denied', work, fallback);

/** Turns a refusal into null. An outage is no answer: taking it for one would make the gate disown its own comment. */
export function unlessDeclined(error: unknown): null {
  if (error instanceof ForgeError && error.kind !== 'unavailable') return null;
  throw error;
}
