import type { Case, Fault, Report } from '../../model/case.ts';
import type { Locate } from '../failure.ts';
import { failureOf } from './failure.ts';
import type { Row } from './rows.ts';
import { fileOfClass, testOf } from './sources.ts';

const SCRIPT = /\.[cm]?[jt]sx?$/;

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

function merged(earlier: Case, later: Case): Case {
  if (earlier.status === 'skipped' || later.status === 'skipped') return earlier.status === 'skipped' ? later : earlier;
  const status = earlier.status === later.status ? earlier.status : 'flaky';
  const failure = earlier.failure ?? later.failure;
  return { ...earlier, status, ...(failure && { failure }) };
}

/** Gathers the rows of one run's reports. Rows with one id are attempts at one test. */
export class Outcomes {
  readonly #cases = new Map<string, Case>();
  readonly #faults: Fault[] = [];

  add(row: Row, locate: Locate): void {
    const failed = row.status === 'failed' || row.status === 'flaky';
    const failure = failed ? failureOf(row.complaint, locate) : undefined;
    const fault = standsFor(row, locate);
    if (fault && failure) this.#faults.push({ ...fault, failure });
    // pytest leaves a row with no name for the test that ended the run.
    if (fault || !row.name) return;
    const test: Case = { ...testOf(row, locate), status: row.status, ...(failure && { failure }) };
    const key = [test.file, ...test.titles].join('\0');
    const earlier = this.#cases.get(key);
    const inTeardown = row.complaint?.message.startsWith('failed on teardown') && earlier?.status === 'passed';
    this.#cases.set(key, earlier && !inTeardown ? merged(earlier, test) : test);
  }

  get size(): number {
    return this.#cases.size + this.#faults.length;
  }

  report(): Report {
    const [first] = this.#faults;
    // Unless it is told otherwise, pytest runs no test at all when one file does not load.
    const stopped = this.#cases.size === 0 && first?.kind === 'load' && first.path !== null;
    return {
      cases: [...this.#cases.values()],
      faults: [...this.#faults, ...(stopped ? [{ ...first, path: null }] : [])],
    };
  }
}
