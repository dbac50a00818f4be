"""An invariant: a named claim about the end of a playthrough."""

from __future__ import annotations

import enum
import inspect
import traceback
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeAlias

import attrs

from patience_core._errors import PatienceError, first_paragraph, quoted
from patience_core._plugins.loading import FAILURES, explain
from patience_core.testing._playthrough import Playthrough, last_step

FaultFinder: TypeAlias = Callable[[Playthrough], "str | None"]


class UndecidedError(Exception):
    """An invariant could tell neither way, so this try does not count."""


class Scope(enum.Enum):
    """What an invariant is about. The values are the nouns by which reports count."""

    DEAL = "deal"
    POSITION = "position"
    MOVE = "move"
    GAME = "game"
    WIN = "win"


@attrs.frozen(repr=False, eq=False)
class Invariant:
    """A named claim that should hold throughout play. Make one with `Invariant.of`."""

    name: str
    summary: str
    _judge: FaultFinder
    """Says what is wrong at the end of a playthrough, or returns `None`."""
    _scope: Scope = Scope.POSITION
    _every: int = 1
    """A costly invariant is tried at only one position in so many."""
    _tries: int = 1
    """A fault that comes and goes needs several tries to be shown again."""
    _origin: object = None
    """The user's function, or the other variant of a relation."""

    @classmethod
    def of(cls, function: Invariant | Callable[..., Any], name: str | None = None) -> Invariant:
        """Make an invariant from a function of `(position)` or of `(before, move, after)`.

        The function may return whether all is well, or `assert` and return nothing.

        >>> Invariant.of(lambda position: len(position["stock"]) <= 16, "small-stock")
        <Invariant small-stock>
        """
        if isinstance(function, Invariant):
            return function if name is None else attrs.evolve(function, name=name)
        scope = _scope_for(function)

        def judge(play: Playthrough) -> str | None:
            answer = function(*last_step(play)) if scope is Scope.MOVE else function(play.position)
            return None if answer is None or answer else f"it returned {quoted(answer)}."

        return cls(name or name_of(function), summary_of(function), judge, scope, origin=function)

    def __repr__(self) -> str:
        return f"<Invariant {self.name}>"


def scope_of(invariant: Invariant) -> Scope:
    """Say what an invariant is about."""
    return invariant._scope


def interval_of(invariant: Invariant) -> int:
    """Say at one occasion in how many a check tries an invariant."""
    return invariant._every


def origin_of(invariant: Invariant) -> object:
    """Return the user's function, the other variant of a relation, or `None` for our own."""
    return invariant._origin


def applies(invariant: Invariant, play: Playthrough, *, last: bool) -> bool:
    """Whether there is anything to try at the end of `play`, where a game may stop."""
    scope = invariant._scope
    if scope is Scope.WIN:
        return last and _is_won(play)
    if scope is Scope.GAME:
        return last
    return scope is Scope.POSITION or bool(play.moves) == (scope is Scope.MOVE)


def fault_at(invariant: Invariant, play: Playthrough, *, thorough: bool = False) -> str | None:
    """Say what is wrong at the end of `play`. Whatever is raised is a fault too."""
    for _ in range(invariant._tries if thorough else 1):
        try:
            fault = invariant._judge(play)
        except UndecidedError:
            raise
        except AssertionError as error:
            fault = str(error).strip() or f"an assertion failed{_where(error)}."
        except FAILURES as error:
            fault = raised(error)
        if fault is not None:
            return fault
    return None


def name_of(function: object) -> str:
    """Name an invariant after its function."""
    name = getattr(function, "__name__", "")
    return name.strip("_").replace("_", "-") if name.isidentifier() else "unnamed"


def summary_of(function: object) -> str:
    """Take an invariant's claim from its function's docstring."""
    return first_paragraph(function.__doc__) if inspect.isfunction(function) else ""


def raised(error: BaseException) -> str:
    """Put an exception, and where it came from, in a sentence."""
    return f"{explain(error).rstrip('.')}{_where(error)}."


def _where(error: BaseException) -> str:
    """Point to the last line outside this library that led to an exception."""
    ours = Path(__file__).parents[1]
    for frame in reversed(traceback.extract_tb(error.__traceback__)):
        file = Path(frame.filename)
        if not file.is_relative_to(ours) and file.suffix:
            return f" ({file.name}, line {frame.lineno})"
    return ""


def _is_won(play: Playthrough) -> bool:
    try:
        return play.position.is_won
    except FAILURES:
        return False


def _scope_for(function: Callable[..., Any]) -> Scope:
    for scope, count in ((Scope.POSITION, 1), (Scope.MOVE, 3)):
        try:
            inspect.signature(function).bind(*[None] * count)
        except (TypeError, ValueError):
            continue
        if not inspect.isgeneratorfunction(function) and not inspect.iscoroutinefunction(function):
            return scope
    raise PatienceError(
        f"{quoted(function)} cannot be an invariant. "
        "Give a plain function of (position) or of (before, move, after)."
    )
