"""Which of the concepts in PySolFC's census a variant uses. Each is read off what it does."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Any, Final

import attrs

from patience_core import Condition, NoRepeats, Pull, SendHome, Sink, Variant
from patience_core._cards import MAX_CARDS
from patience_core._model.conditions import IS_EMPTY, Holds
from patience_core._model.effects import CloseUp, Deal, Gather, Rotate
from patience_core._model.features import features
from patience_core._model.model import Model
from patience_core._model.names import BASE, COLUMN, FOUNDATION, HERE, STOCK, WASTE, Near
from patience_core._model.piles import Intake, Look, Pile, Role
from patience_core._model.state import has_face_pattern
from patience_core._rules.clauses import OneWay


def _within(value: object, *kinds: type) -> Iterator[Any]:
    """Find the values of some kinds that a rule is made of."""
    if isinstance(value, kinds):
        yield value
    if isinstance(value, tuple) and value and not isinstance(value[0], int):
        for part in value:
            yield from _within(part, *kinds)
    elif attrs.has(kind := type(value)):
        for field in attrs.fields(kind):
            yield from _within(getattr(value, field.name), *kinds)


def _intakes(model: Model) -> list[Intake]:
    return [intake for pile in model.piles for intake in pile.intakes]


def _looks(model: Model) -> list[tuple[Pile, Intake, Look]]:
    return [(p, i, look) for p in model.piles for i in p.intakes for look in i.looks]


def _by_place(names: tuple[object, ...] | None) -> bool:
    return any(isinstance(name, Near) and name != HERE for name in names or ())


def _looks_at(model: Model, look: Look, pile: Pile, role: Role) -> bool:
    seen = model.numbers(look.piles, model.index[pile.name])
    return look.piles != (BASE,) and any(model.piles[number].role is role for number in seen)


def _goal_tests(model: Model) -> list[Holds]:
    return list(_within(model.goal, Holds)) if "goal.other" in features(model) else []


def _is_gated(variant: Variant) -> bool:
    model = variant.model
    gates = [pile.turns_up or (pile.outlet and pile.outlet.when) for pile in model.piles]
    return isinstance(variant.draw_when, Condition) or any(gates)


def _is_capped(pile: Pile) -> bool:
    outlet = pile.outlet
    limited = pile.height < MAX_CARDS or (outlet and (outlet.keep or 1 < outlet.most < MAX_CARDS))
    return pile.role is Role.COLUMN and bool(limited)


def _is_new_refill(effect: object) -> bool:
    return isinstance(effect, Deal) and effect != Deal(COLUMN, source=effect.source, where=IS_EMPTY)


CONCEPTS: Final[dict[str, Callable[[Variant, Model], object]]] = {
    "found-list": lambda v, m: m.names_foundations,
    "pull": lambda v, m: any(_within(v.deal_policy, Pull)),
    "source": lambda v, m: any(i.sources and not _by_place(i.sources) for i in _intakes(m)),
    "groups": lambda v, m: len({m.piles[n].group for n in m.with_role(Role.COLUMN)}) > 1,
    "win-layout": lambda v, m: any(test.looks_at_cards for test in _goal_tests(m)),
    "gather": lambda v, m: any(e.piles != (WASTE,) for e in _within(m.draws, Gather)),
    "gate": lambda v, m: _is_gated(v),
    "refill": lambda v, m: any(map(_is_new_refill, m.after_move)),
    "win-count": lambda v, m: _goal_tests(m) and not any(t.looks_at_cards for t in _goal_tests(m)),
    "cap": lambda v, m: any(map(_is_capped, m.piles)),
    "shuffle": lambda v, m: m.shuffles,
    "draw-where": lambda v, m: any(deal.where for deal in _within(m.draws, Deal)),
    "face-pattern": lambda v, m: (
        has_face_pattern(v.deal(0)) or any(e.face_down for e in _within(tuple(m.effects()), Deal))
    ),
    "stripped": lambda v, m: m.deck.without,
    "gaps": lambda v, m: any(i.start.mask and _by_place(look.piles) for _, i, look in _looks(m)),
    "adjacent": lambda v, m: any(_by_place(intake.sources) for intake in _intakes(m)),
    "base-chosen": lambda v, m: any(
        pile.sets_base and look.piles == (BASE,) and look.otherwise.mask
        for pile, _, look in _looks(m)
    ),
    "found-dep": lambda v, m: any(
        pile.is_home and _looks_at(m, look, pile, Role.FOUNDATION) for pile, _, look in _looks(m)
    ),
    "whole-pile": lambda v, m: any(pile.outlet and pile.outlet.whole for pile in m.piles),
    "close-up": lambda v, m: any(_within(tuple(m.effects()), CloseUp)),
    "deal-fix": lambda v, m: any(_within(v.deal_policy, Sink, NoRepeats, SendHome)),
    "direction": lambda v, m: any(_within((v.foundations, *v.pile_kinds), OneWay)),
    "open-stock": lambda v, m: STOCK in m.index and m[STOCK].gives,
    "base-space": lambda v, m: any(
        not pile.is_home and intake.start.mask and look.piles == (BASE,)
        for pile, intake, look in _looks(m)
    ),
    "beaten": lambda v, m: any(
        pile.group == FOUNDATION and not pile.ordered and _looks_at(m, look, pile, Role.COLUMN)
        for pile, _, look in _looks(m)
    ),
    "rotate": lambda v, m: any(_within(m.draws, Rotate)),
}


def concepts_of(variant: Variant) -> list[str]:
    """List the concepts that a variant uses."""
    return [name for name, uses in CONCEPTS.items() if uses(variant, variant.model)]
