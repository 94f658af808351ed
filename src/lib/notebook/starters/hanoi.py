# %% [markdown]
# # Hanoi without recursion
#
# There is a way to move the tower with no plan at all. On every other move, take the
# smallest disc one peg to the left, wrapping round from A to C. In between, make the
# only legal move that leaves the smallest disc alone.
#
# This cell imports the puzzle's rules, and has the Hanoi board attached to `pegs`.

# %% board="hanoi" variable="pegs"
from stackbook.hanoi import is_won, legal_moves, start_pegs

pegs = start_pegs(3)
moves = 0

def move(source, target):
    global moves
    pegs[target].append(pegs[source].pop())
    moves += 1

smallest = 0
while not is_won(pegs):
    left = (smallest + 2) % 3
    move(smallest, left)
    smallest = left
    for source, target in legal_moves(pegs):
        if source != smallest:
            move(source, target)

print(moves, "moves")

# %% [markdown]
# These are the same seven moves that the recursive solver makes.
#
# **Try:** four discs. Where does the tower land first? Change one number to send it
# straight to C.
