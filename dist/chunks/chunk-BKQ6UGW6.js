/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{e as m,f as a,h}from"./chunk-UAUGTDIO.js";import{a as f,b as d,c as u,d as p,g as o}from"./chunk-E7TKXALS.js";import"./chunk-RGGNYQYY.js";import{a as l}from"./chunk-IONKEDB3.js";import{ya as c}from"./chunk-VSO6K5KT.js";import"./chunk-RDOTP5U7.js";import"./chunk-JE6XYVQU.js";import"./chunk-AFHAYDGJ.js";import"./chunk-NZ3X567F.js";import"./chunk-MD5OKPEX.js";import"./chunk-LPFBWUZS.js";import"./chunk-QNMYOGNI.js";import"./chunk-73TP56XI.js";import"./chunk-D66FCXQL.js";import"./chunk-IX2P6BZG.js";import"./chunk-4JWIXRAO.js";import"./chunk-USMSD4JL.js";import"./chunk-4F6DZVXQ.js";import{b as k,d as E}from"./chunk-Y7A6K6N4.js";var g=k((S,O)=>{O.exports=`// Both a Jest reporter, which knows when a file opens and closes, and a preload that listens to jest-circus in
// whichever process runs the tests. Neither changes the configuration, which is part of Jest's transform cache key.
const Module = require('node:module');
const { relative } = require('node:path');
const { failure, leaveEnvironment, plan, record, wantsFile, wantsTest } = require('./journal.cjs');

const CIRCUS = /[\\\\/]jest-circus[\\\\/](build[\\\\/])?runner(\\.js)?$/;
const CRASH =
  /^(Jest worker encountered \\d+ child process exceptions|A jest worker process|Call retries were exceeded)/;
const NO_TESTS = 'Your test suite must contain at least one test.';

const placeOf = (file, config) => ({ file, project: String(config.id ?? config.name) });

/** A project's \`id\` is a hash of its absolute path, so it differs between the two sides. */
function labelOf({ displayName, rootDir, testEnvironment }) {
  const environment = /.*jest-environment-([\\w-]+)/.exec(testEnvironment)?.[1];
  return displayName?.name ?? [relative(plan.dir, rootDir).replace(/\\\\/g, '/'), environment].filter(Boolean).join(' ');
}

/** Circus keeps an error alone, or paired with one that marks where the test was declared. */
function failureOf(entry) {
  const [error, declaration] = Array.isArray(entry) ? entry : [entry];
  const reason = failure('thrown', error ?? declaration);
  if (/^(thrown: ")?Exceeded timeout of \\d+ ?ms/.test(reason.message)) reason.kind = 'hang';
  reason.stack ||= failure('thrown', declaration).stack;
  return reason;
}

function listener(place, label) {
  const tests = new Map();
  const failedOnce = new Set();
  // By \`test_done\` Jest has turned an error of node:assert into plain text.
  const firstErrors = new Map();
  const hookErrors = new Set();
  function choose(block, above) {
    for (const child of block.children) {
      const titles = [...above, String(child.name)];
      if (child.children) choose(child, titles);
      else {
        const wanted = wantsTest(place.file, titles, label);
        if (wanted) tests.set(child, { ...place, id: tests.size, titles });
        if (!wanted || plan.listOnly) child.mode = 'skip';
      }
    }
  }
  function outcomeOf(test) {
    if (test.errors.length > 0) {
      failedOnce.add(test);
      const first = firstErrors.get(test) ?? test.errors[0];
      return { status: 'failed', failure: { ...failureOf(first), inHook: hookErrors.has([first].flat()[0]) } };
    }
    if (test.failing) return { status: 'skipped' };
    return { status: failedOnce.has(test) ? 'flaky' : 'passed' };
  }
  return ({ name, test, error: thrown }, state) => {
    if (name === 'hook_failure') hookErrors.add(thrown);
    if (name === 'run_start') choose(state.rootDescribeBlock, []);
    if (name === 'run_finish') {
      for (const error of state.unhandledErrors) {
        record({ event: 'fault', ...place, kind: 'hook', failure: failureOf(error) });
      }
    }
    if (!tests.has(test)) return;
    if (name.endsWith('_failure') || name === 'test_start') firstErrors.set(test, test.errors[0]);
    if (name === 'test_start') record({ event: 'start', ...tests.get(test) });
    if (name === 'test_skip' || name === 'test_todo') record({ event: 'end', ...tests.get(test), status: 'skipped' });
    if (name === 'test_done') record({ event: 'end', ...tests.get(test), ...outcomeOf(test) });
  };
}

function recorded(circus) {
  return async (globalConfig, config, environment, runtime, file, ...rest) => {
    leaveEnvironment(environment.global.process.env);
    leaveEnvironment(process.env);
    const place = placeOf(file, config);
    const listen = listener(place, labelOf(config));
    const own = environment.handleTestEvent?.bind(environment);
    environment.handleTestEvent = (event, state) => {
      const pending = own?.(event, state);
      if (pending?.then) return pending.then(() => listen(event, state));
      return listen(event, state);
    };
    try {
      return { ...(await circus(globalConfig, config, environment, runtime, file, ...rest)), recorded: true };
    } catch (error) {
      if (wantsFile(file)) record({ event: 'fault', ...place, kind: 'load', failure: failure('thrown', error) });
      throw error;
    }
  };
}

if (process.env.WASRED_RECORDER) {
  const load = Module._load;
  Module._load = function (request, ...rest) {
    const loaded = load.call(this, request, ...rest);
    return CIRCUS.test(request) ? recorded(loaded.default ?? loaded) : loaded;
  };
}

/** For a test runner other than circus, whose outcomes come only when its file has ended. */
function outcomeOfResult({ status, failureMessages, invocations }) {
  if (plan.listOnly || (status !== 'passed' && status !== 'failed')) return { status: 'skipped' };
  if (status === 'passed') return { status: invocations > 1 ? 'flaky' : 'passed' };
  const stack = failureMessages[0] ?? '';
  const [, name, message] = /^(?:(\\w*Error): )?([\\s\\S]*?)(?:\\n\\s+at |$)/.exec(stack);
  const kind = /Async callback was not invoked within/.test(message) ? 'hang' : 'thrown';
  return { status, failure: failure(kind, { name, message, stack }) };
}

module.exports = class Reporter {
  onTestStart({ path, context }) {
    if (wantsFile(path)) record({ event: 'open', ...placeOf(path, context.config), label: labelOf(context.config) });
  }

  onTestResult({ path, context }, result) {
    if (!wantsFile(path)) return;
    const place = placeOf(path, context.config);
    const error = result.testExecError;
    if (error && CRASH.test(error.message)) return record({ event: 'quit', ...place });
    if (!result.recorded) {
      for (const [id, test] of result.testResults.entries()) {
        const titles = [...test.ancestorTitles, test.title].map(String);
        record({ event: 'end', ...place, id, titles, ...outcomeOfResult(test) });
      }
      if (error && error.message !== NO_TESTS) {
        const name = error.name ?? /^(\\w*Error)\\b/.exec(error.stack ?? '')?.[1];
        const reason = failure('thrown', { name, message: error.message, stack: error.stack });
        record({ event: 'fault', ...place, kind: 'load', failure: reason });
      }
    }
    record({ event: 'close', ...place });
  }

  onRunComplete() {
    record({ event: 'done' });
  }
};
`});import b from"node:fs";import i from"node:path";var w=E(g(),1);var y=["--all","--bail=0","--ci","--coverage=false","--watch=false","--watchAll=false","--watchman=false","--forceExit","--passWithNoTests"];function R(e,t){return/[\\^$|(+]|\.\*/.test(t)||`./${e}`.includes(u(t))||c(e,t)}function x(e,t){let s=a(e);return t.map(r=>i.posix.relative(e.suite.dir,r)).flatMap(r=>o(r,e.suite)).map(r=>i.join(s,r)).filter(r=>b.existsSync(r))}var N={selects:!0,testEnd:m,lists:!0,runs(e,t){let s=f(t,e);if(s===void 0)return!1;let r=[e,...o(s,t)];return t.targets.length===0||t.targets.some(n=>r.some(v=>R(v,n)))},async run(e){let t=d(e.selection),s=t&&x(e,t);if(s?.length===0)return{cases:[],faults:[]};let r=i.join(e.workspace,e.suite.root,"node_modules",".cache","jest");return h(e,{recorder:{name:"jest.cjs",source:w.default},preload:!0,seesEnd:!0,args:n=>[`--cacheDirectory=${r}`,"--reporters=default",`--reporters=${n}`,...y,...s&&l(s)?["--runTestsByPath",...s]:p(a(e),e.suite)]})}};export{N as jest};
