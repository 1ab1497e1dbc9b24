import { stripVTControlCharacters as plain } from 'node:util';
import type { Case, Failure, Fault, Report } from '../../../model/case.ts';
import { countUp, memoize } from '../../../model/maps.ts';
import { bareFailure } from '../../runners/frames.ts';
import { frameFinder } from './frames.ts';
import type { Entry, Thrown } from './journal.ts';
import { asTypeFailure } from './type-errors.ts';

/** What became of a test or a file that began and never ended. */
type Cut = 'exit' | 'hang';

interface Reading {
  workspace: string;
  /** The repository's name for a file that was run. Undefined for one outside it. */
  nameOf(file: string): string | undefined;
  /** It holds unless a file's process said otherwise. */
  cut: Cut;
}

type Test = Pick<Case, 'titles' | 'failure' | 'ms'> & { status: Case['status'] | 'running'; began?: number };

/** One file's run under one project. */
interface Unit {
  file: string;
  /** Null when only a stray error named the file. */
  label: string | null;
  open: boolean;
  cut: Cut;
  tests: Map<number, Test>;
  /** The first of each kind. */
  faults: Fault[];
}

function cutOff(kind: Cut, what: string): Failure {
  const message = kind === 'exit' ? `The process ended before ${what} did.` : `The time ran out before ${what} ended.`;
  return bareFailure(kind, message);
}

function casesOf({ file, label, cut, tests }: Unit, labelled: boolean): Case[] {
  const declared = [...tests].sort(([one], [other]) => one - other).map(([, test]) => test);
  const running = declared.filter(({ status }) => status === 'running');
  const parents = new Set(running.map(({ titles }) => JSON.stringify(titles.slice(0, -1))));
  return declared.map(({ titles: own, status, failure, ms }): Case => {
    // A row's brackets, so that a reference to the test covers it in every project.
    const titles = labelled ? own.with(-1, `${own.at(-1)}[${label}]`) : own;
    if (status !== 'running')
      return { file, titles, status, ...(failure && { failure }), ...(ms !== undefined && { ms }) };
    const kind = parents.has(JSON.stringify(own)) ? 'subtest' : cut;
    return { file, titles, status: 'failed', failure: { ...cutOff(cut, 'the test'), kind } };
  });
}

function faultsOf({ file, open, cut, faults, tests }: Unit): Fault[] {
  if (!open) return faults;
  const explained =
    faults.length > 0 && cut === 'exit' && [...tests.values()].every(({ status }) => status !== 'running');
  return explained ? faults : [...faults, { kind: cut, path: file, failure: cutOff(cut, "the file's tests") }];
}

/** Gathers a journal's entries into outcomes. */
export class Outcomes {
  /** Whether the journal tells of anything but the run's end. */
  began = false;
  /** Whether it tells of the run's end. */
  done = false;
  readonly #cut: Cut;
  readonly #nameOf: Reading['nameOf'];
  readonly #framesOf: (stack: string) => Failure['frames'];
  readonly #units = new Map<string, Unit>();
  /** Those that concern no file of the repository. */
  readonly #strayFaults: Fault[] = [];

  constructor({ workspace, nameOf, cut }: Reading) {
    this.#cut = cut;
    this.#nameOf = memoize(nameOf);
    this.#framesOf = frameFinder(workspace);
  }

  add(entry: Entry): void {
    if (entry.event === 'done') {
      this.done = true;
      return;
    }
    this.began = true;
    const unit = entry.file === null ? undefined : this.#unitOf(entry.file, entry.project);
    if (entry.event === 'fault') this.#addFault(unit, entry.kind, entry.failure);
    else if (!unit) return;
    else if (entry.event === 'open') Object.assign(unit, { open: true, label: entry.label ?? '' });
    else if (entry.event === 'close') unit.open = false;
    else if (entry.event === 'quit') unit.cut = 'exit';
    else if (entry.event === 'withdraw') unit.tests.delete(entry.id);
    else if (entry.event === 'start')
      unit.tests.set(entry.id, { titles: entry.titles, status: 'running', began: entry.at });
    else {
      const failure = entry.status === 'failed' && entry.failure ? this.#failureOf(entry.failure, unit) : undefined;
      const began = unit.tests.get(entry.id)?.began;
      const ms = began === undefined || entry.at === undefined ? undefined : entry.at - began;
      unit.tests.set(entry.id, { titles: entry.titles, status: entry.status, failure, ms });
    }
  }

  /**
   * The order does not depend on which worker was first. `cutShort`: the run ended so early that files may never have
   * begun.
   */
  report(cutShort: boolean): Report {
    const order = ({ file, label }: Unit) => `${file}\0${label}`;
    const units = [...this.#units.values()].sort((a, b) => (order(a) < order(b) ? -1 : 1));
    const runsOfFile = new Map<string, number>();
    for (const { file, label } of units) if (label !== null) countUp(runsOfFile, file);
    const faults = [...units.flatMap(faultsOf), ...this.#strayFaults];
    if (cutShort) faults.push({ kind: this.#cut, path: null, failure: cutOff(this.#cut, 'the run') });
    return { cases: units.flatMap((unit) => casesOf(unit, (runsOfFile.get(unit.file) ?? 0) > 1)), faults };
  }

  #unitOf(absolute: string, project = ''): Unit | undefined {
    const file = this.#nameOf(absolute);
    if (file === undefined) return undefined;
    const key = project ? `${project}\0${absolute}` : absolute;
    if (!this.#units.has(key)) {
      this.#units.set(key, { file, label: null, open: false, cut: this.#cut, tests: new Map(), faults: [] });
    }
    return this.#units.get(key);
  }

  #addFault(unit: Unit | undefined, kind: Fault['kind'], thrown: Thrown): void {
    if (unit?.faults.some((earlier) => earlier.kind === kind)) return;
    (unit?.faults ?? this.#strayFaults).push({
      kind,
      path: unit?.file ?? null,
      failure: this.#failureOf(thrown, unit),
    });
  }

  #failureOf({ kind, type, message, stack, expected, actual, inHook }: Thrown, unit: Unit | undefined): Failure {
    const failure: Failure = { kind, type, message: plain(message).trim(), frames: this.#framesOf(plain(stack)) };
    if (expected !== undefined) failure.expected = plain(expected);
    if (actual !== undefined) failure.actual = plain(actual);
    if (inHook) failure.inHook = true;
    return asTypeFailure(failure, unit?.file) ?? failure;
  }
}
