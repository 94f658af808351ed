"""Changes to the standard library, each made when a program first imports its module."""

import re
import sys
from importlib.machinery import PathFinder
from importlib.util import module_from_spec
from types import SimpleNamespace

from . import coroutines, standard_streams, threads

LIBRARY = next(folder for folder in sys.path if folder.endswith(".zip"))
REAL_MAXSIZE = sys.maxsize
TERMINAL_COMMAND = re.compile(r"(cls|clear|pause|[ |])*|(color|title|chcp) [\w ]*", re.IGNORECASE)


def _os(module):
    run_command = module.system

    def system(command):
        if not TERMINAL_COMMAND.fullmatch(str(command)):
            return run_command(command)
        standard_streams.note_once("terminal")
        return 0

    module.system = system


def _sys(module):
    """Programs use it for infinity, so it must be as large as on the computers they come from."""
    module.maxsize = 2**63 - 1


def _compressed_files(module):
    """It hands `sys.maxsize` to C, for which that is now too large."""
    module.sys = SimpleNamespace(maxsize=REAL_MAXSIZE)


def _getpass(module):
    module.getpass = standard_streams.ask_in_secret


def _functools(module):
    """The cache that is written in C uses the host's stack, which a browser has little of."""
    built_in, sys.modules["_functools"] = sys.modules["_functools"], None
    in_python = module_from_spec(module.__spec__)
    module.__loader__.exec_module(in_python)
    sys.modules["_functools"] = built_in
    module._lru_cache_wrapper = in_python._lru_cache_wrapper


ADAPTERS = {
    "asyncio": coroutines.adapt_asyncio,
    "compression._common._streams": _compressed_files,
    "concurrent.futures.thread": threads.adapt_pool,
    "functools": _functools,
    "getpass": _getpass,
    "os": _os,
    "sys": _sys,
    "threading": threads.adapt_threading,
}


class Adapting:
    """Stands for a module's own loader, and adapts the module once that has run it."""

    def __init__(self, loader):
        self.loader = loader

    @staticmethod
    def find_spec(name, path=None, target=None):
        spec = PathFinder.find_spec(name, path) if name in ADAPTERS else None
        if not spec or not (spec.origin or "").startswith(LIBRARY):
            return None
        spec.loader = Adapting(spec.loader)
        return spec

    def __getattr__(self, name):
        return getattr(self.loader, name)

    def exec_module(self, module):
        self.loader.exec_module(module)
        ADAPTERS[module.__name__](module)


def install():
    sys.meta_path.insert(0, Adapting)
    for name in ADAPTERS.keys() & sys.modules.keys():
        ADAPTERS[name](sys.modules[name])
