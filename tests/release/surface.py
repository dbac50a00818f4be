"""Describing public names, and telling an addition from a break."""

import enum
import importlib
import inspect

MODULES = ("patience_core", "patience_core.testing", "patience_core.gym", "patience_variants")
# The manual says where to get these. Their constructors take private fields.
_NOT_CONSTRUCTED = ("Position", "View", "Invariant")
_OPERATORS = "call getitem contains len add and or rand ror invert lt str".split()  # noqa: SIM905
_PLAIN = (type(None), bool, int, float, str, range)


def describe_module(name):
    module = importlib.import_module(name)
    return {name: describe(getattr(module, name)) for name in module.__all__}


def describe(value):
    """Map each fact about a public object to its value. A signature's key ends in `()`."""
    if inspect.isclass(value):
        facts = _members(value)
        for base in value.__mro__[1:-1]:
            if base.__name__ in _public_names() or issubclass(base, BaseException):
                facts[f"is a {base.__name__}"] = True
        if issubclass(value, enum.Enum):
            return facts | {member.name: member.value for member in value}
        facts["abstract"] = sorted(getattr(value, "__abstractmethods__", ()))
        if value.__name__ not in _NOT_CONSTRUCTED and inspect.isfunction(value.__init__):
            facts["()"] = _parameters(value.__init__)[1:]
        if inspect.isfunction(value.__new__):
            facts["()"] = _parameters(value.__new__)[1:]
        return facts
    if inspect.isroutine(value):
        return {"()": _parameters(value)}
    if isinstance(value, _PLAIN):
        return {"value": repr(value)}
    for kind in type(value).__mro__:
        if kind.__name__ in _public_names() and not inspect.isabstract(kind):
            return {f"is a {kind.__name__}": True}
    return _members(type(value))


def breaks(old, new):
    """List the facts of `old` that a program could no longer rely on."""
    return [
        f"{key}: {was} became {new.get(key, 'nothing')}"
        for key, was in old.items()
        if key not in new or not _keeps(key, was, new[key])
    ]


def _keeps(key, old, new):
    if key == "abstract":
        return set(new) <= set(old)
    if not key.endswith("()"):
        return old == new
    was, now = (_parse(parameters) for parameters in (old, new))
    placed, places = ([n for n, (kind, _) in p.items() if kind == ""] for p in (was, now))
    return (
        places[: len(placed)] == placed
        and all(
            name in now and default in (None, now[name][1]) for name, (_, default) in was.items()
        )
        and all(default or name[0] == "*" for name, (_, default) in now.items() if name not in was)
    )


def _parse(parameters):
    parts = (text.partition("=") for text in parameters)
    return {n.lstrip(":"): (n[0] if n[0] in ":*" else "", d or None) for n, _, d in parts}


def _parameters(function):
    """Write each as `name`, `:keyword_only`, `*` or `**`, with `=default` if it has one."""
    texts = []
    for p in inspect.signature(function).parameters.values():
        names = {p.VAR_POSITIONAL: "*", p.VAR_KEYWORD: "**", p.KEYWORD_ONLY: f":{p.name}"}
        plain = isinstance(p.default, _PLAIN)
        default = "" if p.default is p.empty else f"={p.default!r}" if plain else "=..."
        texts.append(names.get(p.kind, p.name) + default)
    return texts


def _members(kind):
    facts = {}
    for base in kind.__mro__:
        if not base.__module__.startswith("patience_"):
            continue
        for name in (*vars(base), *inspect.get_annotations(base)):
            operator = name.startswith("__") and name.strip("_") in _OPERATORS
            if (operator or not name.startswith("_")) and hasattr(kind, name):
                member = getattr(kind, name)
                if inspect.isfunction(member) or inspect.ismethod(member):
                    facts[f"{name}()"] = _parameters(member)
                else:
                    facts[name] = True
    return dict(sorted(facts.items()))


def _public_names():
    return {name for module in MODULES for name in importlib.import_module(module).__all__}
