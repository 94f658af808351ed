from pegs import move_disc


# region gather
def gather(pegs, count, target):
    """Brings discs 1 to `count` onto `target`."""
    if count == 0:
        return
    source = 0
    while count not in pegs[source]:
        source += 1
    if source != target:
        spare = 3 - source - target
        gather(pegs, count - 1, spare)
        move_disc(pegs[source], pegs[target])
    gather(pegs, count - 1, target)
# endregion


# region solve
def solve(pegs):
    a, b, c = pegs
    gather(pegs, len(a) + len(b) + len(c), 2)
# endregion
