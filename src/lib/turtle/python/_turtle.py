from collections import deque
from contextlib import contextmanager
from copy import deepcopy
from itertools import count

from . import _paper as paper
from ._font import SHARE_AHEAD, read_font, width_of
from ._host import show
from ._look import Look
from ._motion import Motion
from ._pen import PenControl, colour_for
from ._screen import Screen, TurtleScreen, world
from ._state import State
from ._vector import Vec2D

_stamp_ids = count(1)


def _enter(turtle, history_size):
    """Gives a turtle its insides, and puts it on the screen."""
    # A subclass is shown by its own fields.
    is_labelled = type(turtle) in (RawTurtle, Turtle)
    if is_labelled and turtle is not world.unnamed:
        show(turtle)
    turtle._turtle_state = State(turtle if is_labelled else None, max(0, history_size or 0))
    world.turtles.append(turtle)
    return turtle._turtle_state


class RawTurtle(Motion, PenControl, Look):
    screen = Screen()
    # Private in Python's own turtle, but textbooks call them.
    _tracer, _delay = screen.tracer, screen.delay

    def __init__(self, canvas=None, shape="classic", undobuffersize=1000, visible=True):
        if not isinstance(canvas, TurtleScreen):
            raise paper.TurtleGraphicsError(f"bad canvas argument {canvas}")
        if shape not in world.shapes:
            raise KeyError(shape)
        state = _enter(self, undobuffersize)
        state.shape_name = shape
        state.reset()
        state.change_pen(shown=visible)
        state.history.clear()

    def begin_fill(self):
        self._turtle_state.remember()
        self._turtle_state.begin_fill()

    def end_fill(self):
        if self._turtle_state.fill_path:
            self._turtle_state.remember()
            self._turtle_state.end_fill()

    def filling(self):
        return self._turtle_state.fill_path is not None

    @contextmanager
    def fill(self):
        self.begin_fill()
        try:
            yield
        finally:
            self.end_fill()

    def dot(self, size=None, *color):
        state = self._turtle_state
        if not color and isinstance(size, (str, tuple)):
            size, color = None, [size]
        colour = colour_for(*color) if color else state.pen["pencolor"]
        if size is None or not (size or color):
            size = state.pen["pensize"] + max(state.pen["pensize"], 4)
        state.remember()
        state.mark("dot", colour, paper.distance(size))

    def write(self, arg, move=False, align="left", font=("Arial", 8, "normal")):
        state = self._turtle_state
        text, side = str(arg), align.lower()
        share = SHARE_AHEAD[side]
        family, size, style = read_font(font)
        state.remember()
        state.mark("text", text, side, family, size, style)
        if move:
            x, y = state.position
            state.travel([(x + int(width_of(text, size) * share) * world.pixel, y)])

    def stamp(self):
        state = self._turtle_state
        stamp = next(_stamp_ids)
        state.remember()
        state.stamps[stamp] = state.marks
        if not state.pen["shown"]:
            state.send_pose("go")
        state.mark("stamp")
        return stamp

    def clearstamp(self, stampid):
        state = self._turtle_state
        if stampid in state.stamps:
            paper.send("unstamp", state.id, state.stamps.pop(stampid))

    def clearstamps(self, n=None):
        stamps = list(self._turtle_state.stamps)
        for stamp in stamps[n:] if n and n < 0 else stamps[:n]:
            self.clearstamp(stamp)

    def begin_poly(self):
        state = self._turtle_state
        state.polygon, state.is_making_polygon = [state.position], True

    def end_poly(self):
        self._turtle_state.is_making_polygon = False

    @contextmanager
    def poly(self):
        self.begin_poly()
        try:
            yield
        finally:
            self.end_poly()

    def get_poly(self):
        polygon = self._turtle_state.polygon
        return polygon and tuple(Vec2D(*point) for point in polygon)

    def clear(self):
        self._turtle_state.clear()

    def reset(self):
        self._turtle_state.reset()

    def undo(self):
        self._turtle_state.undo()

    def setundobuffer(self, size):
        self._turtle_state.history = deque(maxlen=max(0, size or 0))

    def undobufferentries(self):
        return len(self._turtle_state.history)

    def clone(self):
        own = self._turtle_state
        copy = object.__new__(type(self))
        # Its fields are copied, but not the screen or the turtles that they lead to.
        shared = {id(each): each for each in (Screen(), *world.turtles)} | {id(self): copy}
        vars(copy).update(deepcopy(vars(self), shared))
        state = _enter(copy, own.history.maxlen)
        for name in ("position", "direction", "full_circle", "pen", "shape_name"):
            setattr(state, name, getattr(own, name))
        state.send_look()
        state.send_pose("go")
        return copy

    def getturtle(self):
        return self

    def getscreen(self):
        return Screen()

    def onclick(self, fun, btn=1, add=None):
        paper.note_binding("onclick", fun)

    def onrelease(self, fun, btn=1, add=None):
        paper.note_binding("onrelease", fun)

    def ondrag(self, fun, btn=1, add=None):
        paper.note_binding("ondrag", fun)


class Turtle(RawTurtle):
    def __init__(self, shape="classic", undobuffersize=1000, visible=True):
        RawTurtle.__init__(self, Screen(), shape, undobuffersize, visible)


def unnamed_turtle():
    if world.unnamed is None:
        # Known before it starts, so that the trace is not told of a turtle that no variable holds.
        world.unnamed = object.__new__(Turtle)
        world.unnamed.__init__()
    return world.unnamed
