"""One turtle's insides, and the events that tell of them."""

from collections import deque
from itertools import count
from math import atan2, cos, degrees, sin

from . import _paper as paper
from ._host import is_shown, label
from ._screen import world
from ._vector import rotated

FRESH_PEN = {
    "shown": True,
    "pendown": True,
    "pencolor": "black",
    "fillcolor": "black",
    "pensize": 1,
    "speed": 3,
    "resizemode": "noresize",
    "stretchfactor": (1.0, 1.0),
    "shearfactor": 0.0,
    "outline": 1,
    "tilt": 0.0,
}

_ids = count()


def sense():
    """1 where headings run anticlockwise, and -1 where they run clockwise."""
    return -1 if world.mode == "logo" else 1


class State:
    def __init__(self, labelled, history_size):
        self.id = next(_ids)
        # The turtle, if the trace shows it as a label.
        self.labelled = labelled
        self.position = (0.0, 0.0)
        self.direction = (1.0, 0.0)
        self.full_circle = 360.0
        # Replaced and never changed, as the history shares it.
        self.pen = FRESH_PEN
        self.shape_name = "classic"
        # How many lines, fills, dots, texts and stamps it has on the paper.
        self.marks = 0
        # By a stamp's id, its place among the marks.
        self.stamps = {}
        self.fill_path = None
        self.polygon = None
        self.is_making_polygon = False
        self.history = deque(maxlen=history_size)
        self.sent_pen = self.sent_shape = None

    @property
    def degrees_per_unit(self):
        return 360 / self.full_circle

    def heading_of(self, direction):
        angle = round(degrees(atan2(direction[1], direction[0])), 10) % 360.0
        zero = self.full_circle / 4 if sense() < 0 else 0
        return (zero + sense() * angle / self.degrees_per_unit) % self.full_circle

    def ahead(self, distance, start):
        return start[0] + self.direction[0] * distance, start[1] + self.direction[1] * distance

    def rotate(self, angle):
        self.direction = rotated(self.direction, angle * self.degrees_per_unit)

    def turn(self, angle):
        self.remember()
        self.rotate(angle)
        self.send_pose("go" if self.pen["shown"] else None)

    def travel(self, points):
        self.position = points[-1]
        if self.fill_path:
            self.fill_path += points
        if self.is_making_polygon:
            self.polygon += points
        if self.pen["pendown"]:
            self.marks += 1
            self.send_pose("line", points)
        else:
            self.send_pose("go")

    def send_pose(self, kind, points=None):
        angle = degrees(atan2(self.direction[1], self.direction[0]))
        if kind:
            paper.send_pose(kind, self.id, angle, points or [self.position])
        if self.labelled is not None and is_shown(self.labelled):
            x, y = (round(part, 1 if abs(part) < 10 else 0) + 0.0 for part in self.position)
            facing = round(90 - angle if sense() < 0 else angle, 0) % 360
            label(self.labelled, f"Turtle({x:g}, {y:g}, {facing:g}°)")

    def mark(self, kind, *details):
        self.marks += 1
        paper.send(kind, self.id, *details)

    def begin_fill(self):
        if not self.fill_path:
            paper.send("begin", self.id)
        self.fill_path = [self.position]

    def end_fill(self):
        if len(self.fill_path) > 2:
            self.mark("fill", paper.flat(self.fill_path))
        self.fill_path = None

    def transform(self):
        """The matrix that stretches, shears and tilts its shape."""
        (wide, long), shear = self.pen["stretchfactor"], self.pen["shearfactor"]
        s, c = sin(self.pen["tilt"]), cos(self.pen["tilt"])
        return wide * c, long * (shear * c + s), -wide * s, long * (c - shear * s)

    def polygons(self):
        shape, mode = world.shapes[self.shape_name], self.pen["resizemode"]
        scale = max(1, self.pen["pensize"] / 5) if mode == "auto" else 1
        is_free = mode == "user" or shape._type == "compound"
        a, b, c, d = self.transform() if is_free else (scale, 0, 0, scale)
        return [
            (fill, outline, tuple((a * x + b * y, c * x + d * y) for x, y in points))
            for fill, outline, points in shape._polygons
        ]

    def change_pen(self, **changes):
        """A change to the pen can be undone, unless it changed nothing."""
        before, after = self.pen, self.pen | changes
        if after == before:
            return
        self.remember()
        self.pen = after
        if after["shown"] and not before["shown"]:
            self.send_pose("go")
        self.send_look()

    def send_look(self):
        """Tells of the pen and the shape, where they have changed."""
        pen = self.pen
        look = (pen["pencolor"], pen["fillcolor"], paper.distance(pen["pensize"]), bool(pen["shown"]))
        if look != self.sent_pen:
            self.sent_pen = look
            paper.send("pen", self.id, *look)
        width = {"auto": pen["pensize"], "user": pen["outline"]}.get(pen["resizemode"], 1)
        shape = (self.shape_name, pen["resizemode"], width, self.transform())
        if shape != self.sent_shape:
            self.sent_shape = shape
            parts = [(fill, outline, paper.flat(points)) for fill, outline, points in self.polygons()]
            paper.send("shape", self.id, paper.distance(width), parts)

    def remember(self):
        path = self.fill_path
        self.history.append(
            (self.position, self.direction, self.pen, path, self.marks, len(path) if path else 0)
        )

    def undo(self):
        if not self.history:
            return
        self.position, self.direction, self.pen, self.fill_path, marks, corners = self.history.pop()
        self.erase(marks)
        if self.fill_path:
            del self.fill_path[corners:]
        self.send_look()
        self.send_pose("go")

    def erase(self, kept):
        """Takes away all but its first marks."""
        if kept < self.marks:
            self.marks = kept
            self.stamps = {stamp: place for stamp, place in self.stamps.items() if place < kept}
            paper.send("erase", self.id, kept)

    def clear(self):
        self.erase(0)
        self.fill_path = None
        self.history.clear()

    def reset(self):
        self.clear()
        self.position = (0.0, 0.0)
        self.direction = (0.0, 1.0) if sense() < 0 else (1.0, 0.0)
        self.pen = FRESH_PEN | {"resizemode": self.pen["resizemode"]}
        self.send_look()
        self.send_pose("go")


class HasState:
    __slots__ = ("_turtle_state",)


# The recorder draws an object's slots but not its properties. So a subclass of Turtle shows only
# the fields that it added.
_slot = HasState._turtle_state
HasState._turtle_state = property(_slot.__get__, _slot.__set__)
