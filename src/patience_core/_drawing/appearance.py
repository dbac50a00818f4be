"""What a pile shows, in any medium. Pictures and the table get their cards only from here."""

from __future__ import annotations

from typing import NamedTuple

from patience_core._cards import RANK_LETTERS, Card, Suit
from patience_core._model.model import Model
from patience_core._model.piles import Pile, Role
from patience_core._model.state import State
from patience_core._notation.moves import DRAW
from patience_core._referee.conditions import looked_up
from patience_core._referee.piles import base_rank


class Mark(NamedTuple):
    """What is printed on an empty pile: the rank and suit that start it, or that it redeals."""

    rank: int | None = None
    suit: Suit | None = None
    redeal: bool = False


def in_sight(position: State, pile: str) -> tuple[Card | None, ...]:
    """List a pile from the bottom up, even the stock, with `None` for each back.

    >>> in_sight(get_variant("klondike").deal(1), "t3")[:2]
    (None, None)
    """
    faces = zip(position[pile], position.faces(pile), strict=True)
    cards = tuple(card if is_up else None for card, is_up in faces)
    return cards[::-1] if position.variant.model[pile].role is Role.STOCK else cards


def spread_out(position: State, pile: str) -> tuple[Card | None, ...]:
    """List those of a pile's cards that are drawn: of a squared pile, only the top one."""
    return in_sight(position, pile)[-(most_spread(position.variant.model[pile]) or 0) :]


def most_spread(pile: Pile) -> int | None:
    """Count the cards of a pile that are drawn, if not all are."""
    return 1 if pile.fan == "none" else pile.spread


def mark_for(position: State, name: str) -> Mark:
    """Find what to print on an empty pile.

    >>> mark_for(get_variant("klondike").deal(1), "f1").rank
    1
    """
    model: Model = position.variant.model
    pile = model[name]
    if pile.role is Role.STOCK:
        return Mark(redeal=not isinstance(position.variant.referee.judge(position, DRAW), str))
    # Where a plugin's code has the last word, the record may not tell the truth.
    if pile.callbacks.refuse_drop is not None:
        return Mark(suit=pile.suit)
    if pile.is_home and model.callbacks.place is not None:
        rank = base_rank(model, position) if model.callbacks.base_rank else None
        return Mark(rank, pile.suit)
    starters = 0
    for intake in pile.intakes:
        mask = intake.start.mask
        for look in intake.looks:
            mask &= looked_up(model, position, look, model.index[name])
        starters |= mask
    cards = [card for card in model.deck.cards if starters >> card.index & 1]
    ranks, suits = {card.rank for card in cards}, {card.suit for card in cards}
    suit = suits.pop() if len(suits) == 1 < len(set(model.deck.suits)) else None
    if suit and not pile.is_home:
        return Mark()  # A gap that waits for one card must still look like a gap.
    return Mark(ranks.pop() if len(ranks) == 1 else None, pile.suit or suit)


def rank_label(rank: int) -> str:
    """Write a rank as it is printed on a card."""
    return "10" if rank == 10 else RANK_LETTERS[rank - 1]
