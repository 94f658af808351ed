# %% [markdown]
# # A hand on the wall
#
# Keep your right hand on the wall and walk. It takes no stack and no marks: the
# walker remembers only which way it faces. At each cell it prefers right, then ahead,
# then left, then back.
#
# The maze board is attached to `grid`, where 0 is floor, 1 the walker and 2 a wall.

# %% board="maze" variable="grid"
from stackbook.maze import (
    DIRECTIONS, after_move, is_won, legal_moves, maze_of_grid
)

grid = [
    [1, 0, 0, 0, 0],
    [0, 2, 2, 0, 2],
    [0, 0, 2, 0, 0],
    [2, 2, 2, 2, 0],
]
maze = maze_of_grid(grid)
x, y = maze["start"]
facing = 0
route = ""

while not is_won(maze, (x, y)):
    ways = legal_moves(maze, (x, y))
    facing = (facing + 1) % 4
    while DIRECTIONS[facing] not in ways:
        facing = (facing + 3) % 4
    grid[y][x] = 0
    x, y = after_move((x, y), DIRECTIONS[facing])
    grid[y][x] = 1
    route += DIRECTIONS[facing]

print(route)

# %% [markdown]
# The walker goes to the end of the blind alley and comes out again, without ever
# knowing that it was one.
#
# **Try:** wall off the exit. How could the walker tell that it should give up?
