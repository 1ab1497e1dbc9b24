"""Imports pytest as Python starts, and waits for the end of the input, which comes when it is this run's turn.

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
    # `python -m` puts the current folder first only after this.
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
        pass  # `python -m pytest` meets the failure again, and reports it.
    finally:
        gate.wait()
        for folder in first:
            sys.path.remove(folder)


stand_by()
