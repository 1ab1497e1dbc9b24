/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{b as e}from"./chunk-Y7A6K6N4.js";var s=e((n,t)=>{t.exports=`// For the recorders that keep count of the tests themselves. In tap and tape, a test holds assertions and subtests, a
// failed assertion throws nothing, and a test lasts until it says that it has ended.
const { clearTimeout, setTimeout } = require('node:timers');
const { inspect } = require('node:util');
const { failure, plan, record, wantsTest, wantsTestsUnder } = require('./journal.cjs');

const { exit } = process;
const LINGER_MS = { always: 2000, ifUnsure: 8000 };
const STACK_DEPTH = 50;
const NEVER_ENDED = failure('hang', 'The test never ended, and nothing was left to wait for.');
const THROUGH_SUBTEST = failure('subtest', 'A subtest failed.');

/** A test often starts inside the call that ends the one before it. This function's frame parts their stacks. */
function wasredTestBody(body, self, args) {
  return body.apply(self, args);
}

function thrown(error) {
  const reason = failure('thrown', error);
  return { ...reason, stack: reason.stack.replace(/\\n.*wasredTestBody[\\s\\S]*/, '') };
}

/** The failure of the assertion that is being made now. \`compared\` is its actual and its expected value, if it has both. */
function asserted(message, compared = []) {
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = STACK_DEPTH;
  const { stack } = new Error();
  Error.stackTraceLimit = stackTraceLimit;
  const [actual, expected] = compared.map((value) => inspect(value, { depth: 5 }));
  return thrown({ name: 'AssertionError', message: String(message), stack, actual, expected });
}

/** The tests of one process. */
class TestTree {
  /** Whether the process has run out of work, and no test has begun since. */
  drained = false;
  anyBegun = false;
  anyFailed = false;
  unfinished = new Set();
  /** Once the process is ending: the tests that have no outcome, if any test was unfinished. */
  leftBehind;
  endedByForce = false;
  #declared = [];
  #anyLeftOut = false;
  #abandoned = false;
  #lingering;

  constructor() {
    process.prependListener('beforeExit', () => {
      this.drained = true;
    });
  }

  /** Undefined for a test that was not asked for. The subtests of a test lean on each other, so they all run. */
  declare(file, own, parent) {
    clearTimeout(this.#lingering);
    const titles = [...(parent?.titles ?? []), own].flat();
    if (!parent && !wantsTest(file, titles) && !wantsTestsUnder(file, titles)) return this.leaveOut();
    const test = { file, id: this.#declared.length + 1, titles, parent, begun: false };
    this.#declared.push(test);
    this.unfinished.add(test);
    return test;
  }

  leaveOut(test) {
    this.unfinished.delete(test);
    this.#anyLeftOut = true;
    this.#endIfLingering();
  }

  /** For a test whose start was told, and that the runner then passed over. */
  withdraw(test) {
    record({ event: 'withdraw', file: test.file, id: test.id, titles: test.titles });
    this.leaveOut(test);
  }

  skipAll() {
    for (const test of this.unfinished) this.end(test, 'skipped');
  }

  start(test) {
    if (this.#abandoned) return;
    Object.assign(this, { drained: false, anyBegun: true });
    test.begun = true;
    record({ event: 'start', file: test.file, id: test.id, titles: test.titles });
  }

  /** The first failure stands. It is written at once, since a test that has failed often never ends. */
  fail(test, reason) {
    if (test.reason && test.reason !== THROUGH_SUBTEST) return;
    test.reason = reason;
    this.#write(test, 'failed');
    if (test.parent) this.fail(test.parent, THROUGH_SUBTEST);
  }

  end(test, status = 'passed') {
    if (!this.unfinished.delete(test)) return;
    if (!test.reason) this.#write(test, status);
    this.#endIfLingering();
  }

  fault(file, kind, reason) {
    if (this.#abandoned) return;
    this.anyFailed = true;
    record({ event: 'fault', file, kind, failure: reason });
    this.#endIfLingering();
  }

  /** A process that reports a failure which no test accounts for has still failed. */
  checkStatus(file, status) {
    if (status && !this.anyFailed && !plan.listOnly)
      this.fault(file, 'exit', failure('exit', \`No test failed, but the process ended with status \${status}.\`));
  }

  /** The tests under way that wait for no subtest. */
  running() {
    const begun = [...this.unfinished].filter((test) => test.begun);
    return begun.filter((test) => !begun.some(({ parent }) => parent === test));
  }

  /** For the end of the process, when the runner would fail even the tests that never had their turn. */
  abandon() {
    if (this.#abandoned || this.unfinished.size === 0) return;
    if (this.drained) for (const test of this.running()) this.fail(test, NEVER_ENDED);
    this.leftBehind = [...this.unfinished].filter((test) => !test.reason);
    this.#abandoned = true;
  }

  /** Whether every test had an outcome. A file's last test may end the process on purpose. */
  isComplete() {
    if (this.leftBehind?.length > 0) return false;
    return this.drained || this.endedByForce || (this.#declared.length > 0 && !this.#abandoned);
  }

  #write({ file, id, titles, reason }, status) {
    this.anyFailed ||= status === 'failed';
    if (!this.#abandoned) record({ event: 'end', file, id, titles, status, failure: reason });
  }

  /** A server that a failed or left-out test would have closed keeps the process alive for good. */
  #endIfLingering() {
    clearTimeout(this.#lingering);
    if (this.unfinished.size > 0 || !(this.anyFailed || this.#anyLeftOut || plan.listOnly)) return;
    const leave = () => {
      this.endedByForce = true;
      exit();
    };
    this.#lingering = setTimeout(() => {
      // After a top-level \`await\`, the file may yet declare a test that was asked for.
      const files = new Set(this.#declared.map(({ file }) => file));
      const refs = plan.files?.flatMap(([file, all]) => (files.has(file) ? all : [])) ?? [];
      const isDeclared = ([title]) => this.#declared.some(({ titles }) => titles[0] === title);
      if (refs.length > 0 && refs.every(isDeclared)) leave();
      this.#lingering = setTimeout(leave, LINGER_MS.ifUnsure).unref();
    }, LINGER_MS.always).unref();
  }
}

/** Listens for an uncaught error that nothing handles, and that therefore ends the process. */
function onFatalError(listener) {
  process.on('uncaughtExceptionMonitor', (error) => {
    if (process.listenerCount('uncaughtException') === 0 && !process.hasUncaughtExceptionCaptureCallback())
      listener(error);
  });
}

/** The files of a runner that loads them all into one process. */
class SharedProcess {
  files = new Set();
  loading;
  #tree;

  constructor(tree) {
    this.#tree = tree;
    onFatalError((error) => {
      const [test] = tree.running();
      if (test) tree.fail(test, thrown(error));
      else tree.fault(null, tree.anyBegun ? 'hook' : 'load', thrown(error));
    });
  }

  open(file) {
    if (!this.files.has(file)) record({ event: 'open', file });
    this.files.add(file);
    return file;
  }

  /** One file that does not load must not hide the others, and none of its own tests counts. */
  async load(file, load) {
    this.loading = this.open(file);
    try {
      await load();
    } catch (error) {
      this.#tree.fault(file, 'load', thrown(error));
      for (const test of this.#tree.unfinished) if (test.file === file) this.#tree.leaveOut(test);
    }
  }

  /** For the end of the process. */
  close(status) {
    const tree = this.#tree;
    tree.abandon();
    if (tree.isComplete()) tree.checkStatus(null, status);
    const cutShort = new Set(tree.leftBehind?.map(({ file }) => file));
    if (!tree.anyBegun && !tree.isComplete()) cutShort.add(this.loading);
    for (const file of this.files) record({ event: cutShort.has(file) ? 'quit' : 'close', file });
    if (tree.isComplete()) record({ event: 'done' });
  }
}

module.exports = { asserted, NEVER_ENDED, onFatalError, SharedProcess, TestTree, thrown, wasredTestBody };
`});export{s as a};
