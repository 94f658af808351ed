"""Which keys of a dict or a set the recorder can look up for itself."""

from collections import Counter, OrderedDict, defaultdict
from enum import Enum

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


def is_plain_key(key):
    """Whether hashing and comparing it runs none of the program's own code."""
    kind = type(key)
    if kind in SCALARS:
        return True
    if kind.__hash__ is tuple.__hash__ and kind.__eq__ is tuple.__eq__:
        return all(map(is_plain_key, tuple.__iter__(key)))
    if kind is frozenset:
        return all(map(is_plain_key, key))
    return kind.__hash__ in (object.__hash__, Enum.__hash__) and kind.__eq__ is object.__eq__


def keys_given(base, sources):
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
