"""Prints the results of Python's odder corners. Tracing must change none of them."""

from __future__ import annotations

import contextlib
import copy
import functools
import pickle
from collections import Counter, defaultdict, namedtuple
from dataclasses import dataclass, field
from enum import Enum, auto


def note(label, value=None):
    print(label, end=" ")
    return value


def attempt(action):
    try:
        print(action())
    except Exception as error:
        print(type(error).__name__, error)


# The order of evaluation.
table = {}
note("owner", table)[note("key", 1)] = note("value", [])
note("owner", table)[note("key", 1)] += note("value", [2])
index, cells = 0, [1, 0]
index = cells[index] = 1
cells[0], cells[cells[0]] = cells[1], 9
for cells[0] in range(3):
    pass
print(table, cells, index)
frozen = ([],)
try:
    frozen[0] += [1]
except TypeError:
    print(frozen)


# The recorder must call none of these.
class Loud:
    def __init__(self, key):
        self.__key = key

    def __hash__(self):
        return note("hash", self.__key)

    def __eq__(self, other):
        return note("eq", self.__key == other.__key)

    def __repr__(self):
        return note("repr", "Loud")

    def __len__(self):
        return note("len", 0)

    def __getattr__(self, name):
        raise AttributeError(note("getattr", name))

    def __getitem__(self, key):
        return key

    def __del__(self):
        note("del")


loud = {Loud(1): 1}
loud[Loud(1)] = 2
loud.pop(Loud(1))
seen = {Loud(2), (Loud(3),)}
print(Loud(4)[1:2, ...], Loud(5)[::2], vars(Loud(6)))


class Stack(list):
    __hidden = 1

    def __init__(self, *items):
        super().__init__(items)
        self.__hidden += 1

    def __iter__(self):
        return note("iter", super().__iter__())

    @property
    def top(self):
        return self[-1]

    @top.setter
    def top(self, value):
        self[-1] = value

    doubled = [n * 2 for n in range(3)]


stack = Stack(1, 2)
stack.top += 5
print(stack, vars(stack), Stack.doubled)


def documented(a, /, b=lambda n=2: n, *rest, c: list[int] = (), **more):
    """Stays the docstring."""
    local = 1
    return sorted(locals()), b(), rest, c, more


print(documented(1), documented.__doc__, documented.__annotations__, documented.__qualname__)
attempt(lambda: documented())
attempt(lambda: [].append(1, 2))
attempt(lambda: (5)())
attempt(lambda: [1][1.0])
attempt(lambda: dict(function=1, method=2, **{"self": 3}))


def finallies():
    for n in range(3):
        try:
            if n == 0:
                continue
            return n
        finally:
            print("finally", n)
    else:
        return "else"


def echo():
    try:
        while (got := (yield "ready")) != "stop":
            print("got", got)
    except KeyError:
        yield "caught"
    finally:
        print("closed")
    return "result"


def relay():
    print((yield from echo()))
    yield from [1, 2]


print(finallies())
talk = relay()
print(next(talk), talk.send("hello"), talk.throw(KeyError()), list(talk))
talk = relay()
next(talk)
talk.close()
talk = echo()
next(talk)
del talk
print([(lambda: n)() for n in range(2)], [f() for f in [lambda: n for n in range(2)]])
print(list((lambda: (yield 1))()), (lambda n: (n := n + 1) * n)(2), [last := n for n in "ab"], last)


@contextlib.contextmanager
def swallowing():
    try:
        yield "inside"
    except ZeroDivisionError as error:
        print(repr(error))


with swallowing() as where:
    print(where, 1 / 0)
try:
    raise ExceptionGroup("both", [KeyError(1), OSError(2)])
except* KeyError as group:
    print(group.exceptions)
except* OSError:
    print("os")
attempt(lambda: group)


class Colour(Enum):
    RED = auto()
    BLUE = auto()


@dataclass(order=True)
class Box[T]:
    size: T
    items: list = field(default_factory=list)


Point = namedtuple("Point", "x y")
for subject in (Box(1, [2]), Point(3, 4), {"a": 1, "b": 2}, [1, 2, 3], Colour.RED):
    match subject:
        case Box(size=1, items=[item]) | Point(_, item) if item > 2:
            print("large", item)
        case {"a": one, **others}:
            print(one, others)
        case [first, *more]:
            print(first, more)
        case other:
            print(other)
print(Point.__module__, copy.deepcopy(Box(1, [[2]])), pickle.loads(pickle.dumps([1, {2}])))


@functools.cache
def fibonacci(n):
    return n if n < 2 else fibonacci(n - 1) + fibonacci(n - 2)


def counting():
    global made_later
    made_later = eval("fibonacci(30)")


counting()
groups = defaultdict(list)
groups["a"].append(1)
print(made_later, groups, Counter("abca").most_common(1), f"{cells[0]=} {stack.top:>3}")
print(sorted(name for name in globals() if not name.startswith("__")))
