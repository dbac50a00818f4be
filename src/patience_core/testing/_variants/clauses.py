"""Random clauses, for any kind of pile."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from patience_core._kernel.values import Variant
from patience_core._model.cardsets import ANY_CARD, NO_CARD
from patience_core._model.conditions import holds
from patience_core._model.names import BASE, Name
from patience_core._model.piles import Pile
from patience_core._rules import clauses
from patience_core._rules.clauses import Clause, Only
from patience_core.testing._variants import conditions, predicates
from patience_core.testing._variants.dice import Dice


def clause(dice: Dice, variant: Variant, pile: Pile) -> Clause:
    """Choose a clause for piles like this one."""
    kinds = [_closes]
    kinds += [_height, _takes_from, _takes_when, _follows] * 2 * pile.takes
    kinds += [_unless, _either] * pile.takes + [_singly] * (pile.takes and any(pile.link.table))
    kinds += [_gives_when, _gives_when, _keeps] * pile.gives
    kinds += [_turns_up] * pile.may_hide + [_one_way] * any(pile.build.table)
    return dice.pick(*kinds)(dice, variant, pile)


def pairing_clause(dice: Dice, variant: Variant) -> Clause:
    """Choose a clause that limits which piles pair."""
    return dice.pick(_takes_from, _takes_when, _follows)(dice, variant, None)


def _only(dice: Dice, pile: Pile | None) -> Only:
    if pile is None or not pile.start or not any(pile.build.table):
        return None
    scopes: tuple[Only, ...] = (None, "spaces", "building")
    return dice.pick(*scopes)


def _height(dice: Dice, variant: Variant, pile: Pile) -> Clause:
    start = variant.deal(0)
    dealt = max(len(start.contents[number]) for number in variant.model.groups[pile.group])
    return clauses.Height(most=max(dealt + dice.often(1, 0, 2), 1))


def _keeps(dice: Dice, variant: Variant, pile: Pile) -> Clause:
    return clauses.Height(least=dice.often(1, 2))


def _takes_from(dice: Dice, variant: Variant, pile: Pile | None) -> Clause:
    if dice.one_in(3):
        piles: list[Name] = [*dice.some(conditions.NEIGHBOURS, 2), *["t"] * dice.one_in(3)]
        return clauses.TakesFrom(piles=piles, only=_only(dice, pile))
    names = conditions.names(dice, variant.model, lambda source: source.gives)
    return clauses.TakesFrom(*names, only=_only(dice, pile))


def _takes_when(dice: Dice, variant: Variant, pile: Pile | None) -> Clause:
    test = conditions.condition(dice, variant.model, here=True)
    return clauses.TakesWhen(test, only=_only(dice, pile))


def _follows(dice: Dice, variant: Variant, pile: Pile | None) -> Clause:
    model, deck = variant.model, variant.deck
    at_base = bool(model.base_piles) and dice.one_in(2)
    return clauses.Follows(
        predicates.any_fit(dice, deck),
        [BASE] if at_base else conditions.seen_piles(dice, model, here=True),
        card="any" if dice.one_in(4) else "first" if dice.one_in(3) != at_base else "top",
        otherwise=dice.often(ANY_CARD, NO_CARD),
        edge=predicates.card_set(dice, deck, ANY_CARD),
        only=_only(dice, pile),
    )


def _singly(dice: Dice, variant: Variant, pile: Pile | None) -> Clause:
    return clauses.TakesSingly(only=_only(dice, pile))


def _limit(dice: Dice, variant: Variant, pile: Pile) -> Any:
    limits: list[Callable[..., Any]] = [_takes_from, _follows, _takes_when, _singly]
    return dice.pick(*limits)(dice, variant, pile)


def _either(dice: Dice, variant: Variant, pile: Pile) -> Clause:
    ways = [[_limit(dice, variant, pile) for _ in range(dice.often(1, 2))] for _ in range(2)]
    return clauses.Either(ways)


def _unless(dice: Dice, variant: Variant, pile: Pile) -> Clause:
    waiver = conditions.condition(dice, variant.model, here=True)
    return clauses.Unless(waiver, _limit(dice, variant, pile))


def _gives_when(dice: Dice, variant: Variant, pile: Pile) -> Clause:
    return clauses.GivesWhen(conditions.condition(dice, variant.model, here=True))


def _turns_up(dice: Dice, variant: Variant, pile: Pile) -> Clause:
    return clauses.TurnsUpWhen(conditions.condition(dice, variant.model, here=True, cards=False))


def _closes(dice: Dice, variant: Variant, pile: Pile) -> Clause:
    if dice.one_in(3):
        return clauses.ClosesWhen(conditions.condition(dice, variant.model, here=True))
    link = predicates.any_fit(dice, variant.deck)
    return clauses.ClosesWhen(holds(least=dice.between(2, 4), link=link))


def _one_way(dice: Dice, variant: Variant, pile: Pile) -> Clause:
    ways = [predicates.step(variant.deck, n, wraps=True) for n in (1, -1)]
    return clauses.OneWay(ways, together=dice.one_in(2))
