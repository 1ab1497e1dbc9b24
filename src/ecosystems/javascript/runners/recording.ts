import fs from 'node:fs';
import path from 'node:path';
import type { Report } from '../../../model/case.ts';
import { addTo } from '../../../model/maps.ts';
import { type Finished, succeeded } from '../../../model/process.ts';
import { linesOf, shorten } from '../../../model/text.ts';
import { isWithin } from '../../../model/tree.ts';
import type { NoReport, RunRequest } from '../../runner.ts';
import { endingOf, ranOutOfTime } from '../../runners/process.ts';
import { outputsOf, sourceOf } from './compiled.ts';
import { pathIfInside } from './frames.ts';
import journalSource from './recorders/journal.cjs?raw';
import { Outcomes } from './report.ts';
import { tooOld } from './versions.ts';

interface Recording {
  /** The recorder's file name and text. */
  recorder: { name: string; source: string };
  /** The text of each other module that it requires, by file name. */
  modules?: Record<string, string>;
  /** Whether the recorder is also loaded into every Node process of the run. */
  preload: boolean;
  /** What to add to the suite's command, given the recorder's path. */
  args(recorder: string): string[];
  /** Whether the recorder hears of the run's end. If not, a run that ended by itself tried every file. */
  seesEnd: boolean;
  /** Whether the runner itself kills a file that takes too long. */
  killsSlowFiles?: boolean;
  /** What the runner says when it has killed the files that were still running. */
  saysTimedOut?: RegExp;
  /** What the runner says when it fails only for want of test files, as on the base of a project's first test. */
  saysNoTests?: RegExp;
  /** Files that the recorder must not load. */
  without?: string[];
}

export const TEST_END = /"event":"end"/;

export function suiteFolder({ workspace, suite }: RunRequest): string {
  return path.join(workspace, suite.dir);
}

/** The selection by absolute path. The recorders apply it, so no title goes through a pattern or a command line. */
function planOf(request: RunRequest, recording: Recording, nodeOptions: string | undefined) {
  const { selection, suite, workspace } = request;
  const dir = suiteFolder(request);
  const namesOf = (file: string) => [
    path.join(workspace, file),
    ...outputsOf(path.posix.relative(suite.dir, file), suite).map((output) => path.join(dir, output)),
  ];
  const refs = new Map<string, string[][]>();
  for (const { file, titles } of selection.scope === 'all' ? [] : selection.tests) addTo(refs, file, titles);
  return {
    dir,
    listOnly: request.listOnly,
    failFast: request.failFast ?? false,
    timed: request.timed,
    files:
      selection.scope === 'all' ? null : [...refs].flatMap(([file, all]) => namesOf(file).map((name) => [name, all])),
    without: (recording.without ?? []).flatMap(namesOf),
    nodeOptions: nodeOptions ?? null,
  };
}

/** A package's own tools come before those of its workspace, as they do for its scripts. */
export function searchPath(request: RunRequest): Record<string, string> {
  const { suite, env } = request;
  const own = path.join(suiteFolder(request), 'node_modules', '.bin');
  return env.PATH && suite.dir !== suite.root ? { PATH: own + path.delimiter + env.PATH } : {};
}

/** The repository's name for a file that was run: for compiled output, that of its source. */
function testFileOf(request: RunRequest, file: string): string | undefined {
  const { suite, workspace } = request;
  const name = pathIfInside(workspace, file);
  if (name === undefined || !isWithin(name, suite.dir)) return name;
  const source = sourceOf(suiteFolder(request), path.posix.relative(suite.dir, name), suite);
  return source ? path.posix.join(suite.dir, source) : name;
}

function whyNoReport({ suite }: RunRequest, { exit, output }: Finished): NoReport {
  if (exit.kind === 'not_started') {
    const remedy = "Add it to the project's devDependencies, or give the suite a `setup` in the policy.";
    return { problem: `${suite.runner} did not start: ${exit.cause.replace(/\.$/, '')}. ${remedy}`, bySetup: true };
  }
  const lines = linesOf(output).filter((line) => line.trim() && !/^\s+at /.test(line));
  const telling = lines.findIndex((line) => /error|cannot|could not|not found|unknown/i.test(line));
  const said = shorten((telling < 0 ? lines.slice(-5) : lines.slice(telling, telling + 5)).join('\n'), 600);
  return {
    problem: `${suite.runner} ${endingOf({ exit })} before it ran any test file.${said && ` It said: ${said}`}`,
  };
}

/** Starts the suite's command with a recorder, and reads the journal that it wrote. */
export async function record(request: RunRequest, recording: Recording): Promise<Report | NoReport> {
  const { suite, workspace } = request;
  // A project's compilers leave `node_modules` alone. Vitest 3.0 loads no other reporter from outside the project.
  const folder = path.join(fs.mkdtempSync(path.join(request.scratch, 'recorder-')), 'node_modules');
  fs.mkdirSync(folder);
  const recorder = path.join(folder, recording.recorder.name);
  const journal = path.join(folder, 'journal.ndjson');
  const nodeOptions = suite.env.NODE_OPTIONS ?? request.env.NODE_OPTIONS;
  fs.writeFileSync(recorder, recording.recorder.source);
  for (const [name, text] of Object.entries({ 'journal.cjs': journalSource, ...recording.modules }))
    fs.writeFileSync(path.join(folder, name), text);
  fs.writeFileSync(path.join(folder, 'plan.json'), JSON.stringify(planOf(request, recording, nodeOptions)));

  const preload = { WASRED_RECORDER: '1', NODE_OPTIONS: `--require ${JSON.stringify(recorder)} ${nodeOptions ?? ''}` };
  const [finished, { readJournal }] = await Promise.all([
    request.start({
      command: suite.command,
      args: recording.args(recorder),
      dir: suite.dir,
      env: { ...searchPath(request), ...suite.env, ...(recording.preload && preload) },
      reports: () => (fs.lstatSync(journal, { throwIfNoEntry: false })?.isFile() ? [journal] : []),
    }),
    import('./journal.ts'),
  ]);

  const stopped = ranOutOfTime(finished);
  const outcomes = new Outcomes({
    workspace,
    nameOf: (file) => testFileOf(request, file),
    cut: stopped || recording.killsSlowFiles || recording.saysTimedOut?.test(finished.output) ? 'hang' : 'exit',
  });
  const unreadable = readJournal(journal, (entry) => outcomes.add(entry));
  if (unreadable) return tooOld(request) ?? unreadable;
  if (!outcomes.began && recording.saysNoTests?.test(finished.output)) return { cases: [], faults: [] };
  if (!outcomes.began && !stopped && !succeeded(finished)) return tooOld(request) ?? whyNoReport(request, finished);
  const report = outcomes.report(recording.seesEnd ? !outcomes.done : finished.exit.kind !== 'exited');
  const brokeDown = report.cases.length === 0 && report.faults.some(({ kind }) => kind === 'exit');
  return (brokeDown && tooOld(request)) || report;
}
