import type { Exit } from '../../model/evidence.ts';

/** Windows takes 8,191 characters through its shell. Linux takes 128 KiB as one argument to a shell. */
const ARGUMENT_CHARS = process.platform === 'win32' ? 6000 : 100_000;

export function fitsCommandLine(args: string[]): boolean {
  return args.reduce((sum, arg) => sum + arg.length + 3, 0) <= ARGUMENT_CHARS;
}

export function ranOutOfTime({ exit }: { exit: Exit }): boolean {
  return exit.kind === 'timeout' || exit.kind === 'budget';
}

/** How a process ended, to follow its name in a sentence. */
export function endingOf({ exit }: { exit: Exit }): string {
  if (exit.kind === 'not_started') return `could not be started: ${exit.cause.replace(/\.$/, '')}`;
  if (exit.kind === 'exited') return `ended with status ${exit.code}`;
  return exit.kind === 'killed' ? `was ended by ${exit.signal}` : 'was stopped at a limit';
}

/** How often one run starts its tests again to get past a crash. */
export const MOST_RESTARTS = 12;
