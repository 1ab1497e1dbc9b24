import type { Execution, Exit, Purpose, Run } from '../../model/evidence.ts';
import { durationMs } from '../../model/process.ts';
import { counted } from '../../model/text.ts';
import { needsQuotes, quote } from '../../shell/quote.ts';
import { literal, type Phrase, say } from '../phrase.ts';
import { placeOf } from './remarks.ts';

const PURPOSES: Record<Purpose['kind'], string> = {
  setup: 'Install',
  build: 'Build',
  search: 'Look for red tests',
  suite: 'Test suite',
  base: 'Base, without the test set',
  trial: 'Try the tests',
  listing: 'List the base’s tests',
  old_tests: 'The base’s tests on the head',
  recheck: 'Failed tests again',
  repeat: 'Repeat',
  probe: 'Probes that must fail',
  hunk: 'Revert',
  near_miss: 'Near miss at',
  steps: 'The test script’s other steps',
  check: 'Check',
  held_out: 'Held-out tests',
};

export function purposeOf({ purpose }: Run): Phrase {
  const name = PURPOSES[purpose.kind];
  if (purpose.kind === 'hunk') return say`${name} ${literal(placeOf(purpose.hunk))}`;
  if (purpose.kind === 'near_miss') return say`${name} ${literal(placeOf(purpose.nearMiss))}`;
  if (purpose.kind === 'check') return say`${name} ${literal(purpose.name)}`;
  return [purpose.kind === 'repeat' && purpose.round > 1 ? `${name}, with neighbours` : name];
}

export function exitOf(exit: Exit): string {
  switch (exit.kind) {
    case 'exited':
      return `exit ${exit.code}`;
    case 'killed':
      return `killed by ${exit.signal}`;
    case 'timeout':
      return 'stopped at the timeout';
    case 'budget':
      return 'stopped at the end of the budget';
    case 'flood':
      return 'stopped for too much output';
    case 'not_started':
      return `not started: ${exit.cause}`;
  }
}

/** How the run ended: its tests by status, or else its last process. */
export function endOf({ purpose, report, executions }: Run): string {
  const last = executions.at(-1);
  const ended = last ? exitOf(last.exit) : 'nothing started';
  if (!report) return ended;
  const counts = { failed: 0, passed: 0, flaky: 0, skipped: 0 };
  for (const { status } of report.cases) counts[status] += 1;
  const tally = purpose.kind === 'listing' ? { listed: report.cases.length } : counts;
  const parts = Object.entries(tally).flatMap(([status, count]) => (count ? [`${count} ${status}`] : []));
  if (report.faults.length) parts.push(counted(report.faults.length, 'error'));
  if (last && last.exit.kind !== 'exited') parts.push(ended);
  return parts.join(', ') || 'no tests';
}

/** Null when the run started nothing. */
export function msOf(run: Run): number | null {
  return run.executions.length > 0 ? durationMs(run) : null;
}

export function commandOf({ command, args }: Execution): string {
  // A place of the machine, such as `<workspace>`, is no reason for quotes.
  const quoted = (word: string) => (needsQuotes(word.replace(/[<>]/g, '_')) ? quote(word) : word);
  return [...(typeof command === 'string' ? [command] : command.map(quoted)), ...args.map(quoted)].join(' ');
}
