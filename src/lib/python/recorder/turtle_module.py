"""Offers our own `turtle`, from src/lib/turtle/python. Only a run that imports it compiles it."""

import sys
from importlib.machinery import ModuleSpec
from os.path import dirname

from . import heap, stream
from .events import ASIDE, DRAWING, LABEL, NOTE, OP_BITS, QUESTION

# Made by tooling/vite/python.ts: each module's text, by its name.
from .turtle_sources import SOURCES


def _aside(kind):
    def send(text):
        stream.emit((kind << OP_BITS | ASIDE, heap.word(text)))
        stream.flush_if_full()

    return send


def _label(turtle, text):
    stream.emit((heap.mirrors[id(turtle)].operand | LABEL, heap.word(text)))


# What the turtle imports from `turtle._host`.
HOST = {
    "draw": _aside(DRAWING),
    "note": _aside(NOTE),
    "ask": _aside(QUESTION),
    "show": heap.word,
    "is_shown": lambda turtle: id(turtle) in heap.mirrors,
    "label": _label,
}


class TurtleFinder:
    def find_spec(self, name, path=None, target=None):
        if name in SOURCES or name == "turtle._host":
            return ModuleSpec(name, self, is_package=name == "turtle")
        return None

    def create_module(self, spec):
        return None

    def exec_module(self, module):
        name = module.__name__
        if name not in SOURCES:
            vars(module).update(HOST)
            return
        # Under the recorder's folder, its frames are left out of tracebacks.
        exec(compile(SOURCES[name], f"{dirname(__file__)}/{name}.py", "exec"), vars(module))


def install():
    """It is asked last, so that a program's own turtle.py wins."""
    sys.meta_path.append(TurtleFinder())
