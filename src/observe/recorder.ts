import fs from 'node:fs';
import path from 'node:path';
import type { Execution, OpenRun, Run } from '../model/evidence.ts';
import { LIMITS } from '../model/limits.ts';
import type { Finished, Invocation } from '../model/process.ts';
import { decodeText } from '../model/text.ts';
import type { Scrubber } from './scrub.ts';

const TAIL_CHARS = 2000;

/** The rest of the bundle needs room too. */
const MOST_BYTES = LIMITS.bundleBytes - LIMITS.evidenceBytes - 4 * LIMITS.patchBytes;
const MOST_FILES = LIMITS.bundleFiles - 100;

interface Timed extends Finished {
  started: Date;
  ms: number;
}

/** Writes down processes for the evidence, and keeps their output and reports for the bundle. */
export class Recorder {
  readonly #scrubber: Scrubber;
  /** Null when no bundle is wanted. */
  readonly #folder: string | null;
  /** The files of each process whose run has no id yet: where each lies, and its name within the run's folder. */
  readonly #waiting = new WeakMap<Execution, { file: string; name: string }[]>();
  #bytes = 0;
  #files = 0;

  constructor(scrubber: Scrubber, folder: string | null) {
    this.#scrubber = scrubber;
    this.#folder = folder;
  }

  /** Of a `secret` run nothing is kept that could name or quote a test. */
  record(run: OpenRun, invocation: Invocation, { exit, output, started, ms }: Timed, secret: boolean): Execution {
    const scrub = (text: string) => this.#scrubber.text(text);
    const { command } = invocation;
    const execution: Execution = {
      // The judge compares a test's or a check's command with the policy's, so it stays as it was given.
      command: run.purpose.kind === 'setup' && typeof command !== 'string' ? command.map(scrub) : command,
      args: secret ? [] : (invocation.args ?? []).map(scrub),
      dir: invocation.dir,
      startedAt: started.toISOString(),
      ms,
      exit: exit.kind === 'not_started' ? { ...exit, cause: scrub(exit.cause) } : exit,
      tail: secret
        ? null
        : scrub(output.slice(-4 * TAIL_CHARS))
            .slice(-TAIL_CHARS)
            .toWellFormed(),
      files: [],
    };
    run.executions.push(execution);
    if (secret || this.#folder === null) return execution;
    const prefix = run.executions.length;
    this.#keep(execution, `${prefix}-output.log`, output);
    for (const [at, report] of (invocation.reports?.() ?? []).entries()) {
      const stats = fs.lstatSync(report, { throwIfNoEntry: false });
      if (!stats?.isFile() || stats.size > LIMITS.keptReportBytes) continue;
      const name = scrub(path.basename(report))
        .replace(/[^\w.-]/g, '_')
        .slice(-80);
      this.#keep(execution, `${prefix}-report-${at + 1}-${name}`, decodeText(fs.readFileSync(report)));
    }
    return execution;
  }

  /** Gives the run's files their places in the bundle. */
  file({ id, purpose, side, executions }: Run): void {
    const place = `runs/${String(id).padStart(3, '0')}-${purpose.kind}-${side}`;
    for (const execution of executions) {
      for (const { file, name } of this.#waiting.get(execution) ?? []) {
        const folder = path.join(path.dirname(file), place);
        fs.mkdirSync(folder, { recursive: true });
        fs.renameSync(file, path.join(folder, name));
        execution.files.push(`${place}/${name}`);
      }
    }
  }

  #keep(execution: Execution, name: string, text: string): void {
    const bytes = Buffer.from(this.#scrubber.text(text));
    if (this.#folder === null || this.#bytes + bytes.length > MOST_BYTES || this.#files >= MOST_FILES) return;
    const file = path.join(this.#folder, String(this.#files));
    fs.writeFileSync(file, bytes);
    this.#bytes += bytes.length;
    this.#files += 1;
    this.#waiting.set(execution, [...(this.#waiting.get(execution) ?? []), { file, name }]);
  }
}
