import * as z from 'zod';
import { Case, type Report, type TestRef } from '../../../model/case.ts';
import type { Finished } from '../../../model/process.ts';
import type { Suite } from '../../../model/suite.ts';
import { lastLine, parseJson } from '../../../model/text.ts';
import { lineOf } from '../../../shell/quote.ts';
import type { NoReport } from '../../runner.ts';
import { linesIn } from '../../runners/lines.ts';
import { endingOf, ranOutOfTime } from '../../runners/process.ts';
import { junitPolicy } from '../advice.ts';
import { Findings } from '../reports/findings.ts';
import { RawFailure } from '../reports/raw-failure.ts';
import { readTraceback } from '../reports/traceback.ts';

const Event = z.discriminatedUnion('event', [
  z.object({ event: z.literal('collecting'), path: z.string() }),
  z.object({ event: z.literal('collected') }),
  z.object({ event: z.literal('unloadable'), path: z.string().nullable(), failure: RawFailure }),
  /** A process runs any number of suites, one after another. One that is not closed was cut short. */
  z.object({ event: z.enum(['opened', 'closed']) }),
  z.object({ event: z.literal('began'), file: z.string(), titles: z.array(z.string()) }),
  z.object({ event: z.literal('ended'), status: Case.shape.status.nullable(), failure: RawFailure.optional() }),
]);

export interface Observed {
  outcome: Report | NoReport;
  /** The files that the command was seen to import. Undefined if it ran no suite and was not cut short. */
  imported: Set<string> | undefined;
}

function earlyEnd(finished: Finished, during: string): RawFailure & { kind: 'hang' | 'exit' } {
  const hung = ranOutOfTime(finished);
  const message = `The test command ${hung ? 'ran out of time' : endingOf(finished)} ${during}.`;
  return { kind: hung ? 'hang' : 'exit', type: null, message, frames: [] };
}

function lastWords({ output }: Finished): string {
  const last = lastLine(output);
  return last ? `: ${last.replace(/\.$/, '')}` : '';
}

function whyNoSuite(finished: Finished, suite: Suite): string {
  const command = lineOf(suite.command);
  const cause = `\`${command}\` ${endingOf(finished)}, and was not seen to run unittest${lastWords(finished)}`;
  return `${cause}. It has to pass PYTHONPATH and WASRED_RECORDER on to Python. If it starts a runner that wasred does not know, add this to the policy, with that runner's flag for a JUnit report:\n${junitPolicy(suite.dir, command)}`;
}

/** Joins the events of one run, which has a stream for each process. */
export function readRun(streams: string[], finished: Finished, workspace: string, suite: Suite): Observed {
  const findings = new Findings(workspace);
  const imported = new Set<string>();
  const suites = { opened: 0, closed: 0 };
  let loading: string | undefined;

  for (const stream of streams) {
    let current: TestRef | undefined;
    let last: string | undefined;
    for (const line of linesIn(stream)) {
      const event = Event.safeParse(parseJson(line)).data;
      if (!event) {
        const problem = "unittest's report is damaged: the disk was full, or a test wrote into it.";
        return { outcome: { problem }, imported };
      }
      last = event.event === 'collecting' ? findings.relative(event.path) : undefined;
      if (last) imported.add(last);
      if (event.event === 'opened' || event.event === 'closed') suites[event.event] += 1;
      else if (event.event === 'began') current = { file: findings.relative(event.file), titles: event.titles };
      else if (event.event === 'unloadable') findings.addFault('load', event.path, event.failure);
      else if (event.event === 'ended' && current) {
        imported.add(current.file);
        if (event.status) findings.addCase(current, event.status, event.failure);
        current = undefined;
      }
    }
    if (current) findings.addCase(current, 'failed', earlyEnd(finished, 'inside this test'));
    loading ??= last;
  }

  const stopped = ranOutOfTime(finished);
  const isDone = suites.opened > 0 && suites.closed === suites.opened;
  const crash = suites.opened === 0 && !stopped ? readTraceback(finished.output) : undefined;
  if (crash && findings.failureOf(crash).frames.length > 0) findings.addFault('load', null, crash);
  else if (stopped || loading || (!isDone && suites.opened + imported.size > 0)) {
    const during = loading ? `while loading ${loading}` : isDone ? 'after its tests' : 'before its tests were done';
    const failure = earlyEnd(finished, during + (suites.opened === 0 ? lastWords(finished) : ''));
    findings.addFault(failure.kind, null, failure);
  } else if (suites.opened === 0)
    return { outcome: { problem: whyNoSuite(finished, suite), bySetup: true }, imported: undefined };
  return { outcome: findings.report(), imported };
}
