import { createHash, randomUUID } from 'node:crypto';
import * as z from 'zod';
import { shorten } from '../model/text.ts';
import type { Client } from './client.ts';
import type { Need } from './faults.ts';
import { ApiText } from './fields.ts';
import type { Check, Forge } from './forge.ts';

const READ: Need = { to: 'read the check runs', github: 'checks: read' };
const WRITE: Need = { to: 'post the check run', github: 'checks: write' };

const ApiChecks = z
  .object({ check_runs: z.array(z.object({ id: z.int(), external_id: ApiText })) })
  .transform(({ check_runs }) => check_runs);

function fitBytes(text: string): string {
  const { read } = new TextEncoder().encodeInto(text, new Uint8Array(65_535));
  return text.slice(0, read);
}

/** Whatever is past one of GitHub's limits is cut, since GitHub would refuse the whole check run. */
function outputOf({ title, summary, text, annotations }: Check) {
  return {
    title: shorten(title, 255),
    summary: fitBytes(summary),
    text: fitBytes(text),
    annotations: annotations.slice(0, 50).map((annotation) => ({
      path: annotation.path,
      start_line: annotation.line,
      end_line: annotation.line,
      annotation_level: annotation.level,
      title: shorten(annotation.title, 255),
      message: fitBytes(annotation.message),
    })),
  };
}

/** Goes into a check run's `external_id`, which comes back as it was sent. */
function digestOf({ state, title, summary }: Check): string {
  return createHash('sha256')
    .update(JSON.stringify([state, title, summary]))
    .digest('hex');
}

/** GitHub takes check runs only from Apps, so a person's token posts none. */
export function checkCalls(client: Client, isPerson: () => Promise<boolean>): Pick<Forge, 'addCheck' | 'showsCheck'> {
  /** The `external_id` of each check run with the name, newest first. */
  async function marks(ref: string, check_name: string): Promise<string[]> {
    const route = 'GET /repos/{owner}/{repo}/commits/{ref}/check-runs';
    const posted = await client.list({ route, need: READ, params: { ref, check_name, filter: 'all' } }, ApiChecks);
    return posted.sort((one, other) => other.id - one.id).map(({ external_id }) => external_id);
  }

  return {
    async showsCheck(commit, check) {
      if (await isPerson()) return true;
      const [newest = ''] = await marks(commit, check.name);
      return newest.startsWith(digestOf(check));
    },

    async addCheck(commit, check) {
      if (await isPerson()) return;
      const mark = `${digestOf(check)}:${randomUUID()}`;
      const params = {
        name: check.name,
        head_sha: commit,
        external_id: mark,
        ...(check.url && { details_url: check.url }),
        ...(check.state === 'pending' ? { status: 'in_progress' } : { status: 'completed', conclusion: check.state }),
        output: outputOf(check),
      };
      const landed = async () => (await marks(commit, check.name)).includes(mark);
      await client.sendOnce({ route: 'POST /repos/{owner}/{repo}/check-runs', need: WRITE, params }, landed);
    },
  };
}
