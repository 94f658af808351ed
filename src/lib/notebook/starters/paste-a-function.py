# %% [markdown]
# # Paste a function
#
# Nothing calls this function, so the notebook offers a field for each of its
# arguments. Write a value there as you would in code, and run the cell.

# %%
def reverse(items):
    left = 0
    right = len(items) - 1
    while left < right:
        items[left], items[right] = items[right], items[left]
        left += 1
        right -= 1
    return items

# %% [markdown]
# **Try:** an odd number of items, an even number, and none at all. Then paste a
# function of your own over this one.
