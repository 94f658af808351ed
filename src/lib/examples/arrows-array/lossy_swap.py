def swap(cells, a, b):
    """Meant to exchange two cells' values."""
    cells[a] = cells[b]
    cells[b] = cells[a]
