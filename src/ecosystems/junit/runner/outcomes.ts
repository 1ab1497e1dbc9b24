import type { Case, Fault, Report } from '../../../model/case.ts';
import { countUp } from '../../../model/maps.ts';
import { counted } from '../../../model/text.ts';
import { bareFailure, type Locate } from '../../runners/frames.ts';
import { failureOf } from './failure.ts';
import type { Row } from './rows.ts';
import { fileOfClass, SCRIPT, testOf } from './sources.ts';

const GO_TEST = /^(Test|Example|Fuzz)\w*(\/\S*)?$/;
const JVM_METHOD = /^[\w$]+\(\)$/;
/** A report can state any total, and each failure becomes a fault. */
const MOST_UNNAMED = 100;
const ENDED_IN_A_TEST = bareFailure('exit', 'The run ended inside a test that the report does not name.');

/** Runners write a row for a file that did not load or a hook that failed. Such a row is no test. */
function standsFor(row: Row, locate: Locate): Pick<Fault, 'kind' | 'path'> | undefined {
  const { classname, name, complaint, status } = row;
  const dotted = [classname, name].filter(Boolean).join('.');
  const fileOf = (owner: string) => locate(owner) ?? fileOfClass(owner, locate)?.file ?? null;
  if (/^collection (failure|skipped)$/.test(complaint?.message ?? '')) return { kind: 'load', path: fileOf(dotted) };
  if (/\.(_FailedTest|ModuleImportFailure)$/.test(classname)) return { kind: 'load', path: fileOf(name) };
  if (/^\s*(● )?Test suite failed to run/.test(complaint?.text ?? '') || classname === 'Test suite failed to run') {
    return { kind: 'load', path: locate(row.file) ?? locate(name) ?? null };
  }
  const script = SCRIPT.test(name) && (classname === name || classname === 'test') && locate(name);
  if (script) return { kind: 'load', path: script };
  if (dotted === 'pytest.internal') return { kind: 'exit', path: null };
  if (status !== 'failed') return undefined;
  if (name === 'TestMain' && /\[(build|setup) failed\]/.test(complaint?.text ?? ''))
    return { kind: 'load', path: null };
  const ofClass =
    /^(|initializationError|classMethod|executionError)$/.test(name) ||
    (name === classname && !locate(name) && fileOf(name));
  return ofClass ? { kind: 'hook', path: fileOf(classname) } : undefined;
}

/** Whether the language lets only one test have this name: a Python test, a Go test, or a JVM method with no parameter. */
function hasUniqueName({ classname, name }: Row, { file }: Case): boolean {
  if (file.endsWith('.py')) return true;
  const hasOwner = classname !== '' && classname !== 'test' && classname !== name && !SCRIPT.test(file);
  return hasOwner && (GO_TEST.test(name) || JVM_METHOD.test(name));
}

/** pytest writes a second row for a test whose teardown fails. */
const isTeardown = ({ complaint }: Row) => complaint?.message.startsWith('failed on teardown') ?? false;

/** PHPUnit starts the text with the test's name, and that of a data set may run over several lines. */
function complaintOf({ complaint, name }: Row): Row['complaint'] {
  return complaint && name.includes('\n')
    ? { ...complaint, text: complaint.text.replace(`::${name}`, '::test') }
    : complaint;
}

const keyOf = ({ file, titles }: Case) => [file, ...titles].join('\0');

function merged(earlier: Case, later: Case, row: Row): Case {
  if (later.status === 'skipped') return earlier;
  if (earlier.status === 'skipped' || (earlier.status === 'passed' && isTeardown(row))) return later;
  const status = earlier.status === later.status ? earlier.status : 'flaky';
  const failure = earlier.failure ?? later.failure;
  return { ...earlier, status, ...(failure && { failure }) };
}

/**
 * Gathers the rows of one run's reports. Rows of one name are separate tests, unless no two tests can have that name.
 * Taking two tests for one would let the one that passes excuse the other as flaky.
 */
export class Outcomes {
  readonly #cases: Case[] = [];
  readonly #faults: Fault[] = [];
  readonly #unnamed: Fault[] = [];
  /** Where in `#cases` the latest row of each name is, and which report it came from. */
  readonly #latest = new Map<string, { at: number; report: number }>();
  #reports = 0;

  addReport(rows: Iterable<Row>, locate: Locate): void {
    this.#reports += 1;
    for (const row of rows) {
      const failed = row.status === 'failed' || row.status === 'flaky';
      const failure = failed ? failureOf(complaintOf(row), locate) : undefined;
      const fault = standsFor(row, locate);
      if (row.unnamed) this.#addUnnamed(row.classname, row.unnamed, fault?.path ?? null);
      else if (fault && failure) this.#faults.push({ ...fault, failure });
      // pytest leaves a row with no name for the test that ended the run.
      else if (!row.name && !row.classname) this.#faults.push({ kind: 'exit', path: null, failure: ENDED_IN_A_TEST });
      if (fault || !row.name) continue;
      this.#addCase(row, { ...testOf(row, locate), status: row.status, ...(failure && { failure }) });
    }
  }

  #addCase(row: Row, test: Case): void {
    if (isTeardown(row) || hasUniqueName(row, test)) {
      const { at = -1, report } = this.#latest.get(keyOf(test)) ?? {};
      const earlier = this.#cases[at];
      // Another report is another configuration, unless one of the two is a shard that left the test to the other.
      if (earlier && (report === this.#reports || earlier.status === 'skipped' || test.status === 'skipped')) {
        this.#cases[at] = merged(earlier, test, row);
        return;
      }
    }
    this.#latest.set(keyOf(test), { at: this.#cases.push(test) - 1, report: this.#reports });
  }

  #addUnnamed(suite: string, count: number, path: string | null): void {
    const totals = suite ? `The totals of the suite ${suite}` : "The report's totals";
    const failure = bareFailure('thrown', `${totals} count ${counted(count, 'failure')} that no test case shows.`);
    for (let left = Math.min(count, MOST_UNNAMED - this.#unnamed.length); left > 0; left--)
      this.#unnamed.push({ kind: 'hook', path, failure });
  }

  get size(): number {
    return this.#cases.length + this.#faults.length + this.#unnamed.length;
  }

  report(): Report {
    const [first] = this.#faults;
    // Unless it is told otherwise, pytest runs no test at all when one file does not load.
    const stopped = this.#cases.length === 0 && first?.kind === 'load' && first.path !== null;
    const faults = [...this.#faults, ...(stopped ? [{ ...first, path: null }] : [])];
    // Faults are compared with the base by their path. A number keeps an old failure from excusing a new one.
    const earlier = new Map(faults.map(({ path }) => [path, 1]));
    for (const fault of this.#unnamed) {
      const nth = countUp(earlier, fault.path);
      faults.push(nth === 1 ? fault : { ...fault, path: `${fault.path ?? 'unnamed failure'} #${nth}` });
    }
    return { cases: this.#cases, faults };
  }
}
