"""Judging conditions and looks."""

from __future__ import annotations

import functools
import itertools
from collections.abc import Callable
from typing import TypeAlias

from patience_core._errors import counted
from patience_core._model.cardsets import CardSet
from patience_core._model.conditions import AllOf, AnyOf, Condition, Each, Holds, Not
from patience_core._model.model import Model
from patience_core._model.names import is_plural, name_words
from patience_core._model.piles import Look
from patience_core._model.state import State, face_up

Test: TypeAlias = Callable[[State], bool]


def meets(model: Model, state: State, condition: Condition | None, here: int | None = None) -> bool:
    """Whether a condition is met, with `here` as the pile in question. A missing one is."""
    match condition:
        case None:
            return True
        case Holds():
            return _holds(state, condition, model.numbers(condition.piles, here))
        case Not():
            return not meets(model, state, condition.condition, here)
        case Each():
            piles = model.numbers(condition.piles, here)
            return all(meets(model, state, condition.condition, pile) for pile in piles)
        case AllOf():
            return all(meets(model, state, part, here) for part in condition.conditions)
        case AnyOf():
            return any(meets(model, state, part, here) for part in condition.conditions)
    raise AssertionError(condition)


def test_for(model: Model, condition: Condition | None) -> Test:
    """Make a function that judges a condition. It is quickest for a count of cards."""
    if isinstance(condition, Holds) and not condition.looks_at_cards:
        piles, least, most = model.numbers(condition.piles), condition.least, condition.most
        if piles and piles == tuple(range(piles[0], piles[-1] + 1)):
            span = slice(piles[0], piles[-1] + 1)
            if least == len(model.deck.cards) and span.start:
                # That is every card, so one on the first pile settles it.
                return lambda s: not s.contents[0] and sum(map(len, s.contents[span])) == least
            return lambda state: least <= sum(map(len, state.contents[span])) <= most
    return functools.partial(meets, model, condition=condition)


def hindrance(model: Model, state: State, condition: Condition, here: int | None = None) -> str:
    """Point at a pile that keeps a condition from being met, in a sentence and a space, if any."""
    match condition:
        case Each():
            piles = model.numbers(condition.piles, here)
            pile = next(p for p in piles if not meets(model, state, condition.condition, p))
            return hindrance(model, state, condition.condition, pile)
        case AllOf():
            part = next(c for c in condition.conditions if not meets(model, state, c, here))
            return hindrance(model, state, part, here)
        case (Holds() as test) | Not(Holds() as test):
            piles = model.numbers(test.piles, here)
            if len(piles) == 1 and not test.looks_at_cards:
                record, cards = model.piles[piles[0]], len(state.contents[piles[0]])
                name = f"the {record.name}" if record.name == record.group else record.name
                return f"{name} has {counted(cards, 'card')}. " if cards else f"{name} is empty. "
            if piles and is_plural(test.piles) and not any(state.contents[p] for p in piles):
                return f"{name_words(test.piles)} are empty. "
    return ""


def looked_up(model: Model, state: State, look: Look | CardSet, here: int) -> int:
    """Mask the cards that pass a look."""
    if isinstance(look, CardSet):
        return look.mask
    piles = model.numbers(look.piles, here)
    if not piles:
        return look.edge.mask
    piles = tuple(pile for pile in piles if state.contents[pile])
    if not piles:
        return look.otherwise.mask
    if look.card == "first":
        seen = () if state.hidden[piles[0]] else state.contents[piles[0]][:1]
    else:
        depth = -1 if look.card == "top" else 0
        seen = tuple(card for pile in piles for card in face_up(state, pile)[depth:])
    mask = 0
    for card in seen:
        mask |= look.fit.table[card.index]
    return mask


def _holds(state: State, test: Holds, piles: tuple[int, ...]) -> bool:
    count = sum([len(state.contents[pile]) for pile in piles])
    if not test.least <= count <= test.most:
        return False
    if not count or not test.looks_at_cards:
        return True
    if any(state.hidden[pile] for pile in piles):
        return False
    cards = [card for pile in piles for card in state.contents[pile]]
    linked = all(test.link(card, onto) for onto, card in itertools.pairwise(cards))
    return linked and test.first(cards[0]) and test.last(cards[-1])
