"""Hooks for calls, returns, generators and variables."""

from . import depth, stream
from .events import (
    ABSENT,
    ARGUMENT,
    ASSIGN,
    CALL,
    MODULE,
    OP_BITS,
    RESUME,
    RETURN,
    THROW,
    WITHIN,
)
from .heap import word
from .stream import emit, flush_if_full, step

_scope_count = 0
_depth = 0

# Freeing a long traceback would overflow a browser's stack, so one is kept to the end of the run.
LONG_TRACEBACK = 256
_long_tracebacks = []

# The word of the latest exception to leave a frame, and the step at which it first did.
first_throw = (None, None)


class Scope:
    """One set of variables. A function's body runs inside `with` its scope.

    Sites reach the hooks already shifted into an event's operand.
    """

    __slots__ = ("is_running", "number", "result", "site")

    def __enter__(self):
        return self

    def __exit__(self, kind, error, traceback):
        global first_throw
        if kind is None:
            leave(self, self.site | RETURN, word(self.result))
        elif kind is GeneratorExit:
            if self.is_running:
                leave(self, self.site | RETURN, word(None))
        else:
            resume(self)
            if _depth % LONG_TRACEBACK == 0:
                _long_tracebacks.append(traceback)
            thrown = word(error)
            if first_throw[0] != thrown:
                first_throw = (thrown, stream.steps_taken())
            leave(self, THROW, thrown)
        self.result = None


def _new_scope(site):
    global _scope_count
    scope = Scope()
    scope.number = _scope_count
    scope.site = site
    scope.is_running = True
    _scope_count += 1
    return scope


def depth_now():
    return _depth


def open_module(site):
    emit((site | MODULE,))
    return _new_scope(site)


def call(site, outer, *args):
    global _depth
    if _depth >= depth.room:
        depth.overflow()
    event = [] if outer is None else [outer.number << OP_BITS | WITHIN]
    for arg in args:
        event += (ARGUMENT, word(arg))
    _depth += 1
    scope = _new_scope(site)
    step(*event, site | CALL)
    return scope


def call_lambda(site, outer, body, *args):
    with call(site, outer, *args) as scope:
        return returning(scope, site, body(scope))


def returning(scope, site, value):
    """A `finally` may yet run, so the step waits until the frame is really left."""
    scope.site = site
    scope.result = value
    return value


def leave(scope, event, value_word):
    global _depth
    step(event, value_word)
    _depth -= 1
    scope.is_running = False


def suspend(scope, site, value):
    resume(scope)
    scope.site = site
    leave(scope, site | RETURN, word(value))
    return value


def resume(scope, sent=None):
    global _depth
    if not scope.is_running:
        if _depth >= depth.room:
            depth.overflow()
        _depth += 1
        scope.is_running = True
        step(scope.site | RESUME, scope.number)
    return sent


def generator_step(scope, site):
    """`throw` and `close` wake a generator without passing through its `yield`."""
    resume(scope)
    step(site)


class Delegate:
    """Stands between `yield from` and its iterator, to show the frame that values pass through."""

    def __init__(self, scope, site, iterable):
        self.scope = scope
        self.site = site
        self.iterator = iter(iterable)

    def _advance(self, method, *args):
        resume(self.scope)
        value = method(*args)
        suspend(self.scope, self.site, self._shown(value))
        return value

    def _shown(self, value):
        return value

    def __iter__(self):
        return self

    def __next__(self):
        return self._advance(next, self.iterator)

    def __getattr__(self, name):
        method = getattr(self.iterator, name)
        return method if name == "close" else lambda *args: self._advance(method, *args)


def assign(scope, slot, value):
    emit((scope.number << OP_BITS | ASSIGN, slot, word(value)))


def assign_within_expression(scope, slot, value):
    assign(scope, slot, value)
    flush_if_full()
    return value


def forget(scope, slot):
    emit((scope.number << OP_BITS | ASSIGN, slot, ABSENT))
