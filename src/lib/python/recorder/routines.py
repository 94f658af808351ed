"""What the rewriter knows of a function or a file: its variables, and its sites."""

import ast

from . import stream
from .events import OP_BITS

DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)

_routine_count = 0
_site_count = 0


def own_nodes(nodes):
    """The nodes that belong to one scope, leaving out the bodies of those inside it."""
    for node in nodes:
        yield node
        if isinstance(node, ast.comprehension):
            yield from own_nodes([node.iter, *node.ifs])
        elif not isinstance(node, (*DEFINITIONS, ast.Lambda)):
            yield from own_nodes(ast.iter_child_nodes(node))


def names_bound(nodes):
    """In the order written, each once."""
    names = []
    for node in nodes:
        if isinstance(node, ast.Name):
            if not isinstance(node.ctx, ast.Load):
                names.append(node.id)
        elif isinstance(node, (*DEFINITIONS, ast.ExceptHandler, ast.MatchAs, ast.MatchStar)):
            names.append(node.name)
        elif isinstance(node, ast.MatchMapping):
            names.append(node.rest)
        elif isinstance(node, ast.alias):
            names.append(node.asname or node.name.partition(".")[0])
    return [name for name in dict.fromkeys(names) if name]


def parameters_of(args):
    every = [*args.posonlyargs, *args.args, args.vararg, *args.kwonlyargs, args.kwarg]
    return [arg.arg for arg in every if arg]


class Routine:
    def __init__(self, name, file, outer=None, parameters=(), body=()):
        global _routine_count
        self.number = _routine_count
        _routine_count += 1
        self.outer = outer
        self.module = outer.module if outer else self

        nodes = list(own_nodes(body))
        self.is_generator = any(isinstance(node, (ast.Yield, ast.YieldFrom)) for node in nodes)
        self.globals = _declared(nodes, ast.Global)
        foreign = self.globals | _declared(nodes, ast.Nonlocal)
        own = [name for name in names_bound(nodes) if name not in foreign]
        self.variables = list(dict.fromkeys([*parameters, *own]))
        self.captures = []
        stream.routines.append(
            {
                "name": name,
                "file": file,
                "variables": self.variables,
                "parameters": len(parameters),
                "captures": self.captures,
            }
        )

    def site(self, line, is_end=False):
        """A new site, shifted into an event's operand."""
        global _site_count
        stream.sites.append((self.number, line, 1) if is_end else (self.number, line))
        _site_count += 1
        return (_site_count - 1) << OP_BITS

    def owner_of(self, name):
        routine = self
        while routine.outer and name not in routine.variables:
            routine = routine.module if name in routine.globals else routine.outer
        return routine

    def slot(self, name):
        if name not in self.variables:
            self.variables.append(name)
        return self.variables.index(name)

    def uses(self, name):
        owner = self.owner_of(name)
        if owner is not self and owner is not self.module:
            capture = (owner.number, owner.slot(name))
            if capture not in self.captures:
                self.captures.append(capture)


def _declared(nodes, kind):
    return {name for node in nodes if isinstance(node, kind) for name in node.names}
