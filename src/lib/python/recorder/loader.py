"""Makes modules of the run's files, which are held in memory: Python has no disk to read."""

import ast
import linecache
import sys
from importlib import util
from importlib.machinery import BuiltinImporter, FrozenImporter, ModuleSpec
from io import StringIO
from posixpath import basename, dirname, join
from types import CodeType

from . import folders, frames, hooks, kinds, library_calls, terms
from .file_facts import FileFacts
from .rewrite_expressions import HOOKS
from .rewrite_statements import Rewriter
from .routines import Routine
from .term_table import TermTable

BYTE_ORDER_MARK = "\ufeff"


def _with_hooks(code):
    def replaced(constant):
        if type(constant) is CodeType:
            return _with_hooks(constant)
        return hooks if type(constant) is bytes and constant == HOOKS else constant

    return code.replace(co_consts=tuple(map(replaced, code.co_consts)))


def _names_in(code):
    yield from (name for name in code.co_names if name.startswith("__"))
    for constant in code.co_consts:
        if type(constant) is CodeType:
            yield from _names_in(constant)


class Finder:
    """Looks in one folder of `sys.path` or of a package, in the order that Python does."""

    def __init__(self, loader, folder):
        self.loader = loader
        self.folder = folders.resolve(folder)
        if not folders.is_folder(self.folder):
            raise ImportError(folder)

    def find_spec(self, name, target=None):
        stem = join(self.folder, name.rpartition(".")[2])
        for path in (f"{stem}/__init__.py", f"{stem}.py"):
            if path in folders.names:
                return self.loader.spec_of(name, path)
        if not folders.is_folder(stem):
            return None
        # With no loader, Python makes it a package only if it finds nothing better.
        spec = ModuleSpec(name, None)
        spec.submodule_search_locations = [stem]
        return spec


class Loader:
    def __init__(self, files, entry):
        self.files = {name: text.removeprefix(BYTE_ORDER_MARK) for name, text in files.items()}
        self.marked = {name for name, text in files.items() if text.startswith(BYTE_ORDER_MARK)}
        self.entry = entry
        terms.begin_run(files)
        # By file, the site at which its top level ends.
        self.last_sites = {}
        library_calls.own_files.update(files)
        folders.begin(files, entry)
        own_folders = dict.fromkeys([dirname(folders.path_of(entry)), folders.TOP])
        sys.path[:] = [*own_folders, *filter(None, sys.path)]

    def install(self):
        sys.path_hooks.insert(0, lambda folder: Finder(self, folder))
        sys.path_importer_cache.pop(folders.TOP, None)
        self._forget_hidden_modules()
        from_disk = util.spec_from_file_location

        def spec_from_file_location(name, location=None, **options):
            if location and folders.resolve(location) in folders.names:
                return self.spec_of(name, folders.resolve(location))
            return from_disk(name, location, **options)

        util.spec_from_file_location = spec_from_file_location

    def _forget_hidden_modules(self):
        """A neighbour such as queue.py may hide a module that we imported before the run."""
        paths = [name.removesuffix(".py").removesuffix("/__init__") for name in self.files]
        for stem in set(map(basename, paths)) & sys.modules.keys():
            if not BuiltinImporter.find_spec(stem) and not FrozenImporter.find_spec(stem):
                for name in [name for name in sys.modules if name.partition(".")[0] == stem]:
                    del sys.modules[name]

    def spec_of(self, name, path):
        spec = ModuleSpec(name, self, origin=path)
        spec.has_location = True
        if basename(path) == "__init__.py":
            spec.submodule_search_locations = [dirname(path)]
        return spec

    def create_module(self, spec):
        return None

    def exec_module(self, module):
        self.run(module, folders.names[module.__spec__.origin], steps_declarations=False)

    def run(self, module, file, steps_declarations, helpers=None):
        text = self.files[file]
        # Some mistakes, such as a stray `return`, are found only by compiling.
        compile(text, file, "exec", dont_inherit=True)
        routine = Routine("<module>", file)
        start = routine.site(1)
        tree = ast.parse(text, file)
        facts = FileFacts(tree, file, self.files, file == self.entry, file in self.marked)
        tree = Rewriter(routine, file, TermTable(facts)).module(tree, steps_declarations)
        code = _with_hooks(compile(tree, file, "exec", dont_inherit=True))

        self.last_sites[file] = routine.site(tree.body[-1].end_lineno if tree.body else 1)
        kinds.own_modules.add(module.__name__)
        kinds.unmangled.update(_names_in(code))
        module.__file__ = folders.path_of(file)
        # This is where `traceback` and `inspect` look for a file's lines.
        lines = StringIO(text, newline=None).readlines()
        for name in (file, module.__file__):
            linecache.cache[name] = (len(text), None, lines, name)
        hooks.modules[routine.number] = frames.open_module(start)
        if helpers:
            exec(f"from {basename(helpers).removesuffix('.py')} import *", vars(module))
        exec(code, vars(module))
