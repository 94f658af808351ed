"""Reads an expression as a tree of terms, each with its operands in the order in which they run."""

import ast
from dataclasses import dataclass, field

from .events import (
    CALLING,
    INDEX,
    LOGICAL,
    LOOKUP,
    MAY_SKIP,
    OPERATION,
    OTHER,
    PLAIN,
    REPEATS,
    SILENT,
    SLICE,
    TARGET,
)
from .heap import EXACT_IN_A_DOUBLE

COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
DISPLAYS = (ast.List, ast.Tuple, ast.Set, ast.Dict)
FOLDED = (ast.Constant, ast.UnaryOp, ast.BinOp, ast.operator, ast.unaryop, ast.expr_context)


@dataclass(slots=True)
class Draft:
    node: ast.AST
    kind: int
    operands: list = field(default_factory=list)
    flags: int = 0
    # A name, a literal's value, or the routine and name of a variable that the store can read.
    details: tuple = ()
    begins: bool = False
    # Python only jumps on it, and makes no value. Making one would call `__bool__` again.
    is_truth: bool = False
    # Its shortcut, if it has one: names that must be integers, a cell read, or a test for None.
    integers: list = ()
    is_cell: bool = False
    is_unhooked: bool = False


def _first_sent(drafts):
    for draft in drafts:
        if draft.flags & MAY_SKIP:
            return None
        found = _first_sent(draft.operands) or (None if draft.flags & SILENT else draft)
        if found:
            return found
    return None


def skippable(draft, after=None):
    """An operand that may not run must show that it did, and before it waits for any call."""
    if draft.flags & MAY_SKIP:
        return draft
    if draft.kind == PLAIN:
        is_name = isinstance(draft.node, ast.Name)
        draft.flags, draft.details = MAY_SKIP, (draft.node.id,) if is_name else ()
        return draft
    first = _first_sent([draft])
    # Testing what came before may have called its `__bool__`.
    is_tested = after is not None and not isinstance(after, (ast.Compare, ast.UnaryOp))
    draft.begins = not first or first.kind in (CALLING, OTHER) or is_tested and first.kind != PLAIN
    draft.flags |= MAY_SKIP
    return draft


def set_apart(draft):
    """An operand that follows calls made unseen, such as `__str__`, must not be given them."""
    first = _first_sent([draft])
    if first and first.kind != PLAIN:
        draft.flags |= MAY_SKIP
        draft.begins = True
    return draft


def _is_made_of(node, types):
    return isinstance(node, types) and all(
        _is_made_of(c, types) for c in ast.iter_child_nodes(node)
    )


def _is_constant(node):
    """Python works these out as it compiles, which decides their identity and a set's order."""
    return _is_made_of(node, FOLDED + DISPLAYS) and (
        isinstance(node, DISPLAYS) or _is_made_of(node, (*FOLDED, ast.Tuple))
    )


def _literal(node):
    """A value that JSON can carry, in a tuple of one."""
    match node:
        case ast.UnaryOp(ast.USub(), ast.Constant(value)) if type(value) in (int, float):
            return tuple(-each for each in _literal(node.operand))
        case ast.Constant(None | bool() | str() as value):
            return (value,)
        case ast.Constant(int() | float() as value) if value < EXACT_IN_A_DOUBLE:
            return (value,) if type(value) is int or not value.is_integer() else ()
    return ()


class Reader:
    """Reads the terms of one statement."""

    def __init__(self, routine, facts, may_have_changed, is_in_round=False):
        self.routine = routine
        self.facts = facts
        self.may_have_changed = may_have_changed
        self.is_in_round = is_in_round

    def each(self, *nodes):
        """Operands in a row. Unpacking one runs its iterator, after it has its value."""
        drafts = []
        is_after_star = False
        for node in nodes:
            is_star = isinstance(node, ast.Starred)
            found = self.terms(node.value if is_star else node)
            drafts += map(set_apart, found) if is_after_star else found
            is_after_star = is_star or is_after_star and not any(d.begins for d in found)
        return drafts

    def variable(self, node):
        """A variable of this frame or of the top level is in the trace already."""
        name, routine = node.id, self.routine
        owner = routine.owner_of(name)
        is_in_trace = owner is routine if owner.outer else name in self.facts.recorded_globals
        # A lambda may be inside a comprehension, whose variables are in no frame.
        may_be_hidden = owner is not routine and name in self.facts.comprehended
        is_in_trace = is_in_trace and not may_be_hidden and name not in self.facts.imported
        if not is_in_trace or self.may_have_changed(name):
            return Draft(node, PLAIN, details=(name,))
        return Draft(node, PLAIN, flags=SILENT, details=(owner, name))

    def receiver(self, node):
        """`math` in `math.pi` is not worth a term."""
        is_imported = isinstance(node, ast.Name) and node.id in self.facts.imported
        return [] if is_imported else [node]

    def member(self, node, flags=0):
        if isinstance(node, ast.Attribute):
            return Draft(node, LOOKUP, self.each(*self.receiver(node.value)), flags)
        kind = SLICE if isinstance(node.slice, ast.Slice) else INDEX
        return Draft(node, kind, self.each(node.value) + self.loose(node.slice), flags)

    def loose(self, node):
        """A tuple that is only a key, or is unpacked at once, is not worth a value."""
        if isinstance(node, ast.Tuple):
            return [Draft(node, OTHER, self.each(*node.elts), SILENT)]
        return self.terms(node)

    def targets(self, node):
        if isinstance(node, (ast.Attribute, ast.Subscript)):
            return [self.member(node, SILENT | TARGET)]
        return [draft for child in ast.iter_child_nodes(node) for draft in self.targets(child)]

    def terms(self, node, is_tested=False):
        """One term as a rule, but none for a lambda, and several for the parts of a slice."""
        if literal := _literal(node):
            return [Draft(node, PLAIN, flags=SILENT, details=literal)]
        match node:
            case ast.Name(name):
                return [] if self.facts.is_built_in(name) else [self.variable(node)]
            case ast.Constant():
                return [Draft(node, PLAIN)]
            case ast.Attribute() | ast.Subscript():
                return [self.member(node)]
            case ast.Slice(lower, upper, step):
                return self.each(lower, upper, step)
            case ast.Call():
                return [self.call(node)]
            case ast.BoolOp() | ast.IfExp():
                return [Draft(node, LOGICAL, self.branches(node, is_tested), is_truth=is_tested)]
            case ast.Compare(left, _, [second, *rest]):
                later = [skippable(draft) for draft in self.each(*rest)]
                operands = self.each(left, second) + later
                return [Draft(node, OPERATION, operands, is_truth=is_tested and bool(rest))]
            case ast.UnaryOp() | ast.BinOp() if _is_constant(node):
                return [Draft(node, OPERATION, self.each(*filter(_literal, _children(node))))]
            case ast.UnaryOp(operator, operand):
                is_inner_tested = is_tested and isinstance(operator, ast.Not)
                return [Draft(node, OPERATION, self.terms(operand, is_inner_tested))]
            case ast.BinOp(left, _, right):
                return [Draft(node, OPERATION, self.each(left, right))]
            case ast.List() | ast.Tuple() | ast.Set() | ast.Dict():
                return [self.display(node)]
            case ast.JoinedStr() | ast.TemplateStr():
                first, *rest = self.each(*_fields(node)) or [None]
                return [Draft(node, OTHER, [first, *map(set_apart, rest)] if first else [])]
            case ast.NamedExpr() | ast.Await() | ast.Yield() | ast.YieldFrom():
                return [Draft(node, OTHER, self.each(node.value))]
            case _ if isinstance(node, COMPREHENSIONS):
                return [self.comprehension(node)]
        return []

    def call(self, node):
        callee = node.func
        parts = [] if isinstance(callee, ast.Name) else [callee]
        if isinstance(callee, ast.Attribute):
            parts = self.receiver(callee.value)
        named = [k.value if k.arg else ast.Starred(k.value) for k in node.keywords]
        operands = self.each(*parts, *node.args, *named)
        # A built-in, such as `sum`, runs a generator expression in this frame.
        if not self.facts.may_be_own(callee):
            for draft in operands:
                if isinstance(draft.node, ast.GeneratorExp):
                    draft.operands += self.rounds(draft.node)
        return Draft(node, CALLING, operands)

    def display(self, node):
        if _is_constant(node):
            return Draft(node, OTHER, flags=SILENT)
        if isinstance(node, ast.Dict):
            pairs = zip(node.keys, node.values)
            parts = [part for k, v in pairs for part in ([k, v] if k else [ast.Starred(v)])]
        else:
            parts = node.elts
        return Draft(node, OTHER, self.each(*(part for part in parts if not _is_constant(part))))

    def branches(self, node, is_tested, is_inner=False):
        """In `a and b or c`, Python tests `a` once, so the inner operator can have no hook."""

        def operand(part, is_last):
            is_logical = isinstance(part, (ast.BoolOp, ast.IfExp))
            if is_logical and not is_tested and (is_inner or not is_last):
                return self.branches(part, False, True)
            return self.terms(part, is_tested)

        if isinstance(node, ast.IfExp):
            drafts = self.terms(node.test, True)
            later = [(node.test, node.body, True), (node.test, node.orelse, True)]
        else:
            values = node.values
            drafts = operand(values[0], False)
            later = [(a, b, b is values[-1]) for a, b in zip(values, values[1:])]
        return drafts + [skippable(d, a) for a, b, is_last in later for d in operand(b, is_last)]

    def comprehension(self, node):
        operands = self.each(node.generators[0].iter)
        if isinstance(node, ast.GeneratorExp):
            return Draft(node, OTHER, operands, SILENT)
        return Draft(node, OTHER, operands + self.rounds(node))

    def rounds(self, node):
        """Only what surely makes a call is recorded, or a million rounds would be one step's cost."""
        if self.is_in_round:
            return []
        inner = Reader(self.routine, self.facts, lambda name: True, is_in_round=True)
        parts = []
        for generator in node.generators:
            parts += [(generator.iter, False), *((test, True) for test in generator.ifs)]
        values = [node.key, node.value] if isinstance(node, ast.DictComp) else [node.elt]
        drafts = []
        for part, is_tested in parts[1:] + [(value, False) for value in values]:
            if self.surely_calls(part):
                drafts += inner.terms(part, is_tested)
            else:
                drafts += [inner.call(call) for call in self.own_calls(part)]
        for draft in drafts:
            draft.flags |= REPEATS | MAY_SKIP
            draft.begins = True
        return drafts

    def surely_calls(self, node):
        match node:
            case ast.Call(callee) if self.facts.may_be_own(callee):
                return True
            case ast.BoolOp(_, [first, *_]) | ast.IfExp(first):
                return self.surely_calls(first)
            case ast.Compare(left, _, [second, *_]):
                return self.surely_calls(left) or self.surely_calls(second)
            case _ if isinstance(node, COMPREHENSIONS):
                return self.surely_calls(node.generators[0].iter)
        return any(map(self.surely_calls, _children(node)))

    def own_calls(self, node):
        if isinstance(node, ast.Call) and self.facts.may_be_own(node.func):
            return [node]
        return [call for child in _children(node) for call in self.own_calls(child)]


def _children(node):
    return () if isinstance(node, ast.Lambda) else ast.iter_child_nodes(node)


def _fields(text):
    """The expressions in an f-string, and in its formats."""
    for part in text.values:
        if not isinstance(part, ast.Constant):
            yield part.value
            if isinstance(part.format_spec, ast.JoinedStr):
                yield from _fields(part.format_spec)
