from string import hexdigits

from ._paper import TurtleGraphicsError
from ._tables import COLOUR_NAMES

_NAMES = frozenset(COLOUR_NAMES)


def _is_colour(text):
    if text.startswith("#"):
        return len(text) in (4, 7, 10, 13) and not text[1:].strip(hexdigits)
    return text == "" or (text == text.strip() and text.lower().replace(" ", "") in _NAMES)


def read_colour(args, mode):
    """A colour as it is kept: a name as given, or `#rrggbb`. The empty string is no colour."""
    given = args[0] if len(args) == 1 else args
    if isinstance(given, str):
        if _is_colour(given):
            return given
        raise TurtleGraphicsError(f"bad color string: {given}")
    try:
        red, green, blue = given
    except (TypeError, ValueError):
        raise TurtleGraphicsError(f"bad color arguments: {given}") from None
    levels = (red, green, blue)
    if mode == 1:
        levels = tuple(round(255.0 * level) for level in levels)
    if not all(0 <= level <= 255 for level in levels):
        raise TurtleGraphicsError(f"bad color sequence: {given}")
    # As in Python's own turtle, `%x` is what refuses a fraction.
    return "#%02x%02x%02x" % levels


def tell_colour(colour, mode):
    """A kept colour as the program is told it."""
    if not colour.startswith("#"):
        return colour
    digits = (len(colour) - 1) // 3
    channels = (colour[start : start + digits] for start in range(1, len(colour), digits))
    return tuple(int((channel * 2)[:2], 16) * mode / 255 for channel in channels)
