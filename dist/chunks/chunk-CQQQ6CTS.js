/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{a as f}from"./chunk-SBX3D2DZ.js";import{a as h}from"./chunk-QREGIGHF.js";import{a as i}from"./chunk-ASLZULFS.js";import{c as o,d as r,e as n,h as a}from"./chunk-UAUGTDIO.js";import"./chunk-E7TKXALS.js";import"./chunk-RGGNYQYY.js";import"./chunk-IONKEDB3.js";import"./chunk-VSO6K5KT.js";import"./chunk-RDOTP5U7.js";import"./chunk-JE6XYVQU.js";import"./chunk-AFHAYDGJ.js";import"./chunk-NZ3X567F.js";import"./chunk-MD5OKPEX.js";import"./chunk-LPFBWUZS.js";import"./chunk-QNMYOGNI.js";import"./chunk-73TP56XI.js";import"./chunk-D66FCXQL.js";import"./chunk-IX2P6BZG.js";import"./chunk-4JWIXRAO.js";import"./chunk-USMSD4JL.js";import"./chunk-4F6DZVXQ.js";import{b as u,d as s}from"./chunk-Y7A6K6N4.js";var p=u((w,m)=>{m.exports=`// Records node-tap from inside each test file's process, and keeps tap's own process from starting the other files.
//
// tap's output loses an error's class and all that came just before an exit. Every test is an async resource, which
// gives access to its class.
const { createHook, executionAsyncResource } = require('node:async_hooks');
const { resolve } = require('node:path');
const { setImmediate } = require('node:timers');
const { isNativeError } = require('node:util').types;
const { isMainThread } = require('node:worker_threads');
const { plan, record, wantsFile, wantsTest } = require('./journal.cjs');
const { watchTape } = require('./tape.cjs');
const { asserted, onFatalError, TestTree, thrown, wasredTestBody } = require('./test-tree.cjs');

/** The title of the test that stands for the assertions that a file makes outside any test. */
const TOP_LEVEL = '(top level)';
const OVERRIDDEN = ['TAP_BAIL', 'TAP_SNAPSHOT', 'TAP_FAIL_SKIP', 'TAP_FAIL_TODO', 'TAP_FAIL_ONLY'];
/** tap throws these at a test that goes on after its plan or its end. */
const OVERRUN = /^(test (count|assertion|after end|end\\(\\))|assertion after|(cannot create )?subtest after)/;

if (process.env.WASRED_RECORDER && isMainThread && process.argv[1]) {
  if (process.env.TAP_CHILD_ID) watchFile(resolve(process.argv[1]));
  else if (plan.files) onRootTest(skipOtherFiles);
}

/** Calls \`use\` while tap is still making the root test, with that test and the prototype that all tests share. */
function onRootTest(use) {
  const finder = createHook({
    before() {
      const root = executionAsyncResource().test;
      if (root?.constructor?.name !== 'TAP') return;
      finder.disable();
      let prototype = root;
      while (prototype && !Object.hasOwn(prototype, 'sub')) prototype = Object.getPrototypeOf(prototype);
      if (prototype) use(root, prototype);
    },
  }).enable();
}

/** tap runs any file that is named to it. So it is left to find its files, and those not asked for are skipped. */
function skipOtherFiles(_root, prototype) {
  const { sub } = prototype;
  prototype.sub = function (Class, options, ...rest) {
    if (options?.command && options.name && !options.args?.some(wantsFile)) options.skip = true;
    return sub.call(this, Class, options, ...rest);
  };
}

/** tap keeps a stack without the word \`at\`, and with paths from the working folder. */
function plainStack(stack) {
  const places = [...String(stack ?? '').matchAll(/^\\s*(?:.*? \\()?(.+?)(:\\d+:\\d+)\\)?$/gm)];
  return places
    .map(([, file, position]) => \`\\n    at \${/^(node|file):/.test(file) ? file : resolve(file)}\${position}\`)
    .join('');
}

/** The error that \`t.error\` was given. Version 18 and later keep only its parts, each under another key. */
function errorGiven({ cause, errorOrigin, found, message, origin, type }) {
  if (origin && isNativeError(found)) return found;
  const parts = errorOrigin ?? cause;
  if (typeof parts?.stack !== 'string' || isNativeError(parts)) return undefined;
  return { name: type ?? 'Error', message, stack: plainStack(parts.stack) };
}

function failureOf(message, details) {
  const { at, diff, found, pattern, stack, wanted } = details;
  const error = errorGiven(details);
  if (error) return thrown(error);
  const compared = 'found' in details && 'wanted' in details && !pattern ? [found, wanted] : [];
  const text = typeof message === 'string' ? message : 'failed';
  const reason = asserted(typeof diff === 'string' ? \`\${text}\\n\${diff}\` : text, compared);
  // An assertion that waits for a promise has noted where it was made.
  const noted = stack || (at && \`\${at.fileName ?? at.file}:\${at.lineNumber ?? at.line}:1\`);
  return noted ? { ...reason, stack: plainStack(noted).replace(/\\n.*test-tree\\.cjs[\\s\\S]*/, '') } : reason;
}

function watchFile(file) {
  // tap passes its own loaders on through NODE_OPTIONS, so that variable stays.
  delete process.env.WASRED_RECORDER;
  for (const name of OVERRIDDEN) if (process.env[name] === '1') process.env[name] = '0';
  record({ event: 'open', file });

  const tree = new TestTree();
  /** By their options, since tap wraps the tests themselves in proxies. */
  const tests = new WeakMap();
  const topLevel = { file, id: 0, titles: [TOP_LEVEL] };
  const state = { root: undefined, isLoading: true, assertsAtTop: false };

  function failOutsideTests(reason) {
    if (reason.kind === 'hang') tree.fault(file, 'hang', reason);
    else if (state.assertsAtTop) failAtTop(reason);
    else tree.fault(file, state.isLoading ? 'load' : 'hook', reason);
  }
  function failAtTop(reason) {
    if (!plan.listOnly) tree.fail(topLevel, reason);
  }
  /** tap ends the root test on its way out, which must not pass for the file's own end. */
  function abandon() {
    state.hasRunOut ??= tree.drained || Boolean(state.root?.ended);
    tree.abandon();
  }
  function noteProgress() {
    if (state.isLoading) setImmediate(() => Object.assign(state, { isLoading: false }));
  }

  function instrument(root, prototype) {
    const { endAll, fail, pass, sub, threw } = prototype;
    const isRoot = ({ options }) => options === root.options;
    /** tap reports a skipped test as an assertion, with the test's options as its details. */
    const noAssertions = new WeakSet();
    const throwing = new WeakSet();
    const followed = new WeakSet();
    state.root = root;

    function followChildren(parent) {
      followed.add(parent.options);
      parent.on('subtestStart', ({ options }) => tests.has(options) && tree.start(tests.get(options)));
      parent.on('subtestEnd', (child) => {
        const test = tests.get(child.options);
        if (!test) return;
        if (!test.reason && !child.passing()) tree.fail(test, verdictOn(child));
        tree.end(test, child.options.skip || child.options.todo ? 'skipped' : 'passed');
      });
    }

    prototype.sub = function (Class, given, ...rest) {
      const parent = tests.get(this.options);
      if (given?.silent || !(parent || isRoot(this))) return sub.call(this, Class, given, ...rest);
      // Several tests may have been given the same object.
      const options = { ...given };
      if (!followed.has(this.options)) followChildren(this);
      noteProgress();
      noAssertions.add(options);
      const test = tree.declare(file, String(options.name || '(unnamed test)'), parent);
      if (!test || plan.listOnly) options.skip = true;
      if (!test) return sub.call(this, Class, options, ...rest);
      tests.set(options, test);
      const body = options.cb;
      options.cb &&= function (...args) {
        test.reachedBody = true;
        return wasredTestBody(body, this, args);
      };
      const result = sub.call(this, Class, options, ...rest);
      // tap gives a parent only to a test that it will run.
      if (options.parent) return result;
      if (options.skip || options.todo) tree.end(test, 'skipped');
      else tree.leaveOut(test);
      return result;
    };

    function noteAssertion(subject, ok, message, details) {
      if (noAssertions.has(details) || throwing.has(subject.options)) return;
      const counts = !details?.skip && !details?.todo;
      const failed = counts && ok === Boolean(details?.expectFail);
      const test = tests.get(subject.options);
      if (test && failed) tree.fail(test, failureOf(message, details ?? {}));
      if (!isRoot(subject) || !counts) return;
      state.assertsAtTop = true;
      if (failed) failAtTop(failureOf(message, details ?? {}));
    }
    for (const [name, original] of Object.entries({ fail, pass })) {
      prototype[name] = function (message, details) {
        noteAssertion(this, name === 'pass', message, typeof message === 'object' ? message : details);
        throwing.delete(this.options);
        return original.call(this, message, details);
      };
    }

    prototype.threw = function (error, details, isRelayed) {
      const test = tests.get(this.options);
      state.uncaught = undefined;
      if (!isRelayed && !isExpected(this, error)) {
        const reason = reasonForThrow(error);
        const isOver = this.ended || this.ranAfterEach;
        const isOwn = OVERRUN.test(reason.message) || (error?.tapCaught ?? 'teardown') !== 'teardown';
        const inHook = reason.kind === 'thrown' && Boolean((test && !test.reachedBody) || (isOver && !isOwn));
        if (test) tree.fail(test, { ...reason, inHook });
        else if (isRoot(this)) failOutsideTests({ ...reason, inHook });
      }
      // tap goes on to fail an assertion with the error's message.
      throwing.add(this.options);
      try {
        return threw.call(this, error, details, isRelayed);
      } finally {
        throwing.delete(this.options);
      }
    };

    prototype.endAll = function (...args) {
      if (isRoot(this)) abandon();
      return endAll.apply(this, args);
    };
  }

  onRootTest(instrument);
  watchTape(tree, file);

  /** For an error that none of tap's tests caught, and that ends the process. */
  function crash(error) {
    const [test] = state.root && state.isLoading ? [] : tree.running();
    if (test) return tree.fail(test, thrown(error));
    failOutsideTests(thrown(error));
    state.isExplained = true;
  }
  onFatalError((error) => {
    // Until it has something to report, tap rethrows an error, and the process ends with no \`exit\` event.
    if (tree.anyBegun || state.assertsAtTop) state.uncaught = { error };
    else crash(error);
  });
  process.prependListener('exit', (code) => {
    if (state.uncaught) crash(state.uncaught.error);
    abandon();
    const { root, assertsAtTop, hasRunOut, isExplained } = state;
    const isComplete = !tree.leftBehind?.length && (hasRunOut || isExplained || (!assertsAtTop && tree.isComplete()));
    if (hasRunOut && !tree.anyFailed && root?.results && !root.passing()) failOutsideTests(verdictOn(root));
    if (isComplete) tree.checkStatus(file, code);
    if (assertsAtTop && !topLevel.reason && !tree.leftBehind && wantsTest(file, topLevel.titles)) {
      if (plan.listOnly || hasRunOut)
        record({ event: 'end', ...topLevel, status: plan.listOnly ? 'skipped' : 'passed' });
      else if (!tree.endedByForce) record({ event: 'start', ...topLevel });
    }
    record({ event: isComplete || tree.endedByForce ? 'close' : 'quit', file });
  });
}

/** For a test that tap fails though no assertion did, as when it makes fewer than it planned. */
function verdictOn({ results }) {
  const complaint = results?.failures?.find(({ tapError }) => tapError)?.tapError;
  return { ...asserted(complaint ?? 'tap counts the test as failed.'), stack: '' };
}

function reasonForThrow(error) {
  if (error?.message === 'timeout!') return { ...thrown("tap's time limit ran out."), kind: 'hang' };
  // tap wraps a thrown value that is no object.
  return thrown(error?.tapCaught && error.message === undefined && 'error' in error ? error.error : error);
}

/** Whether the test has called \`expectUncaughtException\`, which tap had before version 18. */
function isExpected(test, error) {
  const key = Object.getOwnPropertySymbols(test).find(({ description }) => description === '_expectUncaught');
  return /^(uncaughtException|unhandledRejection)$/.test(error?.tapCaught) && key !== undefined && test[key].length > 0;
}
`});var l=s(p(),1),c=s(f(),1),d=s(h(),1);function g(t=Number.POSITIVE_INFINITY){return["--reporter=tap","--no-bail",...t>=18?["--disable-coverage","--allow-empty-coverage"]:["--no-coverage"]]}var O={selects:!0,testEnd:n,lists:!0,runs:i,async run(t){let e=await a(t,{recorder:{name:"tap.cjs",source:l.default},modules:{"tape.cjs":c.default,"test-tree.cjs":d.default},preload:!0,seesEnd:!1,killsSlowFiles:!0,saysNoTests:/No (valid )?test files found|^not ok 1 - no tests specified/m,args:()=>[...g(o(t)),...t.suite.targets]});return"cases"in e&&e.cases.length===0&&r(t)||e}};export{O as tap};
