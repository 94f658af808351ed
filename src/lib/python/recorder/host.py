"""The one channel between Python and the host. read-report.ts reads what is sent here."""

from array import array
from json import dumps, loads
from os import read, write

CHANNEL = 1000


def read_request():
    parts = []
    while part := read(CHANNEL, 1 << 20):
        parts.append(part)
    return loads(b"".join(parts))


def send_chunk(tables, words):
    write(CHANNEL, b"C" + dumps(tables).encode() + b"\n" + array("i", words).tobytes())


def send_ending(ending):
    """Never returns: the host unwinds the interpreter, and no `except` can stop that."""
    write(CHANNEL, b"E" + dumps(ending).encode() + b"\n")
