from ._colour import read_colour, tell_colour
from ._screen import world
from ._state import FRESH_PEN, HasState
from ._tables import SPEEDS


def colour_for(*args):
    return read_colour(args, world.colour_mode)


def _told(turtle, name):
    return tell_colour(turtle._turtle_state.pen[name], world.colour_mode)


class PenControl(HasState):
    """A turtle's pen. Called with nothing, a setting gives its value."""

    def pen(self, pen=None, **pendict):
        if not pen and not pendict:
            return dict(self._turtle_state.pen)
        changes = {**(pen or {}), **pendict}
        for name, value in changes.items():
            if name not in FRESH_PEN:
                raise KeyError(name)
            if name.endswith("color"):
                changes[name] = colour_for(value)
            elif name == "stretchfactor" and isinstance(value, (int, float)):
                changes[name] = (value, value)
        self._turtle_state.change_pen(**changes)

    def pendown(self):
        self._turtle_state.change_pen(pendown=True)

    def penup(self):
        self._turtle_state.change_pen(pendown=False)

    def isdown(self):
        return self._turtle_state.pen["pendown"]

    def showturtle(self):
        self._turtle_state.change_pen(shown=True)

    def hideturtle(self):
        self._turtle_state.change_pen(shown=False)

    def isvisible(self):
        return self._turtle_state.pen["shown"]

    def pensize(self, width=None):
        if width is None:
            return self._turtle_state.pen["pensize"]
        self._turtle_state.change_pen(pensize=width)

    def speed(self, speed=None):
        if speed is None:
            return self._turtle_state.pen["speed"]
        if speed in SPEEDS:
            speed = SPEEDS[speed]
        self._turtle_state.change_pen(speed=round(speed) if 0.5 < speed < 10.5 else 0)

    def pencolor(self, *args):
        if not args:
            return _told(self, "pencolor")
        self._turtle_state.change_pen(pencolor=colour_for(*args))

    def fillcolor(self, *args):
        if not args:
            return _told(self, "fillcolor")
        self._turtle_state.change_pen(fillcolor=colour_for(*args))

    def color(self, *args):
        if not args:
            return _told(self, "pencolor"), _told(self, "fillcolor")
        pen, fill = map(colour_for, args) if len(args) == 2 else [colour_for(*args)] * 2
        self._turtle_state.change_pen(pencolor=pen, fillcolor=fill)
