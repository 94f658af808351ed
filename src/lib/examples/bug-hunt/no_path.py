# Right, down, left, up.
DX = [1, 0, -1, 0]
DY = [0, 1, 0, -1]


# region hasPath
def has_path(grid, x, y):
    last = len(grid) - 1
    grid[y][x] = 3
    if x == last and y == last:
        return True
    for way in range(4):
        nx, ny = x + DX[way], y + DY[way]
        if nx < 0 or nx > last:
            continue
        if ny < 0 or ny > last:
            continue
        if grid[ny][nx] == 0:
            return has_path(grid, nx, ny)
    return False
# endregion
