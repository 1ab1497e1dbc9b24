import * as z from 'zod';
import { Case } from '../../../model/case.ts';
import { parseJson } from '../../../model/text.ts';
import { linesIn } from '../../runners/lines.ts';
import { RawFailure } from '../reports/raw-failure.ts';

const Event = z.discriminatedUnion('event', [
  z.object({ event: z.literal('loaded') }),
  z.object({ event: z.literal('collecting'), path: z.string() }),
  z.object({ event: z.literal('unloadable'), path: z.string().nullable(), failure: RawFailure }),
  z.object({ event: z.literal('collected'), count: z.int() }),
  z.object({ event: z.literal('began'), file: z.string(), titles: z.array(z.string()) }),
  /** The status is null when a plugin took the test over and reported nothing. */
  z.object({
    event: z.literal('ended'),
    status: Case.shape.status.nullable(),
    failure: RawFailure.optional(),
    ms: Case.shape.ms,
  }),
  z.object({ event: z.literal('broke'), failure: RawFailure }),
  z.object({ event: z.literal('finished'), status: z.int(), worker: z.boolean() }),
]);
export type Event = z.infer<typeof Event>;

/** The events of one process. Undefined stands for a line that is none. */
export function* readEvents(file: string): Generator<Event | undefined> {
  for (const line of linesIn(file)) yield Event.safeParse(parseJson(line)).data;
}
