def solve(cells, blank):
    """Makes the first legal move, while it can."""
    source = find_move(cells, blank)
    while source != blank:
        swap(cells, blank, source)
        blank = source
        source = find_move(cells, blank)


def find_move(cells, blank):
    """Returns `blank` itself if no arrow can move."""
    for gap in [-2, -1, 1, 2]:
        source = blank + gap
        if is_legal(cells, source):
            return source
    return blank


# region isLegal
def is_legal(cells, source):
    # region bounds
    if source < 0 or source >= len(cells):
        return False
    # endregion
    arrow = cells[source]
    blank = cells.index(0)
    if source + arrow == blank:
        return True
    if source + 2 * arrow != blank:
        return False
    return cells[source + arrow] == -arrow
# endregion


# region swap
def swap(cells, a, b):
    # region keep
    kept = cells[a]
    # endregion
    cells[a] = cells[b]
    cells[b] = kept
# endregion
