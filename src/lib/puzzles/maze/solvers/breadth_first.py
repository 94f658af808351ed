from collections import deque

from grid import OFFSETS, VISITED, is_exit, is_free
from route import Visit, path_to


# region findPath
def find_path(grid, start, exits, order):
    """Nearest cells first, so the path is a shortest."""
    x0, y0 = start
    queue = deque([Visit(x0, y0, None)])
    grid[y0][x0] = VISITED
    # region search
    while queue:
        source = queue.popleft()
        x, y = source.x, source.y
        if is_exit(exits, x, y):
            return path_to(source)
        # region spread
        for direction in order:
            dx, dy = OFFSETS[direction]
            if is_free(grid, x + dx, y + dy):
                grid[y + dy][x + dx] = VISITED
                visit = Visit(x + dx, y + dy, source)
                queue.append(visit)
        # endregion
    # endregion
    return None
# endregion
