/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{a as c}from"./chunk-ASLZULFS.js";import{e as i,h as l}from"./chunk-UAUGTDIO.js";import{b as a,g as o}from"./chunk-E7TKXALS.js";import"./chunk-RGGNYQYY.js";import{a as n}from"./chunk-IONKEDB3.js";import"./chunk-VSO6K5KT.js";import"./chunk-RDOTP5U7.js";import"./chunk-JE6XYVQU.js";import"./chunk-AFHAYDGJ.js";import"./chunk-NZ3X567F.js";import"./chunk-MD5OKPEX.js";import"./chunk-LPFBWUZS.js";import"./chunk-QNMYOGNI.js";import"./chunk-73TP56XI.js";import"./chunk-D66FCXQL.js";import"./chunk-IX2P6BZG.js";import"./chunk-4JWIXRAO.js";import"./chunk-USMSD4JL.js";import"./chunk-4F6DZVXQ.js";import{b as p,d as m}from"./chunk-Y7A6K6N4.js";var u=p((w,h)=>{h.exports=`// Records AVA from inside each test file's worker.
//
// AVA takes no reporter, and its TAP names no file and comes too late for a test that ends the process. So AVA's own
// process is made to start each worker through this file, which then hands over to AVA's worker.
const { AsyncLocalStorage } = require('node:async_hooks');
const childProcess = require('node:child_process');
const { syncBuiltinESMExports } = require('node:module');
const { dirname, join } = require('node:path');
const { setImmediate, setTimeout } = require('node:timers');
const { fileURLToPath, pathToFileURL } = require('node:url');
const { stripVTControlCharacters } = require('node:util');
const threads = require('node:worker_threads');
const { failure, leaveEnvironment, plan, record, wantsTest } = require('./journal.cjs');

const WORKER = /[\\\\/]ava[\\\\/]lib[\\\\/]worker[\\\\/]base\\.js$/;
const LINGER_MS = 2000;

if (process.env.WASRED_AVA_WORKER) startWorker(process.env.WASRED_AVA_WORKER);
else if (process.env.WASRED_RECORDER) divertWorkers();

function divertWorkers() {
  const through = (worker, options) => {
    const env = { ...options.env, WASRED_AVA_WORKER: worker };
    leaveEnvironment(env);
    return { ...options, env };
  };
  const { fork } = childProcess;
  childProcess.fork = (entry, args, options) =>
    WORKER.test(entry) ? fork(__filename, args, through(entry, options)) : fork(entry, args, options);
  threads.Worker = class Worker extends threads.Worker {
    constructor(entry, options) {
      if (entry instanceof URL && WORKER.test(entry.pathname))
        super(__filename, through(fileURLToPath(entry), options));
      else super(entry, options);
    }
  };
  syncBuiltinESMExports();
}

async function startWorker(worker) {
  delete process.env.WASRED_AVA_WORKER;
  process.argv[1] = worker;
  const { default: Runner } = await import(pathToFileURL(join(dirname(worker), '../runner.js')));
  for (const setting of ['failFast', 'recordNewSnapshots', 'updateSnapshots'])
    Object.defineProperty(Runner.prototype, setting, { get: () => false, set() {} });
  // A child process learns its file from a message, and names it first when it makes its runner.
  Object.defineProperty(Runner.prototype, 'file', {
    set(file) {
      Object.defineProperty(this, 'file', { value: file });
      watchFile(file, this);
    },
  });
  await import(pathToFileURL(worker));
}

/** AVA wraps whatever fails a test in an error of its own, which keeps the compared values only as text. */
function failureOf(error) {
  // Before AVA 6, the details are \`values\`, and \`savedError\` is what the test threw or the place of the assertion.
  const parts = error?.formattedDetails ?? (error?.savedError && error.values);
  if (!Array.isArray(parts)) {
    const stalled = /^(Test timeout exceeded|Promise returned by test never resolved)/.test(error?.message);
    return failure(stalled ? 'hang' : 'thrown', error);
  }
  const cause = error.savedError ?? error.cause;
  if (!error.assertion && cause !== undefined) return failure('thrown', cause);
  const details = parts.map(({ label, formatted }) => \`\${label ?? ''}\\n\${formatted}\`);
  const message = stripVTControlCharacters([error.message, ...details].join('\\n')).trim();
  const [, actual, expected] = /Difference(?: \\(- actual, \\+ expected\\))?:\\s+- (.*)\\n\\+ (.*)$/.exec(message) ?? [];
  const stack = error.actualStack ?? cause?.stack ?? error.assertionStack;
  return failure('thrown', { name: 'AssertionError', message, stack, actual, expected });
}

function watchFile(file, runner) {
  record({ event: 'open', file });
  const places = new Map();
  const unfinished = new Set();
  const failures = new Map();
  /** The tests of a file run at the same time, so only this tells which of them is to blame. */
  const current = new AsyncLocalStorage();
  const state = { anyBegun: false, isOver: false, closed: false };

  const fault = (kind, reason) => record({ event: 'fault', file, kind, failure: reason });
  function end(task, status, reason) {
    unfinished.delete(task);
    record({ event: 'end', ...places.get(task), status, failure: reason });
  }
  function close() {
    state.closed = true;
    record({ event: 'close', file });
  }

  const { runSingle, runTest, start } = runner;
  runner.start = () => {
    // Before AVA 6, the tests of a file that failed to load would race the end of its process.
    if (state.isOver) return Promise.resolve();
    const { serial, concurrent, todo } = runner.tasks;
    // An older AVA heeds \`selected\` only when it selects by line.
    runner.checkSelectedByLineNumbers ||= () => true;
    for (const task of [...serial, ...concurrent, ...todo]) {
      const { metadata, title } = task;
      metadata.selected = metadata.selected !== false && wantsTest(file, [title]);
      if (!metadata.selected || (runner.runOnlyExclusive && !metadata.exclusive)) continue;
      places.set(task, { file, id: metadata.taskIndex, titles: [title] });
      if (!plan.listOnly && !metadata.skipped && !metadata.todo) continue;
      end(task, 'skipped');
      places.delete(task);
      metadata.selected = false;
    }
    return start.call(runner);
  };
  runner.runTest = async (task, context) => {
    unfinished.add(task);
    const passed = await current.run(task, () => runTest.call(runner, task, context));
    if (!passed) end(task, 'failed', failures.get(task));
    else end(task, task.metadata.failing ? 'skipped' : 'passed');
    return passed;
  };
  runner.runSingle = async (runnable) => {
    state.anyBegun = true;
    const task = current.getStore();
    // A test that is only waiting must not be blamed for an endless loop in the first statements of the next.
    if (task) record({ event: 'start', ...places.get(task) });
    const running = runSingle.call(runner, runnable);
    if (task) record({ event: 'withdraw', ...places.get(task) });
    setImmediate(() => unfinished.has(task) && record({ event: 'start', ...places.get(task) }));
    const result = await running;
    if (result.passed) return result;
    const reason = { ...failureOf(result.error), inHook: runnable.metadata.type !== 'test' };
    if (task) failures.set(task, failures.get(task) ?? reason);
    else if (runnable.metadata.type === 'before') for (const each of places.keys()) end(each, 'failed', reason);
    else fault('hook', reason);
    return result;
  };

  // Only the worker's messages to AVA's own process tell of an error outside a test.
  const [channel, method] = threads.isMainThread ? [process, 'send'] : [threads.parentPort, 'postMessage'];
  const send = channel[method];
  channel[method] = (...args) => {
    const message = args[0]?.ava ?? {};
    if (message.type === 'worker-finished' || message.type === 'missing-ava-import') close();
    // AVA skips the \`after\` hooks when a test fails, so a server may stay open.
    if (message.type === 'worker-finished') setTimeout(() => process.exit(), LINGER_MS).unref();
    if (/^(uncaught-exception|unhandled-rejection|internal-error)$/.test(message.type)) {
      const reason = failureOf('originalError' in message.err ? message.err.originalError : message.err);
      const task = current.getStore();
      if (unfinished.has(task)) end(task, 'failed', reason);
      else fault(state.anyBegun ? 'hook' : 'load', reason);
      state.isOver ||= !state.anyBegun;
    }
    return send.apply(channel, args);
  };
  runner.on('finish', () => {
    state.isOver = true;
  });
  process.on('beforeExit', () => state.anyBegun || close());
  process.on('exit', () => {
    if (state.closed) return;
    // Before AVA 6, a worker that is done ends its process without a word.
    if (state.isOver) return close();
    for (const task of unfinished)
      record({ event: task === current.getStore() ? 'start' : 'withdraw', ...places.get(task) });
    record({ event: 'quit', file });
  });
}
`});import k from"node:path";var d=m(u(),1);function g(t){return t.replace(/[^\w./ -]/g,"?").replace(/\w$/,"[$&]")}var O={selects:!0,testEnd:i,lists:!0,runs:c,async run(t){let{suite:r}=t,s=a(t.selection)?.map(e=>k.posix.relative(r.dir,e)).flatMap(e=>o(e,r)).map(e=>`./${g(e)}`);if(s?.length===0)return{cases:[],faults:[]};let f=r.targets.filter(e=>e.startsWith("!"));return l(t,{recorder:{name:"ava.cjs",source:d.default},preload:!0,seesEnd:!1,saysTimedOut:/Timed out while running tests|no new results were received/,saysNoTests:/find any files to test|Based on your configuration, \d+ test files? (was|were) found/,args:()=>["--no-fail-fast",...s&&n(s)?[...s,...f]:r.targets]})}};export{O as ava};
