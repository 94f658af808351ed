# %% [markdown]
# # Add up the digits
#
# Write `digit_sum`, which returns the sum of the digits of a whole number `n`. The digits
# of 472 add up to 13.

# %% role="problem"
def digit_sum(n):
    if n < 10:
        return n
    return n % 10 + digit_sum(n // 10)

# %% role="tests"
assert digit_sum(472) == 13
digit_sum(7)
### BEGIN HIDDEN TESTS
digit_sum(0)
digit_sum(10)
digit_sum(99999)
### END HIDDEN TESTS
