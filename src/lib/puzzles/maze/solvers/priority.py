from bisect import insort
from dataclasses import dataclass

from route import Visit


# region plan
@dataclass
class Plan(Visit):
    moves: int  # Moves made from the start.
    total: int  # Those, plus a guess at the moves left.


def plan(x, y, source, exits):
    """Guesses as if there were no walls."""
    moves = 0 if source is None else source.moves + 1
    left = min(
        abs(ex - x) + abs(ey - y) for ex, ey in exits
    )
    return Plan(x, y, source, moves, moves + left)
# endregion


# region insert
def insert(queue, item):
    """Keeps the queue in order, the lowest total last."""
    insort(queue, item, key=lambda plan: -plan.total)
# endregion
