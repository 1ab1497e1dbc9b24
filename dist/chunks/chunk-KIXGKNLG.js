/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{a as d}from"./chunk-QREGIGHF.js";import{b as i}from"./chunk-ASLZULFS.js";import{e as s,h as r}from"./chunk-UAUGTDIO.js";import"./chunk-E7TKXALS.js";import"./chunk-RGGNYQYY.js";import"./chunk-IONKEDB3.js";import"./chunk-VSO6K5KT.js";import"./chunk-RDOTP5U7.js";import"./chunk-JE6XYVQU.js";import"./chunk-AFHAYDGJ.js";import"./chunk-NZ3X567F.js";import"./chunk-MD5OKPEX.js";import"./chunk-LPFBWUZS.js";import"./chunk-QNMYOGNI.js";import"./chunk-73TP56XI.js";import"./chunk-D66FCXQL.js";import"./chunk-IX2P6BZG.js";import"./chunk-4JWIXRAO.js";import"./chunk-USMSD4JL.js";import"./chunk-4F6DZVXQ.js";import{b as c,d as t}from"./chunk-Y7A6K6N4.js";var n=c((f,u)=>{u.exports=`// Records Jasmine through a reporter. It comes in by \`--require\`, so that it also hears of a file that does not load.
const { resolve } = require('node:path');
const { failure, plan } = require('./journal.cjs');
const { SharedProcess, TestTree, thrown } = require('./test-tree.cjs');

const JASMINE = /[\\\\/]jasmine[\\\\/]lib[\\\\/]jasmine\\.js$/;
const NOT_RUN = /Not run because a beforeAll function failed/;

/** Jasmine hands over no error, but a text that starts with the error's name. */
function failureOf({ matcherName, message, stack }) {
  const [, name, rest] = /^(\\w*(?:Error|Exception))(?: \\[\\w+\\])?: ([\\s\\S]*)/.exec(message) ?? [];
  if (/^Timeout - Async (function|callback)/.test(rest)) return failure('hang', { name, message: rest, stack });
  const isExpectation = matcherName || /^Failed\\b/.test(message);
  return thrown({ name: name ?? (isExpectation ? 'AssertionError' : 'Error'), message: rest ?? message, stack });
}

function reporterFor(tests, suites, tree) {
  const unready = [];
  function endSuite({ id, failedExpectations: [first] = [] }) {
    if (!first) return;
    if (unready.length === 0) tree.fault(suites.get(id) ?? null, 'hook', failureOf(first));
    for (const test of unready.splice(0)) {
      tree.fail(test, { ...failureOf(first), inHook: true });
      tree.end(test);
    }
  }
  const testOf = ({ id }) => (tree.unfinished.has(tests.get(id)) ? tests.get(id) : undefined);
  return {
    specStarted(result) {
      if (testOf(result)) tree.start(testOf(result));
    },
    specDone(result) {
      const test = testOf(result);
      const [first] = result.failedExpectations;
      if (!test) return;
      if (result.status === 'excluded') return tree.withdraw(test);
      if (NOT_RUN.test(first?.message)) return void unready.push(test);
      if (result.status === 'failed')
        tree.fail(test, first ? failureOf(first) : failure('thrown', 'The test has no expectation.'));
      tree.end(test, result.status === 'passed' ? 'passed' : 'skipped');
    },
    suiteDone: endSuite,
    jasmineDone(result) {
      endSuite(result);
      tree.drained = true;
    },
  };
}

const { exports: Jasmine } = Object.values(require.cache).find(({ id }) => JASMINE.test(id));
const { loadSpecs } = Jasmine.prototype;

Jasmine.prototype.loadSpecs = async function () {
  // Tests of a Jasmine plugin start runners of their own.
  Jasmine.prototype.loadSpecs = loadSpecs;
  const { env, specFiles } = this;
  const tree = new TestTree();
  const shared = new SharedProcess(tree);
  // Jasmine also fails a run that is merely not whole, so its status says nothing.
  process.prependListener('exit', () => shared.close(0));
  const { specFilter } = env.configuration();
  const [tests, suites] = [new Map(), new Map()];

  function declareUnder({ children }, titles, file) {
    for (const node of children.filter(({ id }) => !tests.has(id) && !suites.has(id))) {
      const own = [...titles, String(node.description)];
      if (node.children) {
        suites.set(node.id, file);
        declareUnder(node, own, file);
      } else tests.set(node.id, specFilter(node) ? tree.declare(file, own) : undefined);
    }
  }
  for (const name of specFiles) {
    const file = resolve(name);
    this.specFiles = [name];
    await shared.load(file, async () => {
      try {
        await loadSpecs.call(this);
      } finally {
        declareUnder(env.topSuite(), [], file);
      }
    });
  }
  this.specFiles = specFiles;
  if (plan.listOnly) tree.skipAll();
  env.addReporter(reporterFor(tests, suites, tree));
  // The two sides are compared, so they run in one order.
  env.configure({
    random: false,
    stopOnSpecFailure: false,
    specFilter: ({ id }) => tree.unfinished.has(tests.get(id)),
  });
};
`});var o=t(n(),1),a=t(d(),1);var h={selects:!0,testEnd:s,lists:!0,runs:i,run:e=>r(e,{recorder:{name:"jasmine.cjs",source:o.default},modules:{"test-tree.cjs":a.default},preload:!1,seesEnd:!0,saysNoTests:/No specs found/,args:l=>[`--require=${l}`,...e.suite.targets]})};export{h as jasmine};
