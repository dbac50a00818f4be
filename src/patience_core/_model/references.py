"""Every place where a model names piles. Checks and proofs ask this what depends on what."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from patience_core._model.conditions import AllOf, AnyOf, Condition, Each, Holds, Not
from patience_core._model.effects import Deal, Effect, Gather
from patience_core._model.model import Model
from patience_core._model.names import Names


class Reference(NamedTuple):
    """Some piles that a rule asks about.

    Attributes:
        names: How it names them.
        here: The pile in question, if there is one.
        cards: Whether it looks at their cards, and does not only count them.
        in_order: Whether it matters which of them is named first.
    """

    names: Names
    here: int | None
    cards: bool = False
    in_order: bool = False


def references(model: Model) -> Iterator[Reference]:
    """List what the model's conditions, looks and limits on sources ask about."""
    for here, pile in enumerate(model.piles):
        tests = [pile.turns_up, pile.closes, pile.outlet.when if pile.outlet else None]
        for intake in pile.intakes:
            tests.append(intake.when)
            for look in intake.looks:
                yield Reference(look.piles, here, cards=True, in_order=look.card == "first")
        for test in tests:
            yield from in_condition(model, test, here)
        if pile.covered_by:
            yield Reference(pile.covered_by, here)
    for test in (model.goal, model.draw_when, *(draw.when for draw in model.draws)):
        yield from in_condition(model, test, None)
    for effect in model.effects():
        yield from _in_effect(model, effect)


def source_limits(model: Model) -> Iterator[Reference]:
    """List the sets of piles that alone may give cards to another."""
    for here, pile in enumerate(model.piles):
        yield from (Reference(i.sources, here) for i in pile.intakes if i.sources is not None)


def in_condition(model: Model, test: Condition | None, here: int | None) -> Iterator[Reference]:
    """List what one condition asks about."""
    match test:
        case None:
            pass
        case Holds():
            yield Reference(test.piles, here, test.looks_at_cards, test.looks_at_cards)
        case Not():
            yield from in_condition(model, test.condition, here)
        case Each():
            yield Reference(test.piles, here)
            for pile in model.numbers(test.piles, here):
                yield from in_condition(model, test.condition, pile)
        case AllOf() | AnyOf():
            for part in test.conditions:
                yield from in_condition(model, part, here)
        case _:
            raise AssertionError(test)


def _in_effect(model: Model, effect: Effect) -> Iterator[Reference]:
    if isinstance(effect, Deal | Gather) and effect.where is not None:
        for pile in model.numbers(effect.piles):
            yield from in_condition(model, effect.where, pile)
