# %% [markdown]
# # Reverse a linked list
#
# A linked list is a chain: each link holds a value and points to the next link. This
# one has three.

# %%
class Link:
    def __init__(self, value, next):
        self.value = value
        self.next = next

def spell(link):
    if link is None:
        return ""
    return link.value + spell(link.next)

head = Link("t", Link("o", Link("p", None)))
print(spell(head))

# %% [markdown]
# To reverse it, walk along the chain and turn each link to face the one before. No
# link is made or moved.

# %%
previous = None
while head is not None:
    rest = head.next
    head.next = previous
    previous = head
    head = rest

print(spell(previous))

# %% [markdown]
# **Try:** do without `rest`, and end the loop's body with `head = head.next`. At
# which step is the rest of the chain lost?
