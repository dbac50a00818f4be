"""Random effects, and the draws and redeals that are made of them."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Literal

import attrs

from patience_core._cards import MAX_CARDS, Deck
from patience_core._model.conditions import IS_EMPTY, Condition, holds, is_empty
from patience_core._model.effects import CloseUp, Deal, Draw, Effect, Gather, Rotate, Shuffle
from patience_core._model.model import Model
from patience_core._model.names import COLUMN, STOCK, WASTE
from patience_core._model.piles import Pile, Role
from patience_core._rules.stock import StockPolicy
from patience_core.testing._variants import conditions
from patience_core.testing._variants.conditions import names
from patience_core.testing._variants.dice import Dice


@attrs.frozen
class MadeStock(StockPolicy):
    """A policy such as a plugin would write with `lower`, which can combine anything."""

    version = 1
    draws: tuple[Draw, ...]
    redeals: int | Literal["unlimited"]
    has_waste: bool
    top_plays: bool
    must_place: str | None

    def describe(self) -> str:
        said = [draw.describe() for draw in self.draws] + [f"Redeals: {self.redeals}."]
        said += ["The stock's next card plays."] * self.top_plays
        said += [f"A turned card must go somewhere, or on {self.must_place}."] * bool(
            self.must_place
        )
        return " ".join(said)

    def lower(self, deck: Deck) -> Sequence[Draw]:
        return self.draws


def _is_in_play(pile: Pile) -> bool:
    return not pile.is_home and pile.role is not Role.STOCK


def _where(dice: Dice, model: Model) -> Condition:
    usual = dice.often(IS_EMPTY, ~IS_EMPTY, holds(most=1), None)
    return usual or conditions.condition(dice, model, here=True)


def deal(dice: Dice, model: Model, *, source: Sequence[str] = (STOCK,)) -> Deal:
    """Choose a way to deal from some piles to others."""
    giving = {
        model.piles[n].group for name in source if name != STOCK for n in model.numbers((name,))
    }
    face_down = dice.one_in(5)

    def takes(pile: Pile) -> bool:
        if face_down:
            return pile.may_hide and pile.group not in giving
        is_heap = pile.is_home and not pile.ordered
        return (_is_in_play(pile) or is_heap) and pile.group not in giving and not pile.overflow

    piles = [COLUMN] if COLUMN not in giving and not dice.one_in(2) else names(dice, model, takes)
    if any(model.piles[number].ordered for number in model.numbers(tuple(piles))):
        piles = [COLUMN]
    return Deal(
        piles,
        dice.often(1, 1, 2, 3),
        source=source,
        where=_where(dice, model) if dice.one_in(3) else None,
        most=dice.often(MAX_CARDS, MAX_CARDS, 1, 2),
        rounds=dice.often(1, 1, 2, MAX_CARDS),
        face_down=face_down,
        reverse=dice.one_in(5),
    )


def refill(dice: Dice, model: Model) -> Deal:
    """Choose a deal that follows every move."""
    source = names(dice, model, lambda pile: not pile.is_home and pile.group != COLUMN)
    if WASTE in model.index and not model[WASTE].overflow and dice.one_in(5):
        return Deal(WASTE, dice.often(1, 2), where=IS_EMPTY)
    where = dice.often(IS_EMPTY, None) or _where(dice, model)
    if dice.one_in(6):
        where = IS_EMPTY & conditions.condition(dice, model, here=True)
    return attrs.evolve(deal(dice, model, source=source), where=where)


def close_up(dice: Dice, model: Model) -> CloseUp:
    """Choose piles of one group to slide together."""
    group = dice.often(COLUMN, *(pile.group for pile in model.piles if _is_in_play(pile)))
    piles = [model.names[number] for number in model.groups[group]]
    return CloseUp(dice.often([group], piles[::-1], piles[1:] or piles))


def _gather(dice: Dice, model: Model) -> Gather:
    where = _where(dice, model) if dice.one_in(4) else None
    return Gather(names(dice, model, _is_in_play), where=where, reverse=dice.one_in(2))


def _rotate(dice: Dice, model: Model) -> Rotate:
    return Rotate(names(dice, model, _is_in_play))


def redeal(dice: Dice, model: Model, *, may_shuffle: bool) -> list[Effect]:
    """Choose what a redeal does."""
    kind = dice.often("gather", "gather", "rotate", "close", "any")
    if kind == "rotate":
        return [_rotate(dice, model)]
    if kind == "close":
        return [close_up(dice, model)]
    if kind == "any":
        return [_any_effect(dice, model) for _ in range(dice.between(1, 3))]
    effects: list[Effect] = [_gather(dice, model)]
    effects += [Shuffle()] * (may_shuffle and dice.one_in(2))
    if not dice.one_in(4):
        effects.append(attrs.evolve(deal(dice, model), rounds=dice.often(MAX_CARDS, 1)))
    return effects


def _any_effect(dice: Dice, model: Model) -> Effect:
    if dice.one_in(4):
        return deal(dice, model, source=names(dice, model, lambda pile: not pile.is_home))
    kinds: list[Callable[[Dice, Model], Effect]] = [deal, _gather, _rotate, close_up]
    return dice.often(*kinds)(dice, model)


def draws(dice: Dice, model: Model) -> list[Draw]:
    """Choose one draw, or several of which the first that applies is done."""
    chosen = []
    for _ in range(dice.often(1, 2, 3)):
        effects: list[Effect] = [deal(dice, model)]
        if dice.one_in(4):
            effects = [Deal(WASTE, dice.often(1, 2), reverse=dice.one_in(4))]
        if dice.one_in(3):
            effects.insert(dice.between(0, 1), _any_effect(dice, model))
        when = conditions.condition(dice, model, here=False) if dice.one_in(3) else None
        chosen.append(Draw(effects, when=when))
    return chosen


def any_redeal(dice: Dice, model: Model, *, may_shuffle: bool) -> Draw:
    """Choose a redeal that need not wait for the stock to be empty."""
    when = dice.often(None, is_empty(STOCK), ~is_empty(COLUMN))
    if WASTE in model.index and dice.one_in(2):
        return Draw(Gather(WASTE), when=when, redeal=True)
    return Draw(redeal(dice, model, may_shuffle=may_shuffle), when=when, redeal=True)
