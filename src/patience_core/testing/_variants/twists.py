"""Twists: each chooses one more rule for a variant, and returns the fields that it changes."""

from __future__ import annotations

from typing import Any, Final, TypeAlias

import attrs

from patience_core._kernel.values import Variant
from patience_core._model.cardsets import ANY_CARD, only
from patience_core._model.conditions import IS_EMPTY, holds
from patience_core._model.effects import Deal, Draw
from patience_core._model.fits import SAME_RANK, SAME_SUIT
from patience_core._model.model import UNLIMITED
from patience_core._model.names import AROUND, COLUMN, FOUNDATION, LEFT, near
from patience_core._rules.clauses import Clause, Follows, Replaces, TakesFrom
from patience_core._rules.foundation_lists import as_foundations
from patience_core._rules.foundations import Discard
from patience_core._rules.stock import NoDraw, Redeal, ToWaste
from patience_core.testing._variants import clauses, conditions, effects, predicates
from patience_core.testing._variants.dice import Dice
from patience_core.testing._variants.plain import REDEALS

Changes: TypeAlias = dict[str, Any]


def _with(rule: Any, *also: Clause, **changes: object) -> Any:
    """Add clauses to a rule, if it is one that takes them."""
    return (
        attrs.evolve(rule, also=(*rule.also, *also), **changes) if hasattr(rule, "also") else rule
    )


def _column_clause(dice: Dice, variant: Variant) -> Changes:
    return {"tableau": _with(variant.tableau, clauses.clause(dice, variant, variant.model["t1"]))}


def _other_clause(dice: Dice, variant: Variant) -> Changes:
    kind = dice.pick(*variant.pile_kinds[1:] or variant.pile_kinds)
    changed = _with(kind, clauses.clause(dice, variant, variant.model[f"{kind.prefix}1"]))
    fields = [name for name in ("tableau", "cells", "reserve") if getattr(variant, name) is kind]
    return {fields[0]: changed} if fields else {"extra_piles": (changed,)}


def _foundation_clause(dice: Dice, variant: Variant) -> Changes:
    home = variant.foundations
    rules = list(getattr(home, "rules", [home]))
    if not rules:
        return {}
    at = dice.between(0, len(rules) - 1)
    if rules[at].pair is not None:
        clause = clauses.pairing_clause(dice, variant)
    else:
        clause = clauses.clause(dice, variant, rules[at].lower(variant.deck)[0])
    all_alike = dice.one_in(2)
    changed = [
        _with(rule, clause) if n == at or (all_alike and rule == rules[at]) else rule
        for n, rule in enumerate(rules)
    ]
    return {"foundations": changed if hasattr(home, "rules") else changed[0]}


def _group_limit(dice: Dice, variant: Variant) -> Changes:
    most, whole = dice.pick((2, False), (None, True), (3, True), (None, False))
    unsplit = not (most or whole) or dice.one_in(5)
    lift = attrs.evolve(variant.tableau.lift, most=most, whole=whole, unsplit=unsplit)
    return {"tableau": attrs.evolve(variant.tableau, lift=lift)}


def _grid(dice: Dice, variant: Variant) -> Changes:
    tableau = variant.tableau
    if not tableau.overlap:
        tableau = attrs.evolve(tableau, across=dice.between(min(2, tableau.piles), tableau.piles))
    neighbours = TakesFrom(*dice.pick([AROUND], [near(1), near(3)], [LEFT, near(0, 1)]))
    if variant.foundations.pair is not None:
        return {"tableau": tableau, "foundations": _with(variant.foundations, neighbours)}
    return {"tableau": _with(tableau, neighbours) if dice.one_in(2) else tableau}


def _spaces(dice: Dice, variant: Variant) -> Changes:
    """Let what a space takes depend on its neighbour."""
    fit = predicates.by_suits(dice, predicates.step(variant.deck, 1))
    look = Follows(fit, LEFT, edge=only(variant.deck.rank_list[0]), only="spaces")
    return {"tableau": _with(variant.tableau, look, empty=ANY_CARD)}


def _replacing(dice: Dice, variant: Variant) -> Changes:
    home, model = variant.foundations, variant.model
    build = dice.pick(SAME_SUIT | SAME_RANK, variant.tableau.build)
    changes = {"tableau": _with(variant.tableau, Replaces(), build=build)}
    if model.piles[model.homes] and not model["f1"].ordered:
        return changes
    rules = getattr(home, "rules", [home]) if dice.one_in(2) else []
    win = holds(FOUNDATION, least=len(variant.deck) - dice.between(1, 3))
    return {**changes, "foundations": as_foundations([Discard(), *rules]), "win": win}


def _goal(dice: Dice, variant: Variant) -> Changes:
    return {"win": conditions.goal(dice, variant.model)}


def _after_move(dice: Dice, variant: Variant) -> Changes:
    effect = dice.often(effects.refill, effects.close_up)(dice, variant.model)
    return {"after_move": (*variant.after_move, effect)}


def _draw_gate(dice: Dice, variant: Variant) -> Changes:
    if variant.stock is None:
        return _redeal(dice, variant)
    return {"draw_when": conditions.condition(dice, variant.model, here=False)}


def _draws(dice: Dice, variant: Variant) -> Changes:
    return {"stock": effects.draws(dice, variant.model)}


def _no_draw(dice: Dice, variant: Variant) -> Changes:
    refill = Deal(COLUMN, dice.often(1, 2), where=IS_EMPTY)
    return {"stock": NoDraw(top_plays=dice.one_in(3)), "after_move": (*variant.after_move, refill)}


def _redeal(dice: Dice, variant: Variant) -> Changes:
    model, stock, redeals = variant.model, variant.stock, dice.pick(*REDEALS)
    if stock is not None and stock.redeals:
        stock = ToWaste(dice.often(1, 2), top_plays=stock.top_plays)
    does = effects.redeal(dice, model, may_shuffle=redeals != UNLIMITED)
    when = conditions.condition(dice, model, here=False) if dice.one_in(5) else None
    return {"stock": Redeal(does, redeals, after=stock, when=when, early=dice.one_in(6))}


def _waste(dice: Dice, variant: Variant) -> Changes:
    shuffles, top_plays = dice.pick((False, True), (True, False), (True, True))
    redeals = dice.between(1, 2) if shuffles else dice.pick(0, *REDEALS)
    return {"stock": ToWaste(dice.often(1, 2, 3), redeals, shuffles=shuffles, top_plays=top_plays)}


def _made_stock(dice: Dice, variant: Variant) -> Changes:
    model, stock = variant.model, variant.stock
    if stock is None:
        return _redeal(dice, variant)
    redeals = stock.redeals or dice.often(0, *REDEALS)
    draws: list[Draw] = [draw for draw in model.draws if stock.redeals or not draw.redeal]
    if redeals and (not stock.redeals or dice.one_in(2)):
        again = effects.any_redeal(dice, model, may_shuffle=redeals != UNLIMITED)
        draws.insert(dice.between(0, len(draws)), again)
    must_place = stock.must_place or (f"{COLUMN}1" if stock.has_waste and dice.one_in(3) else None)
    top_plays = stock.top_plays or dice.one_in(3)
    made = effects.MadeStock(tuple(draws), redeals, stock.has_waste, top_plays, must_place)
    return {"stock": made}


TWISTS: Final = (
    *[_column_clause] * 5,
    *[_other_clause, _foundation_clause, _redeal, _after_move] * 3,
    *[_goal, _draws, _waste, _made_stock, _grid, _spaces, _replacing] * 2,
    *(_group_limit, _group_limit, _group_limit, _draw_gate, _no_draw),
)
