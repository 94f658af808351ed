# region peg
# The sizes of a peg's discs, from the bottom up.
Peg = list[int]
# endregion


# region moveDisc
def move_disc(source: Peg, target: Peg):
    disc = source.pop()
    target.append(disc)
# endregion
