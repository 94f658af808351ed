# %% [markdown]
# # Binary search
#
# In a sorted list, one look at the middle rules out half of the cells. If the target
# is there at all, it lies between `low` and `high`. Watch them close in.

# %%
def search(items, target):
    low = 0
    high = len(items) - 1
    while low <= high:
        middle = (low + high) // 2
        if items[middle] == target:
            return middle
        if items[middle] < target:
            low = middle + 1
        else:
            high = middle - 1
    return -1

primes = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31]
print(search(primes, 19))

# %% [markdown]
# Now look for a number that is missing. Where do `low` and `high` end up?

# %%
print(search(primes, 8))

# %% [markdown]
# They cross, and `low` is left just where 8 would belong.
#
# **Try:** change `low <= high` to `low < high`. Which primes can no longer be found?
