// Records tape from inside its process. Its TAP names no file, and shows neither where a test ends nor which test holds
// another.
const Module = require('node:module');
const { isAbsolute, join, resolve } = require('node:path');
const { fileURLToPath } = require('node:url');
const { isNativeError } = require('node:util').types;
const { isMainThread } = require('node:worker_threads');
const { leaveEnvironment, plan } = require('./journal.cjs');
const { asserted, NEVER_ENDED, SharedProcess, TestTree, thrown, wasredTestBody } = require('./test-tree.cjs');

const IN_PACKAGE = /[\\/]node_modules[\\/]/;
const LOADER = /^node:internal\/modules\/|[\\/]node_modules[\\/]esm[\\/]/;
const TAPE_INDEX = /[\\/]node_modules[\\/]tape[\\/]index\.js$/;
const TAPE_PROGRAM = /[\\/]node_modules[\\/]tape[\\/]bin[\\/]tape$/;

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
  // tape hands a rejected promise's error to `t.error`.
  const error = [operator === 'error' && (actual ?? result.error), name].find(isNativeError);
  if (error) return thrown(error);
  if (operator === 'fail' && / timed out after \d+ms$/.test(name)) return { ...asserted(name), kind: 'hang' };
  return asserted(name, /^(equal|deepEqual|deepLooseEqual|looseEqual)$/.test(operator) ? [actual, expected] : []);
}

/** Follows the tests that tape's harness is given. `fileOf` names the file of one that is being declared. */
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

/** Calls `use` with the class that queues tape's tests, for each copy of tape that the process may load. */
function onTape(entry, use) {
  const seen = new Set();
  function take(Results) {
    if (!seen.has(Results)) use(Results);
    seen.add(Results);
  }
  // The `esm` package loads modules by itself, but shares Node's cache.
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

/** Has tape's program load each test file through `loadFile`, which gets the file and a function that loads it. */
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
  const shared = new SharedProcess(tree);
  const harnesses = [];
  shared.loading = entry;

  function opened(file) {
    if (shared.files.size === 0) leaveEnvironment(process.env);
    return shared.open(file);
  }

  /** One file that does not load must not hide the others. */
  function loadAlone(file, load) {
    const giveUp = (error) => {
      tree.fault(file, 'load', thrown(error));
      for (const harness of harnesses) harness.drop(file);
    };
    shared.loading = opened(file);
    try {
      const result = load();
      return result instanceof Promise ? result.catch(giveUp) : result;
    } catch (error) {
      giveUp(error);
    }
  }

  divertFiles(loadAlone);
  onTape(entry, (Results) =>
    harnesses.push(instrument(Results, tree, () => opened(declaringFile() ?? shared.loading))),
  );

  process.prependListener('exit', (code) => {
    // A process that only starts tape, such as npm's, has nothing to tell.
    if (shared.files.size > 0 || TAPE_PROGRAM.test(process.mainModule?.filename)) shared.close(code);
  });
}

if (process.env.WASRED_RECORDER && isMainThread && module.parent?.id === 'internal/preload' && process.argv[1])
  watchProcess(resolve(process.argv[1]));

module.exports = { watchTape };
