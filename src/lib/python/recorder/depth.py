"""How deep the program's calls may go, and its own say in that through `sys.setrecursionlimit`."""

import sys
from operator import index

from . import stream

# Room for our hooks between the program's frames, which we count ourselves.
FRAMES_PER_CALL = 8
PYTHONS_DEFAULT = 1000

# How many of the program's frames there may be.
room = 0

_asked = PYTHONS_DEFAULT
_is_own_limit = False
_set_real_limit = sys.setrecursionlimit


def _set_limit(limit, /):
    global _asked, _is_own_limit, room
    limit = index(limit)
    if limit < 1:
        raise ValueError("recursion limit must be greater or equal than 1")
    most = stream.limits["mostFrames"]
    _asked = limit
    _is_own_limit = limit < PYTHONS_DEFAULT and limit <= most
    # Python counts the top level as a frame.
    room = limit - 1 if _is_own_limit else min(limit, most)
    _make_real_room()


def _make_real_room():
    _set_real_limit(max(FRAMES_PER_CALL * room + PYTHONS_DEFAULT, _real_limit()))


_real_limit = sys.getrecursionlimit


def begin():
    global room
    room = stream.limits["frames"]
    _make_real_room()
    sys.setrecursionlimit = _set_limit
    sys.getrecursionlimit = lambda: _asked


def overflow():
    """A limit that the program lowered is its own to catch. The sandbox's is not."""
    if _is_own_limit:
        raise RecursionError("maximum recursion depth exceeded")
    stream.halt("frames")
