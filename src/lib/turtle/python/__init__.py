"""Turtle graphics. The drawing is recorded with the run, and has a panel in place of a window."""

from functools import wraps as _wraps

from ._paper import Terminator, TurtleGraphicsError
from ._screen import Screen, ScrolledCanvas, TurtleScreen, _Screen
from ._shape import Shape
from ._tables import ALIASES as _ALIASES
from ._turtle import RawTurtle, Turtle
from ._turtle import unnamed_turtle as _unnamed_turtle
from ._vector import Vec2D

Pen = Turtle
RawPen = RawTurtle

__all__ = ["Pen", "RawPen", "RawTurtle", "Screen", "ScrolledCanvas", "Shape", "Terminator"]
__all__ += ["Turtle", "TurtleScreen", "Vec2D"]


def _function_for(method, owner):
    @_wraps(method)
    def function(*args, **keywords):
        return method(owner(), *args, **keywords)

    return function


def _offer(cls, aliases, owner):
    """Gives a class its aliases, and makes a function of each of its methods."""
    for name, others in aliases.items():
        for other in others:
            setattr(cls, other, getattr(cls, name))
    for name in dir(cls):
        method = getattr(cls, name)
        if not name.startswith("_") and callable(method):
            # Python names a function in the message about its missing arguments.
            method.__qualname__ = f"{cls.__name__}.{method.__name__}"
            globals()[name] = _function_for(method, owner)
            __all__.append(name)


# The turtle's come second: `clear`, `reset` and `onclick` are its own.
_offer(TurtleScreen, _ALIASES["screen"], Screen)
_offer(RawTurtle, _ALIASES["turtle"], _unnamed_turtle)

for _class in (RawTurtle, Shape, Terminator, Turtle, TurtleGraphicsError, TurtleScreen, Vec2D, _Screen):
    _class.__module__ = __name__
