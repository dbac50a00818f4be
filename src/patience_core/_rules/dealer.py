"""The hands that a deal policy deals with."""

from __future__ import annotations

import collections
import contextlib
from collections.abc import Callable, Iterable, Iterator
from typing import TypeAlias

from patience_core._cards import Card
from patience_core._errors import VariantError, quoted
from patience_core._model.model import Model
from patience_core._model.names import FOUNDATION
from patience_core._model.state import State, mask_for
from patience_core._rules.base import AnyVariant

Screen: TypeAlias = Callable[[str, Card], bool]
"""Sees a card that is about to be dealt to a pile. It says if it has put the card elsewhere."""


class Dealer:
    """A shuffled deck and an empty table, for one deal.

    Attributes:
        variant: The variant that is being dealt.
        cards: The cards not yet dealt, the next on the left. Those left at the end are the stock.
    """

    def __init__(self, variant: AnyVariant, cards: Iterable[Card]) -> None:
        self.variant = variant
        self.cards = collections.deque(cards)
        self._model: Model = variant.model
        self._piles: dict[str, list[Card]] = {name: [] for name in self._model.names}
        self._hidden = dict.fromkeys(self._model.names, 0)
        self._screens: list[Screen] = []
        self._row_ends: list[Callable[[], None]] = []

    def __getitem__(self, pile: str) -> tuple[Card, ...]:
        """Return the cards dealt to `pile` so far."""
        return tuple(self._pile(pile))

    def deal(self, pile: str, *, face_down: bool = False) -> None:
        """Deal the next card to `pile`."""
        while self.cards:
            card = self.cards.popleft()
            if not self._screens or not any(screen(pile, card) for screen in self._screens):
                if face_down or pile not in self._piles:
                    self.put(pile, card, face_down=face_down)
                else:
                    self._piles[pile].append(card)
                return
        size = len(self.variant.deck)
        raise VariantError(f"the deal needs more cards than the {size} that the deck has.")

    def put(self, pile: str, card: Card, *, face_down: bool = False) -> None:
        """Put a card that was taken from `cards` on `pile`; `f` is its own foundation."""
        cards = self._pile(self._home(card) if pile == FOUNDATION else pile)
        # The stock is unseen anyway, and counts none of its cards as face down.
        if face_down and (pile == FOUNDATION or self._model.index[pile] != self._model.stock):
            if pile == FOUNDATION or (cards and not self._model[pile].may_hide):
                raise VariantError(f"a face-down card cannot be dealt onto {pile} here.")
            self._hidden[pile] |= 1 << len(cards)
        cards.append(card)

    def end_row(self) -> None:
        """Mark the end of a row, where some games send their open aces home."""
        for action in self._row_ends:
            action()

    def _pile(self, name: str) -> list[Card]:
        if name not in self._piles:
            raise VariantError(f"the deal names the pile {quoted(name)}, which is not there.")
        return self._piles[name]

    def _home(self, card: Card) -> str:
        """Choose a foundation of the card's suit: one that takes it if any does, and the lowest."""

        def order(name: str) -> tuple[bool, int]:
            pile, cards = self._model[name], self._piles[name]
            fits = pile.build(card, cards[-1]) if cards else pile.start >> card.index & 1
            return not fits or len(cards) >= pile.height, len(cards)

        homes = self._model.piles[self._model.homes]
        names = [pile.name for pile in homes if pile.suit in (None, card.suit)]
        if not names:
            raise VariantError(f"the deal sends {card} to a foundation, but none is for it.")
        return min(names, key=order)


@contextlib.contextmanager
def screening(dealer: Dealer, screen: Screen) -> Iterator[None]:
    """Have each card shown to `screen` before it is dealt."""
    dealer._screens.append(screen)
    yield
    dealer._screens.pop()


@contextlib.contextmanager
def ending_rows(dealer: Dealer, action: Callable[[], None]) -> Iterator[None]:
    """Have something done at the end of each row."""
    dealer._row_ends.append(action)
    yield
    dealer._row_ends.pop()


def deals_plainly(dealer: Dealer, cards: int) -> bool:
    """Whether there are so many cards, and nothing would be done to them but dealing."""
    return (
        type(dealer) is Dealer
        and not (dealer._screens or dealer._row_ends)
        and cards <= len(dealer.cards)
    )


def deal_rows(dealer: Dealer, plan: list[tuple[str, int, int]]) -> None:
    """Deal plainly, row by row, given each column's name, height and number of face-up cards."""
    columns, take = [], dealer.cards.popleft
    for name, height, face_up in plan:
        cards = dealer._piles[name]
        columns.append((cards.append, height))
        if height > face_up:
            dealer._hidden[name] |= mask_for(height - face_up) << len(cards)
    for row in range(max([height for _, height in columns])):
        for add, height in columns:
            if row < height:
                add(take())


def is_face_down(dealer: Dealer, pile: str, depth: int) -> bool:
    """Whether a dealt card is face down. The buried one has depth 0."""
    return bool(dealer._hidden[pile] >> depth & 1)


def take_out(dealer: Dealer, pile: str, depth: int) -> Card:
    """Take a dealt card out of its pile. The others keep their faces."""
    mask, below = dealer._hidden[pile], (1 << depth) - 1
    dealer._hidden[pile] = mask & below | mask >> 1 & ~below
    return dealer._piles[pile].pop(depth)


def exchange(dealer: Dealer, one: tuple[str, int], other: tuple[str, int]) -> None:
    """Swap two dealt cards, each given by its pile and depth. Each place keeps its facing."""
    here, there = dealer._piles[one[0]], dealer._piles[other[0]]
    here[one[1]], there[other[1]] = there[other[1]], here[one[1]]


def dealt_so_far(dealer: Dealer) -> State:
    """Sum up the table. The undealt cards are no part of it."""
    contents = tuple(map(tuple, dealer._piles.values()))
    return State(dealer.variant, contents, tuple(dealer._hidden.values()), None)
