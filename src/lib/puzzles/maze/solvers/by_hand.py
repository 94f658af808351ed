from grid import FLOOR, PLAYER, WALL, is_exit

# region keys
KEYS = {
    "w": (0, -1),
    "a": (-1, 0),
    "s": (0, 1),
    "d": (1, 0),
}
# endregion


# region canEnter
def can_enter(grid, x, y):
    if y < 0 or y >= len(grid):
        return False
    if x < 0 or x >= len(grid[y]):
        return False
    if grid[y][x] == WALL:
        return False
    return True
# endregion


# region move
def move(grid, player, key):
    """Returns where the player is afterwards."""
    dx, dy = KEYS[key]
    x = player[0] + dx
    y = player[1] + dy
    if not can_enter(grid, x, y):
        return player
    grid[y][x] = PLAYER
    grid[player[1]][player[0]] = FLOOR
    return (x, y)
# endregion


# region play
def play(grid, start, exits, keys):
    """Whether the keys lead to an exit."""
    player = start
    for key in keys:
        player = move(grid, player, key)
    return is_exit(exits, player[0], player[1])
# endregion
