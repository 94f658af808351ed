from table import move_disc


# region moveTower
def move_tower(table, count, source, target, spare):
    """Moves the top `count` discs onto `target`."""
    if count == 0:
        return
    move_tower(table, count - 1, source, spare, target)
    move_disc(table, source, target)
    move_tower(table, count - 1, spare, target, source)
# endregion


# region solve
def solve(table):
    move_tower(table, len(table), 0, 2, 1)
# endregion
