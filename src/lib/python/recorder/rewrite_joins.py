"""Finds where a variable is given its own value and more, so that only the more is recorded."""

import ast

from .rewrite_expressions import hook, loads


def is_number(node):
    return isinstance(node, ast.Constant) and isinstance(node.value, (int, float))


def _bare(node):
    """A term without its hook."""
    return getattr(node, "inner", node)


def _parts(node):
    """What a sum or an f-string puts together, from left to right."""
    node = _bare(node)
    match node:
        case ast.BinOp(left, ast.Add(), right):
            return [*_parts(left), _bare(right)]
        case ast.JoinedStr(values):
            return [part for value in values for part in _parts(value)]
        case ast.FormattedValue(value, -1, None) if isinstance(_bare(value), ast.Name):
            return [_bare(value)]
    return [node]


def may_join(statement):
    """Whether it may add to a string in place, which a branch within it would prevent."""
    match statement:
        case ast.AugAssign(_, ast.Add(), value):
            # Text is neither subtracted nor divided.
            return not isinstance(getattr(value, "op", None), (ast.Sub, ast.FloorDiv))
        case ast.Assign([ast.Name(name), *_], value):
            parts = _parts(value)
            is_own = name in (getattr(parts[0], "id", None), getattr(parts[-1], "id", None))
            return is_own and not any(map(is_number, parts))
    return False


def note_join(assignment):
    """Adds hooks to `s = s + more` and its like. Returns any statements that must follow it."""
    target, value = assignment.targets[0], assignment.value
    parts = _parts(value)
    if not isinstance(target, ast.Name) or len(parts) < 2 or any(map(is_number, parts)):
        return []
    is_first, is_last = (getattr(part, "id", None) == target.id for part in (parts[0], parts[-1]))
    [own] = loads([target.id])
    if is_first and isinstance(value, ast.BinOp) and _bare(value.left) is parts[0]:
        # Python does this one in place, as it does `+=`, if the sum is stored at once.
        value.right = hook("operand", own, value.right)
        return [ast.Expr(hook("operated", own, None))]
    if is_first:
        assignment.value = hook("starting_with", own, value)
    elif is_last:
        assignment.value = hook("ending_with", value, own)
    return []
