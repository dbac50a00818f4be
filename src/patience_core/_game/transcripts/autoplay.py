"""The rules by which FreeCell programs send cards home unasked. Solutions omit those moves."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Final

import attrs

from patience_core._cards import ACE, Card, Suit
from patience_core._game.transcripts.standard import set_sizes
from patience_core._kernel.values import Position
from patience_core._model.names import FOUNDATION
from patience_core._model.piles import Role
from patience_core._notation.moves import Move, move_of


@attrs.frozen
class Autoplay:
    """One program's habit.

    Attributes:
        words: Which cards go, as a phrase.
        takes: Whether a card goes, given the lowest rank at home in its colour and in the other.
    """

    words: str
    takes: Callable[[int, int, int], bool]

    def play(self, position: Position) -> tuple[tuple[Move, ...], Position]:
        """Send home every card that goes, and return those moves with the position after them."""
        moves: list[Move] = []
        while len(moves) < len(position.variant.deck) and (move := self._next(position)):
            moves.append(move)
            position = position.play(move)
        return tuple(moves), position

    def _next(self, position: Position) -> Move | None:
        home = dict.fromkeys(position.variant.deck.suits, 0)
        home.update((pile[-1].suit, pile[-1].rank) for pile in position.foundations if pile)
        sizes = set_sizes(position)
        for pile, cards in zip(position.variant.model.piles, position.contents, strict=True):
            top = 0 if pile.role is Role.STOCK else -1
            for size in sizes if cards and self._goes(cards[top], home) else ():
                move = move_of(pile.name, FOUNDATION, size)
                if size <= len(cards) and position.why_not(move) is None:
                    return move
        return None

    def _goes(self, card: Card, home: Mapping[Suit, int]) -> bool:
        own = [rank for suit, rank in home.items() if Card(ACE, suit).is_red == card.is_red]
        other = [rank for suit, rank in home.items() if Card(ACE, suit).is_red != card.is_red]
        return self.takes(card.rank, min(own), min(other, default=card.rank))


AUTOPLAYS: Final = (
    Autoplay(
        "aces, twos and cards on which nothing could be built, as in Microsoft FreeCell",
        lambda rank, own, other: rank <= max(2, other + 1),
    ),
    Autoplay("cards on which nothing could be built", lambda rank, own, other: rank <= other + 1),
    Autoplay(
        "cards that no line of play could need",
        lambda rank, own, other: rank <= other + 1 or (rank <= other + 2 and rank <= own + 3),
    ),
    Autoplay("every card that can go", lambda rank, own, other: True),
)
