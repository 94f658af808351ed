"""Rewrites expressions so that they report reads, stores, calls and yields."""

import ast

from .events import REPEATS, SILENT
from .routines import Routine, own_nodes, parameters_of

# Stands for the module of hooks until the code is compiled.
HOOKS = b"\0stackbook hooks\0"
LOAD = ast.Load()


def hook(name, *args):
    nodes = [arg if isinstance(arg, ast.AST) else ast.Constant(arg) for arg in args]
    return ast.Call(ast.Attribute(ast.Constant(HOOKS), name, LOAD), nodes, [])


def scope_name(routine):
    """No program can spell it."""
    return f"@scope{routine.number}"


def scope_of(routine):
    if routine.outer:
        return ast.Name(scope_name(routine), LOAD)
    modules = ast.Attribute(ast.Constant(HOOKS), "modules", LOAD)
    return ast.Subscript(modules, ast.Constant(routine.number), LOAD)


def enclosing_scope(routine):
    return scope_of(routine.outer) if routine.outer.outer else None


def loads(names):
    return [ast.Name(name, LOAD) for name in names]


def as_term(node, head, draft):
    """`node`, inside the hooks that report its start and its value."""
    start = hook("begin_round" if draft.flags & REPEATS else "begin", head)
    if draft.flags & SILENT:
        return ast.BoolOp(ast.And(), [start, node])
    value = ast.IfExp(node, ast.Constant(True), ast.Constant(False)) if draft.is_truth else node
    call = hook("term", value, head)
    if draft.begins:
        call.func = start
    call.inner = node
    return call


def _unmarked(node):
    """A copy of some arithmetic, to be left without hooks."""
    match node:
        case ast.BinOp(left, operator, right):
            copy = ast.BinOp(_unmarked(left), operator, _unmarked(right))
        case ast.Compare(left, operators, [right]):
            copy = ast.Compare(_unmarked(left), operators, [_unmarked(right)])
        case _:
            return node
    return ast.copy_location(copy, node)


def _are_integers(names):
    integer = ast.Attribute(ast.Constant(HOOKS), "Integer", LOAD)
    tests = [ast.Compare(hook("type_of", name), [ast.Is()], [integer]) for name in names]
    return ast.BoolOp(ast.And(), tests) if len(tests) > 1 else tests[0]


class ExpressionRewriter(ast.NodeTransformer):
    def __init__(self, routine, file, terms):
        self.routine = routine
        self.file = file
        self.terms = terms
        # A class's body is neither a frame nor the top level, so its names are not recorded.
        self.is_recording = True
        self.shows_waits = True

    def inside(self, routine, is_recording=True):
        inner = type(self)(routine, self.file, self.terms)
        inner.is_recording = is_recording
        return inner

    def visit(self, node):
        head, draft = getattr(node, "term", None) or (None, None)
        if not draft:
            return super().visit(node)
        plain = draft.integers and _unmarked(node)
        rewritten = super().visit(node)
        if not draft.is_cell:
            rewritten = ast.copy_location(as_term(rewritten, head, draft), node)
        if plain:
            rewritten = ast.IfExp(_are_integers(draft.integers), plain, rewritten)
        return ast.copy_location(rewritten, node)

    def place_of(self, name):
        owner = self.routine.owner_of(name)
        return scope_of(owner), owner.slot(name)

    def awaiting(self, name, node):
        """`node`, inside the hook that shows its frame leaving the stack while it waits."""
        if not self.shows_waits:
            return node
        site = self.routine.site(node.lineno)
        return ast.copy_location(hook(name, scope_of(self.routine), site, node), node)

    def visit_Await(self, node):
        node.value = self.awaiting("Awaited", self.visit(node.value))
        return node

    def visit_GeneratorExp(self, node):
        """It runs when it is asked for a value, so its waits are not those of this frame."""
        outer, self.shows_waits = self.shows_waits, False
        self.generic_visit(node)
        self.shows_waits = outer
        return node

    def visit_comprehension(self, node):
        self.generic_visit(node)
        if node.is_async:
            node.iter = self.awaiting("AwaitedInTurn", node.iter)
        return node

    def visit_Constant(self, node):
        return node

    def visit_Name(self, node):
        self.routine.uses(node.id)
        return node

    def visit_arg(self, node):
        """Annotations stay as they were written."""
        return node

    def visit_Call(self, node):
        self.generic_visit(node)
        node.func = ast.copy_location(hook("callee", node.func), node.func)
        return node

    def visit_Subscript(self, node):
        self.generic_visit(node)
        if not isinstance(node.ctx, ast.Load):
            node.value = hook("Cells", node.value)
        elif not isinstance(node.slice, (ast.Slice, ast.Tuple)):
            head, draft = getattr(node, "term", None) or (None, None)
            name, *more = ("read_term", head) if draft and draft.is_cell else ("read",)
            return ast.copy_location(hook(name, node.value, node.slice, *more), node)
        elif isinstance(node.slice, ast.Tuple):
            node.value = hook("Cells", node.value)
        return node

    def visit_Attribute(self, node):
        self.generic_visit(node)
        if not isinstance(node.ctx, ast.Load):
            node.value = hook("Fields", node.value)
        return node

    def visit_NamedExpr(self, node):
        self.generic_visit(node)
        if not self.is_recording:
            return node
        recorded = hook("assign_within_expression", *self.place_of(node.target.id), node)
        return ast.copy_location(recorded, node)

    def visit_Yield(self, node):
        self.generic_visit(node)
        if not self.is_recording:
            return node
        scope = scope_of(self.routine)
        node.value = hook("suspend", scope, self.routine.site(node.lineno), node.value)
        return ast.copy_location(hook("resume", scope, node), node)

    def visit_YieldFrom(self, node):
        self.generic_visit(node)
        if self.is_recording:
            site = self.routine.site(node.lineno)
            node.value = hook("Delegate", scope_of(self.routine), site, node.value)
        return node

    def visit_Lambda(self, node):
        """The body moves into an inner lambda, which a hook calls inside a frame."""
        node.args = self.visit(node.args)
        tied = (ast.Yield, ast.YieldFrom, ast.NamedExpr)
        if any(isinstance(part, tied) for part in own_nodes([node.body])):
            # These would change their meaning if moved, so such a lambda shows no frame.
            node.body = self.inside(self.routine, is_recording=False).visit(node.body)
            return node
        parameters = parameters_of(node.args)
        routine = Routine("lambda", self.file, self.routine, parameters)
        takes_scope = ast.arguments(args=[ast.arg(scope_name(routine))])
        site = routine.site(node.lineno)
        self.terms.note(node, routine, site)
        body = ast.Lambda(takes_scope, self.inside(routine).visit(node.body))
        node.body = hook("call_lambda", site, enclosing_scope(routine), body, *loads(parameters))
        return node
