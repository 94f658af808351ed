"""Standard input and output: Python's own file objects, over the run's input and its trace."""

import builtins
import io
import os
import sys
from codecs import getincrementaldecoder
from stat import S_IFREG

from . import folders, stream
from .events import ASIDE, NOTE, OP_BITS, PRINT, QUESTION, TYPED
from .heap import word

DESCRIPTORS = {0: 0, 1: 1, 2: 2, "/dev/stdin": 0, "/dev/stdout": 1, "/dev/stderr": 2}

# Programs ask for the size of their input in order to read it all, and more may yet be typed.
STATED_INPUT_BYTES = 1 << 24

_notes = {}
_lines = io.StringIO()
_is_open = False
_unread = io.BytesIO()
_bytes_printed = 0
# A program may write the bytes of one character in two goes.
_decode = getincrementaldecoder("utf-8")("replace").decode


def aside(kind, text):
    stream.show((kind << OP_BITS | ASIDE, word(text)))
    stream.flush_if_full()


def note_once(name):
    if name in _notes:
        aside(NOTE, _notes.pop(name))


def _read(size):
    """One line at most, as from a terminal, so that a line is taken only when it is asked for."""
    global _unread
    if part := _unread.read(size):
        return part
    line = _lines.readline()
    if _is_open and not line.endswith("\n"):
        stream.halt("input")
    if line:
        aside(TYPED, line)
    _unread = io.BytesIO(line.encode(errors="replace"))
    return _unread.read(size)


def _write(data):
    global _bytes_printed
    data = bytes(data)
    room = stream.limits["outputBytes"] - _bytes_printed
    stream.show((PRINT, word(_decode(data[:room]))))
    _bytes_printed += len(data)
    if len(data) > room:
        stream.halt("output")
    stream.flush_if_full()
    return len(data)


class Keyboard(io.RawIOBase):
    name = "<stdin>"

    def readable(self):
        return True

    def fileno(self):
        return 0

    def readinto(self, buffer):
        part = _read(len(buffer))
        buffer[: len(part)] = part
        return len(part)


class Screen(io.BufferedIOBase):
    """Standard output and standard error both go to the one output, as in a terminal."""

    write = staticmethod(_write)

    def __init__(self, descriptor):
        self.descriptor = descriptor
        self.name = "<stdout>" if descriptor == 1 else "<stderr>"

    def writable(self):
        return True

    def fileno(self):
        return self.descriptor


def _open_standard(
    descriptor, mode="r", buffering=-1, encoding=None, errors=None, newline=None, closefd=True
):
    binary = Screen(descriptor) if descriptor else io.BufferedReader(Keyboard())
    if "b" in mode:
        return binary
    return io.TextIOWrapper(binary, encoding or "utf-8", errors, newline, write_through=True)


def install():
    """Runs before the image is taken."""
    open_file, read, write, fstat = io.open, os.read, os.write, os.fstat

    def open(file, *args, **keywords):
        if type(file) in (int, str) and file in DESCRIPTORS:
            return _open_standard(DESCRIPTORS[file], *args, **keywords)
        try:
            return open_file(file, *args, **keywords)
        except (FileNotFoundError, PermissionError) as error:
            # A program that catches this would otherwise leave its reader guessing.
            # The debugger, which `doctest` starts, only looks for its settings.
            if sys._getframe(1).f_globals.get("__name__") != "pdb":
                note_once("files")
            if type(error) is PermissionError:
                raise
            name = error.filename
        raise folders.not_found(name)

    def read_descriptor(descriptor, size):
        if descriptor != 0:
            return read(descriptor, size)
        parts = []
        while size > 0 and (part := _read(size)):
            parts.append(part)
            size -= len(part)
        return b"".join(parts)

    input_status = os.stat_result((S_IFREG, 0, 0, 1, 0, 0, STATED_INPUT_BYTES, 0, 0, 0))
    builtins.open = io.open = open
    os.read = read_descriptor
    os.write = lambda target, data: _write(data) if target in (1, 2) else write(target, data)
    os.fstat = lambda descriptor: input_status if descriptor == 0 else fstat(descriptor)
    sys.stdin = sys.__stdin__ = _open_standard(0, newline="\n")


def begin(typed, notes):
    """Until now, what Python printed went to the host, as the reason for a failed start."""
    global _lines, _is_open
    _lines = io.StringIO(typed.get("text", "").removeprefix("\ufeff"), newline="\n")
    _notes.update(notes)
    _is_open = typed.get("isOpen", False)
    sys.stdout = sys.__stdout__ = _open_standard(1, errors="replace")
    sys.stderr = sys.__stderr__ = _open_standard(2, errors="replace")


def ask_in_secret(prompt="Password: ", stream=None, *, echo_char=None):
    """`getpass`, whose prompt Python keeps out of standard output."""
    aside(QUESTION, str(prompt))
    return input()
