"""Gathers events into chunks, counts steps, and ends the run."""

from . import host
from .events import CONSTANT_TAG

MOST_STEPS_UNSENT = 4096
MOST_WORDS_UNSENT = 1 << 16
MOST_TEXT_UNSENT = 1 << 22

words = []
emit = words.extend
constants = []
routines = []
sites = []
terms = []
term_count = 0
limits = {}

# Functions to call before each step, for changes that no hook sees happen.
before_step = []

_steps_granted = 1
_steps_left = 1
_is_closed = False
# Once the program has ended, the only events that are still sent.
_last_words = None
_constant_count = 0
_text_unsent = 0


def constant(text):
    global _constant_count, _text_unsent
    constants.append(text)
    _constant_count += 1
    _text_unsent += len(text)
    if _text_unsent > MOST_TEXT_UNSENT:
        flush()
    return (_constant_count - 1) << 2 | CONSTANT_TAG


def steps_taken():
    return _steps_granted - _steps_left


def step(*event):
    global _steps_left
    if before_step:
        for look in before_step[:]:
            look()
    emit(event)
    _steps_left -= 1
    if not _steps_left:
        _grant_steps()


def _grant_steps():
    """Sends often at first, so that a run which hangs early still leaves its trace."""
    global _steps_granted, _steps_left
    allowed = limits["steps"] - _steps_granted
    if allowed <= 0:
        halt("steps")
    flush()
    _steps_left = min(_steps_granted // 8 + 1, MOST_STEPS_UNSENT, allowed)
    _steps_granted += _steps_left


def show(event):
    """Emits text for the reader, which is kept even after `record_only_output`."""
    (words if _last_words is None else _last_words).extend(event)


def record_only_output():
    global _last_words
    flush()
    _last_words = []


def flush():
    global _text_unsent
    _text_unsent = 0
    if _last_words is not None:
        words[:] = _last_words
        _last_words.clear()
    if (words or constants) and not _is_closed:
        tables = {"constants": constants, "routines": routines, "sites": sites, "terms": terms}
        host.send_chunk(tables, words)
        del constants[:], routines[:], sites[:], terms[:]
    words.clear()


def flush_if_full():
    if len(words) > MOST_WORDS_UNSENT:
        flush()


def close(*last_step):
    """Whatever runs after this, such as an exception's own `__str__`, is not recorded."""
    global _is_closed
    show(last_step)
    flush()
    _is_closed = True


def halt(limit):
    flush()
    host.send_ending({"status": "limit", "limit": limit, "isLeaving": _last_words is not None})
