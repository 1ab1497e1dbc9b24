import { join, posix } from 'node:path';
import type { Case, Report } from '../../../model/case.ts';
import { memoize } from '../../../model/maps.ts';
import type { Finished } from '../../../model/process.ts';
import { testId } from '../../../model/test-id.ts';
import type { NoReport, RunRequest } from '../../runner.ts';
import { bareFailure } from '../../runners/frames.ts';
import { fitsCommandLine, MOST_RESTARTS, ranOutOfTime } from '../../runners/process.ts';
import { buildErrors, compileFailure, isEmptyPackage, missingC, setupProblem } from './build-errors.ts';
import { buildTags } from './constraints.ts';
import { declaredTests } from './declarations.ts';
import { type PackageLog, readStream, type TestStream } from './events.ts';
import { failureLineFinder, locator } from './failures.ts';
import { neutralGoflags } from './flags.ts';
import { findModules, type Modules } from './modules.ts';
import { subtestPattern } from './names.ts';
import { listedIn, outcomesOf, type Package } from './outcomes.ts';
import { splitTargets } from './targets.ts';

const STOPPED = '`go test` was stopped before its end.';

type Started = Finished & { stream: TestStream };

function anyOf(names: string[]): string | undefined {
  const pattern = `^(${[...new Set(names)].join('|')})$`;
  return fitsCommandLine([pattern]) ? pattern : undefined;
}

function whyNoEvents({ exit, output }: Finished, isGopath: boolean): NoReport {
  if (exit.kind === 'not_started') {
    return { problem: `The Go tests could not be started: ${exit.cause} Install Go, and put it on PATH.` };
  }
  const remedy = 'The command must be `go test`, or pass its arguments on to it.';
  return (
    setupProblem(output, isGopath) ?? { problem: `Go reported no package. ${remedy}\n${output.slice(-2000)}`.trim() }
  );
}

class GoRun {
  readonly #request: RunRequest;
  readonly #modules: Modules;
  readonly #env: Record<string, string>;
  readonly #tags: Set<string>;
  readonly #cases = new Map<string, Case>();
  readonly #faults: Report['faults'] = [];
  #starts = 0;

  readonly #package = memoize((folder): Package => {
    const { workspace } = this.#request;
    const locate = locator(workspace, this.#modules, folder);
    const declared = declaredTests(workspace, folder, this.#tags);
    return { folder, declared, locate, failureLines: failureLineFinder(workspace, locate) };
  });

  constructor(request: RunRequest) {
    const { suite, workspace, scratch } = request;
    const inherited = { ...request.env, ...suite.env };
    this.#request = request;
    this.#modules = findModules(workspace, suite.dir, inherited);
    this.#env = {
      ...suite.env,
      ...this.#modules.env,
      ...(inherited.GOFLAGS ? { GOFLAGS: neutralGoflags(inherited.GOFLAGS) } : {}),
      // The user's GOPATH may hold another copy of the project.
      ...(this.#modules.isGopath ? { GOPATH: join(scratch, 'gopath') } : {}),
    };
    this.#tags = buildTags([inherited.GOFLAGS ?? '', suite.command].flat().join(' '), inherited);
  }

  async report(): Promise<Report | NoReport> {
    const { packages, names } = this.#selected();
    const filter = (names && anyOf(names)) ?? '.';
    const first = await this.#begin(`${this.#request.listOnly ? '-list' : '-run'}=${filter}`, packages);
    if (!first) return { cases: [], faults: [] };
    const { stream, exit } = first;
    const stopped = ranOutOfTime(first);
    if (exit.kind === 'flood') return { problem: 'The Go tests printed more than the limit on output.' };
    if (exit.kind === 'killed') return { problem: `Go was killed by ${exit.signal}.` };
    if (stream.packages.size === 0 && !stopped) return this.#unloaded(first);

    for (const [importPath, log] of stream.packages) {
      const folder = this.#modules.locate(importPath);
      if (log.failedBuild !== undefined) {
        const problem = this.#unbuilt(folder, buildErrors(stream, importPath, first.output));
        if (problem) return problem;
      } else if (folder && this.#request.listOnly && log.result === 'pass') {
        this.#keep(listedIn(log, this.#package(folder)));
      } else if (folder) await this.#finish(importPath, this.#package(folder), log, names, stream.skips);
    }
    if (stopped) this.#faults.push({ kind: 'hang', path: null, failure: bareFailure('hang', STOPPED) });
    return { cases: [...this.#cases.values()], faults: this.#faults };
  }

  /** Undefined if there is no package to test. Before Go 1.24, one with no file for this build stops them all. */
  async #begin(flag: string, packages: string[]): Promise<Started | undefined> {
    if (packages.length === 0) return undefined;
    const started = await this.#start([flag], packages);
    if (started.stream.packages.size > 0) return started;
    if (started.output.includes('matched no packages')) return undefined;
    const empty = [...started.output.matchAll(/^package (\S+): build constraints exclude/gm)]
      .flatMap(([, importPath = '']) => this.#modules.locate(importPath) ?? [])
      .map((folder) => this.#target(folder));
    const rest = packages.filter((target) => !empty.includes(target));
    return rest.length < packages.length ? this.#begin(flag, rest) : started;
  }

  /** Adds the fault of a package that was not built, unless the machine is to blame. */
  #unbuilt(folder: string | undefined, errors: string): NoReport | undefined {
    const { workspace, suite, selection } = this.#request;
    // In the whole suite, one package that needs a C library must not silence the rest. It fails on the base too.
    const problem =
      setupProblem(errors, this.#modules.isGopath) ?? (selection.scope === 'all' ? undefined : missingC(errors));
    if (problem || isEmptyPackage(errors)) return problem;
    if (folder === undefined) return { problem: `Go could not load the suite's packages.\n${errors}` };
    const failure = compileFailure(errors, locator(workspace, this.#modules, suite.dir));
    this.#faults.push({ kind: 'load', path: folder, failure });
    return undefined;
  }

  /** Before Go 1.24, one import that cannot be resolved stops every package. */
  #unloaded(finished: Finished): Report | NoReport {
    if (!/^\S+\.go:\d+:\d+: /m.test(finished.output)) return whyNoEvents(finished, this.#modules.isGopath);
    return this.#unbuilt(this.#request.suite.dir, finished.output.trim()) ?? { cases: [], faults: this.#faults };
  }

  /** `names` is undefined when every test is wanted. */
  #selected(): { packages: string[]; names?: string[] } {
    const { selection, suite } = this.#request;
    if (selection.scope === 'all') return { packages: splitTargets(suite).packages };
    const tests = selection.tests.filter(({ file }) => this.#modules.holds(posix.dirname(file)));
    const names = tests.flatMap(({ file, titles: [title] }) =>
      this.#package(posix.dirname(file))
        .declared.filter((test) => test.file === file && (title === undefined || test.name === title))
        .map(({ name }) => name),
    );
    return { packages: [...new Set(tests.map(({ file }) => this.#target(posix.dirname(file))))], names };
  }

  #target(folder: string): string {
    return `./${posix.relative(this.#request.suite.dir, folder)}`;
  }

  async #start(flags: string[], packages: string[]): Promise<Started> {
    const { suite, scratch, start, failFast = false } = this.#request;
    this.#starts += 1;
    const stdoutFile = join(scratch, `go-${this.#starts}.jsonl`);
    // A finding of vet would keep the tests from running, and says nothing about the bug.
    const own = ['-json', '-count=1', `-failfast=${failFast}`, '-vet=off'];
    const finished = await start({
      command: suite.command,
      args: [...own, ...flags, ...packages, ...splitTargets(suite).binaryFlags],
      dir: suite.dir,
      env: this.#env,
      stdoutFile,
      reports: () => [stdoutFile],
    });
    return { ...finished, stream: readStream(stdoutFile) };
  }

  /** A test can report twice when a run is resumed. Its first failure stands. */
  #keep(cases: Case[]): void {
    for (const test of cases) {
      const id = testId(test);
      if (this.#cases.get(id)?.status !== 'failed') this.#cases.set(id, test);
    }
  }

  /** Keeps a package's outcomes, and runs the tests that a crash kept from running. */
  async #finish(importPath: string, pkg: Package, first: PackageLog, wanted: string[] | undefined, skips: boolean) {
    const chosen = wanted && new Set(wanted);
    let pending = pkg.declared.map(({ name }) => name).filter((name) => chosen?.has(name) ?? true);
    const skipped: string[] = [];
    let serial = false;
    let outcomes = outcomesOf(first, pkg);
    this.#keep(outcomes.cases);
    while (outcomes.crash && !this.#request.failFast) {
      const { culprit } = outcomes.crash;
      if (!culprit && serial) break;
      serial ||= !culprit;
      const ended = new Set(outcomes.cases.flatMap(({ titles }) => (titles.length === 1 ? titles : [])));
      if (culprit?.parent && skips) {
        skipped.push(subtestPattern(culprit.name));
        ended.delete(culprit.titles[0] ?? '');
      }
      pending = pending.filter((name) => !ended.has(name));
      if (pending.length === 0 && !culprit?.parent) return;
      const filter = anyOf(pending);
      if (pending.length === 0 || !filter || this.#starts > MOST_RESTARTS) break;
      const flags = [
        `-run=${filter}`,
        ...(skipped.length > 0 ? [`-skip=${skipped.join('|')}`] : []),
        ...(serial ? ['-parallel=1'] : []),
      ];
      const log = (await this.#start(flags, [this.#target(pkg.folder)])).stream.packages.get(importPath);
      if (!log || log.failedBuild !== undefined) break;
      outcomes = outcomesOf(log, pkg);
      this.#keep(outcomes.cases);
    }
    if (outcomes.fault) this.#faults.push(outcomes.fault);
  }
}

export function runGo(request: RunRequest): Promise<Report | NoReport> {
  return new GoRun(request).report();
}
