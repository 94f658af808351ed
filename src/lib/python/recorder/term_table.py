"""Puts statements and their terms in the table, and marks the nodes that need hooks."""

import ast

from . import stream
from .events import (
    ASSIGNS,
    DOES_OTHER,
    MAY_SKIP,
    OP_BITS,
    OTHER,
    PLAIN,
    RETURNS,
    SILENT,
    TARGET,
    TERM,
    TESTS,
)
from .rewrite_joins import may_join
from .routines import DEFINITIONS, Routine, names_bound, own_nodes
from .term_drafts import Draft, Reader, set_apart, skippable
from .term_shortcuts import add_shortcuts

# Hooks make a tree twice as deep, and the compiler has little stack.
DEEPEST = 48


def _depth(drafts):
    return max((1 + _depth(draft.operands) for draft in drafts), default=0)


def _is_shallow(nodes):
    """A sum of a thousand parts is not worth reading."""
    for _ in range(2 * DEEPEST):
        nodes = [child for node in nodes for child in ast.iter_child_nodes(node)]
        if not nodes:
            return True
    return False


def assigned_within(*nodes):
    return {n.target.id for node in nodes for n in ast.walk(node) if isinstance(n, ast.NamedExpr)}


def _runs_unseen(node, parts):
    """Entering a `with`, or unpacking, runs code between two terms."""
    return isinstance(node, (ast.With, ast.AsyncWith)) or any(
        isinstance(inner, ast.Starred) for part in parts for inner in ast.walk(part)
    )


def _head_of(node):
    """What a statement runs itself, which for a compound one is its head."""
    match node:
        case ast.If() | ast.While():
            return [node.test]
        case ast.For() | ast.AsyncFor():
            return [node.iter]
        case ast.With() | ast.AsyncWith():
            return [part for item in node.items for part in ast.iter_child_nodes(item)]
        case ast.Match():
            return [node.subject]
    return None


def _read(node, reader):
    """A statement's role and terms; None for one that has nothing to show."""
    match node:
        case ast.Return(value) | ast.Lambda(_, value):
            return RETURNS, reader.each(value)
        case ast.If(test) | ast.While(test):
            return TESTS, reader.terms(test, True)
        case ast.Assign(targets, value):
            return ASSIGNS, _assignment(targets, value, reader)
        case ast.AnnAssign(target, _, value) if value:
            return ASSIGNS, _assignment([target], value, reader)
        case ast.AugAssign(ast.Name() as name, _, value):
            read = reader.variable(name)
            details = read.details if read.flags & SILENT else ()
            return ASSIGNS, [Draft(name, PLAIN, [], SILENT | TARGET, details), *reader.each(value)]
        case ast.AugAssign(target, _, value):
            drafts = reader.each(value)
            is_field = isinstance(target, ast.Attribute)
            return ASSIGNS, [
                *reader.targets(target),
                *(map(set_apart, drafts) if is_field else drafts),
            ]
        case ast.For() | ast.AsyncFor():
            return DOES_OTHER, [_iterating(node, reader.each(node.iter))]
        case ast.With(items) | ast.AsyncWith(items):
            first, *rest = (item.context_expr for item in items)
            return DOES_OTHER, [*reader.each(first), *map(set_apart, reader.each(*rest))]
        case ast.Assert(test, message):
            return DOES_OTHER, [*reader.terms(test, True), *map(skippable, reader.each(message))]
        case ast.Raise(error, cause):
            return DOES_OTHER, reader.each(error, cause)
        case ast.Delete(targets):
            return DOES_OTHER, [draft for target in targets for draft in reader.targets(target)]
        case ast.Expr(value) | ast.Match(value):
            return DOES_OTHER, reader.each(value)
    return None


def _iterating(loop, operands):
    """No hook wraps this term, so it never ends, and the iterator's calls are its own."""
    return Draft(ast.copy_location(ast.Pass(), loop.iter), OTHER, operands)


def _assignment(targets, value, reader):
    """Targets are filled after the value is known, and one at a time."""
    is_unpacked = isinstance(targets[0], (ast.Tuple, ast.List))
    drafts = reader.loose(value) if is_unpacked else reader.terms(value)
    bound = names_bound(own_nodes(targets))
    after = Reader(reader.routine, reader.facts, lambda n: n in bound or reader.may_have_changed(n))
    return drafts + [draft for target in targets for draft in after.targets(target)]


class TermTable:
    """One file's entries, which are sent once all its variables have slots."""

    def __init__(self, facts):
        self.facts = facts
        self.entries = []
        # A file is rewritten whole before any other is begun.
        self.count = stream.term_count

    def note(self, node, routine, site=None, changed=frozenset()):
        """With no step's `site`, gives the event that must mark the statement's start.

        `changed` are the names assigned since the latest step; None if they are not known.
        """
        if isinstance(node, (*DEFINITIONS, ast.Try, ast.TryStar)):
            return None
        head = _head_of(node)
        parts = head or [node.body if isinstance(node, ast.Lambda) else node]
        if not _is_shallow(parts):
            return None
        own = assigned_within(*parts) | set(names_bound(own_nodes(head or ())))
        reader = Reader(routine, self.facts, lambda n: changed is None or n in changed or n in own)
        role, drafts = _read(node, reader) or (None, [])
        if role is None or _depth(drafts) > DEEPEST:
            return None
        is_fresh = site is not None and not _runs_unseen(node, parts)
        add_shortcuts(drafts, is_fresh, may_branch=not may_join(node))
        whole = node.body if isinstance(node, ast.Lambda) else node
        first = self._add_statement(role, self.facts.span(whole, head and head[-1]), routine, site)
        for draft in drafts:
            self._add(draft, first)
        return None if site is not None else first << OP_BITS | TERM

    def note_next_round(self, loop, routine, site):
        """A `for` loop's head, when it takes another item."""
        self._add_statement(DOES_OTHER, self.facts.span(loop, loop.items), routine, site)
        self._append([OTHER, 1, *self.facts.span(loop.items)])

    def _append(self, entry):
        self.entries.append(entry)
        self.count += 1
        return self.count

    def _add_statement(self, role, span, routine, site):
        if site is None:
            return self._append([role | MAY_SKIP, 0, *span, routine.number])
        return self._append([role, 0, *span, routine.number, site >> OP_BITS])

    def _add(self, draft, parent):
        span = self.facts.span(draft.node)
        number = self._append(
            [draft.kind | draft.flags, self.count + 1 - parent, *span, *draft.details]
        )
        if draft.begins or not (draft.flags & SILENT or draft.is_unhooked):
            draft.node.term = (number << OP_BITS | TERM, draft)
        for operand in draft.operands:
            self._add(operand, number)

    def send(self):
        for entry in self.entries:
            if len(entry) == 8 and isinstance(entry[6], Routine):
                owner, name = entry[6:]
                has_slot = name in owner.variables
                entry[6:] = (owner.number, owner.variables.index(name)) if has_slot else ()
        stream.terms += self.entries
        stream.term_count = self.count
