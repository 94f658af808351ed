from dataclasses import dataclass


# region visit
@dataclass
class Visit:
    """A cell, and the visit that led to it."""

    x: int
    y: int
    source: "Visit | None"
# endregion


# region pathTo
def path_to(end):
    """Follows the visits back to the start."""
    path = []
    visit = end
    while visit is not None:
        path.append((visit.x, visit.y))
        visit = visit.source
    path.reverse()
    return path
# endregion
