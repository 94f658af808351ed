"""There is one real thread, so each of the program's runs to its end as soon as it is started."""

import time

from .standard_streams import note_once


class ThreadWouldWait(BaseException):
    """No other thread can run while this one waits, so the wait would never end."""


def adapt_threading(threading):
    stack_bytes = 0

    def stack_size(size=0, /):
        nonlocal stack_bytes
        before, stack_bytes = stack_bytes, size
        return before

    def start(thread):
        if thread._started.is_set():
            raise RuntimeError("threads can only be started once")
        # A thread that is started only for the size of its stack runs just as it would.
        if not stack_bytes:
            note_once("threads")
        thread._started.set()
        ident = thread._ident = threading.get_ident()
        starter = threading.current_thread()
        threading._active[ident] = thread
        try:
            thread.run()
        except SystemExit:
            pass
        finally:
            threading._active[ident] = starter

    def join(thread, timeout=None):
        if not thread._started.is_set():
            raise RuntimeError("cannot join thread before it is started")

    def wait(condition, timeout=None):
        if timeout is None:
            raise ThreadWouldWait
        time.sleep(max(timeout, 0))
        return False

    threading.stack_size = stack_size
    threading.Thread.start = start
    threading.Thread.join = join
    threading.Thread.is_alive = lambda thread: thread is threading.current_thread()
    threading.Condition.wait = wait


def adapt_pool(module):
    def submit(pool, function, /, *args, **keywords):
        note_once("threads")
        future = module._base.Future()
        try:
            future.set_result(function(*args, **keywords))
        except Exception as error:
            future.set_exception(error)
        return future

    module.ThreadPoolExecutor.submit = submit
