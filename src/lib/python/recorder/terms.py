"""Hooks that record the values of terms. Each is given its event's first word.

A term never brings an object into the trace, which would cost the object's size. It names one that
is there already, or that is met before the next step.
"""

from collections import deque

from . import heap, long_values, stream
from .access import read
from .events import ABSENT, ASSIGN, FALSE, NO_MORE_TERMS, NONE, NOT_KEPT, OP_BITS, READ, TRUE
from .heap import MOST_BITS_LOOKED_UP, SMALL, mirrors, unmet, word
from .long_values import SHORTEST_TEXT
from .stream import emit, flush_if_full

# How many new constants a run's terms may add, and how long a string each may be.
MOST_CONSTANTS = 10_000
LONGEST_TEXT = 100
HELD_TYPES = frozenset([list, tuple, dict, set, frozenset, deque])
LARGEST_HELD = 10_000
MOST_HELD = 16

_emit = emit
_left = 0
_may_hold = False
_constants_left = MOST_CONSTANTS
# Apart, as 1e20 equals 10**20.
_floats = {}
_integers = {}


def begin_run(files):
    """Holding an object for a moment would show in a program that watches objects go."""
    global _left, _may_hold
    _left = stream.limits["terms"]
    _may_hold = not any("__del__" in text or "weakref" in text for text in files.values())


def _give_up():
    global _emit
    emit((NO_MORE_TERMS,))
    _emit = len


def term(value, head):
    global _left
    kind = type(value)
    if kind is int and -SMALL <= value < SMALL:
        _emit((head, value << 2))
    elif kind is bool:
        _emit((head, TRUE if value else FALSE))
    elif value is None:
        _emit((head, NONE))
    else:
        _emit((head, _rare_word(value, kind, head)))
    _left -= 1
    if not _left:
        _give_up()
    return value


def assign_term(scope, slot, value, head):
    """`name = value` tells of its value afterwards, so that `s = s + more` still adds in place."""
    global _left
    value_word = word(value)
    emit((scope.number << OP_BITS | ASSIGN, slot, value_word))
    _emit((head, value_word))
    _left -= 1
    if not _left:
        _give_up()


def read_term(owner, key, head):
    """`read` and `term` in one. A cell that is just as the trace has it need not be sent again."""
    if type(owner) is list and type(key) is int and (mirror := mirrors.get(id(owner))):
        cells = mirror.cells
        if 0 <= key < len(owner) == len(cells) and cells[key] is owner[key]:
            emit((mirror.operand | READ, key << 2))
            return cells[key]
    return term(read(owner, key), head)


def begin(head):
    """Gives the hook for the term's end, so that the code needs no branch to call both."""
    _emit((head, ABSENT))
    return term


def begin_round(head):
    unmet.clear()
    flush_if_full()
    return begin(head)


def _rare_word(value, kind, head):
    if kind is str and len(value) < SHORTEST_TEXT:
        return heap.strings.get(value) or _spare(value, len(value) <= LONGEST_TEXT)
    if kind is float:
        # Zero equals its negative, and has a word of its own by now or soon.
        return (_floats.get(value) or _spare_number(value, _floats)) if value else word(value)
    if kind is int and value.bit_length() <= MOST_BITS_LOOKED_UP:
        return _integers.get(value) or _spare_number(value, _integers)
    known = (long_values.known if kind is str or kind is int else mirrors).get(id(value))
    if known:
        return known.word
    if _may_hold and _emit is emit and kind in HELD_TYPES and len(value) <= LARGEST_HELD:
        steps = stream.steps_taken()
        if unmet and (unmet[0][0] != steps or len(unmet) > MOST_HELD):
            unmet.clear()
        unmet.append((steps, value, head))
    return NOT_KEPT


def _spare(value, is_small=True):
    global _constants_left
    if not is_small or not _constants_left:
        return NOT_KEPT
    _constants_left -= 1
    return word(value)


def _spare_number(value, words):
    if _constants_left:
        return words.setdefault(value, _spare(value))
    return NOT_KEPT
