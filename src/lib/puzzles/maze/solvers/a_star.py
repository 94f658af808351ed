from grid import OFFSETS, VISITED, is_exit, is_free
from priority import insert, plan
from route import path_to


# region findPath
def find_path(grid, start, exits, order):
    """The most promising cell first; a shortest path."""
    queue = [plan(start[0], start[1], None, exits)]
    # region search
    while queue:
        best = queue.pop()
        x, y = best.x, best.y
        if grid[y][x] == VISITED:
            continue
        grid[y][x] = VISITED
        if is_exit(exits, x, y):
            return path_to(best)
        # region spread
        for direction in order:
            dx, dy = OFFSETS[direction]
            if is_free(grid, x + dx, y + dy):
                item = plan(x + dx, y + dy, best, exits)
                insert(queue, item)
        # endregion
    # endregion
    return None
# endregion
