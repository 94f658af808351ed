"""All that rewritten code calls. It gets this module as a constant, so it has no name there."""

from .access import Cells, Fields, operated, read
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
from .stream import step

# The scopes of files' top levels, by routine.
modules = {}

__all__ = [
    "Cells",
    "Delegate",
    "Fields",
    "assign",
    "assign_within_expression",
    "call",
    "call_lambda",
    "callee",
    "forget",
    "generator_step",
    "modules",
    "operated",
    "read",
    "resume",
    "returning",
    "step",
    "suspend",
]
