import os from 'node:os';
import path from 'node:path';
import type { RunnableChange } from '../model/change.ts';
import type { Exit, OpenRun, Purpose, Run, Side } from '../model/evidence.ts';
import { LIMITS } from '../model/limits.ts';
import type { Invocation, Start } from '../model/process.ts';
import { secretsIn } from '../secrets/values.ts';
import { confinementOf, type Surroundings } from './confinement.ts';
import { inheritable, type Variables } from './environment.ts';
import { hideOwnEnvironment } from './own-environment.ts';
import { runProcess } from './process.ts';
import { Recorder } from './recorder.ts';
import type { Sandbox } from './sandbox.ts';
import { type Place, Scrubber } from './scrub.ts';
import { Standby } from './standby.ts';
import type { ShowStatus } from './status-line.ts';
import { diskIsFull, Stop, tooMuchEvidence } from './stop.ts';
import { TestCounter } from './test-count.ts';
import { limitOf, untilStall } from './time-limit.ts';
import type { Workspace } from './workspace.ts';

export interface ExecutorOptions extends Surroundings {
  trees: RunnableChange['trees'];
  workspaces: Record<Side, Workspace>;
  sandbox: Sandbox | null;
  /** Text of the change that is never masked. */
  published: string[];
  /** The variables that only installs get. */
  installEnv?: string[];
  keepsRecords: boolean;
  hidesHistory?: boolean;
  progress(line: string): void;
  /** Set when a person watches a terminal. */
  showStatus?: ShowStatus;
  meanwhile?(): void;
  signal?: AbortSignal;
}

export interface RunOptions {
  /** For held-out tests. */
  secret?: boolean;
  /** When a share of the budget ends. Passing it stops only this run. */
  until?: number;
  /** A limit for each process, if it is to be shorter than the policy's `timeout`. */
  limitMs?: number;
  /** Stops a process in whose reports no test has ended for this long. */
  stall?: { ms: number; testEnd: RegExp };
  /** A folder that the run may write to, besides its side. */
  scratch?: string;
  /** The process that was started ahead for this run. */
  standby?: Standby;
  /** For a run that is made beside others, which the sandbox then keeps it apart from. */
  beside?: {
    /** The socket that it finds in the place of any other. */
    decoy: string;
    /** Gives this run up. */
    signal: AbortSignal;
  };
}

/** The rest of `evidence.json` needs room too. */
const ROOM_FOR_RUNS = 0.95 * LIMITS.evidenceBytes;

const POINTERS_KEPT = 20;

/** Starts the change's code, within the policy's limits and the sandbox, and keeps the record of it. */
export class CommandExecutor {
  readonly runs: Run[] = [];
  readonly options: ExecutorOptions;
  readonly scrubber: Scrubber;
  readonly deadline: number;
  readonly #recorder: Recorder;
  readonly #inherited: Variables;
  #evidenceBytes = 0;
  #standby: Standby | undefined;

  constructor(options: ExecutorOptions) {
    const { repo, policy, folders, workspaces } = options;
    this.options = options;
    this.deadline = Date.now() + policy.budgetMs;
    const places = (['before', 'after'] as const).flatMap((side): Place[] => [
      ['<workspace>', workspaces[side].root],
      ['<side>', folders.sides[side]],
    ]);
    places.push(['<site>', folders.root], ['<checkout>', repo.root ?? repo.gitDir], ['<home>', os.homedir()]);
    if (options.kept) places.push(['<installs>', options.kept]);
    this.#inherited = inheritable(process.env, options.installEnv);
    this.scrubber = new Scrubber(places, secretsIn(process.env), {
      texts: options.published,
      hasFile: (file) => workspaces.after.has(file) || workspaces.before.has(file),
    });
    this.#recorder = new Recorder(this.scrubber, options.keepsRecords ? folders.records : null);
  }

  variables(side: Side): Variables {
    const { folders, workspaces } = this.options;
    const temporary =
      process.platform === 'win32'
        ? { TEMP: folders.temporary, TMP: folders.temporary }
        : { TMPDIR: folders.temporary };
    const workspace = this.#inherited.GITHUB_WORKSPACE && { GITHUB_WORKSPACE: workspaces[side].root };
    return Object.assign({}, this.#inherited, temporary, workspace);
  }

  /** Opens a run on the side's present files. It enters the evidence with `close`. */
  open(suite: string | null, purpose: Purpose, side: Side): OpenRun {
    const { trees, workspaces } = this.options;
    const overlay = workspaces[side].overlayDigest;
    return {
      suite,
      purpose,
      side,
      tree: trees[side],
      overlay,
      selection: null,
      executions: [],
      report: null,
      problem: null,
      moved: [],
    };
  }

  close(run: OpenRun): Run {
    this.#evidenceBytes += sizeOf(run);
    if (this.#evidenceBytes > ROOM_FOR_RUNS) throw tooMuchEvidence();
    return this.#enter(run);
  }

  #enter(open: OpenRun): Run {
    const run = { id: this.runs.length + 1, ...open };
    this.#recorder.file(run);
    this.runs.push(run);
    return run;
  }

  starter(run: OpenRun, env: Variables, options: RunOptions = {}): Start {
    const { repo, policy, folders, workspaces, sandbox, meanwhile } = this.options;
    const { standby, stall } = options;
    return async (invocation) => {
      if (!sandbox) await hideOwnEnvironment(repo, this.#inherited);
      const left = Math.min(this.deadline, options.until ?? this.deadline) - Date.now();
      // What wasred itself has read does not count.
      workspaces[run.side].takePointersRead();
      const limitMs = Math.min(policy.timeoutMs, options.limitMs ?? policy.timeoutMs);
      const started = new Date();
      const whole = limitOf(Math.max(1, Math.min(limitMs, left)));
      const counter = stall && new TestCounter(stall.testEnd);
      const limit = counter ? untilStall(whole, stall.ms, () => counter.count(invocation)) : whole;
      const request = { ...this.#requestFor(run, env, invocation, options), limit };
      const running = standby ? standby.run(request) : runProcess(request);
      meanwhile?.();
      const finished = await running;
      const ms = Date.now() - started.getTime();
      // A test that failed for lack of room says nothing, so its run is dropped.
      if (folders.ranOutOfRoom(finished.output)) throw diskIsFull();
      const isOverBudget = finished.exit.kind === 'timeout' && left < limitMs && whole() === 0;
      const exit: Exit = isOverBudget ? { kind: 'budget' } : finished.exit;
      const execution = this.#recorder.record(
        run,
        invocation,
        { ...finished, exit, started, ms },
        options.secret ?? false,
      );
      const { read, walked } = workspaces[run.side].takePointersRead();
      if (read.length > 0) execution.pointersRead = read.slice(0, POINTERS_KEPT);
      if (walked.length > 0) execution.submodulesWalked = walked.slice(0, POINTERS_KEPT);
      if (!isOverBudget || options.until !== undefined) return { ...finished, exit };
      this.#enter({ ...run, problem: 'The budget ran out.' });
      throw new Stop(
        'budget',
        `The budget of ${Math.round(policy.budgetMs / 1000)} s ran out before all runs were made.`,
      );
    };
  }

  /** Starts the process of a run to come, which has this `key`. There is one such process at most. */
  standBy(
    key: string,
    run: Pick<Run, 'side' | 'purpose'>,
    env: Variables,
    write: (scratch: string) => Invocation,
  ): void {
    if (this.#standby?.key === key) return;
    void this.dismissStandby();
    const scratch = this.options.folders.scratch();
    this.#standby = new Standby(this.#requestFor(run, env, write(scratch), { scratch }), scratch, key);
  }

  takeStandby(key: string): Standby | undefined {
    const standby = this.#standby?.key === key ? this.#standby : undefined;
    if (standby) this.#standby = undefined;
    return standby;
  }

  async dismissStandby(): Promise<void> {
    const standby = this.#standby;
    this.#standby = undefined;
    await standby?.dismiss();
  }

  #requestFor(run: Pick<Run, 'side' | 'purpose'>, env: Variables, invocation: Invocation, options: RunOptions) {
    const { folders, workspaces, sandbox, signal } = this.options;
    const cwd = path.join(workspaces[run.side].root, invocation.dir);
    return {
      ...invocation,
      cwd,
      env: { ...env, ...invocation.env },
      wrapper: sandbox?.(confinementOf(this.options, this.#inherited, { ...run, ...options, cwd })),
      // The watchdog follows one command, and a sandbox ends with wasred anyway.
      watchdog: options.beside ? undefined : folders.watchdog,
      signal: AbortSignal.any([signal ?? [], options.beside?.signal ?? []].flat()),
    };
  }
}

/** As JSON. A whole report could be too long for one string. */
function sizeOf({ report, ...rest }: OpenRun): number {
  const cases = report?.cases ?? [];
  const parts = Array.from({ length: Math.ceil(cases.length / 1000) }, (_, at) =>
    cases.slice(at * 1000, (at + 1) * 1000),
  );
  return [rest, report?.faults ?? [], ...parts].reduce((sum, part) => sum + Buffer.byteLength(JSON.stringify(part)), 0);
}
