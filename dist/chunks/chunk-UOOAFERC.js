/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{a as l}from"./chunk-2VBOVMYA.js";import{b as c}from"./chunk-ASLZULFS.js";import{c as s,e as i,h as a}from"./chunk-UAUGTDIO.js";import"./chunk-E7TKXALS.js";import"./chunk-RGGNYQYY.js";import"./chunk-IONKEDB3.js";import"./chunk-VSO6K5KT.js";import"./chunk-RDOTP5U7.js";import"./chunk-JE6XYVQU.js";import"./chunk-AFHAYDGJ.js";import"./chunk-NZ3X567F.js";import"./chunk-MD5OKPEX.js";import"./chunk-LPFBWUZS.js";import"./chunk-QNMYOGNI.js";import"./chunk-73TP56XI.js";import"./chunk-D66FCXQL.js";import"./chunk-IX2P6BZG.js";import"./chunk-4JWIXRAO.js";import"./chunk-USMSD4JL.js";import"./chunk-4F6DZVXQ.js";import{b as h,d as m}from"./chunk-Y7A6K6N4.js";var u=h((b,g)=>{g.exports=`// Records Mocha through its runner's events. It comes in by \`--require\`, since a reporter is made only after every
// file has loaded, and so never hears of one that does not.
const { readFileSync, realpathSync } = require('node:fs');
const { createRequire } = require('node:module');
const { isAbsolute, resolve } = require('node:path');
const { fileURLToPath } = require('node:url');
const { failure, plan, record, wantsTest } = require('./journal.cjs');

const { exit } = process;
const Mocha = runningMocha();

/** The copy that is running, which need not be the one that the project's folder resolves to. */
function runningMocha() {
  const isMocha = (value) => typeof value?.prototype?.loadFiles === 'function' && value.Runner;
  const loaded = Object.values(require.cache).find(
    (module) => /mocha\\.c?js$/.test(module.id) && isMocha(module.exports),
  );
  if (loaded) return loaded.exports;
  const resolved = createRequire(realpathSync(process.argv[1]))('mocha');
  return resolved.default ?? resolved;
}

/** The module whose top level is running. A helper's function that declares tests leaves them to its caller. */
function loadingModule() {
  const { prepareStackTrace, stackTraceLimit } = Error;
  Object.assign(Error, { prepareStackTrace: (_, sites) => sites, stackTraceLimit: 100 });
  const names = new Error().stack.map((site) => site.getFileName() ?? '');
  Object.assign(Error, { prepareStackTrace, stackTraceLimit });
  const name = names[names.findIndex((each) => each.startsWith('node:internal/modules/')) - 1] ?? '';
  const file = name.startsWith('file:') ? fileURLToPath(name) : name;
  return isAbsolute(file) && !/[\\\\/]node_modules[\\\\/]/.test(file) ? file : undefined;
}

/** Mocha puts every test down to the file that it was given, though that may be an index which requires others. */
const declaringFiles = new WeakMap();
let loading;
for (const method of ['addSuite', 'addTest']) {
  const add = Mocha.Suite.prototype[method];
  Mocha.Suite.prototype[method] = function (node) {
    const file = loading && loadingModule();
    if (file && file !== loading.realFile) {
      declaringFiles.set(node, file);
      loading.isIndex = true;
    }
    return add.call(this, node);
  };
}

/** Without a file that sets up the others, their tests would fail for a reason that says nothing about the bug. */
function setsUpOthers(file) {
  const text = readFileSync(file, 'utf8');
  return (
    !/\\b(describe|it|suite|test)(\\.\\w+)?\\s*\\(/.test(text) &&
    /\\bglobal|\\bprocess\\.env\\b|\\b(before|after)(Each)?\\s*\\(|\\b(setup|suiteSetup)\\s*\\(/.test(text)
  );
}

/** Tries every file, to learn all that are broken. An error leaves Mocha's stack of suites askew, so no test runs then. */
function* loadOneByOne(mocha) {
  const files = mocha.files.filter((file) => !plan.without.includes(resolve(file)));
  let broken = false;
  for (const name of files) {
    const file = resolve(name);
    mocha.files = [name];
    loading = {
      realFile: realpathSync(file),
      isIndex: files.length === 1 && !/\\b(it|test)\\s*\\(/.test(readFileSync(file, 'utf8')),
    };
    record({ event: 'open', file });
    try {
      yield;
    } catch (error) {
      broken = true;
      record({ event: 'fault', file, kind: 'load', failure: failure('thrown', error) });
      if (loading.isIndex || setsUpOthers(file))
        record({ event: 'fault', file: null, kind: 'load', failure: failure('thrown', error) });
    }
    record({ event: 'close', file });
  }
  mocha.files = files;
  loading = undefined;
  if (!broken) return;
  record({ event: 'done' });
  exit(1);
}

const { loadFiles, loadFilesAsync } = Mocha.prototype;
Mocha.prototype.loadFiles = function (done) {
  const steps = loadOneByOne(this);
  for (let step = steps.next(); !step.done; ) {
    try {
      loadFiles.call(this);
      step = steps.next();
    } catch (error) {
      step = steps.throw(error);
    }
  }
  done?.();
};
if (loadFilesAsync) {
  Mocha.prototype.loadFilesAsync = async function (...args) {
    this.lazyLoadFiles?.(true);
    const steps = loadOneByOne(this);
    for (let step = steps.next(); !step.done; ) {
      step = await loadFilesAsync.apply(this, args).then(
        () => steps.next(),
        (error) => steps.throw(error),
      );
    }
  };
}

function failureOf(error) {
  const reason = failure('thrown', error);
  return /^Timeout of \\d+ms exceeded/.test(reason.message) ? { ...reason, kind: 'hang' } : reason;
}

const fileOf = (node) => node && (declaringFiles.get(node) ?? (node.file ? resolve(node.file) : fileOf(node.parent)));
/** The suites that an index puts around a file are left out, so that the titles are those in the file's own text. */
const titlesOf = (node, declaring = declaringFiles.get(node)) =>
  node.parent && (!declaring || declaringFiles.get(node) === declaring)
    ? [...titlesOf(node.parent, declaring ?? null), String(node.title)]
    : [];
const testsUnder = (suite) => [...suite.tests, ...suite.suites.flatMap(testsUnder)];

/**
 * A failed \`beforeEach\` makes Mocha leave out the rest of its suite, and wasred then starts it again for those tests.
 * Until a test's body has run, a new process could do no better, so the next test gets its turn in this one.
 */
function goOnAfterHooks(runner) {
  const { hookDown, hookUp, runTest } = runner;
  let isFresh = true;
  let hookError;
  runner.hookDown = (name, done) =>
    hookDown.call(runner, name, (error, suite) => {
      hookError = isFresh && !runner.test.isPending() && error;
      return hookError ? done() : done(error, suite);
    });
  runner.runTest = (done) => {
    if (hookError) return done(hookError);
    isFresh = false;
    return runTest.call(runner, done);
  };
  runner.hookUp = (name, done) => hookUp.call(runner, name, hookError ? () => done() : done);
}

function listen(runner) {
  const places = new Map();
  const outcomes = new Map();
  const files = new Set();
  let current;

  function placeOf(test) {
    // A retry is a clone of the test that came just before.
    if (!places.has(test) && test.currentRetry() > 0) places.set(test, current);
    if (!places.has(test))
      places.set(test, { file: fileOf(test) ?? plan.dir, id: places.size, titles: titlesOf(test) });
    return places.get(test);
  }
  function end(test, status, reason) {
    const place = placeOf(test);
    if (outcomes.get(place) === 'failed') return;
    outcomes.set(place, status);
    record({ event: 'end', ...place, status, failure: reason });
  }
  const grepped = (test) => test.fullTitle().search(runner._grep) >= 0 !== Boolean(runner._invert);

  function choose(suite) {
    suite._bail = plan.failFast;
    suite.tests = suite.tests.filter((test) => grepped(test) && wantsTest(fileOf(test) ?? plan.dir, titlesOf(test)));
    for (const test of suite.tests) {
      files.add(placeOf(test).file);
      if (plan.listOnly) end(test, 'skipped');
    }
    if (plan.listOnly) suite.tests = [];
    suite.suites.forEach(choose);
  }

  function failHook(hook, reason) {
    const suite = hook.parent;
    if (suite._beforeAll.includes(hook)) {
      for (const test of testsUnder(suite)) end(test, test.isPending() ? 'skipped' : 'failed', reason);
      return;
    }
    if (!suite._afterAll.includes(hook) && hook.ctx.currentTest) end(hook.ctx.currentTest, 'failed', reason);
    record({ event: 'fault', file: suite.root ? null : (fileOf(suite) ?? null), kind: 'hook', failure: reason });
  }

  runner.on('start', () => choose(runner.suite));
  const opened = new Set();
  function open(file) {
    if (!file || opened.has(file)) return;
    opened.add(file);
    record({ event: 'open', file });
  }
  runner.on('suite', (suite) => suite.root || open(fileOf(suite)));
  runner.on('test', (test) => {
    current = placeOf(test);
    open(current.file);
    record({ event: 'start', ...current });
  });
  runner.on('pass', (test) => end(test, test.currentRetry() > 0 ? 'flaky' : 'passed'));
  runner.on('pending', (test) => test.type === 'test' && end(test, 'skipped'));
  runner.on('fail', (runnable, error) => {
    if (runnable.type === 'test') end(runnable, 'failed', failureOf(error));
    else if (runnable.type === 'hook' && runnable.parent) failHook(runnable, { ...failureOf(error), inHook: true });
    else record({ event: 'fault', file: null, kind: 'hook', failure: failureOf(error) });
  });
  runner.on('end', () => {
    // An uncaught error makes Mocha stop, and it then ends as if all had run.
    const cutShort = new Set([...places.values()].filter((place) => !outcomes.has(place)).map(({ file }) => file));
    for (const file of new Set([...files, ...opened])) record({ event: cutShort.has(file) ? 'open' : 'close', file });
    record({ event: 'done' });
  });
}

const { run } = Mocha.Runner.prototype;
Mocha.Runner.prototype.run = function (...args) {
  // Tests of a Mocha plugin start runners of their own.
  Object.assign(Mocha.Runner.prototype, { run });
  Object.assign(Mocha.prototype, { loadFiles, loadFilesAsync });
  // Otherwise Mocha rewrites each stack, and makes its paths relative.
  this.fullStackTrace = true;
  listen(this);
  goOnAfterHooks(this);
  return run.apply(this, args);
};
`});var f=m(u(),1);var y=["--reporter=spec","--no-bail","--no-forbid-only","--no-forbid-pending","--no-dry-run","--watch=false","--no-parallel","--exit"];function k(t=Number.POSITIVE_INFINITY){return t>=6?y:t>=4?["--reporter=spec","--exit"]:["--reporter=spec"]}var T={selects:!0,testEnd:i,lists:!0,runs:c,run:l(async t=>{let d=k(s(t)),r=[];for(;;){let o=await a(t,{recorder:{name:"mocha.cjs",source:f.default},preload:!1,seesEnd:!0,saysNoTests:/No test files found/,without:r.flatMap(e=>e.path??[]),args:e=>[`--require=${e}`,...d,...t.suite.targets]});if("problem"in o)return r.length>0?{cases:[],faults:r}:o;let p=new Set(r.map(e=>e.path)),n=o.faults.filter(e=>e.kind==="load"&&!p.has(e.path));if(n.length===0||n.some(e=>e.path===null))return{cases:o.cases,faults:[...r,...o.faults]};r.push(...n)}})};export{T as mocha};
