import { randomUUID } from 'node:crypto';
import * as z from 'zod';
import { sha256 } from '../model/sha256.ts';
import { shorten } from '../model/text.ts';
import type { Client } from './client.ts';
import { type Need, unlessDenied } from './faults.ts';
import { ApiText } from './fields.ts';
import type { Check, Forge } from './forge.ts';

/** They are read only in order to write one, so that is the permission to ask for. */
const READ: Need = { to: 'read the check runs', github: 'checks: write' };
const WRITE: Need = { to: 'post the check run', github: 'checks: write' };

/** Each costs a request. */
const CANCELLED_AT_ONCE = 5;

const ApiChecks = z
  .object({ check_runs: z.array(z.object({ id: z.int(), external_id: ApiText, status: ApiText })) })
  .transform(({ check_runs }) => check_runs);
type PostedCheck = z.infer<typeof ApiChecks>[number];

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

const digestOf = (value: unknown) => sha256(JSON.stringify(value));

/** Another App's check run of the same name has no such mark, and is not ours to complete. */
const isOursAndPending = ({ status, external_id }: PostedCheck) =>
  status !== 'completed' && /^[0-9a-f]{64}:/.test(external_id);

/** GitHub takes check runs only from Apps, so a person's token posts none. */
export function checkCalls(
  client: Client,
  isPerson: () => Promise<boolean>,
): Pick<Forge, 'showCheck' | 'cancelChecks'> {
  /** Newest first. */
  async function posted(ref: string, check_name: string): Promise<PostedCheck[]> {
    const route = 'GET /repos/{owner}/{repo}/commits/{ref}/check-runs';
    const checks = await client.list({ route, need: READ, params: { ref, check_name, filter: 'all' } }, ApiChecks);
    return checks.sort((one, other) => other.id - one.id);
  }

  const update = ({ id }: PostedCheck, fields: object) =>
    client.send({
      route: 'PATCH /repos/{owner}/{repo}/check-runs/{check_run_id}',
      need: WRITE,
      params: { check_run_id: id, ...fields },
    });

  /** It is `cancelled` because `neutral` and `skipped` would satisfy a rule that requires the check. */
  async function cancel(checks: PostedCheck[]): Promise<void> {
    for (const check of checks.filter(isOursAndPending).slice(0, CANCELLED_AT_ONCE)) {
      // A check run from before a change of token belongs to the earlier App, and only that can complete it.
      await unlessDenied(
        update(check, { external_id: 'superseded', status: 'completed', conclusion: 'cancelled' }),
        null,
      );
    }
  }

  return {
    async cancelChecks(commit, name) {
      if (!(await isPerson())) await cancel(await posted(commit, name));
    },

    async showCheck(commit, check) {
      if (await isPerson()) return false;
      const earlier = await posted(commit, check.name);
      const [newest, ...older] = earlier;
      // `external_id` comes back as it was sent, so it can say what a check run shows.
      const [shows, annotated] = [digestOf([check.state, check.title, check.summary]), digestOf(check.annotations)];
      if (newest?.external_id.startsWith(shows)) return false;
      const { annotations, ...text } = outputOf(check);
      const fields = {
        external_id: `${shows}:${annotated}:${randomUUID()}`,
        ...(check.url && { details_url: check.url }),
        ...(check.state === 'pending' ? { status: 'in_progress' } : { status: 'completed', conclusion: check.state }),
      };
      // GitHub only ever adds annotations, so a check run is kept only if it has none or the right ones.
      const had = newest?.external_id.split(':')[1];
      if (newest && isOursAndPending(newest) && (had === annotated || had === digestOf([]))) {
        const output = { ...text, annotations: had === annotated ? [] : annotations };
        const updated = await unlessDenied(update(newest, { ...fields, output }), null);
        await cancel(older);
        if (updated) return true;
      } else {
        await cancel(earlier);
      }
      const params = { name: check.name, head_sha: commit, ...fields, output: { ...text, annotations } };
      const landed = async () =>
        (await posted(commit, check.name)).some(({ external_id }) => external_id === fields.external_id);
      await client.sendOnce({ route: 'POST /repos/{owner}/{repo}/check-runs', need: WRITE, params }, landed);
      return true;
    },
  };
}
