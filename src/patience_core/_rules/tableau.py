"""The columns: what builds on what, what moves together, and what fills a space."""

from __future__ import annotations

import contextlib
import functools
import itertools
from collections.abc import Iterable
from typing import TYPE_CHECKING, ClassVar, Final, cast

import attrs

from patience_core._cards import EVERY_CARD, Card, check_number
from patience_core._errors import VariantError, counted, listed, quoted
from patience_core._rules.base import COSMETIC, Rule
from patience_core._rules.cardsets import ANY_CARD, CardSet, as_card_set
from patience_core._rules.fits import ALWAYS, NEVER, Fit, FitLike, as_fit
from patience_core._rules.foundations import Foundations
from patience_core._rules.piles import (
    MAX_PILES,
    STOCK,
    WASTE,
    Bounds,
    PileKind,
    is_pair,
    pile_names,
)

if TYPE_CHECKING:
    from patience_core._kernel.position import Position

_STOP: Final = "Nothing builds on a card of the rank that starts the foundations."


@attrs.frozen
class Lift(Rule):
    """Which cards move together: those of which each passes `link` on the one under it."""

    link: Fit = attrs.field(converter=as_fit)
    pinned: bool = attrs.field(default=False, kw_only=True, metadata=COSMETIC)
    """Asks a modifier that changes building to leave this rule as it is."""

    def describe(self) -> str:
        if self.link.table == NEVER.table:
            return "Cards move one at a time."
        if self.link.table == ALWAYS.table:
            return "Any face-up card moves together with all the cards on it, in order or not."
        return f"A run built {self.link.phrase}, or any open-ended part of it, moves as a unit."


def runs(link: FitLike) -> Lift:
    """Let a run move as a unit, where each of its cards passes `link` on the one under it."""
    return Lift(link)


ONE_CARD: Final = Lift(NEVER)
ANY_GROUP: Final = Lift(ALWAYS)


def _base_rank(position: Position) -> int | None:
    foundations = position.variant.foundations
    return foundations.base_rank(position) if isinstance(foundations, Foundations) else None


def _rows(rows: Iterable[Iterable[int]]) -> tuple[tuple[int, ...], ...]:
    return tuple(tuple(row) for row in rows)


@attrs.frozen
class Tableau(PileKind):
    """The columns `t1`..

    Attributes:
        piles: How many there are.
        build: Whether a card, or the first card of a group, goes on a column's open card.
        lift: What moves as a unit: `ONE_CARD`, `runs(...)` or `ANY_GROUP`.
        empty: What may start an empty column.
        refill: Piles from which an empty column is filled at once, the first that has a card.
        overlap: For a pyramid and its like, each row's piles by their distance from the left, in
            half cards. A pile is out of play until the two half a card to each side of it in
            the next row are empty.
        stops_at_base: Whether a card of the foundations' base rank ends a run, so that nothing is
            built on it or moves with it. Where ranks wrap round, this makes it the lowest.
    """

    prefix: ClassVar[str] = "t"
    piles: int
    build: Fit = attrs.field(converter=as_fit)
    lift: Lift = ONE_CARD
    empty: CardSet = attrs.field(default=ANY_CARD, converter=as_card_set)
    refill: tuple[str, ...] = attrs.field(default=(), converter=pile_names, kw_only=True)
    overlap: tuple[tuple[int, ...], ...] = attrs.field(default=(), converter=_rows, kw_only=True)
    stops_at_base: bool = attrs.field(default=False, kw_only=True)

    def __attrs_post_init__(self) -> None:
        check_number("Tableau.piles", self.piles, 1, MAX_PILES)
        if not isinstance(self.lift, Lift):
            raise VariantError(
                f"Tableau.lift must be ONE_CARD, ANY_GROUP or runs(...), not {quoted(self.lift)}."
            )
        places = sum(map(len, self.overlap))
        if self.overlap and places != self.piles:
            raise VariantError(
                f"Tableau.overlap places {counted(places, 'pile')}, but there are {self.piles}."
            )

    @functools.cached_property
    def covers(self) -> dict[str, tuple[str, ...]]:
        """For each overlapped pile, the piles that lie on it."""
        places = [(y, x) for y, row in enumerate(self.overlap) for x in row]
        names = {place: f"t{number}" for number, place in enumerate(places, 1)}
        above = {
            name: tuple(names[p] for p in ((y + 1, x - 1), (y + 1, x + 1)) if p in names)
            for (y, x), name in names.items()
        }
        return {name: piles for name, piles in above.items() if piles}

    def describe(self) -> str:
        text = f"{counted(self.piles, 'column')}."
        if self.overlap:
            text = (
                f"{counted(self.piles, 'pile')} in overlapping rows of "
                f"{listed(map(len, self.overlap))}. A pile plays once nothing lies on it."
            )
        return text

    def describe_building(self) -> str:
        """Say what goes on what."""
        if not any(self.build.table):
            return "There is no building on the columns."
        stop = f" {_STOP}" if self.stops_at_base else ""
        return f"Columns build {self.build.phrase}.{stop}"

    def describe_spaces(self) -> str:
        """Say what fills an empty column."""
        if not self.empty.mask:
            by_hand = "stays empty"
        elif not any(self.lift.link.table):
            by_hand = f"takes {'' if self.empty.mask == EVERY_CARD else 'only '}{self.empty.text}"
        elif self.empty.mask == EVERY_CARD:
            by_hand = "takes any card or group"
        else:
            by_hand = f"takes only {self.empty.text}, or a group that starts with one"
        if not self.refill:
            return f"An empty column {by_hand}."
        sources = ", or else ".join(f"the {p}" if p in (STOCK, WASTE) else p for p in self.refill)
        return f"An empty column is filled at once from {sources}. Failing that, it {by_hand}."

    def refuse_lift(self, position: Position, pile: str, count: int) -> str | None:
        if count > 1:
            for onto, card in itertools.pairwise(position[pile][-count:]):
                if not self.lift.link(card, onto):
                    return f"{onto} and {card} do not move together. {self.lift.describe()}"
                if self._stops(position, onto):
                    return f"{onto} and {card} do not move together. {_STOP}"
        return self.refuse_covered(position, pile)

    def refuse_drop(self, position: Position, pile: str, cards: tuple[Card, ...]) -> str | None:
        if covered := self.refuse_covered(position, pile):
            return covered
        if is_pair(position, pile, cards):
            return None
        card, column = cards[0], position[pile]
        if column and self._stops(position, column[-1]):
            return f"{card} cannot go on {column[-1]}. {_STOP}"
        if self._wants(column) >> card.index & 1:
            return None
        if not column:
            return f"{card} cannot start {pile}. {self.describe_spaces()}"
        parents = sorted({c for c in position.variant.deck.cards if self.build(card, c)} - {card})
        rule = self.describe_building()
        if any(self.build.table) and len(parents) <= 8:
            need = f"needs {listed(parents, 'or')}" if parents else "builds on no card"
            rule = f"Columns build {self.build.phrase}; {card} {need}."
        return f"{card} cannot go on {column[-1]}. {rule}"

    def refuse_covered(self, position: Position, pile: str) -> str | None:
        """Say which piles still lie on `pile`, if any do."""
        if pile not in self.covers:
            return None
        above = [name for name in self.covers[pile] if position[name]]
        return f"{pile} is still covered by {listed(above)}." if above else None

    def _stops(self, position: Position, onto: Card) -> bool:
        return self.stops_at_base and onto.rank == _base_rank(position)

    def _bounds(self) -> Bounds:
        return Bounds(link=self.lift.link, build=self.build, empty=self.empty)

    def _wants(self, cards: tuple[Card, ...]) -> int:
        return self.build.table[cards[-1].index] if cards else self.empty.mask


def loosened(tableau: Tableau) -> Tableau:
    """Copy a tableau so that any group moves, which leaves only its other refusals to lift.

    It is copied attribute by attribute, since a subclass may have any constructor.
    """
    loose, state = object.__new__(type(tableau)), object.__getstate__(tableau)
    attributes, slots = cast("tuple[dict[str, object] | None, dict[str, object]]", state)
    changes = {"lift": ANY_GROUP, "stops_at_base": False}
    for name, value in {**(attributes or {}), **slots, **changes}.items():
        with contextlib.suppress(AttributeError):  # A subclass may have made it a property.
            object.__setattr__(loose, name, value)
    return loose
