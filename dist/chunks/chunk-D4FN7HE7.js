/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{b as e}from"./chunk-Y7A6K6N4.js";var s=e((a,t)=>{t.exports=`// Records tape from inside its process. Its TAP names no file, and shows neither where a test ends nor which test holds
// another.
const Module = require('node:module');
const { isAbsolute, join, resolve } = require('node:path');
const { fileURLToPath } = require('node:url');
const { isNativeError } = require('node:util').types;
const { isMainThread } = require('node:worker_threads');
const { leaveEnvironment, plan, record } = require('./journal.cjs');
const { asserted, NEVER_ENDED, onFatalError, TestTree, thrown, wasredTestBody } = require('./test-tree.cjs');

const IN_PACKAGE = /[\\\\/]node_modules[\\\\/]/;
const LOADER = /^node:internal\\/modules\\/|[\\\\/]node_modules[\\\\/]esm[\\\\/]/;
const TAPE_INDEX = /[\\\\/]node_modules[\\\\/]tape[\\\\/]index\\.js$/;
const TAPE_PROGRAM = /[\\\\/]node_modules[\\\\/]tape[\\\\/]bin[\\\\/]tape$/;

/** The project's module whose top level is running. A helper that declares tests leaves them to its caller. */
function declaringFile() {
  const { prepareStackTrace, stackTraceLimit } = Error;
  Object.assign(Error, { prepareStackTrace: (_, sites) => sites, stackTraceLimit: 100 });
  const names = new Error().stack.map((site) => site.getFileName() ?? '');
  Object.assign(Error, { prepareStackTrace, stackTraceLimit });
  const loader = names.findIndex((name) => LOADER.test(name));
  return names
    .slice(0, loader < 0 ? undefined : loader)
    .map((name) => (name.startsWith('file:') ? fileURLToPath(name) : name))
    .findLast((file) => isAbsolute(file) && !IN_PACKAGE.test(file));
}

function failureOf(result) {
  const { actual, expected, name, operator } = result;
  // tape hands a rejected promise's error to \`t.error\`.
  const error = [operator === 'error' && (actual ?? result.error), name].find(isNativeError);
  if (error) return thrown(error);
  if (operator === 'fail' && / timed out after \\d+ms$/.test(name)) return { ...asserted(name), kind: 'hang' };
  return asserted(name, /^(equal|deepEqual|deepLooseEqual|looseEqual)$/.test(operator) ? [actual, expected] : []);
}

/** Follows the tests that tape's harness is given. \`fileOf\` names the file of one that is being declared. */
function instrument(Results, tree, fileOf) {
  const tests = new Map();

  function follow(subject, test) {
    const body = subject._cb;
    const isExcused = subject._skip || subject._todo;
    // tape would let what a test throws end the process, and with it the tests of every other file.
    subject._cb &&= function (...args) {
      try {
        return wasredTestBody(body, this, args);
      } catch (error) {
        tree.fail(test, thrown(error));
        if (!subject.calledEnd) subject.end();
      }
    };
    subject.on('prerun', () => tree.start(test));
    subject.on('test', (child) => follow(child, tree.declare(test.file, child.name, test)));
    subject.prependListener('result', (result) => {
      if (typeof result === 'string' || result.ok || result.todo) return;
      const gaveUp = tree.drained && /^(test exited without ending|plan != count)/.test(result.name);
      tree.fail(test, gaveUp ? NEVER_ENDED : failureOf(result));
    });
    subject.prependListener('end', () => tree.end(test, isExcused ? 'skipped' : 'passed'));
  }

  const { only, push } = Results.prototype;
  Results.prototype.push = function (subject) {
    const test = this._only ? undefined : tree.declare(fileOf(), subject.name);
    if (!test || plan.listOnly) subject._skip = true;
    if (test) follow(subject, test);
    tests.set(subject, test);
    return push.call(this, subject);
  };
  Results.prototype.only = function (chosen) {
    for (const [subject, test] of tests) if (subject !== chosen && !test?.begun) tree.leaveOut(test);
    return only.call(this, chosen);
  };
  return {
    drop(file) {
      for (const [subject, test] of tests) {
        if (test?.file !== file || test.begun) continue;
        subject.removeAllListeners('prerun')._skip = true;
        tree.leaveOut(test);
      }
    },
  };
}

/** Calls \`use\` with the class that queues tape's tests, for each copy of tape that the process may load. */
function onTape(entry, use) {
  const seen = new Set();
  function take(Results) {
    if (!seen.has(Results)) use(Results);
    seen.add(Results);
  }
  // The \`esm\` package loads modules by itself, but shares Node's cache.
  try {
    take(require(join(Module.createRequire(entry).resolve('tape'), '../lib/results.js')));
  } catch {
    // The entry has no tape within reach, though a file that it requires may.
  }
  const load = Module._load;
  Module._load = function (request, parent, ...rest) {
    const loaded = load.call(this, request, parent, ...rest);
    if (request === './lib/results' && TAPE_INDEX.test(parent?.filename)) take(loaded);
    return loaded;
  };
}

/** Has tape's program load each test file through \`loadFile\`, which gets the file and a function that loads it. */
function divertFiles(loadFile) {
  const load = Module._load;
  Module._load = function (request, parent, ...rest) {
    if (!TAPE_PROGRAM.test(parent?.filename)) return load.call(this, request, parent, ...rest);
    const loadAsAsked = () => load.call(this, request, parent, ...rest);
    if (request === './import-or-require') return (file) => loadFile(file, () => loadAsAsked()(file));
    return isAbsolute(request) && !IN_PACKAGE.test(request) ? loadFile(request, loadAsAsked) : loadAsAsked();
  };
}

/** For a file that tap's program runs, though its tests are tape's. */
function watchTape(tree, file) {
  onTape(file, (Results) => instrument(Results, tree, () => file));
}

function watchProcess(entry) {
  const tree = new TestTree();
  const files = new Set();
  const harnesses = [];
  let loading = entry;

  function opened(file) {
    if (files.size === 0) leaveEnvironment(process.env);
    if (!files.has(file)) record({ event: 'open', file });
    files.add(file);
    return file;
  }

  /** One file that does not load must not hide the others. */
  function loadAlone(file, load) {
    const giveUp = (error) => {
      tree.fault(file, 'load', thrown(error));
      for (const harness of harnesses) harness.drop(file);
    };
    loading = opened(file);
    try {
      const result = load();
      return result instanceof Promise ? result.catch(giveUp) : result;
    } catch (error) {
      giveUp(error);
    }
  }

  divertFiles(loadAlone);
  onTape(entry, (Results) => harnesses.push(instrument(Results, tree, () => opened(declaringFile() ?? loading))));

  onFatalError((error) => {
    const [test] = tree.running();
    if (test) tree.fail(test, thrown(error));
    else tree.fault(null, tree.anyBegun ? 'hook' : 'load', thrown(error));
  });
  process.prependListener('exit', (code) => {
    // A process that only starts tape, such as npm's, has nothing to tell.
    if (files.size === 0 && !TAPE_PROGRAM.test(process.mainModule?.filename)) return;
    tree.abandon();
    if (tree.isComplete()) tree.checkStatus(null, code);
    const cutShort = new Set(tree.leftBehind?.map(({ file }) => file));
    if (!tree.anyBegun && !tree.isComplete()) cutShort.add(loading);
    for (const file of files) record({ event: cutShort.has(file) ? 'quit' : 'close', file });
    if (tree.isComplete()) record({ event: 'done' });
  });
}

if (process.env.WASRED_RECORDER && isMainThread && module.parent?.id === 'internal/preload' && process.argv[1])
  watchProcess(resolve(process.argv[1]));

module.exports = { watchTape };
`});var n=e((i,r)=>{r.exports=`// What the recorders of tap and tape share. In both, a test holds assertions and subtests, a failed assertion throws
// nothing, and a test lasts until it says that it has ended.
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
  declare(file, title, parent) {
    clearTimeout(this.#lingering);
    const titles = [...(parent?.titles ?? []), title];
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

module.exports = { asserted, NEVER_ENDED, onFatalError, TestTree, thrown, wasredTestBody };
`});export{s as a,n as b};
