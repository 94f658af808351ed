"""Finds the terms that need send nothing when their operands are integers or a list.

The store can then tell their values, and an event costs about as much as a step.
"""

import ast

from .events import CALLING, INDEX, MAY_SKIP, OTHER, PLAIN, REPEATS, SILENT, TARGET

RULES = {
    ast.Add: "+",
    ast.Sub: "-",
    ast.Mult: "*",
    ast.FloorDiv: "//",
    ast.Mod: "mod",
    ast.Lt: "<",
    ast.LtE: "<=",
    ast.Gt: ">",
    ast.GtE: ">=",
    ast.Eq: "==",
    ast.NotEq: "!=",
}
IDENTITIES = {ast.Is: "is", ast.IsNot: "is not"}


def _operator(draft):
    match draft.node:
        case ast.BinOp(_, operator) | ast.Compare(_, [operator]) if len(draft.operands) == 2:
            return type(operator)
    return None


def _variables(draft):
    """The names in a term that is only arithmetic on them and on integers; None for any other."""
    if draft.kind == PLAIN and draft.flags & SILENT:
        if isinstance(draft.node, ast.Name):
            return [draft.node]
        return [] if type(draft.details[0]) is int else None
    if _operator(draft) not in RULES:
        return None
    left, right = map(_variables, draft.operands)
    if left is None or right is None:
        return None
    # Its names are looked at first, so none may come after something that can fail. Nor does the
    # store count with `True` and `False`.
    is_inner_test = any(isinstance(each.node, ast.Compare) for each in draft.operands)
    return None if is_inner_test or right and _may_fail(draft.operands[0]) else left + right


def _may_fail(draft):
    divides = _operator(draft) in (ast.FloorDiv, ast.Mod)
    if divides and not getattr(draft.operands[1].node, "value", 0):
        return True
    return any(map(_may_fail, draft.operands))


def _follow(draft):
    if draft.kind != PLAIN:
        draft.details = (RULES[_operator(draft)],)
        for operand in draft.operands:
            _follow(operand)


def _may_wait(draft):
    return draft.kind in (CALLING, OTHER) or any(map(_may_wait, draft.operands))


def add_shortcuts(drafts, is_fresh, may_branch):
    """`is_fresh` says that no object can have changed between the latest step and the statement."""
    has_acted = not is_fresh

    def shorten(draft):
        nonlocal has_acted
        # One that may be skipped must show that it was not.
        is_free = not draft.flags & (MAY_SKIP | SILENT) and draft.kind != PLAIN
        if is_free and may_branch and (names := _variables(draft)):
            _follow(draft)
            draft.integers = list({name.id: name for name in names}.values())
            return
        has_acted = has_acted or bool(draft.flags & REPEATS)
        for operand in draft.operands:
            shorten(operand)
        draft.begins = draft.begins or bool(draft.flags & MAY_SKIP) and _may_wait(draft)
        has_acted = has_acted or draft.kind in (CALLING, OTHER)
        if not is_free or len(draft.operands) != 2:
            return
        if _operator(draft) in IDENTITIES and draft.operands[1].details == (None,):
            draft.details, draft.is_unhooked = (IDENTITIES[_operator(draft)],), True
        elif draft.kind == INDEX and not has_acted and not isinstance(draft.node.slice, ast.Tuple):
            draft.details, draft.is_cell = ("[]",), True

    for before, draft in zip([None, *drafts], drafts):
        # Targets are filled one at a time.
        has_acted = has_acted or bool(before and before.flags & draft.flags & TARGET)
        shorten(draft)
