# region cells
DOWN = 1
BLANK = 0
UP = -1
# endregion

# region kinds
# For each kind of move, from the blank to its arrow.
OFFSETS = [-2, -1, 1, 2]
# endregion


# region canMove
def can_move(cells, blank, kind):
    source = blank + OFFSETS[kind]
    if source < 0 or source >= len(cells):
        return False
    arrow = DOWN if source < blank else UP
    if cells[source] != arrow:
        return False
    # A slide, or a jump over an opposite arrow.
    ahead = source + arrow
    return ahead == blank or cells[ahead] == -arrow
# endregion


# region moved
def moved(cells, blank, source):
    """A copy, with one arrow moved into the blank."""
    copy = cells.copy()
    copy[blank] = copy[source]
    copy[source] = BLANK
    return copy
# endregion


# region isSolved
def is_solved(cells):
    """Up arrows, then the blank, then down arrows."""
    blank = cells.index(BLANK)
    return (
        DOWN not in cells[:blank]
        and UP not in cells[blank:]
    )
# endregion
