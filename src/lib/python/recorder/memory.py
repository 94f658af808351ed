"""Python refuses the largest requests itself, without asking the host, which keeps the limit."""

import sys
from opcode import opname

from . import stream

# One of the two that Python sets aside for no debugger or profiler.
TOOL = 4
# Where an exception of the program's own appears: at a `raise`, or in a generator, by `throw`.
OWN_RAISES = ("RAISE_VARARGS", "YIELD_VALUE", "RETURN_GENERATOR", "RESUME")


def _on_raise(code, offset, error):
    if type(error) is MemoryError and not error.__traceback__.tb_next:
        if opname[code.co_code[offset]] not in OWN_RAISES:
            stream.halt("memory")


def install():
    monitoring = sys.monitoring
    monitoring.use_tool_id(TOOL, "memory limit")
    monitoring.register_callback(TOOL, monitoring.events.RAISE, _on_raise)
    monitoring.set_events(TOOL, monitoring.events.RAISE)
