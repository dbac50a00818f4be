"""The general invariants by name, the most basic first: one that fails takes the blame."""

from __future__ import annotations

import types
from collections.abc import Callable, Iterable, Mapping
from typing import Any, Final, TypeAlias

from patience_core._errors import PatienceError, quoted, suggestion
from patience_core.testing._face_down import face_down_cards_stay
from patience_core.testing._general import (
    a_win_is_final,
    cards_are_conserved,
    foundations_stay_in_order,
    only_listed_moves_play,
    saves_round_trip,
    solver_wins_replay,
    text_round_trips,
)
from patience_core.testing._invariant import FaultFinder, Invariant, Scope, name_of, summary_of
from patience_core.testing._machine import undo_and_redo_restore
from patience_core.testing._peeking import no_peeking
from patience_core.testing._purity import (
    deals_repeat,
    positions_never_mutate,
    rules_are_pure,
    rules_never_raise,
    some_move_is_possible,
)

InvariantLike: TypeAlias = Invariant | str | Callable[..., Any]


def _entry(judge: FaultFinder, scope: Scope, *, every: int = 1, tries: int = 1) -> Invariant:
    return Invariant(name_of(judge), summary_of(judge), judge, scope, every, tries)


NEVER_RAISE: Final = _entry(rules_never_raise, Scope.POSITION, every=16)
PURE: Final = _entry(rules_are_pure, Scope.POSITION, every=4, tries=10)
SOME_MOVE: Final = _entry(some_move_is_possible, Scope.DEAL)
SOLVER: Final = _entry(solver_wins_replay, Scope.GAME, every=3)

FOUNDING: Final = (
    NEVER_RAISE,
    _entry(deals_repeat, Scope.DEAL, tries=10),
    _entry(positions_never_mutate, Scope.POSITION, every=4),
    PURE,
)
_ALL: Final = (
    *FOUNDING,
    _entry(cards_are_conserved, Scope.POSITION),
    SOME_MOVE,
    _entry(foundations_stay_in_order, Scope.POSITION),
    _entry(face_down_cards_stay, Scope.MOVE),
    _entry(no_peeking, Scope.POSITION, every=2),
    _entry(only_listed_moves_play, Scope.POSITION, every=32),
    _entry(text_round_trips, Scope.POSITION, every=2),
    _entry(a_win_is_final, Scope.WIN),
    _entry(saves_round_trip, Scope.GAME),
    _entry(undo_and_redo_restore, Scope.GAME, every=10),
    SOLVER,
)

INVARIANTS: Final[Mapping[str, Invariant]] = types.MappingProxyType({i.name: i for i in _ALL})
"""The invariants that every variant should keep, by name."""


def as_invariant(invariant: InvariantLike) -> Invariant:
    """Convert an argument, so that a name or a plain function is as good as an `Invariant`."""
    if not isinstance(invariant, str):
        return Invariant.of(invariant)
    name = invariant.strip().lower().replace("_", "-")
    if name not in INVARIANTS:
        raise PatienceError(f"no invariant {quoted(invariant)}. {suggestion(name, INVARIANTS)}")
    return INVARIANTS[name]


def without(invariants: Iterable[Invariant], names: Iterable[str]) -> list[Invariant]:
    """Leave out the general invariants that are named."""
    unwanted = [as_invariant(name) for name in ([names] if isinstance(names, str) else names)]
    return [invariant for invariant in invariants if invariant not in unwanted]
