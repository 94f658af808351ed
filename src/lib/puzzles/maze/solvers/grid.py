# region grid
# A cell is grid[y][x]: row first, then column.
FLOOR = 0
PLAYER = 1
WALL = 2
VISITED = 3
# endregion

# region offsets
# How x and y change for right, down, left and up.
OFFSETS = {
    "r": (1, 0),
    "d": (0, 1),
    "l": (-1, 0),
    "u": (0, -1),
}
# endregion


# region isFree
def is_free(grid, x, y):
    return (
        0 <= y < len(grid)
        and 0 <= x < len(grid[y])
        and grid[y][x] == FLOOR
    )
# endregion


# region isExit
def is_exit(exits, x, y):
    for exit_x, exit_y in exits:
        if exit_x == x and exit_y == y:
            return True
    return False
# endregion


# region firstFree
def first_free(grid, x, y, order):
    """The first free neighbour, in the order given."""
    for direction in order:
        dx, dy = OFFSETS[direction]
        if is_free(grid, x + dx, y + dy):
            return (x + dx, y + dy)
    return None
# endregion


# region copyOf
def copy_of(grid):
    """Copies each row too, or they would be shared."""
    return [row.copy() for row in grid]
# endregion
