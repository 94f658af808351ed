from table import move_disc, top_row


# region canMove
def can_move(table, source, target):
    from_row = top_row(table, source)
    to_row = top_row(table, target)
    if from_row == len(table):
        return False
    if to_row == len(table):
        return True
    return table[from_row][source] < table[to_row][target]
# endregion


# region play
def play(table, moves):
    """Makes each move in turn, if it is legal."""
    for source, target in moves:
        if can_move(table, source, target):
            move_disc(table, source, target)
# endregion
