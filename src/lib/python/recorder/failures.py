"""The facts of an exception, as the program's author sees it. explain-failure.ts words them."""

import ast
import re
from traceback import StackSummary, TracebackException, extract_tb

from . import access

MOST_TEXT = 500


def hide_frames_in(folder):
    """Keeps our hooks out of a traceback that the program prints for itself."""
    format_frame = StackSummary.format_frame_summary

    def unless_ours(self, frame, **options):
        return None if frame.filename.startswith(folder) else format_frame(self, frame, **options)

    StackSummary.format_frame_summary = unless_ours


def describe(error, files):
    failure = {"type": type(error).__name__, "message": _message(error)[:MOST_TEXT]}
    if isinstance(error, SyntaxError) and error.filename in files:
        failure["type"] = "SyntaxError"
        failure["position"] = _syntax_position(error, files[error.filename])
        return failure

    places = list(_places_of(error))
    if isinstance(error, (OSError, ImportError)):
        last = max((i for i, place in enumerate(places) if _file_of(place) in files), default=0)
        modules = [place.tb_frame.f_globals.get("__name__") for place in places[last + 1 :]]
        failure["through"] = [str(name).partition(".")[0] for name in modules]
    own = [place for place in places if _file_of(place) in files]
    if own:
        frame = extract_tb(own[-1], limit=1)[0]
        failure["position"] = {"file": frame.filename, "line": frame.lineno}
        failure |= _culprit(frame, files[frame.filename])
    if isinstance(error, IndexError) and access.last_miss and "owner" in failure:
        failure |= access.last_miss
    return failure


def _places_of(error):
    place = error.__traceback__
    while place:
        yield place
        place = place.tb_next


def _file_of(place):
    return place.tb_frame.f_code.co_filename


def _message(error):
    """The last line of Python's own traceback, with its "Did you mean"."""
    if isinstance(error, SyntaxError):
        return f"{type(error).__name__}: {error.msg}"
    summary = TracebackException.from_exception(error, limit=0, lookup_lines=False)
    return re.sub(rf"^{__package__}\.\w+\.", "", "".join(summary.format_exception_only()).strip())


def _syntax_position(error, text):
    line = min(error.lineno or 1, text.count("\n") + 1)
    return {"file": error.filename, "line": line, "column": max(error.offset or 1, 1)}


def _culprit(frame, text):
    """Where `a[i]`, `a.b` or `a.b()` failed, the text of `a`."""
    span = (frame.lineno, frame.colno, frame.end_lineno, frame.end_colno)
    for node in ast.walk(ast.parse(text)):
        if not isinstance(node, ast.expr):
            continue
        if (node.lineno, node.col_offset, node.end_lineno, node.end_col_offset) == span:
            inner = node.func if isinstance(node, ast.Call) else node
            if isinstance(inner, (ast.Subscript, ast.Attribute)):
                return {"owner": ast.unparse(inner.value)[:MOST_TEXT]}
    return {}
