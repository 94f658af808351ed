"""Hooks for `a[i]` and `a.b`. Each does what the program asked, then tells the mirror."""

from .heap import mirrors, sync

# The size of what was last indexed in vain, and the index: for the explanation.
last_miss = None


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


def operated(value, method):
    """An operator such as `+=` may have changed its left side in place."""
    mirror = mirrors.get(id(value))
    if mirror and type(value) is not tuple:
        mirror.called(value, method, (), value)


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
        if self.operator and item is self.before:
            operated(item, self.operator)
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

    __slots__ = ("operator", "owner")

    def __init__(self, owner, operator=None):
        _set(self, "owner", owner)
        _set(self, "operator", operator)

    def __getattribute__(self, name):
        return getattr(_get(self, "owner"), name)

    def __setattr__(self, name, item):
        owner, operator = _get(self, "owner"), _get(self, "operator")
        if operator:
            operated(item, operator)
        setattr(owner, name, item)
        sync(owner)

    def __delattr__(self, name):
        owner = _get(self, "owner")
        delattr(owner, name)
        sync(owner)
