/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{e as S,f as k,h as w}from"./chunk-UAUGTDIO.js";import{a as y,b,c as u,f as T,g as v}from"./chunk-E7TKXALS.js";import"./chunk-RGGNYQYY.js";import{a as g}from"./chunk-IONKEDB3.js";import{Aa as m,xa as f,ya as p,za as h}from"./chunk-VSO6K5KT.js";import"./chunk-RDOTP5U7.js";import"./chunk-JE6XYVQU.js";import"./chunk-AFHAYDGJ.js";import"./chunk-NZ3X567F.js";import"./chunk-MD5OKPEX.js";import"./chunk-LPFBWUZS.js";import"./chunk-QNMYOGNI.js";import"./chunk-73TP56XI.js";import{t as d}from"./chunk-D66FCXQL.js";import"./chunk-IX2P6BZG.js";import"./chunk-4JWIXRAO.js";import"./chunk-USMSD4JL.js";import"./chunk-4F6DZVXQ.js";import{b as j,d as N}from"./chunk-Y7A6K6N4.js";var O=j((D,_)=>{_.exports=`// Records node:test from inside each test file's process.
//
// A \`--test-reporter\` hears of a test only some ticks later, so it misses all that came just before an exit or an
// endless loop, and it gets a load error only as text. Every test is an async resource, which gives access to its class.
const { createHook } = require('node:async_hooks');
const { resolve } = require('node:path');
const { clearTimeout, setTimeout } = require('node:timers');

const { exit } = process;
const LINGER_MS = { always: 2000, ifUnsure: 8000 };

if (process.env.WASRED_RECORDER && process.env.NODE_TEST_CONTEXT && process.argv[1])
  watchFile(resolve(process.argv[1]));

function watchFile(file) {
  const { failure, leaveEnvironment, plan, record, wantsFile, wantsTest, wantsTestsUnder } = require('./journal.cjs');
  leaveEnvironment(process.env);
  if (!wantsFile(file)) exit(0);
  record({ event: 'open', file });

  const ids = new Map();
  const unfinished = new Set();
  const begun = new WeakSet();
  const uncaught = new Set();
  const state = { drained: false, tearingDown: false, anyBegun: false, anyFailed: false, anyLeftOut: false };
  let lingering;

  const isSuite = (test) => test.parent === null || test.reportedType === 'suite';
  const lineage = (test) => (test.parent ? [...lineage(test.parent), test] : []);
  const titlesOf = (test) => lineage(test).map(({ name }) => name);
  const about = (test) => ({ file, id: ids.get(test), titles: titlesOf(test) });

  function failureOf(error) {
    const cause = error?.code === 'ERR_TEST_FAILURE' && error.cause !== undefined ? error.cause : error;
    uncaught.delete(cause);
    if (error?.failureType === 'subtestsFailed') return failure('subtest', cause);
    const stopped = ['testTimeoutFailure', 'cancelledByParent'].includes(error?.failureType);
    const reason = { ...failure('thrown', cause), inHook: error?.failureType === 'hookFailed' };
    // A hook that times out fails its test as a hook, and only the message tells.
    return stopped || /^test timed out after \\d+ms$/.test(reason.message) ? { ...reason, kind: 'hang' } : reason;
  }

  function fault(kind, reason) {
    state.anyFailed = true;
    record({ event: 'fault', file, kind, failure: reason });
  }

  function end(test, status, reason) {
    state.anyFailed ||= status === 'failed';
    record({ event: 'end', ...about(test), status, failure: reason });
  }

  function endSuite({ error, parent }) {
    if (!error || ['subtestsFailed', 'cancelledByParent'].includes(error.failureType)) return;
    const reason = failureOf(error);
    if (error.failureType === 'testCodeFailure' && parent) fault('load', reason);
    else fault(reason.kind === 'hang' ? 'hang' : 'hook', reason);
  }

  function endTest(test) {
    const excused = lineage(test).some((each) => each.skipped || each.isTodo) || (test.expectFailure && test.passed);
    // A test that calls \`t.skip()\` and then throws still fails the run.
    if (excused && (!test.skipped || !test.error || !begun.has(test))) {
      if (test.error) failureOf(test.error);
      return end(test, 'skipped');
    }
    if (test.passed === true && !test.error) return end(test, 'passed');
    if (begun.has(test)) return end(test, 'failed', failureOf(test.error));
    const above = lineage(test.parent).findLast(({ error }) => error && error.failureType !== 'cancelledByParent');
    if (above?.error.failureType === 'hookFailed') end(test, 'failed', failureOf(above.error));
    else if (!above || !isSuite(above)) fault('hang', failureOf(test.error));
  }

  /** A server that a failed or left-out test would have closed keeps the process alive for good. */
  function endIfLingering() {
    clearTimeout(lingering);
    if (unfinished.size > 0 || !(state.anyFailed || state.anyLeftOut || plan.listOnly)) return;
    const leave = () => {
      state.drained = true;
      exit();
    };
    lingering = setTimeout(() => {
      // After a top-level \`await\`, the file may yet declare a test that was asked for.
      const seen = new Set([...ids.keys()].flatMap(lineage).map((test) => JSON.stringify(titlesOf(test))));
      const refs = plan.files?.find(([name]) => name === file)?.[1];
      if (refs?.every((titles) => seen.has(JSON.stringify(titles)))) leave();
      lingering = setTimeout(leave, LINGER_MS.ifUnsure).unref();
    }, LINGER_MS.always).unref();
  }

  function instrument(prototype) {
    const { createHook: addHook, createSubtest, postRun, run } = prototype;
    prototype.createHook = function (name, fn, ...rest) {
      return addHook.call(this, name, plan.listOnly ? () => {} : fn, ...rest);
    };
    prototype.createSubtest = function (Factory, name, options, fn, overrides) {
      clearTimeout(lingering);
      const titles = [...titlesOf(this), name];
      // The subtests of a test are steps that lean on each other, so they all run.
      const chosen =
        typeof name !== 'string' ||
        name === '' ||
        !lineage(this).every(isSuite) ||
        wantsTest(file, titles) ||
        wantsTestsUnder(file, titles);
      const skip = !chosen || (plan.listOnly && Factory.prototype === prototype);
      const test = createSubtest.call(this, Factory, name, options, fn, skip ? { ...overrides, skip } : overrides);
      state.anyLeftOut ||= !chosen;
      if (chosen && !isSuite(test)) {
        ids.set(test, ids.size);
        unfinished.add(test);
      }
      return test;
    };
    prototype.run = function (...args) {
      if (ids.has(this) && !this.skipped) {
        Object.assign(state, { anyBegun: true, tearingDown: false });
        begun.add(this);
        record({ event: 'start', ...about(this) });
      } else if (this.hookType === 'after') state.tearingDown = true;
      const running = run.apply(this, args);
      // The root runs when no test is left, for its \`after\` hooks.
      if (this.parent === null && !this.hookType) running.then(endIfLingering);
      return running;
    };
    prototype.postRun = function (...args) {
      // The original starts the next test before it returns, and this one's outcome must be written before that.
      const settle = () => {
        unfinished.delete(this);
        if (isSuite(this)) endSuite(this);
        else if (ids.has(this) && !this.filtered) endTest(this);
      };
      if (this.parent === null) {
        postRun.apply(this, args);
        state.drained = true;
        return settle();
      }
      const { parent } = this;
      parent.addReadySubtest = (...ready) => {
        delete parent.addReadySubtest;
        settle();
        return parent.addReadySubtest(...ready);
      };
      return postRun.apply(this, args);
    };
    process.on('unhandledRejection', (error) => uncaught.add(error));
  }

  let instrumented = false;
  const finder = createHook({
    init(_id, type, _trigger, resource) {
      if (type !== 'Test' || instrumented || typeof resource.createSubtest !== 'function') return;
      instrumented = true;
      finder.disable();
      instrument(Object.getPrototypeOf(resource));
    },
  }).enable();

  process.on('uncaughtExceptionMonitor', (error) => {
    uncaught.add(error);
    // An error that node:test rethrows ends the process with no \`exit\` event.
    if (!state.anyBegun && process.listenerCount('uncaughtException') <= Number(instrumented)) {
      uncaught.delete(error);
      fault('load', failure('thrown', error));
      record({ event: 'close', file });
    }
  });
  process.on('beforeExit', () => {
    state.drained ||= !instrumented;
  });
  process.on('exit', (code) => {
    // Some suites leave through \`process.exit\` in their last \`after\` hook.
    const finished = state.drained || (state.tearingDown && unfinished.size === 0);
    if (code !== 0) for (const error of uncaught) fault(state.anyBegun ? 'hook' : 'load', failure('thrown', error));
    if (finished && code !== 0 && !state.anyFailed && ids.size === 0) {
      fault('exit', failure('exit', \`The file declared no test and ended with status \${code}.\`));
    }
    record({ event: finished ? 'close' : 'quit', file });
  });
}
`});import l from"node:fs";import i from"node:path";var R=N(O(),1);var x=/(^|\/)(test\/.*|test|test-[^/]+|[^/]+[._-]test)\.[cm]?[jt]s$/,L=/[*?[\]{}()]/g;function E(s,e){return!d(s,e)||!/\.[cm]?js$/.test(s)?!1:x.test(i.posix.join(i.posix.basename(e),i.posix.relative(e,s)))}function F(s,{targets:e}){return e.length===0?x.test(s):e.some(t=>s===u(t)||p(s,t)||E(s,u(t)))}function A(s,{targets:e}){return e.flatMap(t=>{let r=l.statSync(i.join(s,t),{throwIfNoEntry:!1});return r?r.isDirectory()?h(s,t).filter(a=>E(a,u(t))):[t]:f(t)?m(s,t):[]})}function I(s){let{suite:e}=s,t=k(s),r=b(s.selection)?.map(n=>i.posix.relative(e.dir,n));if(!r)return e.targets.length>0?A(t,e):void 0;if(e.command[0]==="borp"&&l.existsSync(i.join(t,"tsconfig.json")))return;let a=n=>F(n,e)&&l.existsSync(i.join(t,n));return r.map(n=>T(n,e).find(a)??n)}var z={selects:!0,testEnd:S,lists:!0,runs(s,e){let t=y(e,s);return t!==void 0&&v(t,e).some(r=>F(r,e))},async run(s){let{suite:e}=s,t=I(s)?.map(o=>o.startsWith("-")?`./${o}`:o);if(t?.length===0)return{cases:[],faults:[]};let r=o=>w(s,{recorder:{name:"node.cjs",source:R.default},preload:!0,seesEnd:!1,killsSlowFiles:e.command[0]==="borp"||String(e.command).includes("--test-timeout"),args:()=>o&&g(o)?o:e.targets});if(e.command[0]==="borp")return r(t);let a=t?.map(o=>o.replace(L,c=>/[{}]/.test(c)?"?":`[${c}]`)),n=await r(a);return"problem"in n&&String(a)!==String(t)?r(t):n}};export{z as node};
