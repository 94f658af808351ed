"""Hooks for `a[i]` and `a.b`. Each does what the program asked, then tells the mirror."""

from . import long_values
from .heap import mirrors, sync
from .long_values import SHORTEST_TEXT

# The size of what was last indexed in vain, and the index: for the explanation.
last_miss = None

# The right side of the operator that is being applied, and what we knew of a string on its left.
_right = _text = None


def read(owner, key):
    try:
        return owner[key]
    except IndexError:
        _note_miss(owner, key)
        raise
    finally:
        mirror = mirrors.get(id(owner))
        if mirror:
            mirror.read(owner, key)


def _note_miss(owner, key):
    global last_miss
    is_plain = type(owner) in (list, tuple, str) and type(key) is int
    last_miss = {"size": len(owner), "index": key} if is_plain else None


def operand(left, right):
    """Notes the two sides of an operator such as `+=`, just before it is applied."""
    global _right, _text
    _right = right
    is_text = type(left) is str and type(right) is str and len(left) >= SHORTEST_TEXT
    _text = long_values.will_append(left) if is_text else None
    return right


def right_operand(right):
    """The same for a cell or a field, whose left side is known to its target."""
    global _right
    _right = right
    return right


def operated(value, method):
    """An operator may have changed its left side in place, or made a longer string."""
    global _right, _text
    right, text = _right, _text
    _right = _text = None
    if text and type(value) is str:
        long_values.appended(value, text, right)
    elif method and (mirror := mirrors.get(id(value))) and type(value) is not tuple:
        mirror.called(value, method, (right,), value)


def _operated_on(before, after, method):
    global _text
    is_text = type(before) is str and type(_right) is str and method == "__iadd__"
    _text = long_values.known.get(id(before)) if is_text else None
    operated(after, method if after is before else None)


class Cells:
    """`a[i]` as a target becomes `Cells(a)[i]`, which keeps Python's order of evaluation."""

    __slots__ = ("before", "operator", "owner")

    def __init__(self, owner, operator=None):
        self.owner = owner
        self.operator = operator

    def __getitem__(self, key):
        self.before = read(self.owner, key)
        return self.before

    def __setitem__(self, key, item):
        owner = self.owner
        if self.operator:
            _operated_on(self.before, item, self.operator)
        try:
            owner[key] = item
        except IndexError:
            _note_miss(owner, key)
            raise
        mirror = mirrors.get(id(owner))
        if mirror:
            mirror.stored(owner, key, item)

    def __delitem__(self, key):
        owner = self.owner
        del owner[key]
        mirror = mirrors.get(id(owner))
        if mirror:
            mirror.deleted(owner, key)


_get = object.__getattribute__
_set = object.__setattr__


class Fields:
    """`a.b` as a target becomes `Fields(a).b`, so Python still mangles private names."""

    __slots__ = ("before", "operator", "owner")

    def __init__(self, owner, operator=None):
        _set(self, "owner", owner)
        _set(self, "operator", operator)

    def __getattribute__(self, name):
        before = getattr(_get(self, "owner"), name)
        _set(self, "before", before)
        return before

    def __setattr__(self, name, item):
        owner, operator = _get(self, "owner"), _get(self, "operator")
        if operator:
            _operated_on(_get(self, "before"), item, operator)
        setattr(owner, name, item)
        sync(owner)

    def __delattr__(self, name):
        owner = _get(self, "owner")
        delattr(owner, name)
        sync(owner)
