"""Changes to the standard library, each made when a program first imports its module."""

import sys
from importlib.machinery import PathFinder

from . import standard_streams


def _getpass(module):
    module.getpass = standard_streams.ask_in_secret


ADAPTERS = {"getpass": _getpass}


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


LIBRARY = next(folder for folder in sys.path if folder.endswith(".zip"))


def install():
    sys.meta_path.insert(0, Adapting)
    for name in ADAPTERS.keys() & sys.modules.keys():
        ADAPTERS[name](sys.modules[name])
