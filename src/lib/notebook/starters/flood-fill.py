# %% [markdown]
# # Flood fill
#
# This is the paint bucket of a drawing program. Paint one cell, then ask its four
# neighbours to do the same. A call stops at an edge, at a wall, or at paint.

# %%
grid = [
    [".", ".", "#", ".", "."],
    [".", ".", "#", ".", "."],
    [".", "#", ".", ".", "."],
    ["#", ".", ".", ".", "."],
]

def fill(row, col):
    if row < 0 or row >= len(grid):
        return
    if col < 0 or col >= len(grid[row]):
        return
    if grid[row][col] != ".":
        return
    grid[row][col] = "o"
    fill(row, col + 1)
    fill(row + 1, col)
    fill(row, col - 1)
    fill(row - 1, col)

fill(0, 0)
for line in grid:
    print("".join(line))

# %% [markdown]
# Five cells are painted, and each makes four calls: 21 calls with the first.
#
# **Try:** move the line that paints below the four calls. Why does the program never
# end now?
