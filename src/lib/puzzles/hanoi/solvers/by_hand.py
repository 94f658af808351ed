from pegs import move_disc


# region canMove
def can_move(source, target):
    if not source:
        return False
    if not target:
        return True
    return source[-1] < target[-1]
# endregion


# region play
def play(pegs, moves):
    """Makes each move in turn, if it is legal."""
    for source, target in moves:
        if can_move(pegs[source], pegs[target]):
            move_disc(pegs[source], pegs[target])
# endregion
