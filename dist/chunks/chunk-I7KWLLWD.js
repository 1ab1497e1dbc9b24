/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{a as m}from"./chunk-LTNGP2IP.js";import{a as u,b as i,c as h,d as _,e as f,f as y}from"./chunk-AIOMGQIG.js";import{e as d}from"./chunk-VSO6K5KT.js";import"./chunk-RDOTP5U7.js";import"./chunk-JE6XYVQU.js";import"./chunk-AFHAYDGJ.js";import"./chunk-NZ3X567F.js";import"./chunk-MD5OKPEX.js";import"./chunk-LPFBWUZS.js";import"./chunk-QNMYOGNI.js";import"./chunk-73TP56XI.js";import{t as l}from"./chunk-D66FCXQL.js";import"./chunk-IX2P6BZG.js";import"./chunk-4JWIXRAO.js";import"./chunk-USMSD4JL.js";import"./chunk-4F6DZVXQ.js";import"./chunk-Y7A6K6N4.js";import T from"node:fs";import n from"node:path";var g=`"""Turns what pytest caught into plain values. PYTEST_DONT_REWRITE"""

import re
import sys
import traceback

from _pytest._io.saferepr import saferepr

from .comparisons import compared_in, ordered

# Longer than what wasred keeps, so that wasred makes the cut.
LENGTH = 8000
WRAPPERS = ("CollectError", "ConftestImportFailure")
CASE_HOOKS = ("setUp", "tearDown", "asyncSetUp", "asyncTearDown")
# These are most of a stack, and would be most of a report with many failures.
PYTEST_ITSELF = re.compile(r"[\\\\/](site|dist)-packages[\\\\/](_pytest|pluggy)[\\\\/]")


def shown(value):
    return saferepr(value, LENGTH)


def text_of(value):
    try:
        return str(value)[:LENGTH]
    except Exception:
        return shown(value)


def is_a(error, module, name):
    return isinstance(error, getattr(sys.modules.get(module), name, ()))


def unwrap(error):
    """The error that pytest, doctest or a task group only passed on."""
    name = type(error).__name__
    if name in WRAPPERS and error.__cause__:
        return unwrap(error.__cause__)
    if name == "MultipleDoctestFailures":
        return unwrap(error.failures[0])
    if is_a(error, "doctest", "UnexpectedException"):
        return error.exc_info[1]
    if name.endswith("ExceptionGroup") and len(getattr(error, "exceptions", ())) == 1:
        return unwrap(error.exceptions[0])
    return error


def frames_of(error):
    """Innermost first."""
    frames = []
    entry = error.__traceback__
    while entry:
        frames.append((entry.tb_frame.f_code.co_filename, entry.tb_lineno))
        entry = entry.tb_next
    if isinstance(error, SyntaxError):
        frames.append((error.filename, error.lineno))
    if is_a(error, "doctest", "DocTestFailure") or is_a(error, "doctest", "UnexpectedException"):
        frames.append((error.test.filename, (error.test.lineno or 0) + error.example.lineno + 1))
    return [(file, line) for file, line in reversed(frames) if isinstance(file, str) and line and line > 0]


def describe(caught, compared=None):
    error = unwrap(caught)
    stack = dict.fromkeys(frames_of(error) + frames_of(caught))
    frames = [(file, line) for file, line in stack if not PYTEST_ITSELF.search(file)]
    failure = {"kind": "thrown", "type": type(error).__name__, "message": text_of(error), "frames": frames}
    # The fixtures of a TestCase run as a part of its test.
    if any(frame.f_code.co_name in CASE_HOOKS for frame, _ in traceback.walk_tb(error.__traceback__)):
        failure["inHook"] = True
    if is_a(error, "doctest", "DocTestFailure"):
        expected, actual = error.example.want.strip()[:LENGTH], error.got.strip()[:LENGTH]
        message = "%s gave %s, not %s" % (error.example.source.strip(), actual or "nothing", expected or "nothing")
        failure.update(message=message, expected=expected, actual=actual)
    elif is_a(error, "_pytest.fixtures", "FixtureLookupError"):
        failure["message"] = error.msg or "fixture %r not found" % error.argname
    elif failure["type"] == "Failed" and any(file.endswith("pytest_timeout.py") for file, _ in frames):
        failure["kind"] = "hang"
    elif compared and isinstance(error, AssertionError) and "assert " in failure["message"] and frames:
        failure.update(ordered(compared, *frames[0]))
    elif isinstance(error, AssertionError):
        failure.update(compared_in(list(traceback.walk_tb(error.__traceback__)), shown))
    return failure


def describe_report(report):
    """A report can fail with no exception, as a strict xfail that passed does."""
    plain = {"kind": "thrown", "type": None, "frames": []}
    return getattr(report, "wasred_failure", None) or dict(plain, message=text_of(report.longrepr))
`;var w=`"""Applies wasred's selection, and writes one line for each event as it happens. PYTEST_DONT_REWRITE

The request lies beside this file and not in the environment, so that a pytest which a test starts knows nothing of it.
"""

import gc
import json
import os
import re
from json import dumps
from os import getpid

import _pytest.pathlib
import pytest
from _pytest.reports import CollectReport

from .failures import describe, describe_report, shown

HERE = os.path.dirname(os.path.abspath(__file__))
with open(os.path.join(HERE, "request.json"), encoding="utf-8") as source:
    REQUEST = json.load(source)

# Options that would stop early, leave tests out, wait for a person, or rewrite what the tests expect.
NEUTRAL = dict.fromkeys(
    """lf failedfirst newfirst stepwise stepwise_skip stepwise_reset usepdb trace looponfail setuponly setupplan
    cacheclear testmon update_snapshots snapshot_update force_regen regen_all regtest_reset update_goldens accept
    accept_copy""".split(),
    False,
)
NEUTRAL["maxfail"] = 1 if REQUEST.get("failFast") else 0
NEUTRAL.update(cov_source=[], inline_snapshot=None, picked=None, collectonly=REQUEST["listOnly"])
if REQUEST["listOnly"] or REQUEST["tests"] is not None:
    # Workers cost more than a few tests do, and a canary has to share a process with its test.
    NEUTRAL.update(numprocesses=0, dist="no", distload=False, tx=[])


class Stream:
    def __init__(self):
        self.pid = getpid()
        self.file = open(os.path.join(HERE, "events-%d.jsonl" % self.pid), "ab", 0)

    def emit(self, event, **fields):
        # A child that a test forked can return into pytest.
        if getpid() == self.pid and not self.file.closed:
            self.file.write((dumps(dict(fields, event=event)) + "\\n").encode("ascii"))


STREAM = Stream()
emit = STREAM.emit
emit("loaded")


def key(path):
    return os.path.normcase(os.path.normpath(str(path)))


class Entries(list):
    """What os.scandir gives, which pytest uses in a \`with\` or without one."""

    def __enter__(self):
        return self

    def __exit__(self, *_):
        pass


class OsWithoutLinks:
    """pytest follows each link in a folder before any hook can ignore it, and would seem to need a missing submodule."""

    def __init__(self, links):
        self.links = set(map(key, links))

    def __getattr__(self, name):
        return getattr(os, name)

    def scandir(self, folder):
        with os.scandir(folder) as entries:
            return Entries(entry for entry in entries if key(entry.path) not in self.links)


if REQUEST.get("submoduleLinks"):
    _pytest.pathlib.os = OsWithoutLinks(REQUEST["submoduleLinks"])


def path_of(node):
    return str(getattr(node, "path", None) or node.fspath)


def name_of(item):
    """The file of a test, and its titles within the file."""
    file, titles = item, []
    for node in item.listchain():
        if isinstance(node, pytest.File):
            file, titles = node, []
        elif node.name != "()":  # pytest 6 puts an instance between a class and its methods.
            titles.append(node.name)
    return {"file": path_of(file), "titles": [item.name] if file is item else titles}


class Selection:
    def __init__(self, tests):
        self.tests = set()
        self.paths = set()
        for test in tests:
            path, titles = key(test["file"]), test["titles"]
            # A row whose id held a path of the machine comes back with a placeholder, so its whole table runs.
            if titles and re.search(r"\\[.*<\\w+>", titles[-1]):
                titles = titles[:-1] + [titles[-1].partition("[")[0]]
            self.tests.add((path,) + tuple(titles))
            while path not in self.paths:
                self.paths.add(path)
                path = os.path.dirname(path)

    def covers(self, item):
        name = name_of(item)
        prefix = (key(name["file"]),)
        for title in name["titles"]:
            if prefix in self.tests or prefix + (title.partition("[")[0],) in self.tests:
                return True
            prefix += (title,)
        return prefix in self.tests

    def ignores(self, path):
        # None leaves the choice to the project's settings. Before pytest 8, a package is found by its __init__.py.
        return None if key(path) in self.paths or os.path.basename(str(path)) == "__init__.py" else True

    if int(re.match(r"\\d*", pytest.__version__).group() or 7) >= 7:

        @pytest.hookimpl(tryfirst=True)
        def pytest_ignore_collect(self, collection_path):
            return self.ignores(collection_path)

    else:

        @pytest.hookimpl(tryfirst=True)
        def pytest_ignore_collect(self, path):
            return self.ignores(path)

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_collection_modifyitems(self, items):
        yield
        items[:] = [item for item in items if self.covers(item)]


class Attempt:
    """One test across its setup, call and teardown, its subtests and its retries."""

    def __init__(self):
        self.outcome = None
        self.failure = None
        self.retried = None
        self.compared = None
        self.seconds = 0

    def record(self, report):
        self.seconds += getattr(report, "duration", 0)
        if report.outcome == "failed":
            self.failure = self.failure or describe_report(report)
        elif report.outcome not in ("passed", "skipped"):
            self.retried = self.retried or describe_report(report)
            self.failure = None
        elif hasattr(report, "context"):
            pass  # A subtest that passed or was skipped says nothing of its test.
        elif report.when == "call" or (report.skipped and report.when == "setup"):
            self.outcome = report.outcome

    def result(self):
        if self.failure:
            return {"status": "failed", "failure": self.failure}
        if self.retried:
            return {"status": "flaky" if self.outcome == "passed" else "failed", "failure": self.retried}
        return {"status": self.outcome}


class Recorder:
    # None in the process that only directs the workers of xdist.
    attempt = None

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_make_collect_report(self, collector):
        path = None if isinstance(collector, pytest.Session) else path_of(collector)
        if isinstance(collector, pytest.File):
            emit("collecting", path=path)
        outcome = yield
        if outcome.excinfo and issubclass(outcome.excinfo[0], SystemExit):
            emit("unloadable", path=path, failure=describe(outcome.excinfo[1]))
            outcome.force_result(CollectReport(collector.nodeid, "failed", repr(outcome.excinfo[1]), []))
        elif not outcome.excinfo and outcome.get_result().failed:
            report = outcome.get_result()
            raised = getattr(getattr(report, "call", None), "excinfo", None)
            emit("unloadable", path=path, failure=describe(raised.value) if raised else describe_report(report))

    @pytest.hookimpl(trylast=True)
    def pytest_collection_finish(self, session):
        emit("collected", count=len(session.items))
        if REQUEST["listOnly"]:
            for item in session.items:
                emit("began", **name_of(item))
                emit("ended", status="skipped")

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_runtest_protocol(self, item):
        self.attempt = Attempt()
        emit("began", **name_of(item))
        outcome = yield
        if outcome.excinfo:
            emit("ended", status="failed", failure=dict(describe(outcome.excinfo[1]), kind="exit"))
        else:
            timing = {"ms": round(self.attempt.seconds * 1000)} if REQUEST.get("timed") else {}
            emit("ended", **self.attempt.result(), **timing)
        self.attempt = None

    def pytest_assertrepr_compare(self, op, left, right):
        if self.attempt:
            self.attempt.compared = (shown(left), shown(right)) if op == "==" else None

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_runtest_makereport(self, call):
        outcome = yield
        if outcome.excinfo or not self.attempt:
            return
        report = outcome.get_result()
        if report.failed and call.excinfo:
            report.wasred_failure = describe(call.excinfo.value, self.attempt.compared)
            if call.when != "call":
                report.wasred_failure["inHook"] = True
            # Some plugins retry a test and never log the attempt that failed.
            self.attempt.retried = self.attempt.retried or report.wasred_failure
        self.attempt.compared = None

    def pytest_runtest_logreport(self, report):
        if self.attempt:
            self.attempt.record(report)

    def pytest_internalerror(self, excinfo):
        emit("broke", failure=describe(excinfo.value))

    @pytest.hookimpl(tryfirst=True)
    def pytest_sessionfinish(self, session, exitstatus):
        emit("finished", status=int(exitstatus), worker=hasattr(session.config, "workerinput"))


def neutralise(options):
    for name, value in NEUTRAL.items():
        if hasattr(options, name):
            setattr(options, name, value)
    # The two sides are compared, so pytest-randomly has to shuffle both alike.
    if getattr(options, "randomly_seed", None) in ("default", "last"):
        options.randomly_seed = 1


def accept_coverage_options(parser):
    """Coverage is turned off anyway, so a project that asks for it can run where pytest-cov is missing."""
    for name in ("", "-report", "-config", "-fail-under", "-context", "-precision"):
        parser.addoption("--cov" + name, nargs="?")
    for name in ("--cov-append", "--cov-branch", "--cov-reset", "--no-cov", "--no-cov-on-fail"):
        parser.addoption(name, action="store_true")


@pytest.hookimpl(hookwrapper=True, tryfirst=True)
def pytest_load_initial_conftests(early_config, parser, args):
    # Searching pytest and its plugins for garbage takes a tenth of a short run. PyPy cannot freeze.
    if hasattr(gc, "freeze"):
        gc.freeze()
    if not hasattr(early_config.known_args_namespace, "cov_source") and any("-cov" in str(arg) for arg in args):
        accept_coverage_options(parser)
    neutralise(early_config.known_args_namespace)
    if early_config.pluginmanager.has_plugin("warnings"):
        # This pytest can be newer than the project's, and what it deprecates says nothing about the change.
        early_config.addinivalue_line("filterwarnings", "default::pytest.PytestDeprecationWarning")
    outcome = yield
    if outcome.excinfo and not issubclass(outcome.excinfo[0], pytest.UsageError):
        emit("unloadable", path=None, failure=describe(outcome.excinfo[1]))


@pytest.hookimpl(hookwrapper=True, tryfirst=True)
def pytest_cmdline_main(config):
    neutralise(config.option)
    config.option.continue_on_collection_errors = True
    yield
    STREAM.file.close()


@pytest.hookimpl(trylast=True)
def pytest_configure(config):
    # \`-o cache_dir\` would be an error in a strict project that has turned the cache off.
    cache = getattr(config, "cache", None)
    if cache is not None:
        cache._cachedir = type(cache._cachedir)(HERE, "cache")
    config.pluginmanager.register(Recorder())
    if REQUEST["tests"] is not None:
        config.pluginmanager.register(Selection(REQUEST["tests"]))
`;var E=`"""Imports pytest as Python starts, and waits for the end of the input, which comes when it is this run's turn.

Another run may be under way until then, and the side's files may change, so none of them is loaded before that.
wasred writes two names above: WORKSPACE, the side's folder, and REQUEST, the file that says what to run.
"""

import importlib.util
import os
import sys


def is_own(file):
    return isinstance(file, str) and file.startswith(WORKSPACE + os.sep)


class Gate:
    """The first finder of modules. It holds up the import of one that the project supplies, such as its own pluggy."""

    def find_spec(self, name, path=None, target=None):
        finders = [finder for finder in sys.meta_path if finder is not self and hasattr(finder, "find_spec")]
        spec = next(filter(None, (finder.find_spec(name, path, target) for finder in finders)), None)
        if not (spec and spec.has_location and is_own(spec.origin)):
            return spec
        self.wait()
        return importlib.util.find_spec(name)

    def wait(self):
        if self not in sys.meta_path:
            return
        sys.meta_path = [finder for finder in sys.meta_path if finder is not self]
        os.read(0, 1)
        if not os.path.exists(REQUEST):
            os._exit(1)
        importlib.invalidate_caches()


def stand_by():
    gate = Gate()
    sys.meta_path.insert(0, gate)
    if any(is_own(getattr(module, "__file__", None)) for module in list(sys.modules.values())):
        # The environment's start-up files have loaded the project, which may be out of date when the turn comes.
        gate.wait()
        os.execv(sys.executable, [sys.executable, "-m", "pytest"] + sys.argv[1:])
    # \`python -m\` puts the current folder first only after this.
    first = [] if getattr(sys.flags, "safe_path", False) else [os.getcwd()]
    sys.path[:0] = first
    try:
        import pytest
        from _pytest.config import default_plugins

        for name in default_plugins:
            importlib.import_module("_pytest." + name)
        # pytest imports it as it is configured.
        import pdb
    except Exception:
        pass  # \`python -m pytest\` meets the failure again, and reports it.
    finally:
        gate.wait()
        for folder in first:
            sys.path.remove(folder)


stand_by()
`;var A=/\.(py|txt|rst|md)$|(^|\/)test[^/]*\.ya?ml$/,P=/(^|\/)(conftest|setup)\.py$/;function L({command:e,dir:r}){return d(e).flatMap(t=>/^--ignore=(.+?)\/?$/.exec(t)?.[1]??[]).map(t=>n.posix.join(r,t))}function b({command:e}){return process.platform!=="win32"&&Array.isArray(e)&&e.slice(0,3).join(" ")==="python -m pytest"}function U({workspace:e,scratch:r}){let t=`${i(r)}-standby.py`,s={WORKSPACE:e,REQUEST:n.join(i(r),"request.json")};return T.existsSync(t)||T.writeFileSync(t,m(E,s)),{WASRED_STARTUP:t}}function k(e,r=!1){let{suite:t,env:s,scratch:a}=e,o=r?["--assert=plain"]:[];return{command:t.command,args:["-p",n.basename(i(a)),"--color=no",...o,...t.targets],dir:t.dir,env:{PYTHONPATH:[s.PYTHONPATH,a].filter(Boolean).join(n.delimiter),PYTEST_ADDOPTS:"",..._(e),...b(t)&&U(e)}}}var B={selects:!0,testEnd:/"event": ?"ended"/,lists:!0,runs:(e,r)=>A.test(e)&&!P.test(e)&&l(e,r.dir)&&!L(r).some(t=>l(e,t)),standby:e=>b(e)?k:void 0,async run(e){let{scratch:r,timed:t,submoduleLinks:s,listOnly:a}=e,o=i(r);h(o,e,{__init__:w,comparisons:u,failures:g},{timed:t,submoduleLinks:s});let[x,{readRun:v}]=await Promise.all([e.start({...k(e,a),reports:()=>f(o)}),import("./chunk-O3FJQIW2.js")]),p=f(o),c=y(p);return c?{problem:c}:v(p,x,e.workspace)}};export{B as pytest};
