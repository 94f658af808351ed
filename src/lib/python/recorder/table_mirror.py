from collections import Counter, OrderedDict, defaultdict
from enum import Enum
from itertools import islice

from . import heap
from .events import ADD, REMOVE, SET
from .mirror import Mirror, plain_base
from .stream import emit, flush_if_full

SCALARS = frozenset([int, str, float, bool, bytes, type(None)])
BUILT_IN_TABLES = (OrderedDict, Counter, defaultdict, dict, set)
# What can be gone through a second time, without running the program's own code.
COLLECTIONS = frozenset(
    [*BUILT_IN_TABLES, list, tuple, str, range, frozenset, type({}.keys()), type({}.items())]
)
# These change only the entries whose keys they are given.
MERGES = frozenset(
    "update subtract difference_update symmetric_difference_update "
    "__ior__ __ixor__ __iadd__ __isub__".split()
)
MISSING = object()


def _is_plain_key(key):
    """Whether hashing and comparing it runs none of the program's own code."""
    kind = type(key)
    if kind in SCALARS:
        return True
    if kind.__hash__ is tuple.__hash__ and kind.__eq__ is tuple.__eq__:
        return all(map(_is_plain_key, tuple.__iter__(key)))
    if kind is frozenset:
        return all(map(_is_plain_key, key))
    return kind.__hash__ in (object.__hash__, Enum.__hash__) and kind.__eq__ is object.__eq__


def _keys_given(base, sources):
    """The keys that a merge was given. None where they cannot be read again."""
    keys = []
    for source in sources:
        if type(source) not in COLLECTIONS:
            return None
        if base is set or base is Counter or isinstance(source, dict):
            keys += source
        elif all(type(pair) in (tuple, list, str) for pair in source):
            keys += [pair[0] for pair in source]
        else:
            return None
    return keys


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
        is_plain = type(value) is dict or plain_base(type(value), BUILT_IN_TABLES)
        return len(value) - len(self.entries) if is_plain else None

    def _find(self, key):
        if self.key_words is not None:
            return self.key_words.get(key) if _is_plain_key(key) else None
        mirror = heap.mirrors.get(id(key))
        return mirror.word if mirror and mirror.word in self.entries else None

    def read(self, value, key):
        # Reading a missing key adds it to a defaultdict.
        if type(value) is not dict and issubclass(type(value), defaultdict):
            if self._growth(value) == 1:
                self._add(*next(reversed(dict.items(value))))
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
        if method in ("add", "setdefault") and args and self._growth(value) in (0, 1):
            if self._growth(value):
                self._add(args[0], args[0] if method == "add" else result)
        elif method in ("pop", "remove", "discard"):
            self.deleted(value, args[0] if args else result)
        elif method == "popitem":
            self.deleted(value, result[0])
        elif method == "move_to_end" and args and self._growth(value) == 0:
            self._moved(value, args[0])
        elif method not in MERGES or not self._merged(value, args):
            self.sync(value)

    def _moved(self, value, key):
        key_word = self._find(key) if self.key_words else None
        if key_word is None:
            return self.sync(value)
        last_key, item = next(reversed(OrderedDict.items(value)))
        if self._find(last_key) != key_word:
            self.sync(value)
        elif key_word != next(reversed(self.entries)):
            self._remove(key_word)
            self._add(last_key, item)

    def _merged(self, value, sources):
        """Looks only at the keys that were given, and says whether that accounts for everything."""
        base = plain_base(type(value), BUILT_IN_TABLES)
        keys = _keys_given(base, sources) if base else None
        if keys is None:
            return False
        if self.key_words is None or not all(map(_is_plain_key, keys)):
            return self._took_all(value, base, len(keys))
        for key in keys:
            if base is set:
                item = key if set.__contains__(value, key) else MISSING
            else:
                item = dict.get(value, key, MISSING)
            key_word = self.key_words.get(key)
            if key_word is None:
                if item is not MISSING:
                    self._add(key, item)
            elif item is MISSING:
                self._remove(key_word)
            elif base is not set and self.entries[key_word][1] != heap.word(item):
                self._set(key_word, item)
        return self._growth(value) == 0

    def _took_all(self, value, base, count):
        """If every key was new to a dict, they are its last entries, and none need be hashed."""
        if base is set or base is OrderedDict or self._growth(value) != count:
            return False
        for key, item in reversed(list(islice(reversed(dict.items(value)), count))):
            self._add(key, item)
        return True


class SetMirror(TableMirror):
    __slots__ = ()
    is_ordered = False
