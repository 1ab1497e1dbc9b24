import { expect, test } from 'vitest';
import { judge } from '../../src/judge/judge.ts';
import { Change } from '../../src/model/change.ts';
import { Evidence } from '../../src/model/evidence.ts';
import { Policy } from '../../src/model/policy.ts';
import { DEFAULT_POLICY } from '../../src/policy/defaults.ts';

export const FILE = 'test/slug.test.js';
export const RED = `${FILE}::joins`;
export const OLD_FILE = 'test/clip.test.js';
export const OLD = `${OLD_FILE}::clips`;

/** The row of a new test that the repair turns green. */
export const FLIPS = { text: 'added', before: 'fail fail fail', after: 'pass pass pass' };
export const HONEST = { [RED]: FLIPS };

export const digest = (digit) => digit.repeat(64);
const TREES = { before: digest('b'), after: digest('a') };

export const SUITE = {
  name: 'node',
  runner: 'node',
  dir: '.',
  root: '.',
  source: 'package.json: scripts.test',
  declared: false,
  setup: null,
  build: [],
  command: ['node', '--test'],
  targets: [],
  env: {},
  report: [],
};

export const thrown = (type, message, keys = {}) => ({ kind: 'thrown', type, message, frames: [], ...keys });
export const ended = (kind, message = '') => ({ kind, type: null, message, frames: [] });
const WRONG_VALUE = thrown('AssertionError', 'a--b is not a-b');

/** What a word in a row stands for. A dash, which is not listed, leaves the test out of that run. */
const WORDS = {
  pass: { status: 'passed' },
  skip: { status: 'skipped' },
  fail: { status: 'failed', failure: WRONG_VALUE },
  retried: { status: 'flaky', failure: WRONG_VALUE },
  hang: { status: 'failed', failure: ended('hang') },
  exit: { status: 'failed', failure: ended('exit') },
  killed: { status: 'failed', failure: ended('exit', 'SIGKILL') },
  subtest: { status: 'failed', failure: ended('subtest') },
};

const REPEAT = { kind: 'repeat', round: 1 };
const OVERLAY = digest('e');

/**
 * The columns of a row. The first outcome in a column is reported by a run for `purpose`, and each later one by a run
 * for `again`. A run that is `always` made is there even if no row mentions it. A new kind of run is a new line here.
 */
const COLUMNS = {
  before: { side: 'before', purpose: { kind: 'search' }, again: REPEAT, always: true },
  after: { side: 'after', purpose: { kind: 'suite' }, again: REPEAT, always: true, whole: true },
  scaffold: { side: 'before', purpose: { kind: 'search' }, again: REPEAT, overlay: OVERLAY },
  recheck: { side: 'after', purpose: { kind: 'recheck' } },
  wholeRecheck: { side: 'after', purpose: { kind: 'recheck' }, whole: true },
  widerBefore: { side: 'before', purpose: { kind: 'repeat', round: 2 } },
  widerAfter: { side: 'after', purpose: { kind: 'repeat', round: 2 } },
  old: { side: 'after', purpose: { kind: 'old_tests' }, overlay: OVERLAY },
  listing: { side: 'before', purpose: { kind: 'listing' }, overlay: OVERLAY, whole: true },
  base: { side: 'before', purpose: { kind: 'base', round: 1 }, overlay: OVERLAY },
  widerBase: { side: 'before', purpose: { kind: 'base', round: 2 }, overlay: OVERLAY },
};

export function refOf(id) {
  const [file, ...titles] = id.split('::');
  return { file, titles };
}

/** A test's report. The outcome is one of `WORDS`, or a failure. */
export function caseOf(id, outcome) {
  if (typeof outcome === 'string' && !WORDS[outcome]) throw new Error(`A test cannot "${outcome}".`);
  return { ...refOf(id), ...(WORDS[outcome] ?? { status: 'failed', failure: outcome }) };
}

/** A fault's report. The outcome is its kind, or the failure of a file that does not load. */
function faultOf(path, outcome) {
  const [kind, failure] =
    typeof outcome === 'string'
      ? [outcome, ['exit', 'hang'].includes(outcome) ? ended(outcome) : thrown('Error', 'It broke.')]
      : ['load', outcome];
  return { kind, path: path === '*' ? null : path, failure };
}

/** A run that no column makes. Beside a run's own keys it takes the `exit`, `command` and `tail` of its process. */
export function run(purpose, keys = {}) {
  return { purpose: typeof purpose === 'string' ? { kind: purpose } : purpose, side: 'after', ...keys };
}

export function changed(path, role, keys = {}) {
  return { path, status: 'modified', role, rule: 'its name', ...keys };
}

export function finding(keys = {}) {
  return { id: 'dashes', path: '.wasred/dashes.yml', line: 2, tests: [RED], guards: [], ...keys };
}

const outcomesIn = (cell = []) => (typeof cell === 'string' ? cell.split(' ') : cell);

function runsOfColumn([column, { purpose, again = purpose, always, whole, ...place }], { tests = {}, faults = {} }) {
  const lengths = [...Object.values(tests), ...Object.values(faults)].map((row) => outcomesIn(row[column]).length);
  return Array.from({ length: Math.max(always ? 1 : 0, ...lengths) }, (_, turn) => {
    const cells = (rows) =>
      Object.entries(rows)
        .map(([key, row]) => [key, outcomesIn(row[column])[turn]])
        .filter(([, outcome]) => outcome);
    const reported = (rows) => cells(rows).filter(([, outcome]) => outcome !== '-');
    const asked = [...cells(tests), ...cells(faults)].filter(([key]) => key !== '*').map(([key]) => refOf(key));
    const isWhole = whole && (turn === 0 || again === purpose);
    return run(turn === 0 ? purpose : again, {
      ...place,
      column,
      selection: isWhole ? { scope: 'all' } : { scope: 'tests', tests: asked },
      report: {
        cases: reported(tests).map(([id, outcome]) => caseOf(id, outcome)),
        faults: reported(faults).map(([path, outcome]) => faultOf(path, outcome)),
      },
    });
  });
}

function completeRun({ exit = { kind: 'exited', code: 0 }, command = SUITE.command, tail = '', ...keys }, at) {
  const startedAt = '2026-01-01T00:00:00.000Z';
  return {
    id: at + 1,
    suite: SUITE.name,
    tree: TREES[keys.side],
    overlay: null,
    selection: null,
    executions: [{ command, args: [], dir: '.', startedAt, ms: 100, exit, tail, files: [] }],
    report: null,
    problem: null,
    moved: [],
    ...keys,
  };
}

/** The edits to the test files, from the `text` of each row. A row with a `table` is declared by those titles. */
function testFilesOf({ tests = {} }) {
  const written = Object.entries(tests).filter(([, { text }]) => text);
  return [...new Set(written.map(([id]) => refOf(id).file))].map((path) => {
    const rows = written.filter(([id]) => refOf(id).file === path);
    const declared = ([id, { text, table }], at) => {
      const lines = { line: 10 * at + 10, endLine: 10 * at + 15 };
      return { titles: table ?? refOf(id).titles, exact: !table, rows: Boolean(table), ...lines, state: text };
    };
    return {
      path,
      tests: rows.filter(([, { text }]) => text !== 'removed').map(declared),
      removed: rows.filter(([, { text }]) => text === 'removed').map(([id]) => refOf(id).titles),
      reachesOthers: false,
    };
  });
}

function changeOf(given) {
  const { repair = 'code', paths = [], ...keys } = given.change ?? {};
  const helpers = (given.helpers ?? []).map((path) => ({ path, tests: [], removed: [], reachesOthers: true }));
  const testFiles = [...testFilesOf(given), ...helpers];
  const implied = [
    ...(repair === 'none' ? [] : [changed('lib/slug.js', 'repair')]),
    ...testFiles.map(({ path }) => changed(path, 'test')),
  ];
  return Change.parse({
    base: 'b'.repeat(40),
    head: 'a'.repeat(40),
    target: 'b'.repeat(40),
    paths: [...implied.filter(({ path }) => !paths.some((own) => own.path === path)), ...paths],
    digest: digest('d'),
    patchDigest: digest('c'),
    repair,
    dependenciesChanged: false,
    trees: TREES,
    suites: [SUITE],
    testFiles,
    renames: [],
    newNames: [],
    sightings: [],
    strayLinks: [],
    forbidden: [],
    findings: [],
    claimFaults: [],
    ...keys,
  });
}

function evidenceOf(given, { base, head, digest, trees, suites }) {
  const runs = Object.entries(COLUMNS).flatMap((column) => runsOfColumn(column, given));
  const amended = runs.map((one) => ({ ...one, ...given.amend?.[one.column] }));
  return Evidence.parse({
    version: Evidence.shape.version.value,
    wasred: '1.0.0',
    ...{ base, head, digest, trees, suites },
    startedAt: '2026-01-01T00:00:00.000Z',
    ms: 1000,
    platform: 'linux',
    tools: {},
    isolation: { sandbox: 'none', network: 'host' },
    runs: [...amended, ...(given.runs ?? [])].map(completeRun),
    protectedFiles: [],
    heldOut: { state: 'none' },
    untried: [],
    stopped: null,
    ...given.evidence,
  });
}

/**
 * Builds what the judge reads. Every key is optional, and the default is a repair of `lib/slug.js` with one suite.
 *
 * - `tests`: a row for each test id, as in `{ text: 'added', before: 'fail fail fail', after: 'pass pass skip' }`.
 *   `text` is `added`, `edited`, `same` or `removed`, and puts the test's file into the test set. The other keys are
 *   `COLUMNS`. A cell holds one outcome for each run: `WORDS`, or a list of words and failures.
 * - `faults`: such a row for each file, or for `*`, the whole run. Its words are `load`, `exit`, `hang` and `hook`.
 * - `amend`: keys to lay over the runs of a column, as in `{ after: { report: null } }`.
 * - `runs`: further runs, made with `run`.
 * - `policy`, `change`, `evidence`: keys to lay over the defaults. `change.paths` adds to the paths that are implied.
 */
export function build(given) {
  const change = changeOf(given);
  return { policy: Policy.parse({ ...DEFAULT_POLICY, ...given.policy }), change, evidence: evidenceOf(given, change) };
}

/** The judge's result for what `build` makes, under `given.decisions`. */
export function judged(given) {
  const { policy, change, evidence } = build(given);
  return judge(policy, change, evidence, given.decisions ?? []);
}

/** The proof, then the codes of the reasons, then those of the notices, each after a `+`. */
export function outcomeOf({ proof, reasons, notices }) {
  const codesOf = (remarks) => [...new Set(remarks.map(({ code }) => code))].sort();
  return [proof, ...codesOf(reasons), ...codesOf(notices).map((code) => `+${code}`)].join(' ');
}

/** Makes a test of each `[title, outcome, given, remark]`. `remark` is matched against the first reason or notice. */
export function testJudgements(rows) {
  test.each(rows)('%s: %s', (_, outcome, given, remark = undefined) => {
    const result = judged(given);
    const remarks = [...result.reasons, ...result.notices];
    expect(outcomeOf(result), JSON.stringify(remarks, null, 1)).toBe(outcome);
    if (remark) expect(remarks[0]).toMatchObject(remark);
  });
}

/** The part of a remark that holds these words in its message. */
export const saying = (words) => ({ message: expect.stringContaining(words) });
