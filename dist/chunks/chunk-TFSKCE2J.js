/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{a as c}from"./chunk-QREGIGHF.js";import{b as o}from"./chunk-ASLZULFS.js";import{e as s,h as r}from"./chunk-UAUGTDIO.js";import"./chunk-E7TKXALS.js";import"./chunk-RGGNYQYY.js";import"./chunk-IONKEDB3.js";import"./chunk-VSO6K5KT.js";import"./chunk-RDOTP5U7.js";import"./chunk-JE6XYVQU.js";import"./chunk-AFHAYDGJ.js";import"./chunk-NZ3X567F.js";import"./chunk-MD5OKPEX.js";import"./chunk-LPFBWUZS.js";import"./chunk-QNMYOGNI.js";import"./chunk-73TP56XI.js";import"./chunk-D66FCXQL.js";import"./chunk-IX2P6BZG.js";import"./chunk-4JWIXRAO.js";import"./chunk-USMSD4JL.js";import"./chunk-4F6DZVXQ.js";import{b as u,d as t}from"./chunk-Y7A6K6N4.js";var n=u((d,l)=>{l.exports=`// Records uvu from inside its process. It has no reporters, and its output names only the tests that fail.
const Module = require('node:module');
const { pathToFileURL } = require('node:url');
const { isMainThread } = require('node:worker_threads');
const { leaveEnvironment, plan } = require('./journal.cjs');
const { SharedProcess, TestTree, thrown, wasredTestBody } = require('./test-tree.cjs');

const UVU_PROGRAM = /[\\\\/]node_modules[\\\\/]uvu[\\\\/]bin\\.js$/;

/** uvu's own assertions call the expected value \`expects\`, and hold a meaningless one unless they compare. */
function failureOf(error) {
  if (error?.name !== 'Assertion') return thrown(error);
  const { name, message, stack, operator, actual, expects } = error;
  const compares = /^(is|equal|snapshot|fixture)$/.test(operator);
  return thrown({ name, message, stack, ...(compares && { actual, expected: expects }) });
}

/** Runs the functions in turn, and gives the failure of the first that throws. */
async function firstFailure(functions, state) {
  try {
    for (const one of functions) await wasredTestBody(one, undefined, [state]);
  } catch (error) {
    return failureOf(error);
  }
}

/** Takes a suite's hooks into functions of our own, since uvu drops the rest of a suite in silence when one throws. */
function follow(suite, name, file, tree) {
  const { before, after, bEach, aEach } = suite;
  // A suite's name goes where a project's would, since the text of a test does not show it.
  const label = name ? \`[\${String(name).replace(/[[\\]]/g, '')}]\` : '';
  if (suite.only.length > 0) tree.leaveOut();
  const chosen = (suite.only.length > 0 ? suite.only : suite.tests).flatMap((subject) => {
    const test = tree.declare(file, \`\${subject.name}\${label}\`);
    return test ? { ...subject, test } : [];
  });
  let unready;
  let isOpen = false;

  async function open(state) {
    isOpen = chosen.some(({ test }) => tree.unfinished.has(test));
    if (isOpen) unready = await firstFailure(before, state);
  }
  async function close(state) {
    const reason = isOpen && (await firstFailure(after, state));
    if (reason) tree.fault(file, 'hook', reason);
  }
  async function run({ handler, test }, state) {
    if (!tree.unfinished.has(test)) return;
    tree.start(test);
    const inHook = unready ?? (await firstFailure(bEach, state));
    const inBody = inHook ? { ...inHook, inHook: true } : await firstFailure([handler], state);
    const inCleanup = unready ? undefined : await firstFailure(aEach, state);
    const reason = inBody ?? (inCleanup && { ...inCleanup, inHook: true });
    if (reason) tree.fail(test, reason);
    tree.end(test);
    if (reason) throw new Error(reason.message);
  }
  const tests = chosen.map((one) => ({ name: one.name, handler: (state) => run(one, state) }));
  Object.assign(suite, { tests, only: [], before: [open], after: [close], bEach: [], aEach: [] });
}

/** A suite's \`run()\` binds its tests and hooks to a function of uvu's, and nothing else shows them. */
function watchingSuites(take) {
  const { bind } = Function.prototype;
  const watcher = new Proxy(bind, {
    apply(target, self, args) {
      if (args[0] === 0 && Array.isArray(args[1]?.bEach)) take(args[1], args[2]);
      return Reflect.apply(target, self, args);
    },
  });
  Function.prototype.bind = watcher;
  return () => {
    if (Function.prototype.bind === watcher) Function.prototype.bind = bind;
  };
}

/** Queues the files' suites as uvu's program would, but goes on after a file that does not load. */
async function loadFiles({ suites, requires }) {
  leaveEnvironment(process.env);
  const tree = new TestTree();
  const shared = new SharedProcess(tree);
  process.prependListener('exit', (code) => shared.close(code));
  const stopWatching = watchingSuites((suite, name) => follow(suite, name, shared.loading, tree));
  Object.assign(globalThis, { UVU_DEFER: 1, UVU_QUEUE: globalThis.UVU_QUEUE ?? [] });
  for (const { name, file } of suites) {
    globalThis.UVU_INDEX = globalThis.UVU_QUEUE.push([name]) - 1;
    await shared.load(file, () => (requires ? require(file) : import(pathToFileURL(file))));
  }
  stopWatching();
  if (plan.listOnly) tree.skipAll();
}

if (process.env.WASRED_RECORDER && isMainThread) {
  const load = Module._load;
  Module._load = function (request, parent, ...rest) {
    const loaded = load.call(this, request, parent, ...rest);
    if (request !== './parse' || !UVU_PROGRAM.test(parent?.filename)) return loaded;
    return {
      async parse(...args) {
        const found = await loaded.parse(...args);
        await loadFiles(found);
        return { ...found, suites: [] };
      },
    };
  };
}
`});var a=t(c(),1),i=t(n(),1);var h={selects:!0,testEnd:s,lists:!0,runs:o,run:e=>r(e,{recorder:{name:"uvu.cjs",source:i.default},modules:{"test-tree.cjs":a.default},preload:!0,seesEnd:!0,saysNoTests:/ENOENT.*scandir/,args:()=>e.suite.targets})};export{h as uvu};
