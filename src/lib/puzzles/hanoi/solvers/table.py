# region table
# Row 0 is the top. A column is a peg; 0 is empty.
Table = list[list[int]]
# endregion


# region topRow
def top_row(table: Table, column):
    """The row of the top disc, or one past the last."""
    row = 0
    while row < len(table):
        if table[row][column] != 0:
            break
        row += 1
    return row
# endregion


# region moveDisc
def move_disc(table: Table, source, target):
    from_row = top_row(table, source)
    disc = table[from_row][source]
    table[from_row][source] = 0
    to_row = top_row(table, target) - 1
    table[to_row][target] = disc
# endregion
