"""What Python does as it exits. This makes no steps, but what it prints is output."""

import atexit
import sys
from weakref import KeyedRef

from . import heap, kinds, stream


def _objects_to_finalise():
    """In the order in which they were made, as Python's collector takes them."""
    anchors = [mirror.anchor for mirror in heap.mirrors.values()]
    values = [anchor() if type(anchor) is KeyedRef else anchor for anchor in anchors]
    return [
        value
        for value in values
        if type(value).__module__ in kinds.own_modules and hasattr(type(value), "__del__")
    ]


def leave():
    stream.record_only_output()
    atexit._run_exitfuncs()
    # A program may have wrapped `sys.stdout.buffer` in a file that holds text back.
    last_acts = [lambda: sys.stdout.flush(), lambda: sys.stderr.flush()]
    for act in [*(value.__del__ for value in _objects_to_finalise()), *last_acts]:
        try:
            act()
        except Exception:
            pass
