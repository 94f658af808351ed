"""`threading` and the thread pool, in terms of turns.py."""

import time

from . import turns
from .standard_streams import note_once


class ThreadWouldWait(BaseException):
    """No other thread can run while this one waits, so the wait would never end."""


def adapt_threading(threading):
    stack_bytes = 0
    Timer = threading.Timer

    def stack_size(size=0, /):
        nonlocal stack_bytes
        before, stack_bytes = stack_bytes, size
        return before

    def run_as(thread, act):
        starter = threading.current_thread()
        threading._active[thread._ident] = thread
        try:
            act()
        except SystemExit:
            pass
        finally:
            threading._active[thread._ident] = starter

    def ring(timer):
        if not timer.finished.is_set():
            timer.function(*timer.args, **timer.kwargs)
        timer.finished.set()

    def start(thread):
        if thread._started.is_set():
            raise RuntimeError("threads can only be started once")
        # A thread that is started only for the size of its stack runs just as it would.
        if not stack_bytes:
            note_once("threads")
        thread._started.set()
        thread._ident = threading.get_ident()
        is_timer = type(thread).run is Timer.run
        act = (lambda: ring(thread)) if is_timer else thread.run
        turn = turns.Turn(thread, lambda: run_as(thread, act), thread.daemon)
        if is_timer:
            turns.schedule(turn, thread.interval)
        else:
            turn.take()

    def cancel(timer):
        timer.finished.set()
        turns.cancel(timer)

    def join(thread, timeout=None):
        if not thread._started.is_set():
            raise RuntimeError("cannot join thread before it is started")
        turns.wait_for(thread, timeout)

    def is_alive(thread):
        return thread is threading.current_thread() or turns.is_waiting(thread)

    def wait(condition, timeout=None):
        waiter = threading.Lock()
        waiter.acquire()
        condition._waiters.append(waiter)
        held = condition._release_save()
        try:
            is_notified = turns.pass_time(timeout, until=lambda: not waiter.locked())
        finally:
            condition._acquire_restore(held)
            if waiter in condition._waiters:
                condition._waiters.remove(waiter)
        if timeout is None and not is_notified:
            raise ThreadWouldWait
        return is_notified

    time.sleep = turns.sleep
    threading.stack_size = stack_size
    threading.Thread.start = start
    threading.Thread.join = join
    threading.Thread.is_alive = is_alive
    Timer.cancel = cancel
    threading.Condition.wait = wait


def adapt_pool(module):
    class Future(module._base.Future):
        def result(self, timeout=None):
            turns.wait_for(self.pool, timeout)
            return super().result(timeout)

    def submit(pool, function, /, *args, **keywords):
        def act():
            try:
                future.set_result(function(*args, **keywords))
            except Exception as error:
                future.set_exception(error)

        note_once("threads")
        future = Future()
        future.pool = pool
        # A pool of one starts a task only when the last has ended.
        if pool._max_workers == 1:
            turns.wait_for(pool)
        turns.Turn(pool, act).take()
        return future

    def shutdown(pool, wait=True, *, cancel_futures=False):
        if wait:
            turns.wait_for(pool)

    module.ThreadPoolExecutor.submit = submit
    module.ThreadPoolExecutor.shutdown = shutdown
