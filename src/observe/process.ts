import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import fs from 'node:fs';
import { messageOf } from '../model/errors.ts';
import type { Exit } from '../model/evidence.ts';
import { LIMITS } from '../model/limits.ts';
import type { Finished } from '../model/process.ts';
import type { Command } from '../model/scalars.ts';
import { quoteForCmd } from '../shell/quote.ts';
import type { Variables } from './environment.ts';
import { Output } from './output.ts';
import { killProcessTree, TREE_ID_VARIABLE, type Watchdog } from './process-tree.ts';
import { findProgram } from './programs.ts';
import type { TimeLimit } from './time-limit.ts';

export interface ProcessRequest {
  command: Command;
  args?: string[];
  cwd: string;
  env: Variables;
  /** With a promise, the process starts ahead of its turn. Its input ends and its time begins when that settles. */
  limit: TimeLimit | Promise<TimeLimit>;
  /** Standard input. Without it there is none. */
  input?: string;
  /** A file that takes all of standard output. */
  stdoutFile?: string;
  /** A program and its arguments that go before the command, such as a sandbox. */
  wrapper?: string[];
  watchdog?: Watchdog;
  signal?: AbortSignal;
}

const IS_WINDOWS = process.platform === 'win32';

/** How long to wait for the pipes to close once every known process has ended. */
const DRAIN_MS = 2000;

/** A shell or a sandbox reports its child's death by a signal as 128 plus the signal's number. */
const SIGNAL_CODES: Record<number, string> = { 134: 'SIGABRT', 137: 'SIGKILL', 139: 'SIGSEGV', 143: 'SIGTERM' };

/** Runs a process to its end, and then ends whatever it left running. Throws the signal's reason when aborted. */
export async function runProcess(request: ProcessRequest): Promise<Finished> {
  const { command, cwd, env, input, signal, wrapper = [], watchdog, limit } = request;
  const isAhead = limit instanceof Promise;
  const { execa } = await import('execa');
  signal?.throwIfAborted();
  const cause = whyUnstartable(request);
  if (cause) return notStarted(cause);

  const treeId = randomUUID();
  const [program = '', ...args] = [...wrapper, ...vectorOf(request)];
  if ([program, ...args].some((word) => word.includes('\0'))) return notStarted('A command cannot hold null bytes.');
  const child = execa(program, args, {
    cwd,
    env: { ...env, PWD: cwd, [TREE_ID_VARIABLE]: treeId },
    extendEnv: false,
    shell: IS_WINDOWS && typeof command === 'string',
    ...(input === undefined ? { stdin: isAhead ? ('pipe' as const) : ('ignore' as const) } : { input }),
    // The command gets a process group of its own, which is ended whole. execa would end only the first process.
    detached: !IS_WINDOWS,
    cleanup: false,
    buffer: false,
    reject: false,
  });
  const { pid } = child;
  if (pid === undefined) return notStarted((await child).originalMessage ?? 'The system refused it.');

  let stoppedFor: Exit | undefined;
  const end = () => killProcessTree(pid, treeId);
  const stop = (exit: Exit) => {
    if (!stoppedFor) end();
    stoppedFor ??= exit;
  };
  let timer: NodeJS.Timeout | undefined;
  const keepTo = (timeLimit: TimeLimit) => {
    const waitMs = timeLimit();
    timer = setTimeout(() => (waitMs > 0 ? keepTo(timeLimit) : stop({ kind: 'timeout' })), waitMs);
  };
  void Promise.resolve(limit).then((timeLimit) => {
    if (child.exitCode !== null || child.signalCode !== null) return;
    if (isAhead) child.stdin?.end();
    watchdog?.watch({ pid, treeId });
    keepTo(timeLimit);
  });
  signal?.addEventListener('abort', end);
  const capture = captureOutput(child, request.stdoutFile, stop);
  const isWrapped = wrapper.length > 0 || typeof command === 'string';
  const exit = await once(child, 'exit').then(
    ([code, killer]) => exitOf(code, killer, isWrapped),
    (error: unknown): Exit => ({ kind: 'not_started', cause: messageOf(error) }),
  );
  clearTimeout(timer);
  signal?.removeEventListener('abort', end);
  end();
  if (timer) watchdog?.watch(null);
  const giveUp = setTimeout(() => [child.stdout, child.stderr].map((pipe) => pipe?.destroy()), DRAIN_MS);
  await child;
  clearTimeout(giveUp);
  const output = capture.finish();
  signal?.throwIfAborted();
  return { exit: stoppedFor ?? exit, output };
}

const notStarted = (cause: string): Finished => ({ exit: { kind: 'not_started', cause }, output: '' });

function whyUnstartable({ command, cwd, env }: ProcessRequest): string | undefined {
  if (!fs.existsSync(cwd)) return `The folder ${cwd} does not exist.`;
  const [program = ''] = typeof command === 'string' ? [] : command;
  if (typeof command === 'string' || findProgram(program, env.PATH, cwd)) return undefined;
  return `The program ${program} was not found, or cannot be executed.`;
}

function vectorOf({ command, args = [] }: ProcessRequest): string[] {
  if (typeof command !== 'string') return [...command, ...args];
  if (IS_WINDOWS) return [[command.trim(), ...args.map(quoteForCmd)].join(' ')];
  // The shell takes the arguments as its own, so that no text from a test's name is ever parsed.
  return ['/bin/sh', '-c', args.length > 0 ? `${command.trim()} "$@"` : command, 'sh', ...args];
}

function exitOf(code: number | null, signal: string | null, isWrapped: boolean): Exit {
  const killer = signal ?? (isWrapped ? SIGNAL_CODES[code ?? 0] : undefined);
  return killer ? { kind: 'killed', signal: killer } : { kind: 'exited', code: code ?? 1 };
}

type Pipes = Record<'stdout' | 'stderr', NodeJS.ReadableStream | null>;

function captureOutput({ stdout, stderr }: Pipes, stdoutFile: string | undefined, stop: (exit: Exit) => void) {
  const output = new Output();
  const file = stdoutFile === undefined ? undefined : fs.openSync(stdoutFile, 'w');
  let bytes = 0;
  const take = (chunk: Buffer, into?: number) => {
    bytes += chunk.length;
    if (bytes > LIMITS.outputBytes) return stop({ kind: 'flood' });
    output.add(chunk);
    try {
      if (into !== undefined) fs.writeFileSync(into, chunk);
    } catch (error) {
      stop({ kind: 'not_started', cause: `Its output could not be stored: ${messageOf(error)}` });
    }
  };
  stdout?.on('data', (chunk: Buffer) => take(chunk, file));
  stderr?.on('data', (chunk: Buffer) => take(chunk));
  return {
    finish(): string {
      if (file !== undefined) fs.closeSync(file);
      return output.text();
    },
  };
}
