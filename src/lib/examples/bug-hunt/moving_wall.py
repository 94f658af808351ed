def play(grid, keys):
    x, y = 0, 0
    for key in keys.lower():
        nx, ny = x, y
        if key == "w": ny -= 1
        if key == "a": nx -= 1
        if key == "s": ny += 1
        if key == "d": nx += 1
        if ny < 0 or ny >= len(grid):
            continue
        if nx < 0 or nx >= len(grid[ny]):
            continue
        held = grid[ny][nx]
        grid[ny][nx] = grid[y][x]
        grid[y][x] = held
        x, y = nx, ny
