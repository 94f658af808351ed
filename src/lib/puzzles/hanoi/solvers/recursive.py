from pegs import move_disc


# region moveTower
def move_tower(count, source, target, spare):
    """Moves the top `count` discs onto `target`."""
    # region base
    if count == 0:
        return
    # endregion
    # region recurse
    move_tower(count - 1, source, spare, target)
    move_disc(source, target)
    move_tower(count - 1, spare, target, source)
    # endregion
# endregion


# region solve
def solve(pegs):
    a, b, c = pegs
    move_tower(len(a), a, c, b)
# endregion
