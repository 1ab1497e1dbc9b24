import fs from 'node:fs';
import * as z from 'zod';
import { LIMITS } from '../../../model/limits.ts';
import { parseJson } from '../../../model/text.ts';
import type { NoReport } from '../../runner.ts';
import { linesIn } from '../../runners/lines.ts';

const Thrown = z.object({
  kind: z.enum(['thrown', 'hang', 'exit', 'subtest']),
  type: z.string().nullable(),
  message: z.string(),
  stack: z.string(),
  expected: z.string().optional(),
  actual: z.string().optional(),
  inHook: z.boolean().optional(),
});
export type Thrown = z.infer<typeof Thrown>;

/** `file` is absolute. `project` tells apart the runs of one file under several configurations. */
const place = { file: z.string(), project: z.string().optional() };
/** `id` is the test's place among those that its file declares. `at` is the time in its process, in milliseconds. */
const test = { ...place, id: z.int(), titles: z.array(z.string()).min(1), at: z.number().optional() };

const Entry = z.discriminatedUnion('event', [
  z.object({ event: z.literal('open'), ...place, label: z.string().optional() }),
  z.object({ event: z.literal('start'), ...test }),
  /** The test has begun, but another is running. If the process ends now, this one has no outcome. */
  z.object({ event: z.literal('withdraw'), ...test }),
  z.object({
    event: z.literal('end'),
    ...test,
    status: z.enum(['passed', 'failed', 'skipped', 'flaky']),
    failure: Thrown.optional(),
  }),
  z.object({
    event: z.literal('fault'),
    ...place,
    file: z.string().nullable(),
    kind: z.enum(['load', 'exit', 'hang', 'hook']),
    failure: Thrown,
  }),
  z.object({ event: z.literal('close'), ...place }),
  /** The file's process ended by itself, before its tests had. */
  z.object({ event: z.literal('quit'), ...place }),
  z.object({ event: z.literal('done') }),
]);
export type Entry = z.infer<typeof Entry>;

/** Hands each entry that a recorder wrote to `take`. A journal that is missing has no entries. */
export function readJournal(file: string, take: (entry: Entry) => void): NoReport | undefined {
  const stats = fs.lstatSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile()) return undefined;
  if (stats.size > LIMITS.reportBytes) {
    return {
      problem: `The runner's report is over ${LIMITS.reportBytes / 2 ** 20} MB. Split the suite in the policy.`,
    };
  }
  for (const line of linesIn(file)) {
    const entry = Entry.safeParse(parseJson(line)).data;
    if (!entry) return { problem: "The runner's report is damaged: the disk was full, or a test wrote into it." };
    take(entry);
  }
  return undefined;
}
