"""What a survey finds."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Final

import attrs

from patience_core._errors import PatienceError
from patience_core._surveys.intervals import wilson

WON: Final[Mapping[str, bool | None]] = {
    "winnable": True,
    "unwinnable": False,
    "unknown": None,
    "won": True,
    "lost": False,
}


@attrs.frozen
class Outcome:
    """How one deal came out.

    Attributes:
        variant: The variant's name.
        deal: The deal's number.
        player: The player's name, or `None` for the solver.
        verdict: `winnable`, `unwinnable` or `unknown`; for a player, `won` or `lost`.
        states: How many positions the search stored.
        seconds: How long it took when it was worked out.
        engine: As in `Solution`, or `None` for a player.
        fallback: As in `Solution`. For a player, who played in its place and why, if one did.
        limit: As in `Solution`.
        stored: Whether it was read from a store.
        reduced_memory_mb: As in `Solution`.
    """

    variant: str
    deal: int | str
    player: str | None
    verdict: str
    states: int = 0
    seconds: float = attrs.field(default=0.0, eq=False)
    engine: str | None = None
    fallback: str | None = None
    limit: str | None = None
    _moves: str | None = attrs.field(default=None, repr=False)
    stored: bool = attrs.field(default=False, eq=False, kw_only=True)
    reduced_memory_mb: int | None = attrs.field(default=None, kw_only=True)

    @property
    def won(self) -> bool | None:
        """Whether the deal was won, or `None` if it is unknown."""
        return WON[self.verdict]


@attrs.frozen(kw_only=True)
class Report:
    """A variant's win rate, for the solver or for a player.

    Attributes:
        variant: The variant's name.
        player: The player's name, or `None` for the solver.
        won: How many deals were won.
        lost: How many were lost.
        unknown: How many the solver left undecided.
        engines: The engines that gave the verdicts.
        fallback: Why the compiled engine could not be used, if it could not. For a player, who
            played any of the games in its place, and why.
        stored: How many results were read from a store.
        reduced_memory_mb: The least that any `Outcome` has, if one has any.
    """

    variant: str
    player: str | None = None
    won: int
    lost: int
    unknown: int = 0
    engines: tuple[str, ...] = ()
    fallback: str | None = None
    stored: int = attrs.field(default=0, eq=False)
    reduced_memory_mb: int | None = None

    @property
    def deals(self) -> int:
        """How many deals were surveyed."""
        return self.won + self.lost + self.unknown

    @property
    def winnable(self) -> int:
        """How many deals were proven winnable."""
        return self.won

    @property
    def unwinnable(self) -> int:
        """How many deals were proven unwinnable. A player who loses proves nothing."""
        return self.lost if self.player is None else 0

    @property
    def rate(self) -> float:
        """The fraction of all the deals that were won. An unknown is not a win."""
        return self.won / self.deals

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval for the true rate, with unknowns counted against both ends."""
        return wilson(self.won, self.deals, self.unknown)

    @property
    def low(self) -> float:
        """The lower end of `interval`."""
        return self.interval[0]

    @property
    def high(self) -> float:
        """The upper end of `interval`."""
        return self.interval[1]

    def as_dict(self) -> dict[str, Any]:
        """Give what `patience survey --json` writes."""
        rates = {"rate": self.rate, "low": self.low, "high": self.high, "stored": self.stored}
        if self.player is not None:
            counts = {"deals": self.deals, "won": self.won, "lost": self.lost}
            return {
                "variant": self.variant,
                "player": self.player,
                **counts,
                **rates,
                "fallback": self.fallback,
            }
        counts = {"winnable": self.won, "unwinnable": self.lost, "unknown": self.unknown}
        engine = {
            "engines": list(self.engines),
            "fallback": self.fallback,
            "reduced_memory_mb": self.reduced_memory_mb,
        }
        return {"variant": self.variant, "deals": self.deals, **counts, **rates, **engine}


@attrs.frozen(kw_only=True)
class Difference:
    """One rate less another, measured on the same deals.

    Attributes:
        variant: The name of the side whose gain is measured, if it has one.
        baseline: The name of the side that it is measured against.
        deals: How many pairs there were.
        gained: Deals that `variant` won and `baseline` lost.
        lost: Deals that `variant` lost and `baseline` won.
        unknown: Deals that either side left undecided.
        difference: The difference of the two rates, as a fraction.
        low: The lower end of its 95% interval, with every unknown counted against `variant`.
        high: The upper end, with every unknown counted against `baseline`.
        fallback: A `fallback` of either side, if there was one.
        comparable: False if a fallback made one player into two. The difference then says nothing
            about the rules, so its interval is the whole of -1 to 1.
    """

    variant: str | None
    baseline: str | None
    deals: int
    gained: int
    lost: int
    unknown: int
    difference: float
    low: float
    high: float
    fallback: str | None = None
    comparable: bool = True

    @property
    def interval(self) -> tuple[float, float]:
        """`low` and `high`. If it holds 0, the two sides are too close to call."""
        return self.low, self.high


@attrs.frozen(kw_only=True)
class Comparison:
    """Several variants on the same deals.

    Attributes:
        variants: A report for each, in the order given.
        differences: Each against the first, then each later one against the second, and so on.
    """

    variants: tuple[Report, ...]
    differences: tuple[Difference, ...]

    def as_dict(self) -> dict[str, Any]:
        """Give what `patience compare --json` writes."""
        return {
            "variants": [report.as_dict() for report in self.variants],
            "differences": [attrs.asdict(difference) for difference in self.differences],
        }


class SurveyError(PatienceError):
    """A survey stopped part-way, because a rule or a player raised, or a worker was lost.

    Attributes:
        reports: For each variant, a report on the deals before the fault, if there were any.
    """

    reports: tuple[Report, ...] = ()


def moves_of(outcome: Outcome) -> list[str]:
    """List the moves of a win, if the work was asked to keep them."""
    return (outcome._moves or "").split()
