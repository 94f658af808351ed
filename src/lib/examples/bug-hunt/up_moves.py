def up_moves(cells):
    """How many up arrows (-1) can move."""
    blank = cells.index(0)
    count = 0
    if blank + 1 < len(cells):
        near = cells[blank + 1]
        far = cells[blank + 2]
        if near == -1:
            count += 1
        if near == 1 and far == -1:
            count += 1
    return count
