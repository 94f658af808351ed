import re

from ._paper import tk_error
from ._tables import LETTER_WIDTH

STYLES = ("normal", "bold", "roman", "italic", "underline", "overstrike")

# How much of a text lies to the right of the turtle.
SHARE_AHEAD = {"left": 1, "center": 0.5, "right": 0}


def read_font(font):
    """The family, size and style, from any of the ways in which Tk takes them."""
    if isinstance(font, (tuple, list)):
        parts = [part for part in font if part is not None]
    else:
        parts = [part.strip("{}") for part in re.findall(r"\{.*?\}|\S+", str(font))]
    family, size, *styles = [*parts, *("Arial", 0)[len(parts) :]]
    if not str(size).lstrip("-").isdigit():
        raise tk_error(f'expected integer but got "{size}"')
    words = re.findall(r"\w+", str(styles))
    for word in words:
        if word not in STYLES:
            raise tk_error(f'unknown font style "{word}"')
    return str(family), int(size) or 10, " ".join(words)


def width_of(text, size):
    return max(map(len, text.split("\n"))) * abs(size) * LETTER_WIDTH
