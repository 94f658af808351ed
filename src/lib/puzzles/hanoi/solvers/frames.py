from dataclasses import dataclass


# region frame
@dataclass
class Frame:
    """What a call to move a tower would remember."""

    count: int
    source: list[int] | int
    target: list[int] | int
    spare: list[int] | int
    # How many of its two smaller towers have begun.
    stage: int = 0
# endregion
