# %% [markdown]
# # Bracket matching
#
# The bracket opened last must be the first to close, and "last in, first out" is a
# stack. Push each opening bracket. At a closing one, pop, and check that the two are
# a pair.

# %%
partner = {")": "(", "]": "[", "}": "{"}

def is_balanced(text):
    stack = []
    for symbol in text:
        if symbol in "([{":
            stack.append(symbol)
        elif symbol in partner:
            if not stack or stack.pop() != partner[symbol]:
                return False
    return len(stack) == 0

print(is_balanced("{[()]()}"))

# %% [markdown]
# There are three ways to fail: the wrong partner, a bracket never closed, and a
# bracket never opened. Which line catches each?

# %%
print(is_balanced("([)]"))
print(is_balanced("(()"))
print(is_balanced("())"))

# %% [markdown]
# **Try:** return the index of the first bracket that is wrong, as an editor would.
