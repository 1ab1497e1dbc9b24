"""Makes each Python process of one side import that side's code, whatever is installed or on PYTHONPATH."""

import os
import sys
from importlib.machinery import PathFinder

# wasred writes these above: SOURCES, the side's source folders; RENAMED, its packages whose folders have other names;
# COPIES, pairs of a copy of the project elsewhere and the same folder in this side; EXECUTABLES, the environment's
# Python and the one for its child processes; and PREFIX, the environment's folder.

HERE = os.path.dirname(__file__)


def within(path, folder):
    return (os.path.normcase(path) + os.sep).startswith(os.path.normcase(folder) + os.sep)


def installed(path):
    return not {"site-packages", "dist-packages"}.isdisjoint(path.split(os.sep))


def own(path):
    """The same path in this side, for one that leads into a copy of the project."""
    real = os.path.realpath(path)
    if installed(real) or any(within(real, side) for _, side in COPIES):
        return path
    for copy, side in COPIES:
        if within(real, copy) and not in_environment_under(copy, real):
            return side + real[len(copy) :]
    return path


def in_environment_under(copy, path):
    """A checkout can hold the environment, and even Python itself."""
    prefixes = [os.path.realpath(prefix) for prefix in (sys.prefix, sys.base_prefix)]
    return any(within(path, prefix) and within(prefix, copy) for prefix in prefixes)


def spec_at(name, path):
    from importlib.util import spec_from_file_location

    file = os.path.join(path, "__init__.py") if os.path.isdir(path) else path
    return spec_from_file_location(name, file) if os.path.isfile(file) else None


class Renamed:
    def find_spec(self, name, path=None, target=None):
        return spec_at(name, RENAMED[name]) if name in RENAMED else None


class Redirected:
    """An editable install's finder, which would supply from its own copy a module that this side lacks."""

    def __init__(self, finder):
        self.finder = finder

    def __getattr__(self, name):
        return getattr(self.finder, name)

    def find_spec(self, name, path=None, target=None):
        spec = self.finder.find_spec(name, path, target)
        if spec and spec.has_location and own(spec.origin) != spec.origin:
            return spec_at(name, own(spec.origin))
        return spec


def arrange():
    # The children's Python loads this file whatever their flags and variables are, and passes for the environment's.
    original, for_children = EXECUTABLES
    if sys.executable == for_children:
        sys.prefix = sys.exec_prefix = PREFIX
    elif sys.prefix == PREFIX and os.path.dirname(sys.executable) == os.path.dirname(original):
        sys.executable = for_children

    standard = os.path.dirname(os.__file__)
    paths = [own(path) if os.path.isabs(path) else path for path in sys.path if path != HERE]
    first = next((at for at, path in enumerate(paths) if path == standard or path.endswith(".zip")), 0)
    last = next((at for at, path in enumerate(paths) if at > first and installed(path)), len(paths))
    # As if they were installed, the sources come after the standard library. They come before all else.
    sys.path[:] = dict.fromkeys(paths[first:last] + SOURCES + [HERE] + paths[:first] + paths[last:])

    for at, finder in enumerate(sys.meta_path):
        module = getattr(finder, "__module__", "")
        if "editable" in module and hasattr(finder, "find_spec"):
            sys.meta_path[at] = Redirected(finder)
            for folders in getattr(sys.modules.get(module), "NAMESPACES", {}).values():
                folders[:] = map(own, folders)
            mapping = getattr(sys.modules.get(module), "MAPPING", {})
            mapping.update({name: own(folder) for name, folder in mapping.items()})
    if RENAMED:
        sys.meta_path.insert(0, Renamed())

    # This file hides the environment's own.
    hidden = PathFinder.find_spec("sitecustomize", [path for path in paths if path not in SOURCES])
    if hidden and hidden.loader:
        from importlib.util import module_from_spec

        hidden.loader.exec_module(module_from_spec(hidden))


arrange()

# A runner's own code for the start of its first process.
if "WASRED_STARTUP" in os.environ:
    with open(os.environ.pop("WASRED_STARTUP"), "rb") as startup:
        exec(compile(startup.read(), startup.name, "exec"), {"__name__": "wasred_startup"})
