from moves import BLANK, OFFSETS
from moves import can_move, is_solved, moved


# region solve
def solve(start):
    """Its stack holds positions, and nothing else."""
    stack = [start]
    for round in range(12):
        top = stack[-1]
        if is_solved(top):
            break
        cells = first_move(top)
        if cells is not None:
            stack.append(cells)
        else:
            stack.pop()
    return stack
# endregion


def first_move(cells):
    """The position after the first legal move."""
    blank = cells.index(BLANK)
    for kind in range(4):
        if can_move(cells, blank, kind):
            return moved(cells, blank, blank + OFFSETS[kind])
    return None
