"""What a player may know."""

from __future__ import annotations

import operator
import random
from collections.abc import Sequence
from typing import TYPE_CHECKING, Final

import attrs

from patience_core._cards import Card
from patience_core._notation.text import write_pile
from patience_core._rules.base import overrides
from patience_core._rules.piles import STOCK
from patience_core._rules.stock import ToWaste

if TYPE_CHECKING:
    from patience_core._kernel.position import Position
    from patience_core._kernel.variant import Variant

_INDEX: Final = operator.attrgetter("index")


@attrs.frozen(repr=False)
class View:
    """A position with `None` for each card that is face down or still unseen in the stock.

    It holds nothing from which those cards' places could be recovered. Every card in the waste
    has been seen, and a player is taken to remember it.

    >>> view = get_variant("klondike").deal(1).view()
    >>> view["t2"][0], len(view.unseen)
    (None, 45)
    """

    _sorted: Position
    """The position, with the unseen cards sorted into their places."""
    _unknown: tuple[int, ...]
    """How many cards at the start of each pile are unseen."""

    @property
    def variant(self) -> Variant:
        """The game that is being played."""
        return self._sorted.variant

    @property
    def redeals(self) -> int | None:
        """How many redeals are left, or `None` where the game does not count them."""
        return self._sorted.redeals

    @property
    def unseen(self) -> tuple[Card, ...]:
        """The cards whose places are not known, sorted."""
        return tuple(_leading(self._sorted, self._unknown))

    def __getitem__(self, pile: str) -> tuple[Card | None, ...]:
        unknown = self._unknown[self._sorted._number(pile)]
        return (None,) * unknown + self._sorted[pile][unknown:]

    __iter__ = None

    def sample(self, rng: random.Random) -> Position:
        """Guess a position that looks like this one. It has the same legal moves."""
        cards = list(self.unseen)
        rng.shuffle(cards)
        return _filled(self._sorted, self._unknown, cards)

    def __str__(self) -> str:
        names = self.variant.pile_names
        lines = [write_pile(name, self[name], self._sorted.face_down(name)) for name in names]
        if self.redeals is not None:
            lines.append(f"redeals: {self.redeals}")
        return "\n".join(lines)

    def __repr__(self) -> str:
        return f"<View of {self.variant.name}: {' | '.join(str(self).splitlines())}>"


def stock_known_since(positions: Sequence[Position]) -> int | None:
    """Find the first of a game's positions from which its player knows the stock, if there is one.

    Once the stock has run out, `ToWaste` refills it only with cards that were shown, in the order
    that they were shown in. Any other draw might shuffle them, or gather face-down ones.
    """
    stock = positions[0].variant.stock
    if getattr(type(stock), "draw", None) is not ToWaste.draw or overrides(stock, "draw"):
        return None
    return next((n for n, position in enumerate(positions) if not position[STOCK]), None)


def view_after(positions: Sequence[Position]) -> View:
    """Show the last of a game's positions to the player who has been through them all."""
    return positions[-1].view(stock_seen=stock_known_since(positions) is not None)


def view_of(position: Position, stock_seen: bool) -> View:
    """Hide what the player has not seen."""
    unknown = list(position._hidden)
    if position.variant.stock is not None and not stock_seen:
        unknown[position._number(STOCK)] = len(position[STOCK])
    counts = tuple(unknown)
    if not any(counts):
        return View(position, counts)
    return View(_filled(position, counts, sorted(_leading(position, counts), key=_INDEX)), counts)


def _leading(position: Position, counts: tuple[int, ...]) -> list[Card]:
    return [card for pile, n in zip(position._piles, counts, strict=True) for card in pile[:n]]


def _filled(position: Position, counts: tuple[int, ...], cards: list[Card]) -> Position:
    piles, start = list(position._piles), 0
    for number, count in enumerate(counts):
        if count:
            piles[number] = (*cards[start : start + count], *piles[number][count:])
            start += count
    return type(position)(position.variant, tuple(piles), position._hidden, position.redeals)
