"""Hooks for `await`, which leaves the stack as a `yield` does, and a loop for `asyncio`."""

import time
from inspect import isawaitable
from types import GeneratorType

from .frames import Delegate


class WaitsForEver(BaseException):
    """Every task is waiting, and no timer is left to wake one."""


class Awaited(Delegate):
    def __init__(self, scope, site, awaitable):
        if not isawaitable(awaitable):
            raise TypeError(f"'{type(awaitable).__name__}' object can't be awaited")
        is_old_style = type(awaitable) is GeneratorType
        super().__init__(scope, site, awaitable if is_old_style else awaitable.__await__())

    def __await__(self):
        return self

    def _shown(self, value):
        """What passes through an `await` is the event loop's affair."""
        return None


class AwaitedInTurn:
    """Stands for what `async for` or `async with` is given, since they await unseen."""

    def __init__(self, scope, site, subject):
        self.scope = scope
        self.site = site
        self.subject = subject

    def _awaited(self, method, *args):
        return Awaited(self.scope, self.site, getattr(self.subject, method)(*args))

    def __aiter__(self):
        self.subject = aiter(self.subject)
        return self

    def __anext__(self):
        return self._awaited("__anext__")

    def __aenter__(self):
        return self._awaited("__aenter__")

    def __aexit__(self, *error):
        return self._awaited("__aexit__", *error)


def adapt_asyncio(asyncio):
    class Loop(asyncio.BaseEventLoop):
        """It has no sockets to watch, and its clock moves only when every task is asleep."""

        def __init__(self):
            super().__init__()
            self._selector = self
            self._now = time.monotonic()

        def time(self):
            return self._now

        def select(self, timeout):
            if timeout is None:
                raise WaitsForEver
            if timeout:
                time.sleep(timeout)
                self._now += timeout

        def _process_events(self, events):
            pass

        def _write_to_self(self):
            pass

    asyncio.events._BaseDefaultEventLoopPolicy.new_event_loop = lambda policy: Loop()
