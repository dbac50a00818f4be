"""Whether play could give a position. It is enough to tell a misread file, and proves no more."""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Mapping

from patience_core._errors import counted
from patience_core._model.state import State
from patience_core._notation.laid import STOCK, WASTE
from patience_core._notation.shape import Dealt, Shape


def why_unreachable(position: State, shape: Shape) -> str | None:
    """Say why no deal and no moves lead here, or return `None` if some might."""
    if reason := next(_beyond_limits(position, shape), None):
        return reason
    reasons = [next(_beyond_deal(position, shape, deal), None) for deal in shape.deals]
    return reasons[0] if all(reasons) else None


def _to_draw(position: State, shape: Shape) -> int:
    return sum(len(position[name]) for name in (STOCK, WASTE) if name in shape.piles)


def _beyond_limits(position: State, shape: Shape) -> Iterator[str]:
    left = _to_draw(position, shape)
    if shape.most_to_draw is not None and left > shape.most_to_draw:
        yield f"the stock has {counted(left, 'card')}, and the deal leaves {shape.most_to_draw}"
    for name, most in shape.most_cards.items():
        if len(position[name]) > most:
            yield f"{name} has {counted(len(position[name]), 'card')}, and is dealt {most}"
    if strays := shape.stay_home.difference(*position.foundations):
        yield f"{min(strays)} is in play, and every deal sends it to a foundation"
    for name, above in shape.covers.items():
        if not position[name] and (cover := next((p for p in above if position[p]), None)):
            yield f"{name} has gone while {cover} still lies on it"


def _beyond_deal(position: State, shape: Shape, deal: Mapping[str, Dealt]) -> Iterator[str]:
    """Find cards that neither this deal, nor a draw, nor a move could have put where they are."""
    if shape.follows is None:
        return
    drawn = (shape.most_to_draw or 0) - _to_draw(position, shape)
    draws = -(-drawn // len(shape.drawn_onto)) if shape.drawn_onto else 0
    for name in filter(deal.__contains__, shape.columns):
        height, face_down = deal[name]
        # A closed pile is only shown face down.
        if (depth := position.hidden[shape.piles.index(name)].bit_length()) > face_down:
            hidden = counted(depth, "face-down card")
            yield f"{name} has {hidden}, and is dealt {face_down}"
        added = itertools.pairwise(position[name][max(height - 1, 0) :])
        breaks = [(a, b) for a, b in added if not shape.follows[a.index] >> b.index & 1]
        if len(breaks) > draws * shape.drawn_onto.count(name):
            onto, card = breaks[-1]
            yield f"{name} is dealt {counted(height, 'card')}, and no move puts {card} on {onto}"
