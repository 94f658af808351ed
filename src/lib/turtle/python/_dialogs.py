"""The turtle's two dialogs, answered from standard input. The end of the input is Cancel."""

import sys

from ._host import ask


def ask_text(prompt):
    ask(str(prompt))
    line = sys.stdin.readline()
    return line.rstrip("\r\n") if line else None


def ask_number(prompt, default, least, most):
    """Asks until the answer is a number in range. An empty line takes the default."""
    while (line := ask_text(prompt)) is not None:
        try:
            number = float(line.strip() or default)
        except (TypeError, ValueError):
            continue
        if (least is None or number >= least) and (most is None or number <= most):
            return number
    return None
