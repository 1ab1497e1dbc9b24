import os from 'node:os';
import { ecosystemOf } from '../ecosystems/index.ts';
import type { Runner } from '../ecosystems/runner.ts';
import type { Entries } from '../git/tree.ts';
import { isWidest, type Report, type Selection } from '../model/case.ts';
import { messageOf } from '../model/errors.ts';
import type { Execution, OpenRun, Purpose, Run, Side } from '../model/evidence.ts';
import { LIMITS } from '../model/limits.ts';
import { type Start, succeeded } from '../model/process.ts';
import type { Command } from '../model/scalars.ts';
import type { Suite } from '../model/suite.ts';
import { numbered, sharedWith } from './cases.ts';
import { withInstall } from './environment.ts';
import type { CommandExecutor, RunOptions } from './executor.ts';
import { hangLimit, timesTests } from './hang-limit.ts';
import type { Environments } from './install.ts';
import { describeRun } from './progress.ts';
import { withStatusLine } from './status-line.ts';
import { NO_OVERLAY } from './workspace.ts';

export interface TestRunOptions extends Omit<RunOptions, 'scratch' | 'standby'> {
  purpose: Purpose;
  side: Side;
  selection: Selection;
  overlay?: Entries;
  failFast?: boolean;
  /** The side of the run that is likely to follow. The default is the after side. */
  next?: Side;
}

/** One installed suite, ready to run on either side. */
export class InstalledSuite {
  readonly executor: CommandExecutor;
  readonly suite: Suite;
  readonly runner: Runner;
  readonly environments: Environments;
  /** What stands in for the whole suite in every run. */
  readonly widest: Selection;
  /** Set while a run has the before side, beside those of the after side. It ends that run. */
  freeBeforeSide: (() => Promise<void>) | undefined;
  /** Whether a build's first run left no file. It then works on what both sides share, as a migration does. */
  readonly #buildsOutside = new Map<string, boolean>();

  constructor(executor: CommandExecutor, suite: Suite, runner: Runner, environments: Environments, widest: Selection) {
    this.executor = executor;
    this.suite = suite;
    this.runner = runner;
    this.environments = environments;
    this.widest = widest;
  }

  get runs(): Run[] {
    return this.executor.runs.filter(({ suite }) => suite === this.suite.name);
  }

  runsFile(file: string): boolean {
    return this.runner.runs(file, this.suite);
  }

  /** Lays the overlay and builds for it. Gives the build's run if that failed. */
  async prepare({
    side,
    overlay = NO_OVERLAY,
    ...options
  }: Omit<TestRunOptions, 'purpose' | 'selection'>): Promise<Run | undefined> {
    const { executor, suite } = this;
    const workspace = executor.options.workspaces[side];
    if (side === 'before' && !options.beside) await this.freeBeforeSide?.();
    await workspace.lay(overlay);
    const isStale = (key: string) => this.#buildsOutside.get(key) && this.#otherFilesRanSinceBuild(side);
    const builds = (await this.#builds()).filter(({ key }) => !workspace.built.has(key) || isStale(key));
    if (builds.length === 0) return undefined;
    executor.options.progress(`${suite.name}: building the ${side} side`);
    const run = executor.open(suite.name, { kind: 'build' }, side);
    const start = executor.starter(run, this.#variables(side), { ...options, limitMs: undefined });
    const moved: Run['moved'] = [];
    for (const { key, command } of builds) {
      const finished = await workspace.watchBuild(() => start({ command, dir: suite.dir }));
      const kept = await workspace.keep('build');
      moved.push(...kept.moved);
      if (succeeded(finished)) {
        if (!this.#buildsOutside.has(key)) this.#buildsOutside.set(key, kept.left.length === 0);
        continue;
      }
      const last = run.executions.at(-1);
      run.problem =
        last?.exit.kind === 'not_started'
          ? last.exit.cause
          : `It ran ${[command].flat().join(' ')}.\n${last?.tail ?? ''}`.trim();
      break;
    }
    if (!run.problem) for (const { key } of builds) workspace.built.add(key);
    const closed = executor.close({ ...run, moved: options.secret ? [] : moved });
    return run.problem ? closed : undefined;
  }

  /**
   * Runs tests, unless the side has none of their files. The record of a secret run has no report, which only the
   * caller gets.
   */
  async test(options: TestRunOptions): Promise<Run | undefined> {
    const run = await this.attempt(options);
    if (!run || !options.secret) return run && this.executor.close(run);
    const blank = this.executor.open(run.suite, run.purpose, run.side);
    return { ...this.executor.close({ ...blank, executions: run.executions }), report: run.report };
  }

  /** Like `test`, but the run enters the evidence only if the caller closes it. */
  async attempt(options: TestRunOptions): Promise<OpenRun | undefined> {
    const { executor, suite } = this;
    const { purpose, side, secret, overlay = NO_OVERLAY } = options;
    const workspace = executor.options.workspaces[side];
    const selection = this.#runnable(options.selection, (file) => workspace.has(file, overlay));
    if (!selection) return undefined;
    const failedBuild = await this.prepare(options);
    const run = { ...executor.open(suite.name, purpose, side), selection: secret ? null : selection };
    if (!failedBuild) executor.options.progress(describeRun(run));
    const outcome = failedBuild ? asFault(failedBuild) : await this.#report(run, selection, options);
    // The many runs of near misses decide no reason, so the workspace is looked over only if more runs follow.
    const isNearMiss = 'nearMiss' in purpose;
    if (isNearMiss) workspace.sweep();
    return { ...run, ...outcome, moved: isNearMiss ? [] : await workspace.restore() };
  }

  /** Suites that begin by building the same package, with the same variables, have one key for that build. */
  async #builds(): Promise<{ command: Command; key: string }[]> {
    const { name, runner, dir, env, build } = this.suite;
    const folders = await Promise.all(build.map((command) => ecosystemOf(runner).packageBuiltBy?.(command, dir)));
    return build.map((command, at) => {
      // Any other step before it may remove or alter what it makes.
      const isShared = folders.slice(0, at + 1).every(Boolean);
      return { command, key: JSON.stringify(isShared ? { folder: folders[at], env } : { name, at }) };
    });
  }

  #otherFilesRanSinceBuild(side: Side): boolean {
    const { runs, options } = this.executor;
    const { overlayDigest } = options.workspaces[side];
    const built = runs.findLastIndex(({ suite, purpose }) => suite === this.suite.name && purpose.kind === 'build');
    return runs.slice(Math.max(0, built)).some((run) => run.side !== side || run.overlay !== overlayDigest);
  }

  #withStatusLine({ purpose, selection }: OpenRun, start: Start): Start {
    const { showStatus } = this.executor.options;
    if (!showStatus || !isWidest(selection) || purpose.kind === 'listing') return start;
    const counts = this.runs.map((run) => (isWidest(run.selection) ? (run.report?.cases.length ?? 0) : 0));
    return withStatusLine(start, this.runner.testEnd, Math.max(0, ...counts), showStatus);
  }

  /** A new file could take the place of a module that a standby has loaded. */
  #standbyKey(side: Side): string {
    return JSON.stringify([this.suite.name, side, this.executor.options.workspaces[side].additions]);
  }

  /** With a core to spare, the runner of the next run loads during this one. */
  #standBy(next: Pick<Run, 'side' | 'purpose'>): void {
    const { executor, suite } = this;
    const write = this.runner.standby?.(suite);
    // A build may install the side's code where the runner loads it from.
    if (!write || suite.build.length > 0 || os.availableParallelism() < 2) return;
    const [env, workspace] = [this.#variables(next.side), executor.options.workspaces[next.side].root];
    executor.standBy(this.#standbyKey(next.side), next, env, (scratch) => write({ suite, workspace, scratch, env }));
  }

  #variables(side: Side) {
    return { ...withInstall(this.executor.variables(side), this.environments[side]), ...this.suite.env };
  }

  #runnable(asked: Selection, has: (file: string) => boolean): Selection | undefined {
    const selection = asked.scope === 'all' ? this.widest : asked;
    if (selection.scope === 'all') return selection;
    if (selection.tests.length === 0) return undefined;
    const { selects, selectsSome } = this.runner;
    if (!selects && !selectsSome?.(this.suite)) return { scope: 'all' };
    // Such a runner's own tests may have a class name in place of a file.
    if (!selects && !selection.widest) return selection;
    const tests = selection.tests.filter(({ file }) => has(file) && this.runsFile(file));
    return tests.length > 0 ? { ...selection, tests } : undefined;
  }

  async #report(
    run: OpenRun,
    selection: Selection,
    options: TestRunOptions,
  ): Promise<Pick<Run, 'report' | 'problem' | 'bySetup'>> {
    const { executor, suite } = this;
    const listOnly = run.purpose.kind === 'listing';
    const standby = listOnly ? undefined : executor.takeStandby(this.#standbyKey(run.side));
    const scratch = standby?.scratch ?? executor.options.folders.scratch();
    const env = this.#variables(run.side);
    const plain = executor.starter(run, env, { limitMs: hangLimit(this.runs, run), ...options, scratch, standby });
    const begin = this.#withStatusLine(run, plain);
    const { root: workspace, submoduleLinks } = executor.options.workspaces[run.side];
    const ours = new Set<unknown>();
    const start: typeof begin = (invocation) => {
      const running = begin(invocation).catch((error) => Promise.reject(ours.add(error) && error));
      if (!listOnly) this.#standBy({ side: options.next ?? 'after', purpose: run.purpose });
      return running;
    };
    const read = await this.runner
      .run({
        suite,
        workspace,
        scratch,
        submoduleLinks,
        env,
        selection,
        mayRunWhole: this.widest.scope === 'all',
        listOnly,
        timed: timesTests(this.runs, run),
        failFast: options.failFast,
        start,
      })
      // The change's code can write to a report, so a reader may meet anything.
      .catch((error: unknown) =>
        ours.has(error) ? Promise.reject(error) : { problem: `Its report could not be read: ${messageOf(error)}` },
      );
    executor.options.folders.discard(scratch);
    const problem = run.executions.map(whyWorthless).find(Boolean) ?? ('problem' in read ? read.problem : undefined);
    if (problem !== undefined || 'problem' in read)
      return {
        report: null,
        problem: executor.scrubber.text(problem ?? ''),
        ...('bySetup' in read && { bySetup: true }),
      };
    if (read.cases.length > LIMITS.reportCases)
      return { report: null, problem: `It has more than ${LIMITS.reportCases} tests, which is the limit.` };
    const report = executor.scrubber.report(read);
    const earlier = this.runs.findLast((one) => one.report?.cases.length === report.cases.length)?.report?.cases ?? [];
    return { report: { ...report, cases: sharedWith(earlier, numbered(report.cases)) }, problem: null };
  }
}

/** Whatever such a process reported, it says nothing about the code. */
function whyWorthless({ exit }: Execution): string | undefined {
  if (exit.kind === 'flood') return `It printed more than ${LIMITS.outputBytes / 2 ** 20} MB, and was stopped.`;
  if (exit.kind === 'budget') return 'Its share of the budget ran out.';
  const isFromOutside = exit.kind === 'killed' && /^SIG(KILL|TERM|HUP|INT|XCPU|XFSZ)$/.test(exit.signal);
  return isFromOutside ? `It was killed by ${exit.signal}, as happens when the machine runs out of memory.` : undefined;
}

/** A build that ran and failed is a compile error. One that could not run tells nothing. */
function asFault({ executions, problem }: Run): { report: Report | null; problem: string | null } {
  const { exit, tail } = executions.at(-1) ?? {};
  if (exit?.kind !== 'exited' || exit.code === 127)
    return { report: null, problem: `Its build did not finish. ${problem}` };
  // A failure is told by its first line, and a build begins by echoing its scripts.
  const message = tail?.slice(Math.max(0, tail.search(/^(?![>$]).*\berror\b/im))) ?? '';
  const failure = { kind: 'thrown' as const, type: 'the build failed', message, frames: [] };
  return { report: { cases: [], faults: [{ kind: 'load', path: null, failure }] }, problem: null };
}
