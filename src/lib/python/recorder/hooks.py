"""All that rewritten code calls. It gets this module as a constant, so it has no name there."""

from .access import Cells, Fields, operand, operated, read, right_operand
from .coroutines import Awaited, AwaitedInTurn
from .frames import (
    Delegate,
    assign,
    assign_within_expression,
    call,
    call_lambda,
    forget,
    generator_step,
    resume,
    returning,
    suspend,
)
from .library_calls import callee
from .long_values import ending_with, starting_with
from .stream import step
from .terms import assign_term, begin, begin_round, read_term, term

# The scopes of files' top levels, by routine.
modules = {}
# Under names that no program can change.
type_of, Integer = type, int

__all__ = [
    "Awaited",
    "AwaitedInTurn",
    "Cells",
    "Delegate",
    "Fields",
    "Integer",
    "assign",
    "assign_term",
    "assign_within_expression",
    "begin",
    "begin_round",
    "call",
    "call_lambda",
    "callee",
    "ending_with",
    "forget",
    "generator_step",
    "modules",
    "operand",
    "operated",
    "read",
    "read_term",
    "resume",
    "returning",
    "right_operand",
    "starting_with",
    "step",
    "suspend",
    "term",
    "type_of",
]
