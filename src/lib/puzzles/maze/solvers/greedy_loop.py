from grid import VISITED, first_free, is_exit


# region findPath
def find_path(grid, start, exits, order):
    """Takes the first free way, and no other."""
    path = []
    # region search
    cell = start
    while cell is not None:
        x, y = cell
        grid[y][x] = VISITED
        path.append(cell)
        if is_exit(exits, x, y):
            return path
        cell = first_free(grid, x, y, order)
    # endregion
    return None
# endregion
