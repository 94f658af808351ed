# Down, right, up, left.
DX = [0, 1, 0, -1]
DY = [1, 0, -1, 0]


# region walkOut
def walk_out(grid, path):
    x, y = path[0]
    for i in range(1, len(path)):
        for way in range(4):
            nx, ny = x + DX[way], y + DY[way]
            if ny < 0 or ny >= len(grid):
                continue
            if nx < 0 or nx >= len(grid[ny]):
                continue
            if grid[ny][nx] != 3:
                continue
            grid[ny][nx] = 1
            grid[y][x] = 0
            x, y = nx, ny
            break
# endregion
