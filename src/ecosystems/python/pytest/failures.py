"""Turns what pytest caught into plain values. PYTEST_DONT_REWRITE"""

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
PYTEST_ITSELF = re.compile(r"[\\/](site|dist)-packages[\\/](_pytest|pluggy)[\\/]")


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
