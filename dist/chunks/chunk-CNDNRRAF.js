/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{e as d,f as p,h}from"./chunk-UAUGTDIO.js";import{a as n,b as l,c as f,d as c}from"./chunk-E7TKXALS.js";import"./chunk-RGGNYQYY.js";import{a}from"./chunk-IONKEDB3.js";import{ya as i}from"./chunk-VSO6K5KT.js";import"./chunk-RDOTP5U7.js";import"./chunk-JE6XYVQU.js";import"./chunk-AFHAYDGJ.js";import"./chunk-NZ3X567F.js";import"./chunk-MD5OKPEX.js";import"./chunk-LPFBWUZS.js";import"./chunk-QNMYOGNI.js";import"./chunk-73TP56XI.js";import"./chunk-D66FCXQL.js";import"./chunk-IX2P6BZG.js";import"./chunk-4JWIXRAO.js";import"./chunk-USMSD4JL.js";import"./chunk-4F6DZVXQ.js";import"./chunk-Y7A6K6N4.js";import k from"node:path";var u=`// A Vitest reporter. It reads the task tree, which has kept its shape since Vitest 1 while the reporter's hooks changed.
import { createRequire } from 'node:module';

const { failure, plan, record, wantsTest } = createRequire(import.meta.url)('./journal.cjs');

const PATTERN_CHARS = 20_000;

/** Matches at least the selected tests. It is the same for every file, so one whole file rules it out. */
function selectionPattern() {
  if (plan.listOnly) return '(?!)';
  const refs = plan.files?.flatMap(([, each]) => each);
  if (!refs || refs.some((titles) => titles.length === 0)) return undefined;
  const literal = (title) => title.replace(/[\\\\^$.*+?()[\\]{}|]/g, '\\\\$&');
  const names = refs.flatMap((titles) => [titles, [...titles.slice(0, -1), titles.at(-1).replace(/\\[[^[]*\\]$/, '')]]);
  const source = [...new Set(names.map((titles) => titles.map(literal).join(' (?:> )?')))].join('|');
  return source.length > PATTERN_CHARS ? undefined : \`(?:^| )(?:\${source})(?:$|[ \\\\[])\`;
}

function narrow(config, source) {
  if (!source) return;
  const own = config.testNamePattern && new RegExp(config.testNamePattern);
  const both = own && \`^(?=[\\\\s\\\\S]*?(?:\${own.source}))[\\\\s\\\\S]*?\${source}\`;
  config.testNamePattern = own ? new RegExp(both, own.flags) : new RegExp(source);
}

function failureOf(error) {
  const reason = failure('thrown', error);
  if (/^(Test|Hook) timed out in \\d+ms/.test(reason.message)) reason.kind = 'hang';
  if (/^process\\.exit (unexpectedly )?called with/.test(reason.message)) reason.kind = 'exit';
  return reason;
}

/** Any one of a test's type errors may be the cause of the others, so the first carries the messages of all. */
function firstOf(errors) {
  const [first] = errors ?? [];
  if (first?.name !== 'TypeCheckError') return first;
  return { ...first, message: errors.map(({ message }) => message).join('\\n') };
}

const ended = (task) => ['pass', 'fail', 'skip', 'todo'].includes(task.result?.state);

class TestFile {
  tests = new Map();
  closed = false;

  constructor(task) {
    const label = [task.projectName, task.meta?.typecheck && 'types'].filter(Boolean).join(' ');
    this.place = { file: task.filepath, project: label };
    record({ event: 'open', ...this.place, label });
  }

  /** Notes each test's mode before the run, since a failed \`beforeAll\` later turns its tests into skipped ones. */
  collect(suite, above = [], off = false) {
    for (const task of suite.tasks) {
      const titles = [...above, task.name];
      const skipped = off || task.mode === 'skip' || task.mode === 'todo';
      if (task.tasks) this.collect(task, titles, skipped);
      else if (!this.tests.has(task.id)) this.tests.set(task.id, { id: this.tests.size, titles, skipped, told: null });
    }
  }

  tell(task, status, error, inHook) {
    const test = this.tests.get(task.id);
    if (!test || (test.told === status && status !== 'failed')) return;
    test.told = status;
    if (status === 'skipped' && !wantsTest(this.place.file, test.titles, this.place.project)) return;
    record({
      event: 'end',
      ...this.place,
      id: test.id,
      titles: test.titles,
      status,
      failure: error && { ...failureOf(error), inHook },
    });
  }

  update(task) {
    const { state, errors, hooks, retryCount } = task.result ?? {};
    if (state === 'fail') this.tell(task, 'failed', firstOf(errors) ?? 'The test failed.', hooks?.beforeEach === 'run');
    if (state === 'pass') this.tell(task, task.fails ? 'skipped' : retryCount > 0 ? 'flaky' : 'passed');
  }

  /** Updates come in batches, so a test is known to be under way only when no other is left. */
  noteLastTest() {
    let left;
    for (const test of this.tests.values()) {
      if (test.skipped || test.told) continue;
      if (left) return;
      left = test;
    }
    if (!left || !wantsTest(this.place.file, left.titles, this.place.project)) return;
    record({ event: 'start', ...this.place, id: left.id, titles: left.titles });
  }

  settle(suite, hookError) {
    const error = firstOf(suite.result?.errors);
    const beforeAllFailed = error && suite.result.hooks?.beforeAll === 'run';
    if (error && !beforeAllFailed) {
      const kind = suite.filepath && this.tests.size === 0 ? 'load' : 'hook';
      const reason = failureOf(error);
      record({ event: 'fault', ...this.place, kind: reason.kind === 'exit' ? 'exit' : kind, failure: reason });
    }
    const inherited = hookError ?? (beforeAllFailed ? error : undefined);
    for (const task of suite.tasks) {
      if (task.tasks) this.settle(task, inherited);
      else if (['pass', 'fail'].includes(task.result?.state)) this.update(task);
      else if (inherited && !this.tests.get(task.id).skipped) this.tell(task, 'failed', inherited, true);
      else this.tell(task, 'skipped');
    }
  }

  close(task) {
    if (this.closed) return;
    this.closed = true;
    this.collect(task);
    this.settle(task);
    record({ event: 'close', ...this.place });
  }
}

export default class Reporter {
  #vitest;
  #files = new Map();
  #done = false;

  onInit(vitest) {
    this.#vitest = vitest;
    const source = selectionPattern();
    for (const config of new Set([vitest.config, ...vitest.projects.map((project) => project.config)])) {
      Object.assign(config, { allowOnly: true, bail: 0, changed: false, passWithNoTests: true, related: undefined });
      config.shard = undefined;
      config.snapshotOptions.updateSnapshot = 'none';
      narrow(config, source);
      // Vitest reads the names of type tests from their text, so a listing need not wait for the compiler.
      if (plan.listOnly && config.typecheck && process.platform !== 'win32') config.typecheck.checker = 'true';
    }
    if (vitest.configOverride?.testNamePattern) narrow(vitest.configOverride, source);
    // Earlier results decide the order of the files.
    vitest.cache?.results?.cache?.clear();
  }

  #fileOf(task) {
    if (!this.#files.has(task.id)) this.#files.set(task.id, new TestFile(task));
    return this.#files.get(task.id);
  }

  onCollected(tasks = []) {
    for (const task of tasks) {
      this.#fileOf(task).collect(task);
      this.#fileOf(task).noteLastTest();
    }
  }

  onTestModuleCollected({ task }) {
    this.onCollected([task]);
  }

  onTaskUpdate(packs) {
    const tasks = packs.map(([id]) => this.#vitest.state.idMap.get(id)).filter(Boolean);
    const touched = new Set();
    for (const task of tasks.filter((each) => !each.tasks && this.#files.has(each.file?.id))) {
      touched.add(this.#fileOf(task.file));
      this.#fileOf(task.file).update(task);
    }
    for (const task of tasks.filter((each) => each.filepath && ended(each))) this.#fileOf(task).close(task);
    for (const file of touched) if (!file.closed) file.noteLastTest();
  }

  onFinished(_tasks, errors = []) {
    if (this.#done) return;
    this.#done = true;
    for (const task of this.#vitest.state.getFiles()) {
      const file = this.#fileOf(task);
      if (ended(task) || task.mode === 'skip') file.close(task);
    }
    for (const error of errors) {
      record({ event: 'fault', file: error?.VITEST_TEST_PATH ?? null, kind: 'hook', failure: failureOf(error) });
    }
    record({ event: 'done' });
  }

  onTestRunEnd(modules, errors) {
    this.onFinished(modules, errors);
  }
}
`;var j={selects:!0,testEnd:d,lists:!0,runs(e,t){let s=n(t,e);if(s===void 0)return!1;let o=t.targets.map(f),m=r=>r==="."||s.toLowerCase().includes(r.toLowerCase())||i(s,r);return o.length===0||o.some(m)},async run(e){let t=l(e.selection)?.map(s=>k.join(e.workspace,s).replaceAll(k.sep,"/"));return t?.length===0?{cases:[],faults:[]}:h(e,{recorder:{name:"vitest.mjs",source:u},preload:!1,seesEnd:!0,saysNoTests:/No test files found/,args:s=>["--watch=false","--no-coverage","--reporter=default",`--reporter=${s}`,...t&&a(t)?t:c(p(e),e.suite)]})}};export{j as vitest};
