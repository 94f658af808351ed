"""`resource`, as far as programs use it to make room for deep calls. Its limits bind nothing."""

import sys
from types import ModuleType

NO_LIMIT = -1
# In the order of Linux's numbers for them.
LIMITS = "CPU FSIZE DATA STACK CORE RSS NPROC NOFILE MEMLOCK AS".split()

_asked = {}


def getrlimit(resource, /):
    return _asked.get(resource, (NO_LIMIT, NO_LIMIT))


def setrlimit(resource, limits, /):
    soft, hard = limits
    _asked[resource] = (soft, hard)


def install():
    module = sys.modules["resource"] = ModuleType("resource")
    vars(module).update(
        {f"RLIMIT_{name}": number for number, name in enumerate(LIMITS)},
        RLIM_INFINITY=NO_LIMIT,
        error=OSError,
        getrlimit=getrlimit,
        setrlimit=setrlimit,
    )
