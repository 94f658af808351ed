"""Records one run. The host restores the interpreter's memory afterwards, so nothing is undone."""

import builtins
import os
import random
import sys
import warnings
from importlib import import_module
from types import ModuleType

from . import (
    adapters,
    depth,
    failures,
    folders,
    frames,
    heap,
    host,
    leaving,
    memory,
    resource_module,
    standard_streams,
    stream,
    terms,
    turns,
)
from .events import END, TERM, THROW
from .loader import Loader

# The library ships as source, and compiling a module in each run would be slow.
OFTEN_IMPORTED = ("bisect", "copy", "dataclasses", "math", "queue", "string", "time", "typing")


class MissingFunction(Exception):
    """The file does not define the function that the run is to call."""


def prepare():
    """Runs once, before the image that every run starts from is taken."""
    for name in OFTEN_IMPORTED:
        import_module(name)
    standard_streams.install()
    folders.install()
    adapters.install()
    resource_module.install()
    memory.install()
    folder = os.path.dirname(__file__)
    for name in os.listdir(folder):
        os.remove(os.path.join(folder, name))
    os.rmdir(folder)
    failures.hide_frames_in(folder)
    for name in list(sys.modules):
        if name.partition(".")[0] == __package__:
            # Kept alive, under a name that no `import` can spell.
            sys.modules["@" + name] = sys.modules.pop(name)
    warnings.simplefilter("ignore")
    random.seed(0)


def record():
    request = host.read_request()
    stream.limits.update(request["limits"])
    depth.begin()
    if request.get("seed") is not None:
        random.seed(request["seed"])
    standard_streams.begin(request.get("input", {}), request["notes"])
    entry = request["entry"]
    loader = Loader({file["name"]: file["text"] for file in request["files"]}, entry["file"])
    files = loader.files
    loader.install()

    try:
        result = _run(loader, request.get("args", []), entry)
        turns.finish()
    except SystemExit as error:
        if error.code not in (None, 0):
            _fail(error, files)
        result = None
    except BaseException as error:
        _fail(error, files)
    _finish(loader.last_sites[entry["file"]] | END, result)
    host.send_ending({"status": "done"})


def _run(loader, args, entry):
    file, name = entry["file"], entry.get("name")
    # A file whose function we call is as if imported, so its `__main__` block is left out.
    module = ModuleType("program" if name else "__main__")
    sys.modules[module.__name__] = module
    module.__builtins__ = builtins
    sys.argv = [file]
    loader.run(module, file, steps_declarations=not name, helpers=entry.get("helpers"))
    # Term 0 says that the top level stands in no statement, whatever is called from now on.
    terms.begin(TERM)
    if not name:
        return None
    if not callable(vars(module).get(name)):
        raise MissingFunction(name)
    return vars(module)[name](*args)


def _finish(event, value):
    for look in stream.before_step[:]:
        look()
    value_word = heap.word(value)
    leaving.leave()
    stream.close(event, value_word)


def _fail(error, files):
    thrown, step = frames.first_throw
    if stream.steps_taken() == 0 and isinstance(error, SyntaxError):
        step = None
    else:
        step = step if thrown == heap.word(error) else stream.steps_taken()
        _finish(THROW, error)
    host.send_ending({"status": "error", "step": step, **failures.describe(error, files)})


def salvage():
    """Sends what was recorded before the host cut the run short."""
    stream.flush()
