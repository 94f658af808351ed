"""The hook for calls. Python's own library is not rewritten, so its changes are looked for."""

import sys
from array import array
from bisect import bisect_left, bisect_right, insort_left, insort_right
from collections import Counter, deque
from functools import partial
from heapq import heappop, heappush, heappushpop, heapreplace
from queue import LifoQueue, PriorityQueue, Queue
from types import (
    BuiltinFunctionType,
    FunctionType,
    GeneratorType,
    MethodDescriptorType,
    MethodType,
    MethodWrapperType,
    WrapperDescriptorType,
)

from . import heap, kinds, stream
from .events import RECORD
from .heap import mirrors, sync
from .table_keys import MERGES

CONTAINERS = (list, dict, set, deque, bytearray, array)
UNBOUND_METHODS = (MethodDescriptorType, WrapperDescriptorType)
LOOKING_METHODS = frozenset(
    "copy count get index items keys values union intersection difference "
    "symmetric_difference isdisjoint issubset issuperset __contains__ __iter__ __len__".split()
)
CHANGING_FUNCTIONS = frozenset(
    "setattr delattr setitem delitem iadd iconcat imul ior iand isub ixor reduce call "
    "insort insort_left insort_right heapify heapify_max "
    "heappush_max heappop_max heapreplace_max heappushpop_max pack_into".split()
)
LOOKING_MODULES = frozenset(
    "copy inspect json logging pprint random re statistics traceback".split()
)
# These look at the frame that calls them, so nothing may stand in between.
FRAME_READERS = frozenset(["namedtuple", "NamedTuple", "TypedDict", "make_dataclass"])
CACHE_WRAPPER = "_lru_cache_wrapper.<locals>.wrapper"
HEAP_FUNCTIONS = (heappush, heappop, heapreplace, heappushpop)
SEARCHES = {"insort_left": bisect_left, "insort_right": bisect_right}
LOOKING_FUNCTIONS = frozenset(
    [Counter.most_common, Counter.total, Counter.elements, Queue.empty, Queue.full, Queue.qsize]
)
# What putting and getting do to the items of each kind of queue.
QUEUE_METHODS = {
    Queue: ("append", "popleft"),
    LifoQueue: ("append", "pop"),
    PriorityQueue: ("heappush", "heappop"),
}
PUTS = (Queue.put, Queue.put_nowait)
GETS = (Queue.get, Queue.get_nowait)
# These can be read only once, so what they give a merge is noted on the way.
ITERATORS = (GeneratorType, zip, map, filter, enumerate, reversed)

own_files = set()


def callee(function):
    """What to call in a function's place: itself, unless it may change something unseen."""
    kind = type(function)
    if kind is FunctionType:
        return function if _is_harmless(function) else MethodType(_call_unknown, function)
    if kind is BuiltinFunctionType:
        return _built_in(function)
    if kind is MethodType:
        inner = function.__func__
        if type(inner) is FunctionType and _is_harmless(inner):
            return function
        if inner is Counter.update or inner is Counter.subtract:
            return MethodType(_call_merge, function)
        if type(function.__self__) in QUEUE_METHODS and inner in PUTS + GETS:
            return MethodType(_call_on_queue, function)
        return MethodType(_call_unknown, function)
    if kind is MethodWrapperType and issubclass(type(function.__self__), CONTAINERS):
        return _built_in(function)
    if kind in UNBOUND_METHODS and issubclass(function.__objclass__, CONTAINERS):
        return MethodType(_call_unbound, function)
    if function is map or function is partial:
        return MethodType(_call_unknown, function)
    if issubclass(kind, type) or kind is kinds.CacheWrapper or not callable(function):
        return function
    return MethodType(_call_unknown, function)


def _is_harmless(function):
    if function.__code__.co_filename in own_files or function.__name__ in FRAME_READERS:
        return True
    if function in LOOKING_FUNCTIONS or function.__code__.co_qualname == CACHE_WRAPPER:
        return True
    return function.__module__ in LOOKING_MODULES and function.__name__ != "shuffle"


def _built_in(function):
    name = function.__name__
    if issubclass(type(function.__self__), CONTAINERS):
        if name in LOOKING_METHODS:
            return function
        return MethodType(_call_merge if name in MERGES else _call_method, function)
    if function is insort_left or function is insort_right:
        return MethodType(_call_insort, function)
    if name in CHANGING_FUNCTIONS:
        return MethodType(_call_unknown, function)
    if function in HEAP_FUNCTIONS:
        return MethodType(_call_on_heap, function)
    if function is exec or function is eval:
        stream.before_step.append(_sync_all_once)
    elif function is locals or function is vars:
        return MethodType(_call_without_our_names, function)
    elif function is dir:
        return _dir_without_our_names
    return function


def _call_method(method, /, *args, **keywords):
    owner = method.__self__
    try:
        result = method(*args, **keywords)
    except BaseException:
        sync(owner)
        raise
    mirror = mirrors.get(id(owner))
    if mirror:
        mirror.called(owner, method.__name__, args, result)
    return result


def _call_unbound(method, /, *args, **keywords):
    """`dict.update(d, e)` is `d.update(e)`."""
    if args and issubclass(type(args[0]), method.__objclass__):
        return callee(method.__get__(args[0]))(*args[1:], **keywords)
    return _call_unknown(method, *args, **keywords)


def _noting(iterator, given):
    for item in iterator:
        given.append(item)
        yield item


def _call_merge(method, /, *args, **keywords):
    owner = method.__self__
    mirror = mirrors.get(id(owner))
    sources = [[] if type(arg) in ITERATORS else arg for arg in args]
    passed = [arg if arg is given else _noting(arg, given) for arg, given in zip(args, sources)]
    try:
        result = method(*passed, **keywords)
    except BaseException:
        sync(owner)
        raise
    if mirror:
        mirror.called(owner, method.__name__, (*sources, keywords), result)
    else:
        sync(owner)
    return result


def _call_on_queue(method, /, *args, **keywords):
    owner = method.__self__
    try:
        result = method(*args, **keywords)
    except BaseException:
        sync(owner.queue)
        raise
    mirror = mirrors.get(id(owner.queue))
    if mirror:
        mirror.called(owner.queue, QUEUE_METHODS[type(owner)][method.__func__ in GETS], (), result)
    return result


def _call_on_heap(function, /, *args, **keywords):
    try:
        result = function(*args, **keywords)
    except BaseException:
        _sync_each(args)
        raise
    mirror = mirrors.get(id(args[0]))
    if mirror:
        mirror.called(args[0], function.__name__, args, result)
    return result


def _call_insort(function, /, *args, **keywords):
    """`insort` does not say where it put the item, so its search and its `insert` are done here."""
    if len(args) != 2 or type(args[0]) is not list or keywords.keys() - {"key"}:
        return _call_unknown(function, *args, **keywords)
    items, item = args
    key = keywords.get("key")
    index = SEARCHES[function.__name__](items, item if key is None else key(item), key=key)
    return _call_method(items.insert, index, item)


def _call_unknown(function, /, *args, **keywords):
    if function is map or function is partial:
        _watch_if_changed_later(function, args)
        return function(*args, **keywords)
    try:
        return function(*args, **keywords)
    finally:
        _sync_each((*args, *keywords.values()))
        if type(function) is MethodType or type(function) is MethodWrapperType:
            _sync_receiver(function.__self__)


def _sync_each(values):
    for value in values:
        sync(value)


def _sync_receiver(owner):
    """A library's class, such as a queue, keeps its items one level down."""
    sync(owner)
    kind = kinds.kind_of(type(owner))
    if kind.shape == RECORD and id(owner) in mirrors:
        _sync_each([field for _, field in kind.contents(owner)])


def _watch_if_changed_later(maker, args):
    """`map(seen.add, cells)` changes `seen` whenever it is next advanced."""
    if not args or type(args[0]) is not BuiltinFunctionType or callee(args[0]) is args[0]:
        return
    for value in (args[0].__self__, *(args[1:] if maker is partial else ())):
        if issubclass(type(value), CONTAINERS):
            _watched[id(value)] = value
    if _watched and _sync_watched not in stream.before_step:
        stream.before_step.append(_sync_watched)


_watched = {}


def _sync_watched():
    _sync_each(_watched.values())


def _sync_all_once():
    stream.before_step.remove(_sync_all_once)
    heap.sync_all()


def _call_without_our_names(function, /, *args):
    if args:
        return function(*args)
    names = sys._getframe(1).f_locals
    if type(names) is dict:
        return names
    return {name: value for name, value in names.items() if not name.startswith("@")}


def _dir_without_our_names(*args):
    if args:
        return dir(*args)
    return sorted(name for name in sys._getframe(1).f_locals if not name.startswith("@"))
