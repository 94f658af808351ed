from table import move_disc, top_row


def solve(table):
    """Each pair of pegs gets a move in turn."""
    moves = 2 ** len(table) - 1
    for i in range(moves):
        if i % 3 == 0:
            between(table, 0, 2)
        if i % 3 == 1:
            between(table, 0, 1)
        if i % 3 == 2:
            between(table, 1, 2)


def between(table, a, b):
    """Moves the smaller of two pegs' top discs."""
    if top_disc(table, a) < top_disc(table, b):
        move_disc(table, a, b)
    else:
        move_disc(table, b, a)


def top_disc(table, column):
    """An empty peg counts as larger than any disc."""
    row = top_row(table, column)
    if row == len(table):
        return 99
    return table[row][column]
