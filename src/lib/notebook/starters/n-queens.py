# %% [markdown]
# # N queens
#
# Put four queens on a 4 × 4 chessboard so that no two share a row, a column or a
# diagonal. Fill one row at a time. When a row has no safe square, go back and lift
# the queen before.

# %%
size = 4
board = [["."] * size for _ in range(size)]

def is_safe(row, col):
    for above in range(row):
        gap = abs(board[above].index("Q") - col)
        if gap == 0 or gap == row - above:
            return False
    return True

def place(row):
    if row == size:
        return True
    for col in range(size):
        if not is_safe(row, col):
            continue
        board[row][col] = "Q"
        if place(row + 1):
            return True
        board[row][col] = "."
    return False

place(0)
for line in board:
    print(*line)

# %% [markdown]
# The first queen starts in the corner, and everything tried from there is a dead end.
# Set a breakpoint on the line that lifts a queen, and play from one retreat to the
# next.
#
# **Try:** sizes 3, 6 and 8. One of them has no answer.
