from depth_first_stack import find_path
from grid import FLOOR, PLAYER, copy_of


# region walkOut
def walk_out(grid, path):
    """Moves the player along the path, cell by cell."""
    for i in range(1, len(path)):
        old_x, old_y = path[i - 1]
        x, y = path[i]
        grid[y][x] = PLAYER
        grid[old_y][old_x] = FLOOR
# endregion


# region solve
def solve(grid, start, exits, order):
    """Searches a copy, so the maze is left unmarked."""
    copy = copy_of(grid)
    path = find_path(copy, start, exits, order)
    if path is None:
        return False
    walk_out(grid, path)
    return True
# endregion
