from collections import Counter, defaultdict

from . import heap
from .events import ADD, REMOVE, SET
from .mirror import Mirror
from .stream import emit, flush_if_full

SCALARS = frozenset([int, str, float, bool, bytes, type(None)])
BUILT_IN_TABLES = frozenset([dict, set, defaultdict, Counter])


def _is_plain_key(key):
    """Whether hashing and comparing it runs none of the program's own code."""
    kind = type(key)
    if kind in SCALARS:
        return True
    if kind.__hash__ is tuple.__hash__ and kind.__eq__ is tuple.__eq__:
        return all(map(_is_plain_key, tuple.__iter__(key)))
    return kind.__hash__ is object.__hash__ and kind.__eq__ is object.__eq__


class TableMirror(Mirror):
    """A dict, or an instance's fields."""

    __slots__ = ("entries", "key_words")
    is_ordered = True

    def __init__(self, number, contents):
        super().__init__(number, contents)
        # By the word of the key: the key, and the word of its value.
        self.entries = {}
        # An equal key may be another object. None once there is a key that we may not hash.
        self.key_words = {}

    def sync(self, value):
        new = {heap.word(key): (key, item) for key, item in list(self.contents(value))}
        for key_word in self._out_of_place(new):
            self._remove(key_word)
        for key_word, (key, item) in new.items():
            if key_word not in self.entries:
                self._add(key, item)
            elif self.entries[key_word][1] != heap.word(item):
                self._set(key_word, item)

    def _out_of_place(self, new):
        """Entries that have gone, or that must be added again to stand in their new order."""
        if not self.is_ordered:
            return [key_word for key_word in self.entries if key_word not in new]
        wanted = iter(new)
        expected = next(wanted, None)
        misplaced = []
        for key_word in self.entries:
            if key_word == expected:
                expected = next(wanted, None)
            else:
                misplaced.append(key_word)
        return misplaced

    def _add(self, key, item):
        key_word, item_word = heap.word(key), heap.word(item)
        self.entries[key_word] = (key, item_word)
        if self.key_words is not None and _is_plain_key(key):
            self.key_words[key] = key_word
        else:
            self.key_words = None
        emit((self.operand | ADD, key_word, item_word))
        flush_if_full()

    def _set(self, key_word, item):
        item_word = heap.word(item)
        self.entries[key_word] = (self.entries[key_word][0], item_word)
        emit((self.operand | SET, key_word, item_word))
        flush_if_full()

    def _remove(self, key_word):
        key, _ = self.entries.pop(key_word)
        if self.key_words is not None:
            self.key_words.pop(key, None)
        emit((self.operand | REMOVE, key_word))

    def _growth(self, value):
        return len(value) - len(self.entries) if type(value) in BUILT_IN_TABLES else None

    def _find(self, key):
        return self.key_words.get(key) if self.key_words and _is_plain_key(key) else None

    def read(self, value, key):
        # Reading a missing key adds it to a defaultdict.
        if type(value) is not dict and issubclass(type(value), defaultdict):
            if self._growth(value) == 1:
                self._add(*next(reversed(value.items())))
            elif dict.__len__(value) != len(self.entries):
                self.sync(value)

    def stored(self, value, key, item):
        growth = self._growth(value)
        if growth == 1:
            self._add(key, item)
        elif growth == 0 and (key_word := self._find(key)) is not None:
            self._set(key_word, item)
        else:
            self.sync(value)

    def deleted(self, value, key):
        growth = self._growth(value)
        if growth == -1 and (key_word := self._find(key)) is not None:
            self._remove(key_word)
        elif growth != 0:
            self.sync(value)

    def called(self, value, method, args, result):
        if method in ("add", "setdefault") and self._growth(value) in (0, 1):
            if self._growth(value):
                self._add(args[0], args[0] if method == "add" else result)
        elif method in ("pop", "remove", "discard"):
            self.deleted(value, args[0] if args else result)
        elif method == "popitem":
            self.deleted(value, result[0])
        else:
            self.sync(value)


class SetMirror(TableMirror):
    __slots__ = ()
    is_ordered = False
