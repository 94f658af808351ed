from pegs import move_disc

# region undo
history = []

def move(source, target):
    move_disc(source, target)
    history.append((source, target))

def undo():
    if not history:
        return
    source, target = history.pop()
    move_disc(target, source)

def solve(pegs):
    a, b, c = pegs
    move(a, c)
    move(a, b)
    move(c, a)
    move(b, c)
    undo()
    undo()
    move(c, b)
# endregion
