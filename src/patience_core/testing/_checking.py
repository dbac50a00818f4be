"""Running invariants over many games, or over one."""

from __future__ import annotations

import math
import warnings
from collections.abc import Iterable, Sequence
from typing import Final

import attrs

from patience_core._errors import IllegalMoveError, PatienceError, listed, quoted
from patience_core._kernel.values import Variant
from patience_core._plugins.default import as_variant
from patience_core.testing._inspection import Inspection, Report
from patience_core.testing._invariant import Invariant, UndecidedError, applies, fault_at
from patience_core.testing._invariants import (
    INVARIANTS,
    NEVER_RAISE,
    InvariantLike,
    as_invariant,
)
from patience_core.testing._playthrough import Playthrough
from patience_core.testing._shrinking import shrunk
from patience_core.testing._story import CheckError, Failure, command_for

GAMES: Final = 100
SECONDS: Final = 5.0


def check(
    variant: Variant | str,
    *invariants: InvariantLike,
    games: int = GAMES,
    seconds: float = SECONDS,
    seed: int = 0,
) -> Report:
    """Play many games, and raise `CheckError` with a short story if an invariant breaks.

    With no `invariants`, all of `INVARIANTS` are checked. The check ends after so many `games`,
    or about so many `seconds`. It warns of an invariant that it found no occasion to try,
    and of a rule that overrides how its parent plays, but not what it says.

    >>> check("golf", "cards-are-conserved", games=3).games
    3
    """
    __tracebackhide__ = True
    report = check_games(as_variant(variant), as_invariants(invariants), games, seconds, seed)
    for warning in report.warnings:
        warnings.warn(warning, stacklevel=2)
    if untried := [name for name, count in report.counts.items() if not count]:
        warnings.warn(untried_warning(report.variant, untried), stacklevel=2)
    return report


def verify(play: Playthrough, *invariants: InvariantLike) -> None:
    """Check every position of one game, and raise `CheckError` if an invariant breaks.

    With no `invariants`, all of `INVARIANTS` are checked. Nothing is shrunk, so this suits a
    Hypothesis test of your own, or a story that you want to keep as a test.

    >>> verify(Playthrough("six-by-six", 7, "t5-f draw"), "cards-are-conserved")
    """
    __tracebackhide__ = True
    check_game(play, as_invariants(invariants))


def as_invariants(invariants: Iterable[InvariantLike]) -> list[Invariant]:
    """Convert the invariants that were asked for. None means all the general ones."""
    return list(dict.fromkeys(map(as_invariant, invariants))) or list(INVARIANTS.values())


def untried_warning(variant: Variant, names: Iterable[str]) -> str:
    """Say that some invariants passed only for want of a try."""
    return f"not tested: {listed(names)}. No suitable win of {variant.name} was found in time."


def check_game(play: Playthrough, invariants: Sequence[Invariant]) -> Report:
    """Try each invariant wherever it applies in one game."""
    __tracebackhide__ = True
    inspection = Inspection(play.variant, invariants, sampling=False)
    if failure := inspection.first_failure(play):
        raise CheckError(failure)
    return inspection.report()


def check_games(
    variant: Variant, invariants: Sequence[Invariant], games: int, seconds: float, seed: int
) -> Report:
    """Look for a broken invariant in many games."""
    __tracebackhide__ = True
    _check_budget(games, seconds)
    inspection = Inspection(variant, invariants, sampling=True, seconds=seconds)
    if failure := inspection.search(games, seconds, seed):
        options = ["--games", str(games), "--seconds", f"{seconds:g}", "--seed", str(seed)]
        raise CheckError(_retold(failure, command_for(variant, invariants, options)))
    return inspection.report()


def _check_budget(games: object, seconds: object) -> None:
    if not isinstance(games, int) or games < 1:
        raise PatienceError(f"games must be a whole number above 0, not {quoted(games)}.")
    if not isinstance(seconds, int | float) or not 0 < seconds < math.inf:
        raise PatienceError(f"seconds must be a number above 0, not {quoted(seconds)}.")


def _retold(failure: Failure, whole_command: str) -> Failure:
    """Shrink a failure. If it does not come back when replayed, only the whole check shows it."""
    invariant = failure.invariant

    def cause(play: Playthrough) -> str | None:
        if invariant is not NEVER_RAISE and fault_at(NEVER_RAISE, play):
            return None
        try:
            return fault_at(invariant, play) if applies(invariant, play, last=True) else None
        except UndecidedError:
            return None

    for play in (shrunk(failure.play, lambda play: bool(cause(play))), failure.play):
        try:
            check_game(Playthrough(play.variant, play.deal, play.moves), [invariant])
        except CheckError as error:
            if error.failure.invariant is invariant:
                return error.failure
        except IllegalMoveError:
            break
    return attrs.evolve(failure, command=whole_command)
