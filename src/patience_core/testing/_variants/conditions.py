"""Random names of piles, conditions on them, and goals."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final

from patience_core._model.cardsets import ANY_CARD
from patience_core._model.conditions import Condition, each, holds, is_empty, some
from patience_core._model.fits import ALWAYS, SAME_COLOUR, SAME_RANK, SAME_SUIT
from patience_core._model.model import Model
from patience_core._model.names import (
    ALL_LEFT,
    AROUND,
    COLUMN,
    FOUNDATION,
    HERE,
    IN_LINE,
    LEFT,
    STOCK,
    Name,
    near,
)
from patience_core._model.piles import Pile
from patience_core.testing._variants import predicates
from patience_core.testing._variants.dice import Dice

NEIGHBOURS: Final = (LEFT, AROUND, near(1), ALL_LEFT, near(-2), near(0, 1), near(0, -1), IN_LINE)


def names(dice: Dice, model: Model, wanted: Callable[[Pile], object]) -> list[str]:
    """Name some of the wanted piles, or else the columns: by their group, or one by one."""
    piles = [pile for pile in model.piles if wanted(pile)] or [model.piles[0]]
    if dice.one_in(3):
        return dice.some([pile.name for pile in piles], 3)
    groups = list(dict.fromkeys(pile.group for pile in piles))
    return dice.some(groups, dice.often(1, 2))


def seen_piles(dice: Dice, model: Model, *, here: bool, stock: bool = False) -> list[Name]:
    """Name piles for a rule to ask about. With `here`, they may be named by their places."""
    if here and dice.one_in(2):
        return [dice.pick(HERE, HERE, HERE, *NEIGHBOURS)]
    return [*names(dice, model, lambda pile: stock or pile.name != STOCK)]


def condition(dice: Dice, model: Model, *, here: bool, cards: bool = True) -> Condition:
    """Choose a condition. `here` says if a pile is in question, and `cards` if it may see any."""
    kind = dice.pick(*["count"] * 5, "cards", "cards", "not", "not", "or", "and", "each", "some")
    if kind == "not":
        return ~condition(dice, model, here=here, cards=cards)
    if kind in ("or", "and"):
        one, other = (_simple(dice, model, here, cards and dice.one_in(3)) for _ in range(2))
        return one | ~other if kind == "or" else one & ~other
    if kind in ("each", "some"):
        inner = _simple(dice, model, True, cards and dice.one_in(3))
        return (each if kind == "each" else some)(tuple(seen_piles(dice, model, here=here)), inner)
    return _simple(dice, model, here, cards and kind == "cards")


def _simple(dice: Dice, model: Model, here: bool, cards: bool) -> Condition:
    piles, deck = seen_piles(dice, model, here=here, stock=not cards), model.deck
    if cards:
        return holds(
            *piles,
            least=dice.often(0, 1, 2),
            first=predicates.card_set(dice, deck, ANY_CARD) if dice.one_in(3) else ANY_CARD,
            last=predicates.card_set(dice, deck, ANY_CARD) if dice.one_in(3) else ANY_CARD,
            link=dice.pick(None, ALWAYS) or predicates.any_fit(dice, deck),
        )
    number = dice.between(1, 4)
    return dice.often(
        holds(*piles, most=number),
        is_empty(*piles),
        holds(*piles, least=min(number, 2)),
        holds(*piles, least=1, most=number),
    )


def goal(dice: Dice, model: Model) -> Condition:
    """Choose a goal that play might well reach."""
    deck, homes = model.deck, model.piles[model.homes]
    room = min(sum(pile.height for pile in homes if pile.takes), len(deck))
    kind = dice.pick("home", "home", "empty", "sorted", "sorted", "any")
    if kind == "home" and room:
        return holds(FOUNDATION, least=dice.between((room + 1) // 2, room))
    if kind == "any":
        return condition(dice, model, here=False) & is_empty("t1")
    if kind == "empty":
        return is_empty(*names(dice, model, lambda pile: pile.may_hide or pile.name == STOCK))
    link = dice.often(model.piles[0].build, SAME_SUIT, SAME_RANK, SAME_COLOUR)
    in_order = each(COLUMN, holds(link=link))
    return in_order if model.stock is None else in_order & is_empty(STOCK)
