"""Turns values into words, and remembers which objects the trace already knows."""

from sys import getrefcount
from weakref import KeyedRef

from . import kinds, long_values, stream
from .events import CREATE, FALSE, LABEL, NONE, OBJECT_TAG, OP_BITS, OPAQUE, RECORD, TRUE
from .long_values import SHORTEST_TEXT
from .stream import constant, emit

SMALL = 1 << 29
EXACT_IN_A_DOUBLE = 1 << 53
MOST_BITS_LOOKED_UP = 512
MOST_BITS_SHOWN = 10_000

# Python frees a chain of objects by recursion, for which a browser has little room. So in a large
# run we hold some of them, until the next sweep, and a long chain is freed in short pieces.
FIRST_HELD = 500
HELD_ONE_IN = 61
# With no more objects than this, a sweep before every step keeps each `__del__` on time.
MOST_SWEPT_EACH_STEP = 200
# Long `bytes` count as many objects, or those that only we hold would fill the memory.
BYTES_PER_OBJECT = 4096
SWEEPING = float("inf")

# By `id`. A mirror keeps its object alive, or leaves with it, so an id is never mistaken.
mirrors = {}

# Terms' values that the trace does not know: the step, the object and the term's event.
unmet = []

strings = {}
_numbers = {}
_unfilled = []
_object_count = 0
_sweep_at = 1024


def word(value):
    kind = type(value)
    if kind is int:
        return value << 2 if -SMALL <= value < SMALL else _large_integer(value)
    if kind is str:
        if len(value) >= SHORTEST_TEXT:
            return long_values.text_word(value)
        return strings.get(value) or strings.setdefault(value, constant("s" + value))
    if value is None:
        return NONE
    if kind is bool:
        return TRUE if value else FALSE
    if kind is float:
        return _float(value)
    return (mirrors.get(id(value)) or _meet(value)).word


def words(values):
    """`word` of each, without a call for the commonest kind."""
    least, most = -SMALL, SMALL
    return [
        value << 2 if type(value) is int and least <= value < most else word(value)
        for value in values
    ]


def _number(text):
    return _numbers.get(text) or _numbers.setdefault(text, constant(text))


def _large_integer(value):
    if -EXACT_IN_A_DOUBLE < value < EXACT_IN_A_DOUBLE:
        return _number(f"n{value}")
    bits = value.bit_length()
    if bits <= MOST_BITS_LOOKED_UP:
        return _number(f"b{value}")
    entry = long_values.known.get(id(value))
    if entry:
        return entry.word
    if bits <= MOST_BITS_SHOWN:
        # Decimal digits take time that grows as the square of their number.
        return long_values.remember(value, constant(f"b{value:#x}")).word
    opaque = _create(OPAQUE, "int", f"<int of {bits} bits>") << 2 | OBJECT_TAG
    return long_values.remember(value, opaque).word


def _float(value):
    text = repr(value)
    if not text.endswith(".0"):
        return _number("n" + text.replace("inf", "Infinity").replace("nan", "NaN"))
    # As a plain number 2.0 would read as 2, and hide why it cannot be an index.
    if text not in _numbers:
        _numbers[text] = _create(OPAQUE, "float", text) << 2 | OBJECT_TAG
    return _numbers[text]


def _create(shape, type_name, label):
    global _object_count
    name = word(type_name)
    number = _object_count
    _object_count += 1
    emit((shape << OP_BITS | CREATE, name))
    if label:
        emit((number << OP_BITS | LABEL, word(label)))
    return number


def _meet(value):
    global _sweep_at
    if type(value) is bytes:
        _sweep_at -= len(value) // BYTES_PER_OBJECT
    if len(mirrors) > _sweep_at:
        _sweep()
    kind = kinds.kind_of(type(value))
    mirror = kind.mirror(_create(kind.shape, kind.name, kind.label(value)), kind.contents)
    mirrors[id(value)] = mirror
    for step, held, head in unmet:
        if held is value and step == stream.steps_taken():
            emit((head, mirror.word))
    if kind.has_finaliser and kind.shape == RECORD and _sweep_in_time not in stream.before_step:
        stream.before_step.append(_sweep_in_time)
    is_held = _object_count > FIRST_HELD and _object_count % HELD_ONE_IN == 0
    is_weak = kind.is_weak and (kind.has_finaliser or not is_held)
    mirror.anchor = KeyedRef(value, _forget, id(value)) if is_weak else value

    # Only the outermost call fills, so that a long chain of objects needs no deep recursion.
    _unfilled.append((mirror, value))
    if len(_unfilled) == 1:
        try:
            for waiting, contents in _unfilled:
                waiting.sync(contents)
        finally:
            _unfilled.clear()
        stream.flush_if_full()
    return mirror


def _forget(reference):
    mirrors.pop(reference.key, None)


def _sweep():
    """Lets go of the lists, dicts and tuples that only we still hold."""
    global _sweep_at
    _sweep_at = SWEEPING
    for key in reversed(list(mirrors)):
        mirror = mirrors.get(key)
        if mirror and type(mirror.anchor) is not KeyedRef and getrefcount(mirror.anchor) <= 2:
            del mirrors[key]
    _sweep_at = 2 * len(mirrors) + 1024


def _sweep_in_time():
    count = MOST_SWEPT_EACH_STEP
    # A `__del__` makes steps of its own, during a sweep.
    while len(mirrors) < count and _sweep_at != SWEEPING:
        count = len(mirrors)
        _sweep()


def sync(value):
    """Records whatever has changed in an object, if the trace knows it."""
    mirror = mirrors.get(id(value))
    if mirror:
        mirror.sync(value)


def sync_all():
    for mirror in list(mirrors.values()):
        sync(mirror.anchor() if type(mirror.anchor) is KeyedRef else mirror.anchor)
