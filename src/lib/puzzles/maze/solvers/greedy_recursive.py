from grid import OFFSETS, VISITED, is_exit, is_free


# region findPath
def find_path(grid, start, exits, order):
    """Takes the first free way, and no other."""
    path = []

    # region explore
    def explore(x, y):
        grid[y][x] = VISITED
        path.append((x, y))
        if is_exit(exits, x, y):
            return True
        # region try
        for direction in order:
            dx, dy = OFFSETS[direction]
            if is_free(grid, x + dx, y + dy):
                return explore(x + dx, y + dy)
        # endregion
        return False
    # endregion

    return path if explore(start[0], start[1]) else None
# endregion
