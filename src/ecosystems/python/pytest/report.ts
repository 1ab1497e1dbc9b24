import type { Report, TestRef } from '../../../model/case.ts';
import type { Finished } from '../../../model/process.ts';
import type { NoReport } from '../../runner.ts';
import { endingOf, ranOutOfTime } from '../../runners/process.ts';
import { Findings } from '../reports/findings.ts';
import type { RawFailure } from '../reports/raw-failure.ts';
import { readTraceback } from '../reports/traceback.ts';
import { readEvents } from './events.ts';

/** pytest's exit statuses for a session that came to its end: all passed, some failed, none found. */
const COMPLETE = [0, 1, 5];
const USAGE_ERROR = 4;
/** What pytest-timeout and faulthandler print before they end the process. */
const OWN_TIME_LIMIT = /^\++ Timeout \++$|^Timeout \(\d+:\d\d:[\d.]+\)!$/m;

function earlyEnd(finished: Finished, during: string): RawFailure & { kind: 'hang' | 'exit' } {
  const hung = ranOutOfTime(finished) || OWN_TIME_LIMIT.test(finished.output);
  const message = `pytest ${hung ? 'ran out of time' : endingOf(finished)} ${during}.`;
  return { kind: hung ? 'hang' : 'exit', type: null, message, frames: [] };
}

function whyMissing({ exit, output }: Finished): string | undefined {
  if (exit.kind === 'not_started') {
    return `pytest could not be started: ${exit.cause} Install Python, or correct the suite's \`command\`.`;
  }
  if (/No module named '?pytest\b|pytest: (command )?not found/.test(output)) {
    return "pytest is not installed. Add it to the project's test dependencies, or install it in the suite's `setup`.";
  }
  return undefined;
}

function whyNotStarted({ output }: Finished): string {
  if (/No module named '?wasred_/.test(output)) {
    return "pytest could not load wasred's plugin. The suite's `command` has to pass PYTHONPATH on to pytest.";
  }
  const unknown = /unrecognized arguments: (.*)/.exec(output)?.[1];
  if (unknown) return `pytest does not know ${unknown}. Add the plugin that has this option to the test dependencies.`;
  const last = output.trim().split('\n').slice(-3).join('\n');
  return last ? `pytest ran no tests: ${last}` : "The suite's `command` did not start pytest.";
}

/** Joins the events of one run: one stream from pytest, and one from each worker of xdist. */
export function readRun(streams: string[], finished: Finished, workspace: string): Report | NoReport {
  const findings = new Findings(workspace);
  let collected = 0;
  let status: number | undefined;
  let loading: string | undefined;

  for (const stream of streams) {
    let current: TestRef | undefined;
    for (const event of readEvents(stream)) {
      if (!event) return { problem: "pytest's report is damaged: the disk was full, or a test wrote into it." };
      if (event.event === 'collecting') loading = findings.relative(event.path);
      else if (event.event === 'began') current = { file: findings.relative(event.file), titles: event.titles };
      else if (event.event === 'finished' && !event.worker) status = event.status;
      else if (event.event === 'collected') [collected, loading] = [event.count, undefined];
      else if (event.event === 'unloadable') findings.addFault('load', event.path, event.failure);
      else if (event.event === 'broke') findings.addFault(collected ? 'exit' : 'load', null, event.failure);
      else if (event.event === 'ended' && current) {
        if (event.status) findings.addCase(current, event.status, event.failure, event.ms);
        current = undefined;
      }
    }
    if (current) findings.addCase(current, 'failed', earlyEnd(finished, 'inside this test'));
  }

  const { exit } = finished;
  const { cases, faults } = findings.report();
  const stopped = ranOutOfTime(finished);
  const silent = cases.length === 0 && faults.length === 0;
  if (silent && status === undefined && !stopped) {
    // A plugin of the project is imported before any hook can see it fail.
    const crash = readTraceback(finished.output);
    const failure = crash && findings.failureOf(crash);
    if (failure && failure.frames.length > 0) return { cases, faults: [{ kind: 'load', path: null, failure }] };
  }
  const refused = exit.kind === 'exited' && exit.code === USAGE_ERROR;
  if (silent && !stopped && (streams.length === 0 || refused)) {
    const missing = whyMissing(finished);
    return missing ? { problem: missing, bySetup: true } : { problem: whyNotStarted(finished) };
  }

  const complete = status !== undefined && COMPLETE.includes(status) && cases.length >= collected;
  const explained = faults.some((fault) => fault.path === null);
  if (stopped || (!complete && !explained)) {
    const during = loading ? `while loading ${loading}` : complete ? 'after its tests' : 'before its tests were done';
    const failure = earlyEnd(finished, during);
    findings.addFault(failure.kind, null, failure);
  }
  return findings.report();
}
