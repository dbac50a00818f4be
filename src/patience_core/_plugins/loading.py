"""Importing plugins and calling their hooks, so that one that fails harms no other."""

from __future__ import annotations

import contextlib
import hashlib
import importlib.metadata
import importlib.util
import itertools
import os
import re
import sys
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from types import ModuleType
from typing import Any, Final, TypeAlias

import attrs
import pluggy

from patience_core._errors import quoted, suggestion
from patience_core._kernel.values import Variant
from patience_core._plugins import hooks
from patience_core._plugins.hooks import Deferred, Derived, Modifier, Player, Scoring, as_scoring

Item: TypeAlias = Variant | Derived | Deferred | Modifier | Player | Scoring

# A plugin that calls `sys.exit` has failed like any other. Ctrl-C is the user's, and passes.
FAILURES: Final = (Exception, SystemExit)
OWN_DISTRIBUTION: Final = "patience-kernel"
_MAX_ITEMS: Final = 10_000
_TARGET: Final = re.compile(r"[\w.]+\s*(:\s*[\w.]+\s*)?(\[.*\]\s*)?")
_GARBLED: Final = "_garbled_entry_points"


def explain(error: BaseException) -> str:
    """Put an exception in one line."""
    try:
        message = str(error)
    except FAILURES:
        message = ""
    return " ".join(f"{type(error).__name__}: {message}".split()).removesuffix(":")


def entry_points() -> list[importlib.metadata.EntryPoint]:
    """List the installed plugins in a fixed order, ours first so that none can replace them."""

    def order(point: importlib.metadata.EntryPoint) -> tuple[bool, str, str]:
        distribution = distribution_of(point)[0]
        return distribution != OWN_DISTRIBUTION, point.name, distribution

    try:
        return sorted(importlib.metadata.entry_points(group=hooks.GROUP), key=order)
    except Exception:  # One garbled file, in any distribution, stops Python from listing them all.
        points = [p for d in importlib.metadata.distributions() for p in _entry_points_of(d)]
        return sorted({order(point): point for point in reversed(points)}.values(), key=order)


def _entry_points_of(
    distribution: importlib.metadata.Distribution,
) -> Iterable[importlib.metadata.EntryPoint]:
    """List a distribution's plugins. A garbled list that names our group is one broken plugin."""
    try:
        return distribution.entry_points.select(group=hooks.GROUP)
    except Exception:
        with contextlib.suppress(Exception):
            if f"[{hooks.GROUP}]" in (distribution.read_text("entry_points.txt") or ""):
                return [importlib.metadata.EntryPoint(distribution.name, _GARBLED, hooks.GROUP)]
        return []


def distribution_of(point: importlib.metadata.EntryPoint) -> tuple[str, str]:
    """Find the name and version of what installed a plugin, as far as they can be read."""
    try:
        if point.dist is None:
            return "", ""
        fields = point.dist.metadata  # `name` and `version` would each parse the whole file.
        return fields["Name"] or "", fields["Version"] or ""
    except Exception:
        return "", ""


def import_entry_point(point: importlib.metadata.EntryPoint) -> object:
    """Import what an entry point names."""
    if point.value == _GARBLED:
        raise ValueError("its entry_points.txt is garbled. Each line must be name = module.")
    if not _TARGET.fullmatch(point.value):
        raise ValueError(
            f"its entry point is {quoted(point.value)}, which is not a module's name. "
            "Write it as it is imported, as in my_plugin or my_package.plugin."
        )
    return point.load()


def import_file(path: str | os.PathLike[str]) -> ModuleType:
    """Run a Python file as a module whose classes can be sent to worker processes."""
    file = Path(os.path.realpath(path))
    name = f"_patience_plugin_{hashlib.sha256(os.fsencode(file)).hexdigest()[:12]}"
    # Compiled from the source each time: cached bytecode can miss an edit within the same second.
    code = compile(importlib.util.decode_source(file.read_bytes()), file, "exec", dont_inherit=True)
    module = sys.modules[name] = ModuleType(name)
    module.__file__ = str(file)
    with contextlib.suppress(ImportError):  # An install that only plays has no workers.
        import cloudpickle

        cloudpickle.register_pickle_by_value(module)
    exec(code, vars(module))
    return module


def _is_function(item: object) -> bool:
    return callable(item) and not isinstance(item, Player | Scoring | type)


def _variant(item: object) -> Item | None:
    return item if isinstance(item, Variant | Derived | Deferred) else None


def _modifier(item: Any) -> Item | None:
    fits = isinstance(item, Modifier) or _is_function(item)
    return Modifier.of(item) if fits else None


def _player(item: Any) -> Item | None:
    return Player.of(item) if isinstance(item, Player) or _is_function(item) else None


def _scoring(item: Any) -> Item | None:
    return as_scoring(item) if isinstance(item, Scoring) or _is_function(item) else None


def _named_value(item: object) -> Item | None:
    # Not `Derived`: its rules would change if the name that it starts from had yielded.
    return item if isinstance(item, Variant | Deferred | Modifier | Player | Scoring) else None


@attrs.frozen
class Yielding:
    """An item that gives up its name to any other plugin that wants it."""

    item: Item


_YIELDING_HOOK: Final = "patience_register_yielding"
_HOOKS: Final[dict[str, tuple[str, Callable[[object], Item | None]]]] = {
    "patience_register_variants": ("variant", _variant),
    "patience_register_modifiers": ("modifier", _modifier),
    "patience_register_players": ("player", _player),
    "patience_register_scorings": ("scoring", _scoring),
    _YIELDING_HOOK: ("named value", _named_value),
}


def harvest(plugin: object, *, needs_hooks: bool = True) -> Iterator[Item | Yielding | str]:
    """Call a plugin's hooks. Yield each thing that it offers, and a sentence for each fault.

    Each plugin has a manager of its own, so that it can neither break nor alter another's results.
    """
    manager = pluggy.PluginManager(hooks.GROUP)
    manager.add_hookspecs(hooks)
    try:
        manager.register(plugin)
    except FAILURES as error:
        yield f"its hooks could not be registered: {explain(error)}"
        return
    marked = {caller.name: caller for caller in manager.get_hookcallers(plugin) or ()}
    unmarked = [
        name
        for name in _HOOKS
        if hasattr(plugin, name) and manager.parse_hookimpl_opts(plugin, name) is None
    ]
    for name in unmarked:
        yield f"{name} is not marked with @hookimpl, so it was not called."
    if needs_hooks and not marked and not unmarked:
        yield f"it has no hooks. Write {next(iter(_HOOKS))} and mark it with @hookimpl."
    for name, hook in marked.items():
        if name == _YIELDING_HOOK:
            yield from (x if isinstance(x, str) else Yielding(x) for x in _call(hook))
        elif name in _HOOKS:
            yield from _call(hook)
        elif not all(function.optionalhook for function in hook.get_hookimpls()):
            yield f"there is no hook {name!r}. {suggestion(name, _HOOKS)}"


def _call(hook: pluggy.HookCaller) -> Iterator[Item | str]:
    """Call all of a plugin's functions for one hook, in pluggy's order and inside its wrappers."""
    try:
        results = hook()
    except FAILURES as error:
        yield f"{hook.name} raised {explain(error)}"
        return
    if not isinstance(results, list | tuple):
        yield f"a wrapper of {hook.name} returned {quoted(results)}, not a list of results."
    elif not results and all(f.wrapper or f.hookwrapper for f in hook.get_hookimpls()):
        yield f"its wrapper of {hook.name} wraps nothing: it sees only its own plugin's results."
    else:
        # pluggy leaves out a result of None.
        for result in results or [None]:
            yield from _items(hook.name, result)


def _items(name: str, result: object) -> Iterator[Item | str]:
    noun, convert = _HOOKS[name]
    if not isinstance(result, Iterable) or isinstance(result, str | bytes):
        yield f"{name} returned {quoted(result)}, not a list of {noun}s."
        return
    try:
        offered = list(itertools.islice(result, _MAX_ITEMS + 1))
    except FAILURES as error:
        yield f"{name} raised {explain(error)}"
        return
    if len(offered) > _MAX_ITEMS:
        yield f"{name} returned more than the limit of {_MAX_ITEMS:,} {noun}s."
        return
    for value in offered:
        try:
            yield convert(value) or f"{name} returned {quoted(value)}, which is not a {noun}."
        except FAILURES as error:
            yield f"{name} returned a bad {noun}: {error}"


def is_being_imported(module: str) -> bool:
    """Whether a module has started to run, and has not finished."""
    return bool(getattr(getattr(sys.modules.get(module), "__spec__", None), "_initializing", False))


def module_of(point: importlib.metadata.EntryPoint) -> str:
    """Name an entry point's module, even if the entry is malformed."""
    return point.value.partition(":")[0].strip()


def any_is_being_imported(points: Iterable[importlib.metadata.EntryPoint]) -> bool:
    """Whether any module in the packages of these plugins is only half imported."""
    packages = {module_of(point).partition(".")[0] for point in points}
    return any(m.partition(".")[0] in packages and is_being_imported(m) for m in list(sys.modules))
