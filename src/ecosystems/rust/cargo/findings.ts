import { posix } from 'node:path';
import type { Case, Failure, Fault, Report, TestRef } from '../../../model/case.ts';
import { memoize } from '../../../model/maps.ts';
import { testId } from '../../../model/test-id.ts';
import { isWithin } from '../../../model/tree.ts';
import { framesAt, type Locate } from '../../runners/frames.ts';
import type { CargoWorkspace } from './crates.ts';
import { docTestRefs, isDocTest } from './doc-tests.ts';
import { capturedFailure } from './failures.ts';
import type { Files } from './files.ts';
import type { Transcript } from './libtest.ts';
import type { CompileError } from './messages.ts';
import type { Sources } from './sources.ts';

/** The report of one run, as its programs add to it. A target is given by `root`, the first file of its modules. */
export class Findings {
  readonly #files: Files;
  readonly #sources: Sources;
  readonly #workspace: CargoWorkspace;
  readonly #cases = new Map<string, Case>();
  readonly #faults = new Map<string, Fault>();

  constructor(files: Files, sources: Sources, workspace: CargoWorkspace) {
    this.#files = files;
    this.#sources = sources;
    this.#workspace = workspace;
  }

  report(): Report {
    return { cases: [...this.#cases.values()], faults: [...this.#faults.values()] };
  }

  addResults(root: string, { results, captured, completed, passes }: Omit<Transcript, 'began' | 'underWay'>): void {
    const refOf = this.#namer(root, [...results.keys()]);
    const locate = this.#locator(root);
    const passed = [...results.values()].filter((status) => status === 'passed');
    // More passes than the summary counts were printed by something else. Only declared functions are then believed.
    const doubted = completed && passed.length > passes;
    for (const [name, status] of results) {
      const ref = refOf(name);
      if (!ref || (doubted && status === 'passed' && !this.#declares(root, ref))) continue;
      if (status !== 'failed') this.#add({ ...ref, status });
      else if (completed)
        this.#add({ ...ref, status, failure: capturedFailure(captured.get(name) ?? '', locate, this.#files) });
    }
  }

  /** For tests whose program did not live to print their failure. */
  addFailures(root: string, names: string[], failure: Failure): void {
    const refOf = this.#namer(root, names);
    for (const ref of names.map(refOf)) if (ref) this.#add({ ...ref, status: 'failed', failure });
  }

  addListed(root: string, names: string[]): void {
    const refOf = this.#sources.finder(root);
    for (const name of names) this.#add({ ...refOf(name), status: 'skipped' });
  }

  /** A fault of a target covers its folder if that is its own, and each file with tests outside it. */
  addFault(root: string | null, kind: Fault['kind'], failure: Failure): void {
    const home = root && /(^|\/)(lib|main|mod)\.rs$/.test(root) ? posix.dirname(root) : root;
    const outside = (root === null ? [] : this.#sources.modules(root))
      .map(({ file }) => file)
      .filter((file) => home && !isWithin(file, home) && /#\[[\w:]*test/.test(this.#files.text(file) ?? ''));
    for (const path of [home, ...outside]) {
      if (!this.#faults.has(`${kind} ${path}`)) this.#faults.set(`${kind} ${path}`, { kind, path, failure });
    }
  }

  addCompileErrors(root: string, errors: CompileError[]): void {
    const message = [...new Set(errors.map(({ headline }) => headline))].join('\n');
    const places = errors.flatMap((error) => error.places);
    const frames = framesAt(places, (printed) => this.#files.locate(printed, this.#workspace.root));
    this.addFault(root, 'load', { kind: 'thrown', type: 'CompileError', message, frames });
  }

  /** One file can be part of several targets. A failure in any of them stands, and so does a pass over a skip. */
  #add(test: Case): void {
    const id = testId(test);
    const known = this.#cases.get(id);
    if (!known || (known.status !== 'failed' && test.status !== 'skipped')) this.#cases.set(id, test);
  }

  #declares(root: string, { file, titles }: TestRef): boolean {
    return this.#sources
      .modules(root)
      .some((module) => module.file === file && module.contents.functions.has(titles[module.titles.length] ?? ''));
  }

  #namer(root: string, names: string[]): (name: string) => TestRef | undefined {
    const docs = docTestRefs(
      names.filter(isDocTest),
      memoize((printed) => this.#documented(printed)),
    );
    const find = names.every(isDocTest) ? undefined : this.#sources.finder(root);
    return (name) => (isDocTest(name) ? docs.get(name) : find?.(name));
  }

  /** A test in an included Markdown file belongs to the library that includes it. */
  #documented(printed: string): string | undefined {
    const { root, targets } = this.#workspace;
    if (printed.endsWith('.rs')) return this.#files.locate(printed, root);
    const path = `${root}/${printed.replaceAll('\\', '/')}`.replace(/^\.\//, '');
    const libraries = targets.filter(({ kind, crate }) => kind === 'doc' && isWithin(path, crate.folder));
    return libraries.sort((a, b) => b.crate.folder.length - a.crate.folder.length)[0]?.file;
  }

  /** A panic's place is relative to the workspace, and a backtrace's `./` to the crate. */
  #locator(root: string): Locate {
    const { root: top, targets } = this.#workspace;
    const crate = targets.find(({ file }) => file === root)?.crate.folder ?? top;
    return memoize((printed) => this.#files.locate(printed, /^\.[/\\]/.test(printed) ? crate : top));
  }
}
