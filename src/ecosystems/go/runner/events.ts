import { existsSync } from 'node:fs';
import * as z from 'zod';
import { getOrCompute } from '../../../model/maps.ts';
import { parseJson } from '../../../model/text.ts';
import { linesIn } from '../../runners/lines.ts';
import { stableTitle } from './names.ts';

const Event = z.object({
  Action: z.string(),
  Package: z.string().optional(),
  Test: z.string().optional(),
  Output: z.string().optional(),
  ImportPath: z.string().optional(),
  FailedBuild: z.string().optional(),
});
type Event = z.infer<typeof Event>;

/** One run of one test or subtest. */
export interface TestLog {
  /** As Go prints it: `TestX/sub`. */
  name: string;
  titles: string[];
  parent: TestLog | undefined;
  /** How often each title of its subtests has occurred. */
  subtitles: Map<string, number>;
  state: 'running' | 'paused' | 'pass' | 'fail' | 'skip';
  /** Whether a line with its result was printed, whose event is still to come. */
  announced: boolean;
  output: string;
}

export interface PackageLog {
  /** In the order of their start. */
  tests: TestLog[];
  /** In the order of their end. */
  failed: TestLog[];
  /** What was printed outside any test. */
  output: string;
  /** From the last line that looks like the start of a panic. It counts only if the tests did not come to an end. */
  crash: string | undefined;
  /** Whether the `testing` package printed its last word. */
  completed: boolean;
  /** Undefined if `go test` was stopped first. */
  result: 'pass' | 'fail' | 'skip' | undefined;
  /** Set if it was not built: the package that is at fault, or the empty string before Go 1.24. */
  failedBuild: string | undefined;
}

export interface TestStream {
  packages: Map<string, PackageLog>;
  /** What the compiler said, by package. Empty before Go 1.24, which prints it as plain text. */
  builds: Map<string, string>;
  /** Whether this Go knows `-skip`, which came in the same release as `start` events. */
  skips: boolean;
}

const KEPT_CHARS = 32_000;
const FRAMING = /^\s*(=== (RUN|PAUSE|CONT|NAME|ATTR|ARTIFACTS) |--- (PASS|FAIL|SKIP): )/;
const NOT_BUILT = /^FAIL\t(\S+) \[(?:build|setup) failed\]/;

/** A failure usually follows the logs, so the end is what is kept. */
function appended(text: string, more: string): string {
  return text.length > 2 * KEPT_CHARS ? text.slice(-KEPT_CHARS) + more : text + more;
}

function parse(line: string): Event | undefined {
  const notBuilt = NOT_BUILT.exec(line);
  if (notBuilt) return { Action: 'fail', Package: notBuilt[1], FailedBuild: '' };
  return Event.safeParse(parseJson(line)).data;
}

/** A subtest's own name can hold slashes, so its parent is the longest prefix that is running. */
function parentOf(name: string, latest: Map<string, TestLog>): TestLog | undefined {
  for (let end = name.lastIndexOf('/'); end > 0; end = name.lastIndexOf('/', end - 1)) {
    const candidate = latest.get(name.slice(0, end));
    if (candidate?.state === 'running') return candidate;
  }
  return undefined;
}

function addOutput(log: PackageLog, test: TestLog | undefined, text: string): void {
  if (FRAMING.test(text)) {
    log.crash = undefined;
    if (test && text.trimStart().startsWith('---')) test.announced = true;
    return;
  }
  if (!test && /^(PASS|FAIL)\r?\n/.test(text)) log.completed = true;
  if (/^(panic|fatal error): /.test(text)) log.crash = text;
  else if (log.crash !== undefined && log.crash.length < KEPT_CHARS) log.crash += text;
  if (test) test.output = appended(test.output, text);
  else log.output = appended(log.output, text);
  if (!test && log.tests.length === 0 && NOT_BUILT.test(text)) log.failedBuild ??= '';
}

function apply(event: Event, log: PackageLog, latest: Map<string, TestLog>): void {
  const { Action: action, Test: name } = event;
  const test = name === undefined ? undefined : latest.get(name);
  if (action === 'output') addOutput(log, test, event.Output ?? '');
  else if (action === 'run' && name !== undefined) {
    const parent = parentOf(name, latest);
    const titles = parent
      ? [...parent.titles, stableTitle(name.slice(parent.name.length + 1), parent.subtitles)]
      : [name];
    const started: TestLog = {
      name,
      titles,
      parent,
      subtitles: new Map(),
      state: 'running',
      announced: false,
      output: '',
    };
    latest.set(name, started);
    log.tests.push(started);
    log.completed = false;
  } else if (action === 'pause' || action === 'cont') {
    if (test && isOpen(test)) test.state = action === 'pause' ? 'paused' : 'running';
  } else if (action === 'pass' || action === 'fail' || action === 'skip') {
    // When a process exits with 0 inside a test, Go puts that test's name on the package's own `pass`.
    if (test?.announced) {
      test.announced = false;
      // A test can print a line that reads as its own pass. Its failure then follows, and stands.
      if (test.state !== 'fail') test.state = action;
      if (action === 'fail') log.failed.push(test);
    } else if (test || name === undefined) {
      log.result = action;
      log.failedBuild = event.FailedBuild ?? log.failedBuild;
    }
  }
}

export function isOpen(test: TestLog): boolean {
  return test.state === 'running' || test.state === 'paused';
}

const emptyLog = (): PackageLog => ({
  tests: [],
  failed: [],
  output: '',
  crash: undefined,
  completed: false,
  result: undefined,
  failedBuild: undefined,
});

/** Reads what `go test -json` wrote to a file. */
export function readStream(file: string): TestStream {
  const stream: TestStream = { packages: new Map(), builds: new Map(), skips: false };
  if (!existsSync(file)) return stream;
  const latest = new Map<PackageLog, Map<string, TestLog>>();
  for (const line of linesIn(file)) {
    const event = parse(line);
    if (event?.Action === 'build-output' && event.ImportPath !== undefined) {
      const said = stream.builds.get(event.ImportPath) ?? '';
      if (said.length < KEPT_CHARS) stream.builds.set(event.ImportPath, said + (event.Output ?? ''));
    }
    if (event?.Package === undefined) continue;
    stream.skips ||= event.Action === 'start';
    const log = getOrCompute(stream.packages, event.Package, emptyLog);
    const tests = getOrCompute(latest, log, () => new Map<string, TestLog>());
    apply(event, log, tests);
  }
  return stream;
}
