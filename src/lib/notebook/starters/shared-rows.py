# %% [markdown]
# # Two names, one array
#
# Here is a noughts and crosses board with one cross on it. Or is it? Say what this
# prints, then run it.

# %%
row = [".", ".", "."]
board = [row, row, row]
board[0][1] = "X"

for line in board:
    print(*line)

# %% [markdown]
# There is only one row. Naming a list, or putting it inside another, never copies it.
# For three rows, make three.

# %%
blank = [".", ".", "."]
mended = [blank.copy(), blank.copy(), blank.copy()]
mended[0][1] = "X"

for line in mended:
    print(*line)

# %% [markdown]
# **Try:** save the game with `saved = mended.copy()`, then make another move. Is the
# saved game safe?
