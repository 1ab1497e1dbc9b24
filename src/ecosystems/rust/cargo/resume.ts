import { availableParallelism } from 'node:os';
import type { NoReport } from '../../runner.ts';
import { bareFailure } from '../../runners/frames.ts';
import { fitsCommandLine, MOST_RESTARTS, ranOutOfTime } from '../../runners/process.ts';
import { exitFailure } from './failures.ts';
import type { Findings } from './findings.ts';
import type { Invoked } from './invoke.ts';
import { readLists, readTranscript, type Transcript } from './libtest.ts';

/** Starts one target again, with these arguments for libtest. */
export type Rerun = (libtest: string[]) => Promise<Invoked | NoReport>;

/** A test program that did not come to its end. */
interface Interrupted {
  root: string;
  filters: string[];
  transcript: Transcript;
  stderr: string;
  /** Whether its time ran out. */
  stopped: boolean;
}

const HUNG = bareFailure('hang', 'It was still running when its time ran out.');
const FAILED_WITHOUT_MESSAGE = bareFailure('thrown', 'The test failed, and the process ended before it printed why.');

async function listed(rerun: Rerun, filters: string[]): Promise<string[]> {
  const invoked = await rerun(['--list', ...filters]);
  return 'problem' in invoked ? [] : readLists(invoked.printed).flat();
}

/** Finds the test that ended a program, and runs the tests that this kept from running. */
export function resumer(findings: Findings, threads: string | undefined) {
  let resumes = 0;
  return async (interrupted: Interrupted, rerun: Rerun): Promise<void> => {
    const { root, filters } = interrupted;
    let { transcript, stderr, stopped } = interrupted;
    let pending = await listed(rerun, filters);
    const failed = new Set<string>();
    while (true) {
      const { results, underWay } = transcript;
      for (const [name, status] of results) if (status === 'failed') failed.add(name);
      const unfinished = pending.filter((name) => !results.has(name));
      if (stopped) {
        // Libtest starts its tests in the order of its list, and keeps every thread busy.
        const running = underWay ? [underWay] : unfinished.slice(0, Number(threads) || availableParallelism());
        findings.addFailures(root, running, HUNG);
        findings.addFault(root, 'hang', HUNG);
        break;
      }
      const culprit = underWay ?? (transcript.began && unfinished.length === 1 ? unfinished[0] : undefined);
      if (culprit) findings.addFailures(root, [culprit], exitFailure(stderr, 'The process ended inside the test'));
      // A failed test runs again, since its message is only printed at the end.
      pending = pending.filter((name) => name !== culprit && (results.get(name) ?? 'failed') === 'failed');
      if (culprit && pending.length === 0) break;
      const cannotFindCulprit = !culprit && (transcript !== interrupted.transcript || unfinished.length === 0);
      const again =
        cannotFindCulprit || resumes++ >= MOST_RESTARTS || !fitsCommandLine(pending)
          ? undefined
          : await rerun(['--test-threads=1', '--exact', ...pending]);
      if (!again || 'problem' in again) {
        findings.addFault(root, 'exit', exitFailure(stderr, 'The test program ended before its tests did'));
        break;
      }
      transcript = readTranscript(again.printed);
      stderr = again.stderr;
      stopped = ranOutOfTime(again);
      findings.addResults(root, transcript);
      if (transcript.completed) break;
    }
    findings.addFailures(root, [...failed], FAILED_WITHOUT_MESSAGE);
  };
}
