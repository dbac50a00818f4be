"""How many cards each pile needs room for, judged from the rules and never from a game in play."""

from __future__ import annotations

import functools
import math
from collections.abc import Mapping
from typing import NamedTuple

from patience_core._drawing.appearance import most_spread
from patience_core._model.effects import Deal, Gather
from patience_core._model.model import Model
from patience_core._model.piles import Role
from patience_core._model.state import State
from patience_core._rules.base import AnyVariant


class Length(NamedTuple):
    """The cards that a pile spreads as it is dealt, and a guess at the most that it will."""

    dealt: int
    likely: int


@functools.lru_cache(maxsize=32)
def lengths_of(variant: AnyVariant) -> Mapping[str, Length]:
    """Find each pile's length. Those of a group that fan the same way all get the longest's.

    >>> lengths_of(get_variant("freecell"))["t8"]
    Length(dealt=7, likely=14)
    """
    model: Model = variant.model
    start, fed = variant.deal(0), _fed(model)
    own = [_length(start, number, number in fed) for number in range(len(model.piles))]
    lengths = {}
    for pile in model.piles:
        alike = [own[n] for n in model.groups[pile.group] if model.piles[n].fan == pile.fan]
        lengths[pile.name] = Length(*map(max, zip(*alike, strict=True)))
    return lengths


def _length(start: State, number: int, fed: bool) -> Length:
    model: Model = start.variant.model
    pile, cards = model.piles[number], len(model.deck)
    if (most := most_spread(pile)) is not None:
        return Length(most, most)
    # The backs at the bottom of a column can be squared up.
    faces = start.faces(pile.name)
    backs = (*faces, True).index(True) if pile.fan == "down" else 0
    dealt = max(1, len(faces) - max(backs - 1, 0))
    if not (fed or any(pile.build.table) or pile.callbacks.refuse_drop):
        return Length(dealt, dealt)
    share = math.ceil(cards / len(model.groups[pile.group]))
    likely = min(2 * share + 2 * fed, dealt + len(model.deck.rank_list) - 1)
    return Length(dealt, max(dealt, likely if fed else min(likely, pile.height)))


def _fed(model: Model) -> set[int]:
    """Find the piles that get cards on top of their own by rule, whether or not they fit."""
    fed = {model.index[pile.overflow] for pile in model.piles if pile.overflow}
    if model.callbacks.draw is not None and model.waste is None:
        fed.update(model.with_role(Role.COLUMN))
    for effects in (*(draw.effects for draw in model.draws), model.after_move):
        gathered = {n for e in effects if isinstance(e, Gather) for n in model.numbers(e.piles)}
        for effect in effects:
            if isinstance(effect, Deal) and effect.where is None:
                fed.update(set(model.numbers(effect.piles)) - gathered)
    return fed
