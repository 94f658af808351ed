from functools import cache

from .events import OBJECT_TAG, OP_BITS

ITEM_METHODS = ("__getitem__", "__setitem__", "__delitem__", "__len__", "__iter__", "__missing__")


@cache
def plain_base(kind, bases):
    """The first of `bases` that a class extends, unless it changes how items are kept."""
    base = next((base for base in bases if issubclass(kind, base)), None)
    is_same = all(getattr(kind, name, None) is getattr(base, name, None) for name in ITEM_METHODS)
    return base if is_same else None


class Mirror:
    """What the trace has been told of one object.

    `sync` finds any change by comparing. The other methods are told what was done, so that a
    subclass can record it at the cost of what changed. None of them runs the program's own code.
    """

    __slots__ = ("anchor", "contents", "operand", "word")

    def __init__(self, number, contents):
        self.word = number << 2 | OBJECT_TAG
        self.operand = number << OP_BITS
        self.contents = contents

    def sync(self, value):
        pass

    def read(self, value, key):
        """`value[key]` was read, or tried."""

    def stored(self, value, key, item):
        self.sync(value)

    def deleted(self, value, key):
        self.sync(value)

    def called(self, value, method, args, result):
        self.sync(value)
