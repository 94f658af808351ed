"""How each type is drawn. Nothing here calls a method that the program could have written."""

import sys
from array import array
from collections import OrderedDict, deque
from enum import Enum
from functools import cache
from types import (
    BuiltinFunctionType,
    FunctionType,
    GeneratorType,
    MemberDescriptorType,
    MethodType,
    ModuleType,
    SimpleNamespace,
)

from .array_mirror import ArrayMirror
from .events import ARRAY, FUNCTION, MAP, OPAQUE, RECORD, UNORDERED
from .mirror import Mirror
from .table_mirror import ClassMirror, SetMirror, TableMirror

MOST_LABEL = 200
SAFE_TO_REPR = {"range", "bytes", "complex", "Fraction", "Decimal", "date", "datetime", "timedelta"}
CacheWrapper = type(cache(len))
# How the names start that `abc`, `typing` and `unittest` put in a class.
LIBRARIES_OWN = ("_abc_", "_is_protocol", "_is_runtime_protocol", "_classSetup", "_class_cleanups")

# These ask a class without going through its metaclass, which the program may have written.
_name_of = vars(type)["__name__"].__get__
_lineage_of = vars(type)["__mro__"].__get__
_members_of_class = vars(type)["__dict__"].__get__

# The names of the modules that the run's files have become.
own_modules = set()
# The private names that they use outside any class, where Python leaves a name as it is.
unmangled = set()


class Kind:
    def __init__(self, cls, shape, mirror=Mirror, contents=None, label=lambda value: "", name=None):
        self.name = name or cls.__name__
        self.shape = shape
        self.mirror = mirror
        self.contents = contents
        self.label = label
        # Held weakly, an object is still finalised when the program lets go of it.
        self.is_weak = cls.__weakrefoffset__ != 0
        self.has_finaliser = hasattr(cls, "__del__")


@cache
def kind_of(cls):
    if issubclass(cls, Enum):
        return Kind(cls, OPAQUE, label=lambda member: f"{cls.__name__}.{member._name_}")
    if issubclass(cls, tuple) and hasattr(cls, "_fields"):
        return Kind(cls, RECORD, TableMirror, lambda value: zip(cls._fields, tuple.__iter__(value)))
    for base in (list, tuple, deque, bytearray, array):
        if issubclass(cls, base):
            return Kind(cls, ARRAY, ArrayMirror, base.__iter__)
    for base in (OrderedDict, dict):
        if issubclass(cls, base):
            return Kind(cls, MAP, TableMirror, base.items)
    for base in (set, frozenset):
        if issubclass(cls, base):
            return Kind(cls, UNORDERED, SetMirror, _members_of(base))
    if cls in (FunctionType, BuiltinFunctionType, MethodType, CacheWrapper):
        return Kind(
            cls, FUNCTION, label=lambda value: getattr(value, "__name__", ""), name="function"
        )
    if issubclass(cls, type):
        return Kind(cls, FUNCTION, ClassMirror, _class_variables, _name_of, "class")
    if issubclass(cls, BaseException):
        return Kind(cls, OPAQUE, label=_exception_label)
    if cls.__module__ == "queue" and hasattr(cls, "_init"):
        return Kind(cls, RECORD, TableMirror, lambda value: [("queue", value.queue)])
    if cls.__module__ in own_modules or cls is SimpleNamespace:
        return Kind(cls, RECORD, TableMirror, _fields_of(cls), name=_own_name(cls))
    return Kind(cls, OPAQUE, label=_opaque_label)


def _own_name(cls):
    """A class is found again by its name, so one that shares a global's says where it was made."""
    home = getattr(sys.modules.get(cls.__module__), "__dict__", {})
    other = home.get(cls.__name__, cls)
    if other is cls or not issubclass(type(other), type):
        return cls.__name__
    return cls.__qualname__.replace("<locals>.", "")


def _members_of(base):
    return lambda value: [(member, member) for member in base.__iter__(value)]


def _in_declared_order(cls):
    """Python sorts a class's slots by name."""
    members = vars(cls)
    declared = [name for name in members.get("__slots__", ()) if name in members]
    return (dict.fromkeys(declared) | members).items()


def _fields_of(cls):
    slots = [
        (name, slot)
        for base in reversed(cls.__mro__)
        for name, slot in _in_declared_order(base)
        if type(slot) is MemberDescriptorType and name != "__dict__"
    ]

    def fields(value):
        for name, slot in slots:
            try:
                yield name, slot.__get__(value)
            except AttributeError:
                pass
        if cls.__dictoffset__:
            yield from object.__getattribute__(value, "__dict__").items()

    private = _private_names(cls)

    return (lambda value: _as_written(dict(fields(value)), private)) if private else fields


def _as_written(fields, private):
    for name, item in fields.items():
        # `setattr` may have made a field that really has the short name.
        short = private.get(name, name)
        yield (name if short in fields else short), item


def _class_variables(cls):
    """With them goes the order in which Python searches its parents, if the program wrote any."""
    parents = [parent for parent in _lineage_of(cls)[1:] if _is_own(parent)]
    if parents:
        yield "__mro__", _lineage_of(cls)
    # A property or a method is shown only where it hides a parent's variable.
    names = {name for each in (cls, *parents) for name in _own_variables(each)}
    variables = {name: item for name, item in _members_of_class(cls).items() if name in names}
    has_private = any("__" in name for name in variables)
    yield from _as_written(variables, _private_names(cls) if has_private else {})


def _is_own(cls):
    module = _members_of_class(cls).get("__module__")
    return type(module) is str and module in own_modules


def _own_variables(cls):
    """What a class of the program's own holds, but for methods and what a library put there."""
    members = _members_of_class(cls)
    if not _is_own(cls) or "_fields" in members or "_member_map_" in members:
        return {}
    # In a dataclass these are only the defaults of its instances' fields.
    declared = members.get("__dataclass_fields__", {}).values()
    defaults = [field.name for field in declared if field._field_type.name == "_FIELD"]
    return {
        name: item
        for name, item in members.items()
        if type(name) is str and not name.endswith("__") and name not in defaults
        if not name.startswith(LIBRARIES_OWN)
        if not any("__get__" in _members_of_class(base) for base in _lineage_of(type(item)))
    }


def _private_names(cls):
    """Python stores a `Stack`'s `self.__items` as `_Stack__items`, which its reader never wrote."""
    short = {
        name: name[len(prefix) :]
        for base in _lineage_of(cls)
        for prefix in ["_" + _name_of(base).lstrip("_")]
        for method in _members_of_class(base).values()
        if type(method) is FunctionType
        for name in method.__code__.co_names
        if name.startswith(prefix + "__")
    }
    # The short name would mislead if a class and its parent both have it, or if code outside does.
    written = [*short.values(), *unmangled]
    return {name: each for name, each in short.items() if written.count(each) == 1}


def _exception_label(error):
    parts = [str(part) for part in error.args if type(part) in (str, int)]
    name = type(error).__name__
    return f"{name}: {', '.join(parts)}"[:MOST_LABEL] if parts else name


def _opaque_label(value):
    cls = type(value)
    if cls is bytes:
        value = value[:MOST_LABEL]
    if cls.__name__ in SAFE_TO_REPR:
        return repr(value)[:MOST_LABEL]
    if cls is GeneratorType or cls is ModuleType:
        return f"<{cls.__name__} {value.__name__}>"
    return f"<{cls.__name__}>"
