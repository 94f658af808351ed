"""Whose turn it is. There is one real thread, so each of the program's runs whole, in one turn.

A timer's turn comes when it is due. A thread that sleeps would let others run, so its starter may
do nothing more than wait for it. Anything else would come out in the wrong order, and is refused.
"""

import sys
import time
from bisect import insort
from math import inf

from . import frames, host, stream
from .library_calls import own_files

# A thread that sleeps so often is waiting to be told to stop.
MOST_SLEEPS = 1000

_real_sleep = time.sleep
# Seconds slept. Nothing else takes time, as far as a timer can tell.
_now = 0
_timers = []
_running = []
# The turn of a thread that slept, and so would still be running, until something waits for it.
_unfinished = None


class Turn:
    def __init__(self, owner, act, is_daemon=False):
        self.owner = owner
        self.act = act
        self.is_daemon = is_daemon
        self.sleeps = 0

    def take(self):
        global _unfinished
        _refuse_if_unfinished()
        began = _now
        _running.append(self)
        try:
            self.act()
        finally:
            _running.pop()
        if self.sleeps:
            _refuse_if_unfinished()
            self.seconds = _now - began
            self.ended_at, self.depth = stream.steps_taken(), frames.depth_now()
            _unfinished = self
            stream.before_step.append(_look)

    def note_sleep(self):
        if not self.sleeps:
            self.place = {"step": max(stream.steps_taken() - 1, 0), **_position()}
        self.sleeps += 1
        if self.is_daemon or self.sleeps > MOST_SLEEPS:
            self.refuse()

    def refuse(self):
        stream.flush()
        message = "ThreadsOverlap: a thread sleeps while another could run"
        host.send_ending(
            {"status": "error", "type": "ThreadsOverlap", "message": message, **self.place}
        )


def _position():
    frame = sys._getframe()
    while frame and frame.f_code.co_filename not in own_files:
        frame = frame.f_back
    return {"position": {"file": frame.f_code.co_filename, "line": frame.f_lineno}} if frame else {}


def _refuse_if_unfinished():
    if _unfinished:
        _unfinished.refuse()


def _steps_since():
    return stream.steps_taken() - _unfinished.ended_at


def _look():
    """The starter has one step in which to wait, or one for each call that it returns from."""
    if _steps_since() >= max(_unfinished.depth, 1):
        _unfinished.refuse()


def _settle(is_in_order):
    global _unfinished
    if not is_in_order:
        _unfinished.refuse()
    _unfinished = None
    stream.before_step.remove(_look)


def wait_for(owner, timeout=None):
    if _unfinished and _unfinished.owner is owner:
        _settle(_steps_since() <= 1 and (timeout is None or timeout >= _unfinished.seconds))
    if is_waiting(owner):
        pass_time(timeout, until=lambda: not is_waiting(owner))


def schedule(turn, seconds):
    turn.due = _now + max(seconds, 0)
    insort(_timers, turn, key=lambda timer: timer.due)


def cancel(owner):
    _timers[:] = [timer for timer in _timers if timer.owner is not owner]


def is_waiting(owner):
    return any(timer.owner is owner for timer in _timers)


def _sleep_until(moment):
    global _now
    if moment > _now:
        _real_sleep(moment - _now)
        _now = moment


def pass_time(seconds, until=lambda: False):
    """Runs the timers that fall due, and says whether `until` came true. None is no limit."""
    end = inf if seconds is None else _now + seconds
    if _running and end > _now and (_timers or end < inf):
        _running[-1].note_sleep()
    while not until():
        if not _timers or _timers[0].due > end:
            if end < inf:
                _sleep_until(end)
            return False
        _sleep_until(_timers[0].due)
        _timers.pop(0).take()
    return True


def sleep(seconds, /):
    if isinstance(seconds, (int, float)) and 0 <= seconds < inf:
        pass_time(seconds)
    else:
        _real_sleep(seconds)


def finish():
    """Python waits at its end for every thread that is not a daemon."""
    if _unfinished:
        _settle(_steps_since() <= _unfinished.depth and not _timers)
    pass_time(None, until=lambda: all(timer.is_daemon for timer in _timers))
    if _unfinished:
        _settle(True)
