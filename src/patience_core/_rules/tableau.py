"""Piles that build: what goes on what, what moves together, and what fills a space."""

from __future__ import annotations

import contextlib
import functools
from collections.abc import Iterable
from typing import ClassVar, Final, Literal, cast

import attrs

from patience_core._cards import EVERY_CARD, MAX_CARDS, Deck, check_number
from patience_core._errors import VariantError, counted, listed, quoted
from patience_core._model.cardsets import ANY_CARD, CardSet, as_card_set
from patience_core._model.conditions import IS_EMPTY
from patience_core._model.effects import Deal, Effect
from patience_core._model.fields import COSMETIC
from patience_core._model.fits import ALWAYS, NEVER, Fit, FitLike, as_fit
from patience_core._model.names import COLUMN, MAX_PILES, name_words
from patience_core._model.piles import Fan, Intake, Outlet, Pile, Place, Role, Words
from patience_core._referee.piles import STOP_WORDS
from patience_core._rules.base import AnyPosition, Rule
from patience_core._rules.clauses import (
    Clause,
    Either,
    Follows,
    TakesSingly,
    Unless,
    and_clauses,
    as_clauses,
    with_clauses,
)
from patience_core._rules.piles import PileKind, as_fan, pile_names


@attrs.frozen
class Lift(Rule):
    """Which cards move together: those of which each passes `link` on the one under it."""

    link: Fit = attrs.field(converter=as_fit)
    pinned: bool = attrs.field(default=False, kw_only=True, metadata=COSMETIC)
    """Asks a modifier that changes building to leave this rule as it is."""
    most: int | None = attrs.field(default=None, kw_only=True)
    """How many cards may move together, if there is a limit."""
    whole: bool = attrs.field(default=False, kw_only=True)
    """Whether several cards move only when they are the whole pile."""
    unsplit: bool = attrs.field(default=False, kw_only=True)
    """Whether a run is never split, unless to send its open card to a foundation."""

    def __attrs_post_init__(self) -> None:
        if self.most is not None:
            check_number("Lift.most", self.most, 2, MAX_CARDS)
        if (self.most or self.whole or self.unsplit) and not any(self.link.table):
            raise VariantError(
                "`most`, `whole` and `unsplit` limit a group, but cards move one at a time."
            )

    def describe(self) -> str:
        most = f" At most {self.most} cards move together." if self.most else ""
        most += " It is never split, except to send a card to a foundation." * self.unsplit
        if self.link.table == NEVER.table:
            return "Cards move one at a time."
        if self.whole:
            built = (
                "" if self.link.table == ALWAYS.table else f", if it is built {self.link.phrase}"
            )
            return f"The open card moves alone, or the whole pile moves as a unit{built}.{most}"
        if self.link.table == ALWAYS.table:
            return (
                f"Any face-up card moves together with all the cards on it, in order or not.{most}"
            )
        run = f"A run built {self.link.phrase}"
        part = "" if self.unsplit else ", or any open-ended part of it,"
        return f"{run}{part} moves as a unit.{most}"


def runs(
    link: FitLike, *, most: int | None = None, whole: bool = False, unsplit: bool = False
) -> Lift:
    """Let a run move as a unit, where each of its cards passes `link` on the one under it.

    `most` limits its length. With `whole`, it moves only if it is all of its pile. With
    `unsplit`, no part of it moves alone, unless to a foundation.
    """
    return Lift(link, most=most, whole=whole, unsplit=unsplit)


ONE_CARD: Final = Lift(NEVER)
ANY_GROUP: Final = Lift(ALWAYS)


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
        across: For a grid, how many piles make a row. Names such as `LEFT` go by that.
        also: Further clauses, such as `Height` or `TakesFrom`.
        fan: Which way the cards are spread in a picture: `"down"`, `"right"` or `"none"`.
    """

    prefix: ClassVar[str] = COLUMN
    _noun: ClassVar[str] = "column"
    piles: int
    build: Fit = attrs.field(converter=as_fit)
    lift: Lift = ONE_CARD
    empty: CardSet = attrs.field(default=ANY_CARD, converter=as_card_set)
    refill: tuple[str, ...] = attrs.field(default=(), converter=pile_names, kw_only=True)
    overlap: tuple[tuple[int, ...], ...] = attrs.field(default=(), converter=_rows, kw_only=True)
    stops_at_base: bool = attrs.field(default=False, kw_only=True)
    across: int | None = attrs.field(default=None, kw_only=True)
    also: tuple[Clause, ...] = attrs.field(default=(), converter=as_clauses, kw_only=True)
    fan: Fan | None = attrs.field(default=None, converter=as_fan, kw_only=True, metadata=COSMETIC)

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
        if self.across is not None:
            check_number("Tableau.across", self.across, 1, self.piles)
            if self.overlap:
                raise VariantError("piles lie either in a grid (`across`) or in an `overlap`.")

    @functools.cached_property
    def covers(self) -> dict[str, tuple[str, ...]]:
        """For each overlapped pile, the piles that lie on it."""
        places = [(y, x) for y, row in enumerate(self.overlap) for x in row]
        names = {place: f"{self.prefix}{number}" for number, place in enumerate(places, 1)}
        above = {
            name: tuple(names[p] for p in ((y + 1, x - 1), (y + 1, x + 1)) if p in names)
            for (y, x), name in names.items()
        }
        return {name: piles for name, piles in above.items() if piles}

    def describe(self) -> str:
        text = f"{counted(self.piles, 'column')}."
        if self.overlap or self.across:
            text = f"{counted(self.piles, 'pile')} {self._shape()}"
        if self.across:
            text += " These rules call each pile a column."
        return and_clauses(text, self.clauses_on(None), self._noun)

    def clauses_on(self, scope: Literal["spaces", "building"] | None) -> tuple[Clause, ...]:
        """List the clauses that bear on spaces, on building, or on neither."""
        if scope is None:
            return tuple(c for c in self.also if not (c.limits("spaces") or c.limits("building")))
        takes = self.empty.mask if scope == "spaces" else any(self.build.table)
        return tuple(clause for clause in self.also if takes and clause.limits(scope))

    def describe_building(self) -> str:
        """Say what goes on what."""
        stop = f" {STOP_WORDS}" if self.stops_at_base and any(self.build.table) else ""
        return and_clauses(f"{self._building()}.{stop}", self.clauses_on("building"), self._noun)

    def describe_spaces(self) -> str:
        """Say what fills an empty column."""
        clauses = self.clauses_on("spaces")
        limits = (clause.clause if isinstance(clause, Unless) else clause for clause in clauses)
        is_choosy = any(isinstance(clause, Follows | Either) for clause in limits)
        says_it_all = is_choosy and self.empty.mask == EVERY_CARD and not self.refill
        return and_clauses("" if says_it_all else self._spaces(), clauses, self._noun)

    def _spaces(self) -> str:
        singly = any(isinstance(clause, TakesSingly) for clause in self.clauses_on("spaces"))
        if not self.empty.mask:
            by_hand = "stays empty"
        elif singly or not any(self.lift.link.table):
            by_hand = f"takes {'' if self.empty.mask == EVERY_CARD else 'only '}{self.empty.text}"
        elif self.empty.mask == EVERY_CARD:
            by_hand = "takes any card or group"
        else:
            by_hand = f"takes only {self.empty.text}, or a group that starts with one"
        if not self.refill:
            return f"An empty {self._noun} {by_hand}."
        sources = ", or else ".join(name_words([pile]) for pile in self.refill)
        return (
            f"An empty {self._noun} is filled at once from {sources}. Failing that, it {by_hand}."
        )

    def lower(self, deck: Deck) -> tuple[Pile, ...]:
        lift, takes = self.lift, self.empty.mask or any(self.build.table)
        pile = Pile(
            group=self.prefix,
            role=Role.COLUMN,
            intakes=(Intake(start=self.empty, build=self.build),) if takes else (),
            outlet=Outlet(
                link=lift.link, most=lift.most or MAX_CARDS, whole=lift.whole, unsplit=lift.unsplit
            ),
            stops_at_base=self.stops_at_base,
            shingled=bool(self.overlap),
            fan=self.fan or ("none" if self.across and not any(self.build.table) else "down"),
            words=Words(self._building(), self.describe_spaces(), lift.describe()),
        )
        named = ((f"{self.prefix}{n}", place) for n, place in enumerate(self._places(), 1))
        piles = (
            attrs.evolve(pile, name=name, place=place, covered_by=self.covers.get(name, ()))
            for name, place in named
        )
        return tuple(with_clauses(pile, self.also) for pile in piles)

    def upkeep(self) -> tuple[Effect, ...]:
        return (Deal(self.prefix, source=self.refill, where=IS_EMPTY),) if self.refill else ()

    def refuse_covered(self, position: AnyPosition, pile: str) -> str | None:
        """Say which piles still lie on `pile`, if any do."""
        above = [name for name in self.covers.get(pile, ()) if position[name]]
        return f"{pile} is still covered by {listed(above)}." if above else None

    def _places(self) -> list[Place]:
        if self.overlap:
            return [Place(y, x) for y, row in enumerate(self.overlap) for x in row]
        rows = (divmod(number, self.across or self.piles) for number in range(self.piles))
        return [Place(row, 2 * left) for row, left in rows]

    def _shape(self) -> str:
        if not self.overlap:
            return f"in a grid, in rows of {self.across}."
        rows = listed(map(len, self.overlap))
        return f"in overlapping rows of {rows}. A pile plays once nothing lies on it."

    def _building(self) -> str:
        if not any(self.build.table):
            return f"There is no building on the {self._noun}s"
        return f"{self._noun.capitalize()}s build {self.build.phrase}"


@attrs.frozen
class Piles(Tableau):
    """A further group of piles that build, with rules of its own, for `Variant(extra_piles=...)`.

    It has the fields of `Tableau`, and a `prefix` for the piles' names.
    """

    _noun: ClassVar[str] = "pile"
    prefix: str = attrs.field(default="p", kw_only=True)  # type: ignore[misc]

    def describe(self) -> str:
        rules = [self.describe_building(), self.lift.describe(), self.describe_spaces()]
        shape = [f"They lie {self._shape()}"] if self.overlap or self.across else []
        # A clause on both building and spaces is told under each.
        told = dict.fromkeys(" ".join(shape + rules).removesuffix(".").split(". "))
        return and_clauses(". ".join(told) + ".", self.clauses_on(None), self._noun)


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
