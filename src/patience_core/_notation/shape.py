"""All that reading and writing positions must know about a game, as plain facts."""

import enum
from collections.abc import Mapping
from typing import NamedTuple

import attrs

from patience_core._cards import Card, Suit

Table = tuple[int, ...]
"""For each card, by its index, the mask of the cards that pass some test on it."""


class Homes(enum.Enum):
    """What lies under a foundation's top card."""

    UP_BY_SUIT = enum.auto()
    """Its suit, up from the base rank."""
    WHOLE_SUITS = enum.auto()
    """A whole suit, with the lowest card on top."""
    ONE_PILE = enum.auto()
    """Every card that has left play, in an order that no longer matters."""
    BY_SUIT = enum.auto()
    """Cards that the top one does not tell, in a pile that is kept for a suit."""
    OTHER = enum.auto()
    """Cards that the top one does not tell."""


class Dealt(NamedTuple):
    """How many cards a deal gives a pile, and how many of those are face down."""

    cards: int
    face_down: int


@attrs.frozen(kw_only=True)
class Shape:
    """A game, summed up. A limit that may not hold for the game's rules is left out.

    Attributes:
        name: The game's name.
        deck: Its cards.
        piles: Every pile's name.
        columns: The piles that bare rows give, from the left.
        cells: The piles that `Freecells:` gives.
        reserves: The piles that `reserve:` gives.
        foundations: Each foundation, and the suit that it is kept for.
        overlap: For a pyramid and its like, each row's columns by their distance from the left.
        grid: For rows of single cards that do not overlap, the same.
        fans: Whether the columns are fans, of which several lie side by side in a row.
        covers: For each overlapped pile, the piles that lie on it.
        homes: What lies under a foundation's top card.
        names_foundations: Whether they differ, so that a card does not tell which it is on.
        base: The rank that starts a foundation, unless the deal settles it.
        start_homes: The cards that start on each foundation, if every deal has the same there.
        stay_home: Those of them that never leave.
        deck_may_lack: Those of them whose places in the deck make no difference to the deal.
        redeals: How many a game starts with, if it counts them.
        hides_cards: Whether the deal puts face-down cards in the columns.
        has_face_pattern: Whether a face-down card may lie on a face-up one.
        deals: The piles whose size is the same in every deal. Ours is first, and then come
            those of the programs whose deal numbers the game matches.
        most_cards: The most that a pile can hold, where that is limited.
        most_to_draw: The most that the stock and the waste can hold together.
        follows: What a move can leave lying on each card of a column.
        drawn_onto: The piles that each draw deals a card to.
        card_tests: Every test that the rules make of cards.
    """

    name: str
    deck: tuple[Card, ...]
    piles: tuple[str, ...]
    columns: tuple[str, ...]
    cells: tuple[str, ...]
    reserves: tuple[str, ...]
    foundations: Mapping[str, Suit | None]
    overlap: tuple[tuple[int, ...], ...]
    grid: tuple[tuple[int, ...], ...]
    fans: bool
    covers: Mapping[str, tuple[str, ...]]
    homes: Homes
    names_foundations: bool
    base: int | None
    start_homes: Mapping[str, tuple[Card, ...]]
    stay_home: frozenset[Card]
    deck_may_lack: tuple[Card, ...]
    redeals: int | None
    hides_cards: bool
    has_face_pattern: bool
    deals: tuple[Mapping[str, Dealt], ...]
    most_cards: Mapping[str, int]
    most_to_draw: int | None
    follows: Table | None
    drawn_onto: tuple[str, ...]
    card_tests: tuple[Table, ...] | None

    @property
    def start_home(self) -> tuple[Card, ...]:
        """The cards that start on the foundations in every deal."""
        return sum(self.start_homes.values(), ())

    def heights(self) -> list[list[int]]:
        """List the columns' heights in each way of dealing that fixes them all."""
        fixed = (deal for deal in self.deals if all(name in deal for name in self.columns))
        return [[deal[name].cards for name in self.columns] for deal in fixed]
