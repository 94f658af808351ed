from moves import BLANK, OFFSETS, can_move


# region swap
def swap(cells, blank, source):
    cells[blank] = cells[source]
    cells[source] = BLANK
# endregion


# region play
def play(cells, kinds):
    """Makes each kind of move in turn, if legal."""
    blank = cells.index(BLANK)
    for kind in kinds:
        if can_move(cells, blank, kind):
            source = blank + OFFSETS[kind]
            swap(cells, blank, source)
            blank = source
# endregion
