from moves import OFFSETS, can_move, is_solved, moved


# region solve
def solve(cells, blank):
    """Where the blank goes on the way to the goal."""
    # region base
    if is_solved(cells):
        return [blank]
    # endregion
    # region try
    for kind in range(len(OFFSETS)):
        if can_move(cells, blank, kind):
            source = blank + OFFSETS[kind]
            copy = moved(cells, blank, source)
            rest = solve(copy, source)
            if rest is not None:
                return [blank] + rest
    # endregion
    return None
# endregion
