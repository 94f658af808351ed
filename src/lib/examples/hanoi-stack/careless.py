def move_disc(source, target):
    disc = source.pop()
    target.append(disc)


def solve(pegs):
    a, b, c = pegs
    move_disc(a, c)
    move_disc(a, b)
    move_disc(a, b)
