from grid import VISITED, first_free, is_exit


# region findPath
def find_path(grid, start, exits, order):
    """The stack is always the way from the start."""
    # region search
    stack = [start]
    while stack:
        x, y = stack[-1]
        grid[y][x] = VISITED
        if is_exit(exits, x, y):
            return stack
        # region choose
        next = first_free(grid, x, y, order)
        if next is not None:
            stack.append(next)
        else:
            stack.pop()
        # endregion
    # endregion
    return None
# endregion
