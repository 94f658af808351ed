"""Long strings and huge integers, which cost too much to hash or to send whole at every step.

They are known by identity. A new string is sent as an edit of an earlier one where it can be.
"""

from sys import getrefcount

from . import stream

SHORTEST_TEXT = 200
# How much of each end of a string serves to find an earlier one like it.
END = 48
SPARE_BYTES = 1 << 22
ENTRY_BYTES = 400
# A function's variable, and our entry.
SOLE_REFERENCES = 2


class Known:
    """`units` is a string's length as JavaScript counts it, which is how edits are measured."""

    __slots__ = ("units", "value", "word")

    def __init__(self, value, word, units=0):
        self.value = value
        self.word = word
        self.units = units


# By `id`. An entry keeps its value alive, so an id is never mistaken.
known = {}

_by_start = {}
_by_end = {}
_latest = Known("", 0)
_bytes_held = 0
_sweep_at = SPARE_BYTES


def _units(text):
    return len(text) if text.isascii() else len(text.encode("utf-16-le", "surrogatepass")) // 2


def remember(value, word, units=0):
    global _bytes_held
    if _bytes_held > _sweep_at:
        _sweep()
    entry = known[id(value)] = Known(value, word, units)
    _bytes_held += ENTRY_BYTES + value.__sizeof__()
    return entry


def _sweep():
    """Lets go of the values that only we still hold."""
    global _bytes_held, _sweep_at
    for key, entry in list(known.items()):
        if getrefcount(entry.value) <= 2:
            del known[key]
    for table in (_by_start, _by_end):
        for end in [end for end, entry in table.items() if known.get(id(entry.value)) is not entry]:
            del table[end]
    _bytes_held = sum(ENTRY_BYTES + entry.value.__sizeof__() for entry in known.values())
    _sweep_at = 2 * _bytes_held + SPARE_BYTES


def _remember_text(text, word, units):
    global _latest
    _latest = remember(text, word, units)
    _by_start[text[:END]] = _by_end[text[-END:]] = _latest
    return word


def _edit(text, base, start, stop, before="", after=""):
    """`text` is `before`, then `base` from `start` up to `stop`, then `after`."""
    lead = _units(before)
    word = stream.constant(f"e{base.word >> 2},{start},{stop},{lead},{before}{after}")
    return _remember_text(text, word, lead + stop - start + _units(after))


def _edit_of(text, base):
    """Where one of the two strings holds the other, the word for `text`."""
    old = base.value
    if not old:
        return None
    if len(text) > len(old):
        at = _find(old, text)
        if at < 0:
            return None
        return _edit(text, base, 0, base.units, text[:at], text[at + len(old) :])
    at = _find(text, old)
    if at < 0:
        return None
    if len(text) == len(old):
        return _remember_text(text, base.word, base.units)
    return _edit(text, base, _units(old[:at]), base.units - _units(old[at + len(text) :]))


def _find(part, whole):
    """Tries both ends and one place between, which bounds the cost of a miss."""
    spare = len(whole) - len(part)
    for at in (0, spare, whole.find(part[:END], 1, spare + END)):
        # A slice starts on a word of memory, and so compares several times as fast.
        if at >= 0 and _fits(part, whole, at) and whole[at : at + len(part)] == part:
            return at
    return -1


def _fits(part, whole, at):
    """Whether both ends of `part` are where they would be if it stood there in `whole`."""
    return whole.startswith(part[:END], at) and whole.startswith(part[-END:], at + len(part) - END)


def text_word(text):
    if entry := known.get(id(text)):
        return entry.word
    for base in dict.fromkeys((_by_start.get(text[:END]), _by_end.get(text[-END:]), _latest)):
        if base and (word := _edit_of(text, base)):
            return word
    return _remember_text(text, stream.constant("s" + text), _units(text))


def will_append(text):
    """Python adds to a string in place if nothing else holds it, so we let go of ours."""
    global _bytes_held
    entry = known.get(id(text))
    if entry and getrefcount(text) <= SOLE_REFERENCES:
        del known[id(text)]
        entry.value = ""
        _bytes_held -= ENTRY_BYTES + text.__sizeof__()
    return entry


def appended(text, base, after):
    if id(text) not in known:
        _edit(text, base, 0, base.units, after=after)


def starting_with(part, whole):
    if type(part) is str and type(whole) is str:
        _joined(part, whole, 0)
    return whole


def ending_with(whole, part):
    if type(part) is str and type(whole) is str:
        _joined(part, whole, len(whole) - len(part))
    return whole


def _joined(part, whole, at):
    base = known.get(id(part))
    if base and id(whole) not in known and at >= 0 and _fits(part, whole, at):
        _edit(whole, base, 0, base.units, whole[:at], whole[at + len(part) :])
