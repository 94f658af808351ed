from math import hypot, radians, sin, tau

from ._state import HasState, sense
from ._vector import Vec2D


def _move(state, x, y):
    # What is not a number is refused here, before anything has changed.
    x * 1.0, y * 1.0
    state.remember()
    state.travel([(x, y)])


def _offset(state, x, y):
    """From a turtle to two numbers, a pair, or another turtle."""
    if y is None:
        x, y = x._turtle_state.position if isinstance(x, HasState) else x
    return x - state.position[0], y - state.position[1]


class Motion(HasState):
    """How a turtle moves, and what it says of where it is."""

    def forward(self, distance):
        state = self._turtle_state
        _move(state, *state.ahead(distance, state.position))

    def back(self, distance):
        state = self._turtle_state
        _move(state, *state.ahead(-distance, state.position))

    def left(self, angle):
        self._turtle_state.turn(angle)

    def right(self, angle):
        self._turtle_state.turn(-angle)

    def goto(self, x, y=None):
        _move(self._turtle_state, *(Vec2D(*x) if y is None else (x, y)))

    def setx(self, x):
        _move(self._turtle_state, x, self._turtle_state.position[1])

    def sety(self, y):
        _move(self._turtle_state, self._turtle_state.position[0], y)

    def teleport(self, x=None, y=None, *, fill_gap=False):
        state = self._turtle_state
        breaks_fill = state.fill_path and not fill_gap
        state.remember()
        if breaks_fill:
            state.end_fill()
        state.position = tuple(old if new is None else new for old, new in zip(state.position, (x, y)))
        state.send_pose("go")
        if breaks_fill:
            state.begin_fill()

    def setheading(self, to_angle):
        state = self._turtle_state
        half = state.full_circle / 2
        angle = (to_angle - state.heading_of(state.direction)) * sense()
        state.turn((angle + half) % state.full_circle - half)

    def home(self):
        self.goto(0, 0)
        self.setheading(0)

    def circle(self, radius, extent=None, steps=None):
        """A regular polygon, of more sides the larger it is, with its centre `radius` to the left."""
        state = self._turtle_state
        arc = state.full_circle if extent is None else extent
        size = abs(radius)
        if steps is None:
            steps = 1 + int(min(11 + size / 6, 59) * (abs(arc) / state.full_circle))
        side = 2.0 * size * sin(radians(arc / steps / 2) * state.degrees_per_unit)
        turn = (-arc if radius < 0 else arc) / steps
        corners = [state.position]
        state.remember()
        state.rotate(turn / 2)
        for _ in range(steps):
            corners.append(state.ahead(side, corners[-1]))
            state.rotate(turn)
        state.rotate(-turn / 2)
        state.travel(corners[1:] or corners)

    def position(self):
        return Vec2D(*self._turtle_state.position)

    def xcor(self):
        return self._turtle_state.position[0]

    def ycor(self):
        return self._turtle_state.position[1]

    def heading(self):
        return self._turtle_state.heading_of(self._turtle_state.direction)

    def towards(self, x, y=None):
        return self._turtle_state.heading_of(_offset(self._turtle_state, x, y))

    def distance(self, x, y=None):
        return hypot(*_offset(self._turtle_state, x, y))

    def degrees(self, fullcircle=360.0):
        self._turtle_state.full_circle = fullcircle

    def radians(self):
        self._turtle_state.full_circle = tau
