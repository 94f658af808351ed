from .events import OBJECT_TAG, OP_BITS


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
