# %% [markdown]
# # Permutations
#
# To list every order of some letters, let each letter take a turn at going first,
# then list every order of the rest. Each path down the tree spells one answer.

# %%
def permute(chosen, rest):
    if rest == "":
        print(chosen)
    for i in range(len(rest)):
        others = rest[:i] + rest[i + 1:]
        permute(chosen + rest[i], others)

permute("", "cat")

# %% [markdown]
# The top call has three children, each of those has two, and each of those has one: 3
# × 2 × 1 = 6 leaves.
#
# **Try:** `noon` prints 24 words, but only six differ. Can you skip a letter that has
# already had its turn in this frame?
