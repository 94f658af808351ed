cells = [1, 1, 0, -1, -1]
a = 2
b = 3
# Meant to swap cells a and b.
cells[a] = cells[b]
cells[b] = cells[a]
