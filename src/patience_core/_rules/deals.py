"""Deal policies: how a shuffled deck is laid out."""

from __future__ import annotations

import abc
import itertools
from collections.abc import Iterable, Sequence
from typing import Final

import attrs

from patience_core._cards import MAX_CARDS, check_number
from patience_core._errors import VariantError, counted, listed, spanned
from patience_core._model.fields import COSMETIC
from patience_core._model.names import FOUNDATION, RESERVE, name_words
from patience_core._rules.base import Rule
from patience_core._rules.dealer import Dealer, deal_rows, deals_plainly
from patience_core._rules.piles import pile_names

_MOST_REPEATS: Final = 10  # More columns of one height than this are named as a span.


class DealPolicy(Rule, abc.ABC):
    """How the cards are laid out. `a + b` deals `a`, then `b`. What is left is the stock."""

    @abc.abstractmethod
    def deal(self, dealer: Dealer) -> None:
        """Lay cards out with `dealer.deal` and `dealer.put`."""

    def __add__(self, other: DealPolicy) -> Steps:
        if not isinstance(other, DealPolicy):
            return NotImplemented
        parts = (part.steps if isinstance(part, Steps) else (part,) for part in (self, other))
        joined = Steps(tuple(step for part in parts for step in part))
        is_worded = any(isinstance(part, Steps) and part.text for part in (self, other))
        return joined.saying(f"{self.describe()} {other.describe()}") if is_worded else joined


@attrs.frozen
class Steps(DealPolicy):
    """Several policies, one after another."""

    steps: tuple[DealPolicy, ...]
    text: str = attrs.field(default="", kw_only=True, eq=False, metadata=COSMETIC)

    def describe(self) -> str:
        return self.text or " ".join(step.describe() for step in self.steps)

    def saying(self, text: str) -> Steps:
        """Give the same steps better words."""
        return attrs.evolve(self, text=text)

    def deal(self, dealer: Dealer) -> None:
        for step in self.steps:
            step.deal(dealer)


def _face_up(value: int | Iterable[int] | None) -> int | tuple[int, ...] | None:
    counts = tuple(value) if isinstance(value, Iterable) else value
    for count in counts if isinstance(counts, tuple) else () if counts is None else (counts,):
        check_number("face_up", count, 0, MAX_CARDS)
    return counts


def _last(count: int) -> str:
    return {0: "none", 1: "the last card"}.get(count, f"the last {count} cards")


@attrs.frozen
class _RowByRow(DealPolicy):
    """Deals to the columns a row at a time, left to right, skipping those that are full."""

    face_up: int | tuple[int, ...] | None = attrs.field(
        default=None, converter=_face_up, kw_only=True
    )

    @abc.abstractmethod
    def _heights(self, dealer: Dealer) -> Sequence[int]: ...

    @abc.abstractmethod
    def _shape(self) -> str: ...

    def describe(self) -> str:
        if self.face_up is None:
            return f"{self._shape()}, face up."
        if self.face_up == 0:
            return f"{self._shape()}, face down."
        if isinstance(self.face_up, int):
            return f"{self._shape()}, with {_last(self.face_up)} of each column face up."
        alike = itertools.groupby(enumerate(self.face_up, 1), lambda column: column[1])
        groups = [(count, spanned([f"t{n}" for n, _ in columns])) for count, columns in alike]
        shown = "; ".join(f"{_last(count)} in {columns}" for count, columns in groups)
        return f"{self._shape()}. Face up are: {shown}."

    def deal(self, dealer: Dealer) -> None:
        columns, heights = dealer.variant.columns, self._heights(dealer)
        shown = heights if self.face_up is None else self.face_up
        if isinstance(shown, int):
            shown = [shown] * len(columns)
        for counts in (heights, shown):
            if len(counts) != len(columns):
                raise VariantError(
                    f"the deal is for {counted(len(counts), 'column')}, not {len(columns)}."
                )
        plan = list(zip(columns, heights, shown, strict=True))
        if deals_plainly(dealer, sum(heights)):
            deal_rows(dealer, plan)
            return
        for row in range(max(heights)):
            for column, height, face_up in plan:
                if row < height:
                    dealer.deal(column, face_down=row < height - face_up)
            dealer.end_row()


@attrs.frozen
class Rows(_RowByRow):
    """The same number of cards to every column.

    `face_up` is how many cards at each column's open end are face up: one number, or one for
    each column. By default, all are. `Spread`, `Staircase` and `Columns` take it too.
    """

    rows: int

    def __attrs_post_init__(self) -> None:
        check_number("Rows.rows", self.rows, 0, MAX_CARDS)

    def _heights(self, dealer: Dealer) -> Sequence[int]:
        return [self.rows] * len(dealer.variant.columns)

    def describe(self) -> str:
        return super().describe() if self.rows else "No card is dealt to the columns."

    def _shape(self) -> str:
        return f"Each column is dealt {counted(self.rows, 'card')}"


@attrs.frozen
class Spread(_RowByRow):
    """So many `cards`, by default all that are left, as evenly as the columns allow."""

    cards: int | None = None

    def __attrs_post_init__(self) -> None:
        if self.cards is not None:
            check_number("Spread.cards", self.cards, 1, MAX_CARDS)

    def _heights(self, dealer: Dealer) -> Sequence[int]:
        columns = len(dealer.variant.columns)
        rows, extra = divmod(self.cards or len(dealer.cards), columns)
        return [rows + (column < extra) for column in range(columns)]

    def _shape(self) -> str:
        cards = counted(self.cards, "card") if self.cards else "all the undealt cards"
        return f"The columns are dealt {cards}, row by row"


@attrs.frozen
class Staircase(_RowByRow):
    """One card to the first column, two to the second, and so on."""

    def _heights(self, dealer: Dealer) -> Sequence[int]:
        return range(1, len(dealer.variant.columns) + 1)

    def _shape(self) -> str:
        return "The first column is dealt 1 card, the second 2, and so on"


def _counts(counts: Iterable[int]) -> tuple[int, ...]:
    return tuple(counts)


@attrs.frozen
class Columns(_RowByRow):
    """So many cards to each column."""

    heights: tuple[int, ...] = attrs.field(converter=_counts)

    def __attrs_post_init__(self) -> None:
        for height in self.heights:
            check_number("a column's height", height, 0, MAX_CARDS)

    def _heights(self, dealer: Dealer) -> Sequence[int]:
        return self.heights

    def _shape(self) -> str:
        alike = itertools.groupby(enumerate(self.heights, 1), lambda column: column[1])
        groups = [(height, [f"t{n}" for n, _ in columns]) for height, columns in alike]
        if all(len(columns) <= _MOST_REPEATS for _, columns in groups):
            return f"The columns are dealt {listed(self.heights)} cards"
        shares = (
            f"{spanned(columns)} are dealt {counted(height, 'card')} each"
            if len(columns) > 1
            else f"{columns[0]} is dealt {counted(height, 'card')}"
            for height, columns in groups
            if height
        )
        return listed(shares) or "The columns are dealt no cards"


@attrs.frozen(init=False)
class Onto(DealPolicy):
    """So many `cards` to each named pile in turn, or to each pile of a named group.

    `f` is the foundation of the card dealt.
    """

    piles: tuple[str, ...] = attrs.field(converter=pile_names)
    cards: int = 1
    face_up: int | None = None

    def __init__(
        self,
        *names: str,
        cards: int = 1,
        face_up: int | None = None,
        piles: str | Iterable[str] = (),
    ) -> None:
        check_number("Onto.cards", cards, 1, MAX_CARDS)
        if face_up is not None:
            check_number("Onto.face_up", face_up, 0, MAX_CARDS)
        self.__attrs_init__((*names, *pile_names(piles)), cards, face_up)

    def describe(self) -> str:
        names = spanned(["its foundation" if p == FOUNDATION else p for p in self.piles])
        each = "each of " if len(self.piles) > 1 else ""
        if any(len(pile) == 1 and pile != FOUNDATION for pile in self.piles):
            names = name_words(self.piles)
            each = "each pile of " if RESERVE in self.piles else "each of "
        facing = "" if self.face_up is None else f", with {_last(self.face_up)} face up"
        cards = "One card goes" if self.cards == 1 else f"{self.cards} cards go"
        return f"{cards} to {each}{names}{facing}."

    def deal(self, dealer: Dealer) -> None:
        hidden = 0 if self.face_up is None else self.cards - self.face_up
        for pile in each_pile(dealer, self.piles):
            for depth in range(self.cards):
                dealer.deal(pile, face_down=depth < hidden)


def each_pile(dealer: Dealer, names: Iterable[str]) -> list[str]:
    """Spell out the groups among some names. `f` stays, to mean a card's own foundation."""
    model = dealer.variant.model
    groups = {group: piles for group, piles in model.groups.items() if group != FOUNDATION}
    return [
        pile
        for name in names
        for pile in ([model.names[n] for n in groups[name]] if name in groups else [name])
    ]
