from dataclasses import dataclass

from pegs import Peg, move_disc

# region undo
@dataclass
class Move:
    source: Peg
    target: Peg

history = []

def move(source, target):
    move_disc(source, target)
    history.append(Move(source, target))

def undo():
    if not history:
        return
    last = history.pop()
    move_disc(last.target, last.source)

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
