from collections import OrderedDict, defaultdict
from itertools import islice

from . import heap
from .events import ADD, ADD_FIRST, REMOVE, SET
from .mirror import Mirror, plain_base
from .stream import emit, flush_if_full
from .table_keys import BUILT_IN_TABLES, MERGES, is_plain_key, keys_given

MISSING = object()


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

    def _add(self, key, item, event=ADD):
        key_word, item_word = heap.word(key), heap.word(item)
        self.entries[key_word] = (key, item_word)
        if self.key_words is not None and is_plain_key(key):
            self.key_words[key] = key_word
        else:
            self.key_words = None
        emit((self.operand | event, key_word, item_word))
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
        if issubclass(type(value), dict):
            return dict.__len__(value) - len(self.entries)
        return set.__len__(value) - len(self.entries) if issubclass(type(value), set) else None

    def _find(self, key):
        if self.key_words is not None:
            return self.key_words.get(key) if is_plain_key(key) else None
        mirror = heap.mirrors.get(id(key))
        return mirror.word if mirror and mirror.word in self.entries else None

    def read(self, value, key):
        # Reading a missing key adds it to a defaultdict.
        if type(value) is not dict and issubclass(type(value), defaultdict):
            if self._growth(value) == 1:
                self._add(*next(reversed(dict.items(value))))
            elif self._growth(value):
                self.sync(value)

    def stored(self, value, key, item):
        growth = self._growth(value)
        if type(value) is not dict and not plain_base(type(value), BUILT_IN_TABLES):
            # Its own `__setitem__` may have stored something else, or nothing.
            if not issubclass(type(value), dict) or not self._took(value, [key]):
                self.sync(value)
        elif growth == 1:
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
        elif method == "__getitem__":
            self.read(value, args[0])
        elif method == "__setitem__":
            self.stored(value, *args)
        elif method in ("pop", "remove", "discard", "__delitem__"):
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
        items = OrderedDict.items(value)
        last, first = next(reversed(items)), next(iter(items))
        if self._find(last[0]) == key_word and key_word != next(reversed(self.entries)):
            self._remove(key_word)
            self._add(*last)
        elif self._find(first[0]) == key_word:
            if type(self.entries) is dict:
                self.entries = OrderedDict(self.entries)
            if key_word != next(iter(self.entries)):
                self._remove(key_word)
                self._add(*first, ADD_FIRST)
                self.entries.move_to_end(key_word, last=False)

    def _merged(self, value, sources):
        base = plain_base(type(value), BUILT_IN_TABLES)
        keys = keys_given(base, sources) if base else None
        if keys is None:
            return False
        return self._took_all(value, base, len(keys)) or self._took(value, keys)

    def _took(self, value, keys):
        """Looks only at these keys, and says whether that accounts for everything."""
        if self.key_words is None or not all(map(is_plain_key, keys)):
            return False
        is_set = issubclass(type(value), set)
        for key in keys:
            if is_set:
                item = key if set.__contains__(value, key) else MISSING
            else:
                item = dict.get(value, key, MISSING)
            key_word = self.key_words.get(key)
            if key_word is None:
                if item is not MISSING:
                    self._add(key, item)
            elif item is MISSING:
                self._remove(key_word)
            elif not is_set and self.entries[key_word][1] != heap.word(item):
                self._set(key_word, item)
        return self._growth(value) == 0

    def _took_all(self, value, base, count):
        """If every key was new to a dict, they are its last entries, and none need be hashed."""
        if base is set or base is OrderedDict or not count or self._growth(value) != count:
            return False
        for key, item in reversed(list(islice(reversed(dict.items(value)), count))):
            self._add(key, item)
        return True


class ClassMirror(TableMirror):
    """A class's own variables. Its methods and its brackets are about its instances."""

    __slots__ = ()
    read, stored, deleted, called = Mirror.read, Mirror.stored, Mirror.deleted, Mirror.called


class SetMirror(TableMirror):
    __slots__ = ()
    is_ordered = False
