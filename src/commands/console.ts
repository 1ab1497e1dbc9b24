import { EXIT_CODES } from '../model/codes.ts';
import type { ProofRecord } from '../model/proof-record.ts';
import type { ShowStatus } from '../observe/status-line.ts';
import { safeLine } from '../report/log.ts';
import { withoutSecrets } from '../secrets/own.ts';

/** A line on standard error, where it does not disturb a result that is piped. */
export function tell(line: string): void {
  process.stderr.write(`${safeLine(withoutSecrets(line))}\n`);
}

/** Rewrites the last line of standard error, if that is a terminal. */
export const showStatus: ShowStatus | undefined = process.stderr.isTTY
  ? (line) => void process.stderr.write(`\r\x1b[K${line && `  ${line}`.slice(0, (process.stderr.columns || 80) - 1)}`)
  : undefined;

/** JSON that is safe in a CI log too: the runner obeys `##[` anywhere in a line. */
export function safeJson(value: unknown, indent = 0): string {
  return JSON.stringify(value, null, indent).replaceAll('##[', '#\\u0023[');
}

export function printJson(value: unknown): void {
  process.stdout.write(`${safeJson(value, 2)}\n`);
}

export function terminalOptions(): { colour: boolean; width: number } {
  const { isTTY, columns } = process.stdout;
  return { colour: isTTY === true && process.stdout.hasColors(), width: columns || 120 };
}

/** Prints a result as JSON or as a table, and gives its exit code. */
export async function printResult(proofRecord: ProofRecord, json: boolean | undefined): Promise<number> {
  if (json) printJson(proofRecord.result);
  else {
    const { renderTerminal } = await import('../report/terminal.ts');
    process.stdout.write(renderTerminal(proofRecord, terminalOptions()));
  }
  return EXIT_CODES[proofRecord.result.proof];
}
