"""What a player has seen, and hiding the rest."""

from __future__ import annotations

import operator
from collections.abc import Sequence
from typing import Final

from patience_core._cards import Card
from patience_core._model.effects import Gather, Shuffle
from patience_core._model.model import Model
from patience_core._model.names import WASTE
from patience_core._model.state import S, State, mask_for

_INDEX: Final = operator.attrgetter("index")


def stock_known_since(positions: Sequence[State]) -> int | None:
    """Find the first of a game's positions from which its player knows the stock, if there is one.

    Once the stock has run out, turning the waste over refills it only with cards that were shown,
    in the order that they were shown in. Any other redeal might shuffle them, or gather face-down
    ones, and a plugin's own draw might do anything.
    """
    model: Model = positions[0].variant.model
    refills = [effect for effect in model.effects() if isinstance(effect, Gather | Shuffle)]
    if model.stock is None or not refills or any(effect != Gather(WASTE) for effect in refills):
        return None
    stock = model.stock
    return next((n for n, position in enumerate(positions) if not position.contents[stock]), None)


def may_shuffle(position: State) -> bool:
    """Whether a shuffle may be yet to come, so that the seed still matters."""
    return bool(position.variant.model.shuffles and position.redeals)


def hidden_from(position: S, stock_seen: bool) -> tuple[S, tuple[int, ...]]:
    """Mask each pile's unseen cards, and make a position that has them sorted, and no seed."""
    model: Model = position.variant.model
    masks = list(position.hidden)
    if model.stock is not None and not stock_seen:
        shown = int(model.piles[model.stock].gives)
        masks[model.stock] = mask_for(len(position.contents[model.stock])) & ~shown
    if not any(masks) and not position.seed:
        return position, tuple(masks)
    return filled(position, masks, sorted(cards_at(position, masks), key=_INDEX), 0), tuple(masks)


def cards_at(position: State, masks: Sequence[int]) -> list[Card]:
    """List the cards that some masks mark."""
    piles = zip(position.contents, masks, strict=True)
    return [card for pile, m in piles if m for depth, card in enumerate(pile) if m >> depth & 1]


def filled(position: S, masks: Sequence[int], cards: Sequence[Card], seed: int) -> S:
    """Put other cards in the places that some masks mark, and give the position another seed."""
    contents, supply = list(position.contents), iter(cards)
    for number, mask in enumerate(masks):
        if mask:
            pile = enumerate(contents[number])
            contents[number] = tuple([next(supply) if mask >> n & 1 else c for n, c in pile])
    kind = type(position)
    return kind(position.variant, tuple(contents), position.hidden, position.redeals, seed)
