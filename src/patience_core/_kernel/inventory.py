"""An inventory of a plugin's code, and of every value that the code can reach by name.

Two things with one inventory behave alike, unless they read the world outside. It leaves out
where the code lies, its comments and its docstrings, so it is the same in another process or
folder. It is made from bytecode, so it differs between versions of Python.
"""

from __future__ import annotations

import copyreg
import dataclasses
import dis
import enum
import functools
import hashlib
import json
import sys
import types
from collections.abc import Iterator, Mapping
from typing import Any, Final

import attrs

from patience_core._model.cardsets import CardSet
from patience_core._model.fits import Fit
from patience_core._model.origin import is_built_in

_MOST_VALUES: Final = 500_000
# Code in these packages, and in Python's own, is known by its name.
_FIXED: Final = frozenset(("patience_core", "attr", "attrs", "numpy"))
_PYTHON: Final = (sys.base_prefix, sys.base_exec_prefix)
_IMMUTABLE: Final = 1 << 8  # The flag of a class that Python code cannot have made.
# With these, code reaches values that it does not name.
_DYNAMIC: Final = frozenset(("globals", "eval", "exec", "__import__"))
# What a class or a module holds that has no bearing on play.
_INCIDENTAL: Final = frozenset(
    (
        *("describe", "__doc__", "__module__", "__qualname__", "__firstlineno__"),
        *("__dict__", "__weakref__", "__slotnames__", "__static_attributes__"),
        *("__abstractmethods__", "_abc_impl", "__orig_bases__", "__parameters__"),
        *("__annotations__", "__annotate_func__", "__annotations_cache__"),
        *("__attrs_attrs__", "__attrs_props__", "__dataclass_fields__", "__dataclass_params__"),
        *("__builtins__", "__cached__", "__file__", "__loader__", "__name__", "__package__"),
        *("__path__", "__spec__", "__warningregistry__"),
    )
)
# attrs and dataclasses write these from the fields, and put a process's own hashes in them.
_WRITTEN: Final = frozenset(("__hash__", "__repr__", "__getstate__", "__setstate__"))


class OpaqueError(Exception):
    """A value's behaviour cannot be told from looking at it."""


class Inventory:
    """Lists values as JSON.

    Attributes:
        names: Every attribute or global name that the code listed so far mentions.
    """

    def __init__(self) -> None:
        self.names: set[str] = set()
        # Each value is kept, so that no other takes its id.
        self._met: dict[int, tuple[int, object]] = {}
        self._count = 0

    def digest(self, value: object) -> str:
        """Digest what `value` is made of, or raise `OpaqueError`."""
        try:
            return hashlib.sha256(json.dumps(self._of(value)).encode()).hexdigest()[:32]
        except Exception as cause:  # Looking at a plugin's object may run its code.
            raise OpaqueError from cause

    def _of(self, value: Any) -> object:
        self._count += 1
        if self._count > _MOST_VALUES:
            raise OpaqueError
        kind = type(value)
        if value is None or kind in (bool, int, str):
            return value
        if kind in (float, complex, bytes):
            return [kind.__name__, repr(value)]
        if kind is tuple:
            return ["tuple", *map(self._of, value)]
        if kind in (set, frozenset):
            return [kind.__name__, sorted(map(self._apart, value))]
        if kind in (Fit, CardSet):
            return [kind.__name__, value.table if kind is Fit else value.mask]
        if kind is types.CodeType:
            return self._code(value)
        if name := _fixed_name(value):
            return ["fixed", name]
        if id(value) in self._met:
            return ["again", self._met[id(value)][0]]
        self._met[id(value)] = len(self._met), value
        return [self._of(part) for part in self._parts(value)]

    def _apart(self, member: object) -> str:
        """List a set's member as if it came first, since their order differs between runs."""
        met, self._met = self._met, dict(self._met)
        text, self._met = json.dumps(self._of(member)), met
        return text

    def _parts(self, value: Any) -> tuple[object, ...]:
        kind = type(value)
        if kind is list:
            return "list", *value
        if kind in (dict, types.MappingProxyType):
            return "dict", *value.items()
        if kind is types.FunctionType:
            return "function", *self._function(value)
        if isinstance(value, type):
            return "class", value.__qualname__, kind, value.__bases__, *_members(value)
        if isinstance(value, types.ModuleType):
            return "module", *_bearing(vars(value))
        if kind in (types.MemberDescriptorType, types.GetSetDescriptorType):
            return "slot", value.__name__
        if kind is types.MethodType:
            return "method", value.__func__, value.__self__
        if isinstance(value, property):
            return kind, value.fget, value.fset
        if isinstance(value, functools.cached_property):
            return kind, value.func
        if isinstance(value, enum.Enum):
            return kind, value.name, value.value
        if attrs.has(kind):
            return kind, *_attributes(value)
        if _fixed_name(kind) and hasattr(value, "__wrapped__"):
            return kind, value.__wrapped__
        return kind, *_reduced(value)

    def _function(self, function: types.FunctionType) -> Iterator[object]:
        code = function.__code__
        if function.__doc__ is not None and code.co_consts[:1] == (function.__doc__,):
            code = code.replace(co_consts=(None, *code.co_consts[1:]))
        yield from (code, function.__defaults__, function.__kwdefaults__)
        yield tuple(_bearing(vars(function)))
        yield tuple(cell.cell_contents for cell in function.__closure__ or ())
        yield from _globals_read(code, function.__globals__)

    def _code(self, code: types.CodeType) -> object:
        self.names.update(code.co_names)
        shape = code.co_argcount, code.co_posonlyargcount, code.co_kwonlyargcount
        arguments = code.co_varnames[: code.co_argcount + code.co_kwonlyargcount]
        stars = code.co_flags & 0b1100
        body = code.co_code, code.co_exceptiontable, code.co_consts, code.co_names
        return self._of((shape, arguments, stars, body))


def _is_fixed(module: object) -> bool:
    """Whether a module is known by its name. A plugin's that hides one of Python's is not."""
    package = module.partition(".")[0] if isinstance(module, str) else ""
    if package not in sys.stdlib_module_names:
        return package in _FIXED
    file = getattr(sys.modules.get(package), "__file__", None)
    return file is None or file.startswith(_PYTHON)


def _fixed_name(value: Any) -> str | None:
    """Name a module, class or function that no plugin wrote. A claimed name is looked up."""
    if isinstance(value, types.ModuleType):
        name = value.__name__
        return name if _is_fixed(name) and sys.modules.get(name) is value else None
    module = getattr(value, "__module__", "") if callable(value) else ""
    path = getattr(value, "__qualname__", None) if _is_fixed(module) else None
    if not isinstance(path, str):
        return None
    found: object = sys.modules.get(module)
    for part in path.split("."):
        found = getattr(found, part, None)
    # Some classes that are written in C are not to be found under their names.
    if found is value or (isinstance(value, type) and value.__flags__ & _IMMUTABLE):
        return f"{module.partition('._')[0]} {path}"  # Private modules may move.
    return None


def _bearing(namespace: Mapping[str, object]) -> list[tuple[str, object]]:
    return [(name, namespace[name]) for name in sorted(namespace) if name not in _INCIDENTAL]


def _members(kind: type) -> Iterator[object]:
    fields = vars(kind).get("__attrs_attrs__", ())
    has_fields = "__attrs_attrs__" in vars(kind) or dataclasses.is_dataclass(kind)
    for name, member in _bearing(vars(kind)):
        if not has_fields or name not in _WRITTEN:
            yield name, member
    yield tuple((field.name, field.default) for field in fields)


def _attributes(value: Any) -> Iterator[tuple[str, object]]:
    """List an attrs object's state, but for what is cosmetic or is cached on first use."""
    kind = type(value)
    for field in attrs.fields(kind):
        if not field.metadata.get("cosmetic"):
            yield field.name, getattr(value, field.name)
    if is_built_in(value):
        return
    plain = [base for base in kind.__mro__ if "__attrs_attrs__" not in vars(base)]
    slots = (vars(base).items() for base in plain)
    names = {n for items in slots for n, v in items if type(v) is types.MemberDescriptorType}
    for name in sorted({*names, *getattr(value, "__dict__", ())} - set(attrs.fields_dict(kind))):
        if not isinstance(getattr(kind, name, None), functools.cached_property):
            yield name, getattr(value, name, None)


def _reduced(value: Any) -> tuple[object, ...]:
    """List what pickling would keep. A lock, a file or a generator raises."""
    getattr(value, "__dict__", None)  # Some objects tell whether this has ever been asked for.
    reducer = copyreg.dispatch_table.get(type(value))
    recipe = reducer(value) if reducer else value.__reduce_ex__(4)
    if isinstance(recipe, str):
        if not _fixed_name(type(value)):
            raise OpaqueError
        return (recipe,)
    maker, arguments, state, items, pairs = (*recipe, None, None, None)[:5]
    if type(state) is dict:
        cached = functools.cached_property
        held = state.items()
        state = tuple(p for p in held if not isinstance(getattr(type(value), str(p[0]), 0), cached))
    return maker, arguments, state, tuple(items or ()), tuple(pairs or ())


def _globals_read(code: types.CodeType, namespace: Mapping[str, object]) -> Iterator[object]:
    """List the global values that code reads. Of a module, `a.b` reads only `b`."""
    steps = [step for step in dis.get_instructions(code) if step.opname != "EXTENDED_ARG"]
    for number, step in enumerate(steps):
        name = step.argval
        if step.opname == "IMPORT_NAME" and (steps[number - 2].argval or not _is_fixed(name)):
            raise OpaqueError
        if step.opname not in ("LOAD_GLOBAL", "LOAD_NAME"):
            continue
        if name not in namespace:
            if name in _DYNAMIC:
                raise OpaqueError
            continue
        value = namespace[name]
        for later in steps[number + 1 :]:
            is_open = isinstance(value, types.ModuleType) and not _fixed_name(value)
            if not is_open or later.opname not in ("LOAD_ATTR", "LOAD_METHOD"):
                break
            value = getattr(value, later.argval, None)
        yield name, value
    for constant in code.co_consts:
        if isinstance(constant, types.CodeType):
            yield from _globals_read(constant, namespace)
