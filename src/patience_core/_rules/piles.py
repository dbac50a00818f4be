"""The protocol for a kind of pile, and the simple kinds: cells, reserves and the waste."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, ClassVar, Final, NamedTuple

import attrs

from patience_core._cards import Card, check_number
from patience_core._errors import counted
from patience_core._rules.base import Rule, overrides
from patience_core._rules.cardsets import ANY_CARD, NO_CARD, CardSet
from patience_core._rules.fits import ALWAYS, NEVER, Fit

if TYPE_CHECKING:
    from patience_core._kernel.position import Position

MAX_PILES: Final = 64
STOCK: Final = "stock"
WASTE: Final = "waste"
FOUNDATION: Final = "f"


def pile_names(names: str | Iterable[str]) -> tuple[str, ...]:
    """Convert a rule's argument, so that one pile name is as good as several."""
    return (names,) if isinstance(names, str) else tuple(names)


def is_pair(position: Position, pile: str, cards: tuple[Card, ...]) -> bool:
    """Whether `cards` is one card whose partner is open on `pile`, in a game of pairs."""
    pair = position.variant.foundations.pair
    if pair is None or len(cards) > 1 or not position[pile]:
        return False
    kind = position.variant._kinds[pile]
    return pair(cards[0], position[pile][-1]) and not kind.refuse_lift(position, pile, 1)


class Bounds(NamedTuple):
    """The most that a kind of pile might allow, which spares asking it about hopeless moves."""

    link: Fit
    build: Fit
    empty: CardSet


class PileKind(Rule):
    """A family of like piles, named by `prefix` and a number from 1 to `piles`.

    Subclass this for a kind of your own, and give it to `Variant(extra_piles=[...])`. A method
    that refuses returns its reason, and one that allows returns `None`. The kernel has already
    checked that the cards are there and face up.
    """

    prefix: ClassVar[str]
    piles: int

    def refuse_lift(self, position: Position, pile: str, count: int) -> str | None:
        """Say why the last `count` cards may not leave `pile`. By default, only one may."""
        return None if count == 1 else f"cards leave {pile} one at a time."

    def refuse_drop(self, position: Position, pile: str, cards: tuple[Card, ...]) -> str | None:
        """Say why `cards` may not go on `pile`. By default, only an open card's partner may."""
        return None if is_pair(position, pile, cards) else f"nothing may be put on {pile}."

    def faults(self, position: Position, pile: str) -> Iterator[str]:
        """Say what is impossible about `pile` in a position that was read from text."""
        return iter(())

    def _bounds(self) -> Bounds:
        """Bound the library's own `refuse_lift` and `refuse_drop` for this kind."""
        return Bounds(link=NEVER, build=NEVER, empty=NO_CARD)


def bounds_of(kind: PileKind) -> Bounds:
    """Bound a kind of pile. A plugin's own method might allow anything."""
    bounds = kind._bounds()
    if overrides(kind, "refuse_lift"):
        bounds = bounds._replace(link=ALWAYS)
    if overrides(kind, "refuse_drop"):
        bounds = bounds._replace(build=ALWAYS, empty=ANY_CARD)
    return bounds


@attrs.frozen
class Cells(PileKind):
    """Piles `c1`.. that each hold any one card."""

    prefix: ClassVar[str] = "c"
    piles: int

    def __attrs_post_init__(self) -> None:
        check_number("Cells.piles", self.piles, 1, MAX_PILES)

    def describe(self) -> str:
        return f"{counted(self.piles, 'cell')}. A cell holds any one card, which stays in play."

    def refuse_drop(self, position: Position, pile: str, cards: tuple[Card, ...]) -> str | None:
        if position[pile] and not is_pair(position, pile, cards):
            return f"{pile} already holds {position[pile][-1]}. A cell holds one card."
        return None if len(cards) == 1 else "a cell holds one card."

    def faults(self, position: Position, pile: str) -> Iterator[str]:
        if len(position[pile]) > 1:
            yield f"{pile} has {len(position[pile])} cards, but a cell holds one."

    def _bounds(self) -> Bounds:
        return Bounds(link=NEVER, build=NEVER, empty=ANY_CARD)


@attrs.frozen
class Reserve(PileKind):
    """Piles `r1`.. whose open card plays, and that take no cards."""

    prefix: ClassVar[str] = "r"
    piles: int = 1

    def __attrs_post_init__(self) -> None:
        check_number("Reserve.piles", self.piles, 1, MAX_PILES)

    def describe(self) -> str:
        return (
            f"{counted(self.piles, 'reserve pile')}. "
            "A reserve's open card plays, and nothing may be put there."
        )


class Waste(PileKind):
    """The pile that a stock policy turns cards onto."""
