from math import atan2, cos, degrees, radians, sin, tau

from ._paper import TurtleGraphicsError
from ._screen import world
from ._state import HasState, sense


def _first_given(*values):
    return next(value for value in values if value is not None)


class Look(HasState):
    """The shape of the turtle itself."""

    def shape(self, name=None):
        state = self._turtle_state
        if name is None:
            return state.shape_name
        if name not in list(world.shapes):
            raise TurtleGraphicsError(f"There is no shape named {name}")
        state.shape_name = name
        state.send_look()

    def resizemode(self, rmode=None):
        if rmode is None:
            return self._turtle_state.pen["resizemode"]
        if rmode.lower() in ("auto", "user", "noresize"):
            self._turtle_state.change_pen(resizemode=rmode.lower())

    def shapesize(self, stretch_wid=None, stretch_len=None, outline=None):
        pen = self._turtle_state.pen
        wide, long = pen["stretchfactor"]
        if stretch_wid is stretch_len is outline is None:
            return wide, long, pen["outline"]
        if 0 in (stretch_wid, stretch_len):
            raise TurtleGraphicsError("stretch_wid/stretch_len must not be zero")
        stretch = (_first_given(stretch_wid, wide), _first_given(stretch_len, stretch_wid, long))
        outline = _first_given(outline, pen["outline"])
        self._turtle_state.change_pen(resizemode="user", stretchfactor=stretch, outline=outline)

    def shearfactor(self, shear=None):
        if shear is None:
            return self._turtle_state.pen["shearfactor"]
        self._turtle_state.change_pen(resizemode="user", shearfactor=shear)

    def tiltangle(self, angle=None):
        state = self._turtle_state
        unit = -sense() * state.degrees_per_unit
        if angle is None:
            return degrees(state.pen["tilt"]) / unit % state.full_circle
        state.change_pen(resizemode="user", tilt=radians(angle * unit) % tau)

    def tilt(self, angle):
        self.tiltangle(angle + self.tiltangle())

    def shapetransform(self, t11=None, t12=None, t21=None, t22=None):
        state = self._turtle_state
        if t11 is t12 is t21 is t22 is None:
            return state.transform()
        a, b, c, d = map(_first_given, (t11, t12, t21, t22), state.transform())
        if a * d == b * c:
            raise TurtleGraphicsError("Bad shape transform matrix: must not be singular")
        tilt = atan2(-c, a) % tau
        stretch = (cos(tilt) * a - sin(tilt) * c, sin(tilt) * b + cos(tilt) * d)
        shear = (cos(tilt) * b - sin(tilt) * d) / stretch[1]
        state.change_pen(resizemode="user", stretchfactor=stretch, shearfactor=shear, tilt=tilt)

    def get_shapepoly(self):
        state = self._turtle_state
        if world.shapes[state.shape_name]._type == "polygon":
            return state.polygons()[0][2] or None
