import { posix } from 'node:path';
import type { Report } from '../../../model/case.ts';
import { groupBy } from '../../../model/maps.ts';
import type { NoReport, RunRequest } from '../../runner.ts';
import { bareFailure } from '../../runners/frames.ts';
import { ranOutOfTime } from '../../runners/process.ts';
import { type Batch, batchFlags, byKind, selected, targetsInScope, wholeSuite } from './batches.ts';
import { readWorkspace, type Target } from './crates.ts';
import { isDocTest } from './doc-tests.ts';
import { exitFailure } from './failures.ts';
import { type Files, filesIn } from './files.ts';
import { Findings } from './findings.ts';
import { sortArguments, valuesOf } from './flags.ts';
import { type Invoked, invoker } from './invoke.ts';
import { readLists, readTranscript, splitPrograms } from './libtest.ts';
import { type Rerun, resumer } from './resume.ts';
import { Sources } from './sources.ts';

const MACHINE_FAILED =
  /linker `.*` not found|No space left on device|SIGKILL|(cannot|unable to) find (library )?-l|target may not be installed/;

interface Context {
  files: Files;
  findings: Findings;
  /** All of the workspace's. */
  targets: Target[];
  listOnly: boolean;
  /** `extra` goes to libtest in place of the batch's filters. */
  start(batch: Batch, extra?: string[]): Promise<Invoked | NoReport>;
  resume: ReturnType<typeof resumer>;
}

/** The batches that are still to run, or why the run cannot go on. */
type Next = Batch[] | NoReport;

function alone(batch: Batch, target: Target): Batch {
  return { ...batch, targets: [target], scope: undefined, asSuite: false };
}

/** Cargo runs nothing if one target does not compile. So the broken ones get faults, and the rest another start. */
function afterFailedBuild(batch: Batch, { errors, stderr }: Invoked, { files, findings }: Context): Next {
  const rootOf = (source: string) => files.locate(source, '.');
  const wide = batch.scope !== undefined || batch.asSuite;
  const isFaultOfCode =
    errors.length > 0 && errors.every(({ source, rendered }) => rootOf(source) && !MACHINE_FAILED.test(rendered));
  const mayBuildAlone = wide && stderr.includes('requires the features');
  if (batch.targets.length === 0 || !(isFaultOfCode || mayBuildAlone)) {
    const fromFirstError = stderr.slice(Math.max(0, stderr.search(/^error/m)));
    const said = errors.map(({ rendered }) => rendered).join('') + fromFirstError;
    const remedy = 'Check that `cargo test --no-run` works here, and that the command passes its arguments on to it.';
    return { problem: `Cargo could not build the tests. ${remedy}\n${said.slice(0, 3000)}`.trim() };
  }
  const errorsOf = (target: Target) =>
    errors.filter(({ source }) => target.kind !== 'doc' && rootOf(source) === target.file);
  const broken = batch.targets.filter((target) => errorsOf(target).length > 0);
  const rest = batch.targets.filter((target) => !broken.includes(target));
  for (const target of broken) findings.addCompileErrors(target.file, errorsOf(target));
  const brokenCrates = new Set(broken.map(({ crate }) => crate));
  // A flag names a target in every crate, so a crate with a broken one needs a start of its own.
  const groups = groupBy(rest, ({ crate }) => (broken.length === 0 || brokenCrates.has(crate)) && crate);
  if (broken.length > 0 || wide || groups.size > 1) {
    return [...groups.values()].flatMap((targets) => byKind({ ...batch, targets, scope: undefined }));
  }
  for (const target of rest) findings.addCompileErrors(target.file, errors);
  return [];
}

/** What one test program left. `stopped`: its time ran out. */
interface ProgramRun {
  root: string;
  printed: string;
  stderr: string;
  stopped: boolean;
}

async function readProgram({ root, printed, stderr, stopped }: ProgramRun, batch: Batch, context: Context) {
  const { findings, targets } = context;
  const transcript = readTranscript(printed);
  const target = targets.find(({ file, kind }) => file === root && kind !== 'doc');
  findings.addResults(root, transcript);
  const failed = /^error: test failed/m.test(stderr);
  if (target?.harness && !transcript.completed) {
    const rerun: Rerun = (extra) => context.start(alone(batch, target), extra);
    await context.resume({ root, filters: batch.filters, transcript, stderr, stopped }, rerun);
  } else if (stopped && !transcript.completed) {
    findings.addFault(root, 'hang', bareFailure('hang', 'The test program was still running when its time ran out.'));
  } else if (failed && ![...transcript.results.values()].includes('failed')) {
    findings.addFault(root, 'hook', exitFailure(stderr, 'The test program failed outside any test that it reported'));
  }
}

function readDocTests(sections: string[], invoked: Invoked, batch: Batch, { findings }: Context): void {
  const root = batch.targets.find(({ kind }) => kind === 'doc')?.file;
  if (root === undefined) return;
  const results = sections.map(readTranscript);
  // The 2024 edition runs one library's doc tests in two programs, and their places are counted across both.
  const merged = {
    results: new Map(results.flatMap((transcript) => [...transcript.results])),
    captured: new Map(results.flatMap((transcript) => [...transcript.captured])),
    completed: true,
    passes: Number.POSITIVE_INFINITY,
  };
  findings.addResults(root, merged);
  if (/^error: doctest failed/m.test(invoked.docStderr) && ![...merged.results.values()].includes('failed')) {
    findings.addFault(
      root,
      'hook',
      bareFailure('thrown', `The doc tests could not be run.\n${invoked.docStderr.slice(-2000)}`),
    );
  }
}

/** What each program printed, and then the doc tests. Undefined if the output cannot be told apart. */
function sectionsOf(invoked: Invoked, batch: Batch): string[] | undefined {
  const { programs, printed, executables } = invoked;
  if (executables === 1 && !batch.asSuite) return [printed];
  const sections = splitPrograms(printed);
  if (executables === 0) return sections ?? [printed];
  const stopped = ranOutOfTime(invoked);
  const fits = sections?.every((section, place) =>
    [...readTranscript(section).results.keys()].every((name) => isDocTest(name) === place >= programs.length),
  );
  const extra = (sections?.length ?? 0) - programs.length;
  const counted = stopped || (programs.length === executables && (invoked.docStderr ? extra >= 0 : extra === 0));
  return fits && counted ? sections : undefined;
}

async function runBatch(batch: Batch, context: Context): Promise<Next> {
  const { files, findings } = context;
  const invoked = await context.start(batch, context.listOnly ? ['--list', ...batch.filters] : undefined);
  if ('problem' in invoked) return invoked;
  const stopped = ranOutOfTime(invoked);
  if (stopped) findings.addFault(null, 'hang', bareFailure('hang', '`cargo test` was stopped before its end.'));
  if (invoked.exit.kind === 'killed') return { problem: `Cargo was killed by ${invoked.exit.signal}.` };
  if (!invoked.built) return stopped ? [] : afterFailedBuild(batch, invoked, context);

  const lists = context.listOnly ? readLists(invoked.printed) : undefined;
  const sections = lists ? [] : sectionsOf(invoked, batch);
  if (!sections || (lists && lists.length !== invoked.programs.length)) {
    if (stopped) return [];
    if (batch.targets.length > 1 || batch.scope) return batch.targets.map((target) => alone(batch, target));
    findings.addFault(batch.targets[0]?.file ?? null, 'exit', bareFailure('exit', 'The test program gave no report.'));
    return [];
  }
  for (const [place, { source, stderr }] of invoked.programs.entries()) {
    const root = files.locate(source, '.');
    const last = place === invoked.programs.length - 1 && !invoked.docStderr;
    if (!root) continue;
    if (lists) findings.addListed(root, lists[place] ?? []);
    else await readProgram({ root, printed: sections[place] ?? '', stderr, stopped: stopped && last }, batch, context);
  }
  readDocTests(sections.slice(invoked.programs.length), invoked, batch, context);
  return [];
}

export async function runCargo(request: RunRequest): Promise<Report | NoReport> {
  const { suite, selection, listOnly } = request;
  const files = filesIn(request.workspace);
  const words = typeof suite.command === 'string' ? [] : suite.command.slice(1);
  const flags = sortArguments([...words, ...suite.targets]);
  const manifest = valuesOf(flags.build, '--manifest-path')[0] ?? 'Cargo.toml';
  const startFolder = posix.dirname(posix.join(suite.dir, manifest));
  const workspace = await readWorkspace(startFolder, files);
  const sources = new Sources(files);
  const findings = new Findings(files, sources, workspace);
  const invoke = invoker(request);
  const threads =
    /=(\d+)/.exec(flags.libtest.join(' '))?.[1] ?? suite.env.RUST_TEST_THREADS ?? request.env.RUST_TEST_THREADS;
  const context: Context = {
    files,
    findings,
    listOnly,
    targets: workspace.targets,
    resume: resumer(findings, threads),
    start(batch, extra = batch.filters) {
      const own = flags.libtest.filter((flag) => !extra.some((word) => word.split('=')[0] === flag.split('=')[0]));
      const custom = batch.targets.some(({ harness }) => !harness);
      return invoke(batchFlags(batch, flags, startFolder), custom ? [] : [...own, ...extra]);
    },
  };

  const inScope = targetsInScope(workspace, flags);
  const planned =
    selection.scope === 'all' ? wholeSuite(inScope, flags) : selected(selection.tests, inScope, flags, sources, files);
  // A custom harness cannot be asked for a list. Doc tests move with the code, which does not make them lost.
  const listable = (batch: Batch) => batch.targets.every(({ harness, kind }) => harness && kind !== 'doc');
  const queue = listOnly ? planned.flatMap(byKind).filter(listable) : planned;
  for (let batch = queue.shift(); batch; batch = queue.shift()) {
    const next = await runBatch(batch, context);
    if ('problem' in next) return next;
    queue.unshift(...next);
  }
  return findings.report();
}
