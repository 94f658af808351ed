from io import TextIOBase

from . import stream
from .events import PRINT
from .heap import word


class Output(TextIOBase):
    """Stands for both standard output and standard error."""

    encoding = "utf-8"

    def __init__(self):
        self._bytes_left = stream.limits["outputBytes"]

    def writable(self):
        return True

    def write(self, text):
        if not isinstance(text, str):
            raise TypeError(f"write() argument must be str, not {type(text).__name__}")
        encoded = str.encode(text, errors="replace")
        stream.emit((PRINT, word(encoded[: self._bytes_left].decode(errors="ignore"))))
        self._bytes_left -= len(encoded)
        if self._bytes_left < 0:
            stream.halt("output")
        stream.flush_if_full()
        return len(text)
