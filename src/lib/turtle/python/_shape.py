from ._colour import read_colour
from ._paper import TurtleGraphicsError
from ._tables import SHAPES


class Shape:
    """A polygon in the turtle's colours, or a compound of polygons in their own."""

    def __init__(self, type_, data=None):
        if type_ not in ("polygon", "compound", "image"):
            raise TurtleGraphicsError(f"There is no shape type {type_}")
        self._type = type_
        points = SHAPES["square"] if type_ == "image" else data or ()
        self._polygons = [] if type_ == "compound" else [(None, None, tuple(map(tuple, points)))]

    def addcomponent(self, poly, fill, outline=None):
        if self._type != "compound":
            raise TurtleGraphicsError(f"Cannot add component to {self._type} Shape")
        colours = (fill, fill if outline is None else outline)
        self._polygons.append((*(read_colour([each], 1) for each in colours), tuple(poly)))
