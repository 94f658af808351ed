from array import array
from collections import deque
from itertools import compress, count
from operator import is_not

from . import heap
from .events import CELL, POP, READ, SHIFT, UNSHIFT
from .mirror import Mirror, plain_base
from .stream import emit, flush_if_full

BUILT_IN_ARRAYS = (list, deque, bytearray, array)
BOUNDS = {int, type(None)}
MOST_CELLS_AT_ONCE = 4096
# A change this near the front of a list this long moves the front, and not all that follows.
NEAR_FRONT = 32
LONG_LIST = 256


class ArrayMirror(Mirror):
    """A list, a tuple or a deque."""

    __slots__ = ("cells",)

    def __init__(self, number, contents):
        super().__init__(number, contents)
        self.cells = []

    def sync(self, value):
        old, new = self.cells, list(self.contents(value))
        self.cells = deque(new) if issubclass(type(value), deque) else new
        self._emit_changes(0, old, new)

    def _emit_changes(self, start, old, new):
        """The cells from `start` on were `old`. If `new` differs in length, both reach the end."""
        for index in compress(count(), map(is_not, old, new)):
            if heap.word(old[index]) != heap.word(new[index]):
                self._emit_cell(start + index, new[index])
        for index in range(len(old), len(new), MOST_CELLS_AT_ONCE):
            self._emit_cells(start + index, new[index : index + MOST_CELLS_AT_ONCE])
        emit((self.operand | POP,) * (len(old) - len(new)))

    def _emit_cells(self, start, items):
        events = [self.operand | CELL] * (3 * len(items))
        events[1::3] = range(start, start + len(items))
        events[2::3] = heap.words(items)
        emit(events)
        flush_if_full()

    def _moved_at(self, value, index):
        """A list has gained or lost one item at `index`, so one side of that is as it was."""
        cells = self.cells
        start, stop = index, None
        if index < NEAR_FRONT and len(value) > LONG_LIST:
            start, stop = 0, index + 1
            if len(value) > len(cells):
                self._unshift(value[0])
            else:
                self._shift()
        old, new = cells[start:stop], value[start:stop]
        cells[start:stop] = new
        self._emit_changes(start, old, new)

    def _emit_cell(self, index, item):
        emit((self.operand | CELL, index, heap.word(item)))
        flush_if_full()

    def _is_plain(self, value, growth):
        """Whether it is a built-in type, which has grown by just what was expected."""
        return self._growth(value) == growth

    def _growth(self, value):
        is_plain = type(value) is list or plain_base(type(value), BUILT_IN_ARRAYS)
        return len(value) - len(self.cells) if is_plain else None

    def read(self, value, key):
        if type(key) is int:
            size = len(self.cells)
            emit((self.operand | READ, heap.word(key + size if -size <= key < 0 else key)))
            flush_if_full()

    def stored(self, value, key, item):
        if self._growth(value) != 0:
            self.sync(value)
        elif type(key) is int:
            # An `array` converts what it is given.
            item = self.cells[key] = value[key]
            self._emit_cell(key % len(value), item)
        elif type(key) is slice and {type(key.start), type(key.stop), type(key.step)} <= BOUNDS:
            for index in range(*key.indices(len(value))):
                if heap.word(self.cells[index]) != heap.word(value[index]):
                    self._emit_cell(index, value[index])
                self.cells[index] = value[index]
        else:
            self.sync(value)

    def deleted(self, value, key):
        cells = self.cells
        if type(key) is not int or not self._is_plain(value, -1):
            self.sync(value)
        elif key == -1 or key == len(value):
            cells.pop()
            emit((self.operand | POP,))
        elif key == 0:
            self._shift()
        elif type(value) is list:
            self._moved_at(value, key % len(cells))
        else:
            self.sync(value)

    def called(self, value, method, args, result):
        if method == "append" and self._is_plain(value, 1):
            self.cells.append(value[-1])
            self._emit_cell(len(value) - 1, value[-1])
        elif method == "append" and type(value) is deque and value and self._is_plain(value, 0):
            self._shift()
            self._extended(value)
        elif method == "rotate" and type(value) is deque and self._is_plain(value, 0):
            self._rotated(value, args[0] if args else 1)
        elif method == "pop":
            self.deleted(value, args[0] if args else -1)
        elif method == "popleft":
            self.deleted(value, 0)
        elif method in ("extend", "__iadd__") and self._can_only_grow(value):
            self._extended(value)
        elif self._is_plain(value, 1) and _adds_first(method, args):
            self._unshift(value[0])
        elif method == "insert" and type(value) is list and self._is_plain(value, 1):
            self._inserted(value, args[0])
        elif method == "heappush" and self._is_plain(value, 1):
            self._pushed_on_heap(value)
        elif method == "heappop" and self._is_plain(value, -1):
            self.deleted(value, -1)
            self._sifted_up(value)
        elif method in ("heapreplace", "heappushpop") and self._is_plain(value, 0):
            self._sifted_up(value)
        else:
            self.sync(value)

    def _inserted(self, value, index):
        if type(index) is int:
            self._moved_at(value, slice(index).indices(len(self.cells))[1])
        else:
            self.sync(value)

    def _shift(self):
        del self.cells[0]
        emit((self.operand | SHIFT,))

    def _unshift(self, item):
        self.cells.insert(0, item)
        emit((self.operand | UNSHIFT, heap.word(item)))

    def _can_only_grow(self, value):
        base = plain_base(type(value), BUILT_IN_ARRAYS)
        return base and (base is not deque or deque.maxlen.__get__(value) is None)

    def _rotated(self, value, places):
        if type(places) is not int or abs(places) >= len(value):
            return self.sync(value)
        for _ in range(places):
            last = self.cells.pop()
            emit((self.operand | POP,))
            self._unshift(last)
        for _ in range(-places):
            self._shift()
        self._extended(value)

    def _extended(self, value):
        for index in range(len(self.cells), len(value)):
            self.cells.append(value[index])
            self._emit_cell(index, value[index])

    def _pushed_on_heap(self, value):
        """Only the new last cell and its ancestors can have changed."""
        self._extended(value)
        index = len(value) - 1
        while index > 0:
            index = (index - 1) // 2
            if self.cells[index] is not value[index]:
                self.stored(value, index, value[index])

    def _sifted_up(self, value):
        """Items have moved up along one path from the root, so follow where each came from."""
        cells = self.cells
        path = [0] if value else []
        for index in path:
            children = range(2 * index + 1, min(2 * index + 3, len(cells)))
            path += [child for child in children if cells[child] is value[index]]
            if cells[index] is not value[index]:
                self.stored(value, index, value[index])


def _adds_first(method, args):
    return method == "appendleft" or (method == "insert" and type(args[0]) is int and args[0] == 0)
