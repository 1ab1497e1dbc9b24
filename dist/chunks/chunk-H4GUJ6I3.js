/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{a as y,b as S,c as w,d as T,e as f,f as b}from"./chunk-AIOMGQIG.js";import{b as E}from"./chunk-IONKEDB3.js";import{e as _}from"./chunk-VSO6K5KT.js";import{m as g}from"./chunk-RDOTP5U7.js";import"./chunk-JE6XYVQU.js";import"./chunk-AFHAYDGJ.js";import"./chunk-NZ3X567F.js";import"./chunk-MD5OKPEX.js";import"./chunk-LPFBWUZS.js";import"./chunk-QNMYOGNI.js";import"./chunk-73TP56XI.js";import{t as p}from"./chunk-D66FCXQL.js";import"./chunk-IX2P6BZG.js";import"./chunk-4JWIXRAO.js";import{K as h}from"./chunk-USMSD4JL.js";import"./chunk-4F6DZVXQ.js";import"./chunk-Y7A6K6N4.js";import{randomUUID as $}from"node:crypto";import B from"node:fs";import c from"node:path";var x=`"""Fits Django's runner to the request, once the project imports it."""

import sys
from importlib.machinery import PathFinder

from .failures import text_of
from .running import recording_of
from .selection import EVERYTHING, prune
from .session import REQUEST, State, around, emit


def build_suite(original, runner, *args, **options):
    if State.attempt:
        return original(runner, *args, **options)
    runner.failfast = runner.interactive = runner.pdb = False
    # The two sides are compared, so both have to be shuffled alike.
    if getattr(runner, "shuffle", False) is None:
        runner.shuffle = 1
    if EVERYTHING and not REQUEST["listOnly"]:
        return original(runner, *args, **options)
    # Workers cost more than a few tests do, and a canary has to share a process with its test.
    runner.parallel = 1
    # Django makes only the databases that the suite's tests use.
    return prune(original(runner, *args, **options))


def run_in_parallel(original, suite, result):
    """Django waits for ever for a worker that a test has ended, so the run is stopped then."""
    if State.attempt:
        return original(suite, result)
    from multiprocessing.pool import Pool
    from multiprocessing.process import BaseProcess
    from threading import Event, Thread

    workers, lost, done = [], set(), Event()

    @around(BaseProcess, "start")
    def start(original, process):
        original(process)
        workers.append(process)

    @around(Pool, "close")
    def close(original, pool):
        done.set()
        original(pool)

    def watch():
        while not lost and not done.wait(0.05):
            lost.update(worker for worker in workers if worker.exitcode is not None)
        if lost and not done.is_set():
            result.shouldStop = True

    emit("opened")
    Thread(target=watch, daemon=True).start()
    try:
        original(suite, result)
    finally:
        done.set()
    for worker in set(workers) - lost:
        emit("ended", process=worker.pid, status=None)
    if not result.shouldStop:
        emit("closed")
    return result


def pass_on_failure(original, result, test, *details):
    """A failure that cannot be pickled would end the whole run, so a worker sends its parent only the text."""
    if not recording_of(result):
        return original(result, test, *details)
    if details[-1] is not None:
        error = AssertionError("%s: %s" % (details[-1][0].__name__, text_of(details[-1][1], str)))
        kind = "addExpectedFailure" if original.__name__ == "addExpectedFailure" else "addFailure"
        result.events.append((kind, result.test_index, (AssertionError, error, None)))


class AfterImport:
    def find_spec(self, name, path=None, target=None):
        spec = PathFinder.find_spec(name, path) if name == "django.test.runner" else None
        if spec:
            around(spec.loader, "exec_module")(self.fit)
        return spec

    def fit(self, execute, module):
        execute(module)
        around(module.DiscoverRunner, "build_suite")(build_suite)
        around(module.ParallelTestSuite, "run")(run_in_parallel)
        for method in ("addError", "addFailure", "addSubTest", "addExpectedFailure"):
            around(module.RemoteTestResult, method)(pass_on_failure)


sys.meta_path.insert(0, AfterImport())
`;var R=`"""Turns what unittest caught into plain values."""

import linecache
import re
import textwrap

from .comparisons import compared_in

# Longer than what wasred keeps, so that wasred makes the cut.
LENGTH = 8000
FIXTURE = re.compile(r"_call(SetUp|TearDown|Cleanup)$|setUp$|tearDown$|_pre_setup$|_post_teardown$")
FAILED_EXAMPLE = re.compile(
    r'^File "(.+)", line (\\d+).*\\nFailed example:\\n((?: .*\\n)+)'
    r"(?:Expected(?: nothing|:)\\n((?: .*\\n)*)Got(?: nothing|:)\\n((?: .*\\n)*))?",
    re.M,
)


def text_of(value, convert):
    try:
        return convert(value)[:LENGTH]
    except Exception:
        return object.__repr__(value)


def stack_of(error):
    """Outermost first."""
    entry = error.__traceback__
    while entry:
        yield entry.tb_frame, entry.tb_lineno
        entry = entry.tb_next


def is_from_fixture(error, test):
    """A fixture that the test itself calls is a part of the test."""
    method = getattr(getattr(test, "test_case", test), "_testMethodName", None)
    names = [frame.f_code.co_name for frame, _ in stack_of(error)]
    return method is None or (method not in names and any(map(FIXTURE.match, names)))


def failed_example(found):
    """doctest gives a failure only as text."""
    source, expected, actual = (textwrap.dedent(part or "").strip() for part in found.groups()[2:])
    frames = [(found.group(1), int(found.group(2)))]
    if found.group(4) is None:
        return {"frames": frames}
    message = "%s gave %s, not %s" % (source, actual or "nothing", expected or "nothing")
    return {"frames": frames, "message": message, "expected": expected, "actual": actual}


def describe(error):
    while type(error).__name__.endswith("ExceptionGroup") and len(error.exceptions) == 1:
        error = error.exceptions[0]
    stack = list(stack_of(error))
    places = [(frame.f_code.co_filename, line) for frame, line in stack]
    if isinstance(error, SyntaxError):
        places.append((error.filename, error.lineno))
    frames = [(file, line) for file, line in reversed(places) if isinstance(file, str) and line and line > 0]
    failure = {"kind": "thrown", "type": type(error).__name__, "message": text_of(error, str), "frames": frames}
    if not isinstance(error, AssertionError) or not frames:
        return failure
    example = stack[-1][0].f_globals.get("__name__") == "doctest" and FAILED_EXAMPLE.search(failure["message"])
    # A bare \`assert\` has no message.
    failure["message"] = failure["message"] or linecache.getline(*frames[0]).strip()
    found = failed_example(example) if example else compared_in(stack, lambda value: text_of(value, repr))
    return dict(failure, **found)
`;import N from"node:fs";import k from"node:path";var{dirname:C,join:v,relative:H}=k.posix;function m({suite:e,workspace:t},l){let s=_(e.command),d=v(e.dir,s[0]==="cd"?s[1]??"":""),o=v(d,s.find(n=>n.endsWith(".py"))??""),a=k.join(t,o);if(!N.statSync(a,{throwIfNoEntry:!1})?.isFile()||!/\btest_labels\b/.test(N.readFileSync(a,"utf8")))return[];let i=C(o),r=l.filter(n=>p(n,i)).map(n=>H(i,n));return[...new Set(r.flatMap(n=>/^(\w+)(\/|\.py$)/.exec(n)?.[1]??[]))]}var F=`"""Watches unittest's loader: which file it imports, and why one does not load."""

import os
import sys
import unittest
from fnmatch import fnmatch
from unittest import loader

from .failures import describe
from .selection import FILES, leads_to_selection
from .session import REQUEST, State, around, children_unrecorded, emit

LOADING = [None]


def load(path, action):
    emit("collecting", path=path)
    LOADING.append(path)
    try:
        with children_unrecorded():
            return action()
    finally:
        LOADING.pop()
        emit("collected")


def path_named(name):
    """The module or package that a dotted name leads into."""
    parts = name.split(".")
    for length in range(len(parts), 0, -1):
        for root in sys.path:
            stem = os.path.abspath(os.path.join(root, *parts[:length]))
            if os.path.isfile(stem + ".py"):
                return stem + ".py"
            if length == len(parts) and os.path.isdir(stem):
                return stem
    return None


@around(unittest.TestLoader, "_find_test_path")
def find_test_path(original, self, path, pattern, *args, **options):
    is_candidate = os.path.isdir(path) or fnmatch(os.path.basename(path), pattern or "*")
    if State.attempt or not is_candidate:
        return original(self, path, pattern, *args, **options)
    # The tests of a file that discovery passes over can come in through any other file.
    finds_all = REQUEST["narrow"] and all(fnmatch(os.path.basename(file), pattern or "*") for file in FILES)
    if finds_all and not leads_to_selection(path):
        return None, False
    return load(os.path.abspath(path), lambda: original(self, path, pattern, *args, **options))


@around(unittest.TestLoader, "loadTestsFromName")
def load_tests_from_name(original, self, name, module=None):
    path = None if State.attempt or module else path_named(name)
    if not path:
        return original(self, name, module)

    def as_discovery_does():
        # Here unittest lets any error but a failed import end the run.
        try:
            return original(self, name, module)
        except unittest.SkipTest:
            return self.suiteClass()
        except (Exception, SystemExit):
            return loader._make_failed_import_test(name, self.suiteClass)[0]

    return load(path, as_discovery_does)


@around(loader, "_make_failed_test")
def make_failed_test(original, name, error, *args):
    # unittest keeps only the text of the error that it is handling.
    suite, message = original(name, error, *args)
    for test in [] if State.attempt else suite:
        test.wasred_cause = LOADING[-1], describe(sys.exc_info()[1] or error)
    return suite, message
`;var A=`"""Records each test where unittest runs it, whichever runner and result the project brings."""

import unittest
from contextlib import contextmanager
from os import getpid

from .failures import describe, is_from_fixture
from .selection import is_to_run, name_of, prune, report_imported
from .session import REQUEST, State, around, children_unrecorded, emit

STATUSES = {
    "addSuccess": "passed",
    "addSkip": "skipped",
    "addExpectedFailure": "skipped",
    "addUnexpectedSuccess": "failed",
    "addFailure": "failed",
    "addError": "failed",
    "addSubTest": "failed",
}
UNEXPECTED_SUCCESS = {"kind": "thrown", "type": None, "message": "Unexpected success", "frames": []}


class Attempt:
    """One test with its subtests, from the fixtures that are set up for it to those that are torn down after it."""

    def __init__(self, test):
        self.test = test
        self.statuses = set()
        self.failure = None
        self.pid = getpid()

    def add(self, status, failure=None):
        self.statuses.add(status)
        self.failure = self.failure or failure

    def outcome(self):
        if self.failure:
            return {"status": "failed", "failure": self.failure}
        # A subtest that was skipped may be the very one that failed before.
        return {"status": next((status for status in ("skipped", "passed") if status in self.statuses), None)}


class Recording:
    """The run of one outermost suite."""

    current = None

    def __init__(self, result):
        self.result = result
        self.upcoming = None
        # What became of the last fixture of a class or a module that did not pass.
        self.fixture = None

    def turn_to(self, test):
        # A child that a test forked can return into unittest.
        if State.attempt and State.attempt.pid != getpid():
            return
        if State.attempt:
            emit("ended", **State.attempt.outcome())
        State.attempt = None if test is None else Attempt(test)
        if State.attempt:
            emit("began", **name_of(test))

    def note(self, method, test, details):
        if method == "addSubTest" and details[-1] is None:
            return
        status, failure = STATUSES[method], None
        if method == "addUnexpectedSuccess":
            failure = UNEXPECTED_SUCCESS
        elif status == "failed":
            error = details[-1][1]
            failure = dict(describe(error), inHook=True) if is_from_fixture(error, test) else describe(error)
        if isinstance(test, unittest.suite._ErrorHolder):
            self.fixture = status, failure
        if State.attempt:
            State.attempt.add(status, failure)

    def observer(self, method):
        original = getattr(self.result, method)

        def observe(test, *details, **named):
            self.note(method, test, details + tuple(named.values()))
            return original(test, *details, **named)

        return observe

    @contextmanager
    def open(self):
        result, outer = self.result, Recording.current
        observers = {method: self.observer(method) for method in STATUSES if hasattr(result, method)}
        own = {method: value for method, value in vars(result).items() if method in observers}
        vars(result).update(observers, failfast=REQUEST.get("failFast", False))
        Recording.current, pid = self, getpid()
        report_imported()
        emit("opened")
        try:
            with children_unrecorded():
                yield
        except BaseException as error:
            if State.attempt:
                State.attempt.add("failed", dict(describe(error), kind="exit"))
            raise
        finally:
            self.turn_to(None)
            Recording.current = outer
            for method in observers:
                del vars(result)[method]
            vars(result).update(own)
        if pid == getpid() and not getattr(result, "shouldStop", False):
            emit("closed")


def recording_of(result):
    return Recording.current if Recording.current and Recording.current.result is result else None


@around(unittest.TestSuite, "run")
def run_suite(original, suite, result, *args, **options):
    if State.attempt or recording_of(result):
        return original(suite, result, *args, **options)
    with Recording(result).open():
        return original(prune(suite), result, *args, **options)


@around(unittest.TestCase, "run")
def run_test(original, test, result=None):
    """For a runner that goes through its tests without unittest's suite."""
    if State.attempt:
        return original(test, result)
    result = test.defaultTestResult() if result is None else result
    recording = Recording(result)
    with recording.open():
        if is_to_run(test):
            recording.turn_to(test)
            original(test, result)
    return result


@around(unittest.TestSuite, "_handleModuleFixture")
def set_up_module(original, suite, test, result):
    recording = recording_of(result)
    if recording and suite._get_previous_module(result) == type(test).__module__:
        recording.turn_to(test)
    elif recording:
        recording.upcoming = test
    original(suite, test, result)


@around(unittest.TestSuite, "_handleModuleTearDown")
def tear_down_module(original, suite, result):
    original(suite, result)
    recording = recording_of(result)
    if recording and recording.upcoming is not None:
        recording.turn_to(recording.upcoming)
        recording.upcoming = None


@around(unittest.TestSuite, "_handleClassSetUp")
def set_up_class(original, suite, test, result):
    original(suite, test, result)
    recording = recording_of(result)
    # unittest reports such a fixture once, and passes over its tests in silence.
    is_passed_over = getattr(test, "_classSetupFailed", False) or getattr(result, "_moduleSetUpFailed", False)
    if recording and recording.fixture and is_passed_over:
        State.attempt.add(*recording.fixture)
`;var O=`"""Names tests, and takes those that were not asked for out of whatever suite the project has built."""

import os
import sys
import unittest

from .failures import describe
from .session import REQUEST, emit


def key(path):
    return os.path.normcase(os.path.abspath(path))


EVERYTHING = REQUEST["tests"] is None
TESTS = {(key(test["file"]),) + tuple(test["titles"]) for test in REQUEST["tests"] or []}
FILES = {test[0] for test in TESTS}
# A module may be imported by a relative path, and a test may change the working folder.
MODULE_FILES = {}


def file_of(module):
    if module not in MODULE_FILES:
        MODULE_FILES[module] = os.path.abspath(getattr(sys.modules.get(module), "__file__", None) or module)
    return MODULE_FILES[module]


def name_of(test):
    """The file of a test, and its titles within the file. They are the same as under pytest."""
    examples = getattr(test, "_dt_test", None)
    if examples is not None:
        return {"file": os.path.abspath(examples.filename or examples.name), "titles": [examples.name]}
    if isinstance(test, unittest.FunctionTestCase):
        return {"file": file_of(test._testFunc.__module__), "titles": [test.id()]}
    kind = type(test)
    classes = kind.__qualname__.rpartition("<locals>.")[2].split(".")
    return {"file": file_of(kind.__module__), "titles": classes + [getattr(test, "_testMethodName", None) or str(test)]}


def leads_to_selection(path):
    """Whether the path is a selected file, or a folder above one."""
    start = key(path) + os.sep
    return EVERYTHING or any((file + os.sep).startswith(start) for file in FILES)


def is_to_run(test):
    """A test that stands for a file which did not load, or that is only to be listed, is reported here."""
    if type(test).__module__ == "unittest.loader":
        path, failure = getattr(test, "wasred_cause", (None, None))
        if hasattr(test, "_exception") and (path is None or leads_to_selection(path)):
            emit("unloadable", path=path, failure=failure or describe(test._exception))
        return False
    name = name_of(test)
    parts = (key(name["file"]),) + tuple(name["titles"])
    if not EVERYTHING and not any(parts[: depth + 1] in TESTS for depth in range(len(parts))):
        return False
    if REQUEST["listOnly"]:
        emit("began", **name)
        emit("ended", status="skipped")
    return not REQUEST["listOnly"]


def prune(suite):
    """Changes the suite in place, so that a project's own class of suite still runs it."""
    suite._tests = [
        prune(test) if isinstance(test, unittest.BaseTestSuite) else test
        for test in suite._tests
        if isinstance(test, unittest.BaseTestSuite) or (test is not None and is_to_run(test))
    ]
    return suite


def report_imported():
    for module in list(sys.modules.values()) if FILES else []:
        # Reading an attribute would wake a lazy module.
        file = vars(module).get("__file__") if type(module) is type(sys) else None
        if isinstance(file, str) and key(file) in FILES:
            emit("collecting", path=os.path.abspath(file))
`;var U=`"""What wasred asked for, and the stream of events that answers it."""

import os
from contextlib import contextmanager
from functools import wraps
from json import dumps, load
from os import O_APPEND, O_CREAT, O_WRONLY, close, environ, getpid, write
from os import open as open_file

HERE = os.path.dirname(os.path.abspath(__file__))
with open(os.path.join(HERE, "request.json"), encoding="utf-8") as source:
    REQUEST = load(source)
STREAM = os.path.join(HERE, "events-")


def emit(event, process=None, **fields):
    # The file is opened each time, since a test may close descriptors and a runner may fork.
    file = open_file("%s%d.jsonl" % (STREAM, process or getpid()), O_WRONLY | O_APPEND | O_CREAT)
    write(file, (dumps(dict(fields, event=event)) + "\\n").encode("ascii"))
    close(file)


class State:
    # The test that is under way. The tests that it loads and runs itself are its own business.
    attempt = None


@contextmanager
def children_unrecorded():
    name = environ.pop("WASRED_RECORDER", None)
    try:
        yield
    finally:
        if name:
            environ["WASRED_RECORDER"] = name


def around(owner, name):
    """Replaces a function by one that gets the original as its first argument."""

    def replace(wrapper):
        original = getattr(owner, name)
        setattr(owner, name, wraps(original)(lambda *args, **options: wrapper(original, *args, **options)))

    return replace
`;var L=`"""Starts the recorder in every Python process of the test command, but for those that a test starts."""

import os
import sys
from importlib import import_module
from importlib.machinery import PathFinder
from importlib.util import module_from_spec


def start():
    here = os.path.dirname(__file__)
    later = sys.path[sys.path.index(here) + 1 :]
    sys.path[:] = [path for path in sys.path if path != here]
    # This file hides the next one on the path.
    hidden = PathFinder.find_spec("sitecustomize", [path for path in later if path != here])
    if hidden and hidden.loader:
        hidden.loader.exec_module(module_from_spec(hidden))

    name = os.environ.get("WASRED_RECORDER")
    spec = name and PathFinder.find_spec(name, [here])
    if spec:
        sys.modules[name] = module_from_spec(spec)
        for part in ("loading", "running", "django_runner"):
            import_module(name + "." + part)


start()
`;var V={__init__:"",session:U,selection:O,comparisons:y,failures:R,loading:F,running:A,django_runner:x},X=/\.(py|txt|rst|md)$/,z=/(^|\/)(test[^/]*|[^/]*_tests?)\.py$/;async function D(e,t){let{suite:l,env:s,scratch:d}=e,o=S(d,$());w(o,e,V,{narrow:t!==void 0}),B.writeFileSync(c.join(d,"sitecustomize.py"),L);let[a,{readRun:u}]=await Promise.all([e.start({command:l.command,args:t?m(e,t):[],dir:l.dir,env:{WASRED_RECORDER:c.basename(o),PYTHONPATH:[d,s.PYTHONPATH].filter(Boolean).join(c.delimiter),...T(e)},reports:()=>f(o)}),import("./chunk-6XG6OA5N.js")]),i=f(o),r=b(i);return r?{outcome:{problem:r},imported:void 0,stopped:!0,output:""}:{...u(i,a,e.workspace,l),stopped:E(a),output:a.output}}async function I(e,t){let{outcome:l,imported:s,stopped:d,output:o}=await D(e,[...new Set(t.map(({file:r})=>r))]),a=t.filter(r=>r.titles.length>0||z.test(r.file));if(d||s&&a.every(({file:r})=>s.has(r)))return l;if(s||!g(e.selection))return;let u=h(o).match(/\w+/g)??[],i=t.filter(({file:r})=>!m(e,[r]).some(n=>u.includes(n)));return i.length>0&&i.length<t.length?I(e,i):void 0}var Ne={selects:!0,testEnd:/"event": ?"ended"/,lists:!0,runs:(e,t)=>X.test(e)&&p(e,t.dir),async run(e){let t=e.selection.scope==="tests"&&await I(e,e.selection.tests);return t||(await D(e)).outcome}};export{Ne as unittest};
