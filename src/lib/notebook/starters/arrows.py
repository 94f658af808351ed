# %% [markdown]
# # Arrows by trial and error
#
# The rules can tell you which moves are legal, but not which are wise. So try each
# one, and take it back if it leads nowhere. This solver keeps a single list, and
# undoes a move by swapping the same two cells again.

# %% board="arrows" variable="cells"
from stackbook.arrows import is_won, legal_moves, start_cells

cells = start_cells(2)

def swap(a, b):
    cells[a], cells[b] = cells[b], cells[a]

def solve(moves):
    if is_won(cells):
        print(moves, "moves")
        return True
    blank = cells.index(0)
    for source in legal_moves(cells):
        swap(source, blank)
        if solve(moves + 1):
            return True
        swap(source, blank)
    return False

solve(0)

# %% [markdown]
# **Try:** delete the second `swap`, so that nothing is taken back. Watch the board
# for the first move that breaks a rule.
