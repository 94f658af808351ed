"""Sends the events of docs/turtle.md, up to the limit."""

from json import JSONEncoder

from ._host import draw
from ._host import note as _note
from ._tables import EVENT_LENGTH, MESSAGES, MOST_EVENTS

# The decimal places of a coordinate. A world's units may be far larger than pixels.
digits = 3

_encode = JSONEncoder(separators=(",", ":"), check_circular=False, default=float).encode
_noted = set()
_room = MOST_EVENTS


class TurtleGraphicsError(Exception):
    """A colour, shape or mode that the turtle does not know."""


class Terminator(Exception):
    """Elsewhere raised once the window has closed. Programs catch it, so it has to exist."""


def send(*event):
    send_text(_encode(event))


def send_text(text):
    global _room
    if _room < 0:
        return
    _room -= 1 + len(text) // EVENT_LENGTH
    if _room < 0:
        note("full")
    else:
        draw(text)


def flat(points):
    return [round(number * 1.0, digits) for point in points for number in point]


def send_pose(kind, turtle, degrees, points):
    """Most events are these, and this is quicker than the encoder."""
    numbers = "".join([f",{x * 1.0:.{digits}f},{y * 1.0:.{digits}f}" for x, y in points])
    send_text(f'["{kind}",{turtle},{degrees:.2f}{numbers}]')


def note(message, name=""):
    """Each kind of remark is made once."""
    if message not in _noted:
        _noted.add(message)
        _note(MESSAGES[message].replace("NAME", name))


def note_binding(name, function):
    """Binding None takes a binding away, which needs no remark."""
    if function is not None:
        note("binding", name)


def refuse(name):
    raise TurtleGraphicsError(MESSAGES["noWindow"].replace("NAME", name))


def tk_error(message):
    """What Tk itself would raise."""
    return type("TclError", (Exception,), {"__module__": "_tkinter"})(message)


def distance(value):
    """Tk takes a width as a number, or as the text of one."""
    try:
        return max(0.0, float(value))
    except (TypeError, ValueError):
        raise tk_error(f'bad screen distance "{value}"') from None
