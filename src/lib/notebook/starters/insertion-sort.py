# %% [markdown]
# # Insertion sort
#
# This is how many people sort a hand of cards. Everything to the left of `start` is
# in order. Pick up the next card, slide the bigger ones along, and drop it in the
# gap.

# %%
cards = [7, 3, 9, 2, 6]

for start in range(1, len(cards)):
    card = cards[start]
    gap = start
    while gap > 0 and cards[gap - 1] > card:
        cards[gap] = cards[gap - 1]
        gap -= 1
    cards[gap] = card

print(*cards)

# %% [markdown]
# Stop in the middle of a slide: one number is there twice, and another lives only in
# `card`.
#
# **Try:** find the order of five cards that takes the most steps, and the order that
# takes the fewest.
