"""Rewrites statements so that they report steps, frames and the names that they bind."""

import ast

from .rewrite_expressions import (
    ExpressionRewriter,
    enclosing_scope,
    hook,
    loads,
    scope_name,
    scope_of,
)
from .rewrite_joins import is_number, note_join
from .routines import Routine, names_bound, own_nodes, parameters_of
from .term_table import assigned_within

DECLARATIONS = (
    ast.FunctionDef,
    ast.AsyncFunctionDef,
    ast.ClassDef,
    ast.Import,
    ast.ImportFrom,
    ast.Assign,
    ast.AnnAssign,
)
IN_PLACE_METHODS = {
    ast.Add: "__iadd__",
    ast.Sub: "__isub__",
    ast.BitOr: "__ior__",
    ast.BitXor: "__ixor__",
}


def _is_docstring(node):
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)


def _is_silent(node):
    """Statements that do nothing when they are reached."""
    is_future = isinstance(node, ast.ImportFrom) and node.module == "__future__"
    return is_future or _is_docstring(node) or isinstance(node, (ast.Global, ast.Nonlocal))


class Rewriter(ExpressionRewriter):
    """Each statement's visitor returns the statements that take its place."""

    loop_head = None

    def step_at(self, node, note=None):
        """`note` puts what the step stands at in the table of terms."""
        if not self.is_recording:
            return ast.Constant(None)
        site = self.routine.site(node.lineno)
        if note:
            note(node, self.routine, site)
        if self.routine.is_generator:
            return hook("generator_step", scope_of(self.routine), site)
        return hook("step", site)

    def assignments(self, *targets):
        names = names_bound(own_nodes(targets)) if self.is_recording else []
        return [ast.Expr(hook("assign", *self.place_of(name), *loads([name]))) for name in names]

    def forgettings(self, names):
        return [
            ast.Expr(hook("forget", *self.place_of(name))) for name in names if self.is_recording
        ]

    def start_of(self, node, is_step, changed):
        """What comes before a statement: its step, or else a mark for its terms."""
        if not self.is_recording or _is_silent(node) or isinstance(node, ast.While):
            return []
        if is_step:
            return [ast.Expr(self.step_at(node, self.terms.note))]
        head = self.terms.note(node, self.routine, changed=changed)
        return [ast.Expr(hook("begin", head))] if head else []

    def block(self, nodes, is_step=lambda node: True, changed=None):
        """`changed` are the names assigned since the latest step, if they are known."""
        result = []
        for node in nodes:
            start = self.start_of(node, is_step(node), changed if node is nodes[0] else None)
            rewritten = self.visit(node)
            for part in start + (rewritten if isinstance(rewritten, list) else [rewritten]):
                result.append(part if part is node else ast.copy_location(part, node))
        return result

    def module(self, tree, steps_declarations):
        tree.body = self.block(
            tree.body, lambda node: steps_declarations or not isinstance(node, DECLARATIONS)
        )
        self.terms.send()
        return ast.fix_missing_locations(tree)

    def visit_FunctionDef(self, node):
        node.decorator_list = [self.visit(decorator) for decorator in node.decorator_list]
        node.args = self.visit(node.args)
        parameters = parameters_of(node.args)
        routine = Routine(node.name, self.file, self.routine, parameters, node.body)
        call = hook("call", routine.site(node.lineno), enclosing_scope(routine), *loads(parameters))

        docstring = node.body[:1] if _is_docstring(node.body[0]) else []
        body = self.inside(routine).block(node.body[len(docstring) :])
        end = routine.site(node.end_lineno, is_end=True)
        body.append(ast.Expr(hook("returning", scope_of(routine), end, None)))
        frame = ast.withitem(call, ast.Name(scope_name(routine), ast.Store()))
        node.body = [*docstring, ast.With([frame], body)]
        return [node, *self.assignments(node)]

    visit_AsyncFunctionDef = visit_FunctionDef

    def visit_ClassDef(self, node):
        for field in (node.decorator_list, node.bases, node.keywords):
            field[:] = [self.visit(part) for part in field]
        node.body = self.inside(self.routine, is_recording=False).block(node.body)
        return [node, *self.assignments(node)]

    def visit_Return(self, node):
        self.generic_visit(node)
        site = self.routine.site(node.lineno)
        returned = hook("returning", scope_of(self.routine), site, node.value)
        if node.value is None:
            # An asynchronous generator may not return a value, even None.
            return [ast.Expr(returned), node]
        node.value = returned
        return node

    def visit_Assign(self, node):
        assignments = self.assignments(*node.targets)
        term = getattr(node.value, "term", None)
        is_to_name = len(node.targets) == 1 and isinstance(node.targets[0], ast.Name)
        # Storing may run a `__del__`, which must not be taken for the call that was awaited.
        is_short = term and (term[1].integers or term[1].is_cell)
        if term and is_to_name and not is_short and not isinstance(node.value, ast.Call):
            node.value.term = None
            assignments = [ast.Expr(hook("assign_term", *assignments[0].value.args, term[0]))]
        self.generic_visit(node)
        return [node, *note_join(node), *assignments]

    def visit_AnnAssign(self, node):
        if node.value is None:
            return node
        assignments = self.assignments(node.target)
        node.target, node.value = self.visit(node.target), self.visit(node.value)
        return [node, *assignments]

    def visit_AugAssign(self, node):
        self.generic_visit(node)
        method = IN_PLACE_METHODS.get(type(node.op), "other")
        is_noted = method != "other" and not is_number(node.value)
        if not isinstance(node.target, ast.Name):
            node.target.value.args.append(ast.Constant(method))
            node.value = hook("right_operand", node.value) if is_noted else node.value
            return node
        if is_noted:
            node.value = hook("operand", *loads([node.target.id]), node.value)
        operated = ast.Expr(hook("operated", *loads([node.target.id]), method))
        return [node, operated, *self.assignments(node.target)]

    def visit_Delete(self, node):
        names = names_bound(own_nodes(node.targets))
        return [self.generic_visit(node), *self.forgettings(names)]

    def visit_TypeAlias(self, node):
        return node

    def visit_If(self, node):
        changed = assigned_within(node.test)
        node.test = self.visit(node.test)
        node.body = self.block(node.body, lambda inner: inner.lineno != node.lineno, changed)
        node.orelse = self.block(node.orelse)
        return node

    def loop_body(self, node):
        outer, self.loop_head = self.loop_head, node
        body = self.block(node.body)
        self.loop_head = outer
        node.orelse = self.block(node.orelse)
        return body

    def visit_While(self, node):
        node.test = ast.BoolOp(
            ast.Or(), [self.step_at(node, self.terms.note), self.visit(node.test)]
        )
        node.body = self.loop_body(node)
        return node

    def next_round(self, loop):
        return ast.Expr(self.step_at(loop, self.terms.note_next_round))

    def visit_For(self, node):
        assignments = self.assignments(node.target)
        node.items = node.iter
        node.target, node.iter = self.visit(node.target), self.visit(node.iter)
        node.body = [*assignments, *self.loop_body(node), self.next_round(node)]
        return node

    def visit_AsyncFor(self, node):
        self.visit_For(node)
        node.iter = self.awaiting("AwaitedInTurn", node.iter)
        return node

    def visit_Continue(self, node):
        if isinstance(self.loop_head, (ast.For, ast.AsyncFor)):
            return [self.next_round(self.loop_head), node]
        return node

    def visit_With(self, node):
        assignments = self.assignments(
            *[item.optional_vars for item in node.items if item.optional_vars]
        )
        node.items = [self.visit(item) for item in node.items]
        node.body = [*assignments, *self.block(node.body)]
        return node

    def visit_AsyncWith(self, node):
        for item in self.visit_With(node).items:
            item.context_expr = self.awaiting("AwaitedInTurn", item.context_expr)
        return node

    def visit_Try(self, node):
        node.body = self.block(node.body)
        for handler in node.handlers:
            handler.type = handler.type and self.visit(handler.type)
            handler.body = [ast.Expr(self.step_at(handler)), *self.block(handler.body)]
            if handler.name and self.is_recording:
                caught = self.assignments(ast.Name(handler.name, ast.Store()))
                handler.body = [
                    *caught,
                    ast.Try(handler.body, [], [], self.forgettings([handler.name])),
                ]
        node.orelse = self.block(node.orelse)
        node.finalbody = self.block(node.finalbody)
        return node

    visit_TryStar = visit_Try

    def visit_Match(self, node):
        node.subject = self.visit(node.subject)
        for case in node.cases:
            assignments = self.assignments(case.pattern)
            case.body = self.block(case.body)
            if case.guard:
                # A pattern binds its names even when its guard then fails.
                hooks = [statement.value for statement in assignments]
                case.guard = ast.BoolOp(
                    ast.Or(), [ast.Constant(None), *hooks, self.visit(case.guard)]
                )
            else:
                case.body[:0] = assignments
        return node
