# %% [markdown]
# # Merge sort
#
# Two sorted piles are easy to join: the smallest card of all is at the front of one
# of them. Watch `i` and `j` take turns.

# %%
def merge(left, right):
    merged = []
    i = j = 0
    while i < len(left) and j < len(right):
        if left[i] <= right[j]:
            merged.append(left[i])
            i += 1
        else:
            merged.append(right[j])
            j += 1
    return merged + left[i:] + right[j:]

print(*merge([2, 5, 9], [1, 6, 7]))

# %% [markdown]
# Where do two sorted piles come from? Cut the pile in half and sort each half the
# same way. A pile of one is sorted already.

# %%
def sort(items):
    if len(items) <= 1:
        return items
    middle = len(items) // 2
    left = sort(items[:middle])
    right = sort(items[middle:])
    return merge(left, right)

print(*sort([5, 2, 9, 1, 7, 6]))

# %% [markdown]
# The cutting happens on the way down the tree, and all the sorting on the way back
# up.
#
# **Try:** sort twelve numbers instead of six. How many more frames does the stack
# need?
