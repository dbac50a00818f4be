"""Relations between variants, each an invariant of the narrower one."""

from __future__ import annotations

from typing import Final

from patience_core._errors import PositionError
from patience_core._kernel.values import Position, Variant
from patience_core._plugins.default import as_variant
from patience_core._solving.result import Verdict
from patience_core.testing._exploring import solved, wins_with
from patience_core.testing._invariant import Invariant, Scope, UndecidedError
from patience_core.testing._playthrough import Playthrough

_STATES: Final = 1_000_000
_SECONDS: Final = 1.0


def moves_within(wider: Variant | str) -> Invariant:
    """Claim that every legal move of the variant under test is legal in `wider` too."""
    other = as_variant(wider)

    def judge(play: Playthrough) -> str | None:
        try:
            there = _same_cards_in(play.position, other)
        except PositionError as error:
            return f"this is not a position of {other.name}: {error}"
        for move in play.position.legal_moves():
            if (reason := there.why_not(move)) is not None:
                return f"{move} is legal here, but not in {other.name}: {reason}"
        return None

    summary = f"Every legal move is legal in {other.name} too."
    return Invariant("moves-within", summary, judge, origin=other)


def wins_within(wider: Variant | str) -> Invariant:
    """Claim that every deal which the variant under test can win is winnable in `wider` too.

    A win that does not replay in `wider` is left to the solver, and only a proven loss refutes.
    """
    other = as_variant(wider)

    def judge(play: Playthrough) -> str | None:
        start = other.deal(play.deal)
        if wins_with(start, play.moves):
            return None
        verdict = solved(start, _STATES, _SECONDS).verdict
        if verdict is Verdict.UNKNOWN:
            raise UndecidedError
        if verdict is Verdict.UNWINNABLE:
            return f"these moves win, but deal {play.deal} of {other.name} is unwinnable."
        return None

    summary = f"Every winnable deal is winnable in {other.name} too."
    return Invariant("wins-within", summary, judge, Scope.WIN, origin=other)


def _same_cards_in(position: Position, other: Variant) -> Position:
    """Lay the same cards out in another variant, with as many redeals used."""
    left_out = ("redeals:",) if other.model.shuffles else ("redeals:", "seed:")
    lines = [line for line in str(position).splitlines() if not line.startswith(left_out)]
    lines = [line for line in lines if not line.endswith(":")]
    used = (position.variant.model.first_redeals or 0) - (position.redeals or 0)
    if most := other.model.first_redeals:
        lines.append(f"redeals: {max(0, most - used)}")
    return other.parse_position("\n".join(lines))
