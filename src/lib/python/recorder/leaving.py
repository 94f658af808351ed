"""What Python does as it exits. This makes no steps, but what it prints is output."""

import atexit
import sys
from contextlib import suppress
from types import GeneratorType
from weakref import KeyedRef

from . import heap, kinds, stream, turns


def _finalisers():
    """In the order in which their objects were made, as Python's collector takes them."""
    for mirror in list(heap.mirrors.values()):
        value = mirror.anchor() if type(mirror.anchor) is KeyedRef else mirror.anchor
        kind = type(value)
        is_own = kind.__module__ in kinds.own_modules
        if kind is GeneratorType or (is_own and hasattr(kind, "__del__")):
            yield value.__del__


def leave():
    stream.record_only_output()
    # Timers are left only where the program ended early, by `sys.exit` or an error.
    with suppress(Exception):
        turns.finish()
    atexit._run_exitfuncs()
    # A program may have wrapped `sys.stdout.buffer` in a file that holds text back.
    last_acts = [lambda: sys.stdout.flush(), lambda: sys.stderr.flush()]
    for act in [*_finalisers(), *last_acts]:
        with suppress(Exception):
            act()
