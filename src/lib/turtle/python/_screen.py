from contextlib import contextmanager

from . import _paper as paper
from ._colour import read_colour, tell_colour
from ._dialogs import ask_number, ask_text
from ._paper import TurtleGraphicsError
from ._shape import Shape
from ._tables import DISPLAY, SHAPES


class world:
    """All that the turtles share."""

    shapes = {name: Shape("polygon", points) for name, points in SHAPES.items()}
    turtles = []
    # The one that the module's own functions move.
    unnamed = None
    mode = "standard"
    colour_mode = 1.0
    background = "white"
    picture = "nopic"
    tracer = 1
    delay = 10
    canvas = (400, 300)
    window = (DISPLAY[0] // 2, DISPLAY[1] * 3 // 4)
    # The width of a pixel, in the program's units.
    pixel = 1


class ScrolledCanvas:
    def __init__(self, *args, **keywords):
        paper.refuse("ScrolledCanvas")


class TurtleScreen:
    canvwidth = property(lambda self: world.canvas[0])
    canvheight = property(lambda self: world.canvas[1])
    cv = _root = property(lambda self: self.getcanvas())

    def __init__(self, cv=None):
        pass

    def bgcolor(self, *args):
        if not args:
            return tell_colour(world.background, world.colour_mode)
        world.background = read_colour(args, world.colour_mode)
        paper.send("paper", world.background)

    def bgpic(self, picname=None):
        if picname is None:
            return world.picture
        world.picture = picname
        if picname != "nopic":
            paper.note("paperImage")

    def clear(self):
        world.turtles, world.unnamed = [], None
        world.background, world.colour_mode, world.tracer, world.delay = "white", 1.0, 1, 10
        paper.send("wipe")

    def reset(self):
        for turtle in world.turtles:
            turtle.reset()

    def mode(self, mode=None):
        if mode is None:
            return world.mode
        mode = mode.lower()
        if mode not in ("standard", "logo", "world"):
            raise TurtleGraphicsError(f"No turtle-graphics-mode {mode}")
        if world.mode == "world" and mode != "world":
            world.pixel = 1
            paper.send("world")
        world.mode = mode
        self.reset()

    def setworldcoordinates(self, llx, lly, urx, ury):
        if world.mode != "world":
            self.mode("world")
        if llx == urx or lly == ury:
            raise ZeroDivisionError("division by zero")
        world.canvas = (world.window[0] - 20, world.window[1] - 20)
        world.pixel = (urx - llx) / world.canvas[0]
        paper.digits = 12
        paper.send("world", llx, lly, urx, ury, *world.canvas)

    def colormode(self, cmode=None):
        if cmode is None:
            return world.colour_mode
        world.colour_mode = {1: 1.0, 255: 255}.get(cmode, world.colour_mode)

    def setup(self, width=0.5, height=0.75, startx=None, starty=None):
        world.window = tuple(
            int(size * whole if isinstance(size, float) and 0 <= size <= 1 else size)
            for size, whole in zip((width, height), DISPLAY)
        )
        paper.send("window", *world.window)

    def screensize(self, canvwidth=None, canvheight=None, bg=None):
        if canvwidth is canvheight is bg is None:
            return world.canvas
        world.canvas = (canvwidth or world.canvas[0], canvheight or world.canvas[1])
        if bg:
            self.bgcolor(bg)

    def window_width(self):
        return world.window[0]

    def window_height(self):
        return world.window[1]

    def turtles(self):
        return world.turtles

    def getshapes(self):
        return sorted(world.shapes)

    def register_shape(self, name, shape=None):
        if shape is None or isinstance(shape, str):
            shape = Shape("image")
        elif not isinstance(shape, Shape):
            shape = Shape("polygon", shape)
        if shape._type == "image":
            paper.note("shapeImage")
        world.shapes[name] = shape

    def tracer(self, n=None, delay=None):
        if n is None:
            return world.tracer
        world.tracer = int(n)
        self.delay(delay)

    def delay(self, delay=None):
        if delay is None:
            return world.delay
        world.delay = int(delay)

    @contextmanager
    def no_animation(self):
        before, world.tracer = world.tracer, 0
        try:
            yield
        finally:
            world.tracer = before

    def textinput(self, title, prompt):
        return ask_text(prompt or title)

    def numinput(self, title, prompt, default=None, minval=None, maxval=None):
        return ask_number(prompt or title, default, minval, maxval)

    def onkey(self, fun, key):
        paper.note_binding("onkey", fun)

    def onkeypress(self, fun, key=None):
        paper.note_binding("onkeypress", fun)

    def onclick(self, fun, btn=1, add=None):
        paper.note_binding("onclick", fun)

    def ontimer(self, fun, t=0):
        paper.note_binding("ontimer", fun)

    def getcanvas(self):
        paper.refuse("getcanvas")

    def save(self, filename, *, overwrite=False):
        paper.refuse("save")

    # With no window to keep open, name or refresh, these have nothing to do.

    def update(self):
        pass

    def listen(self, xdummy=None, ydummy=None):
        pass

    def title(self, titlestring):
        pass

    def mainloop(self):
        pass

    def exitonclick(self):
        pass

    def bye(self):
        pass


class _Screen(TurtleScreen):
    pass


_screen = _Screen()


def Screen():
    return _screen
