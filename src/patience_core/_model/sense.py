"""Refusing a model whose parts make no sense together."""

from __future__ import annotations

import graphlib
import itertools

from patience_core._errors import VariantError, listed
from patience_core._model.conditions import AllOf, Holds, is_empty
from patience_core._model.effects import CloseUp, Deal, Effect, Gather, Rotate, Shuffle, named_by
from patience_core._model.model import UNLIMITED, Model
from patience_core._model.names import STOCK, WASTE
from patience_core._model.piles import Landing, Role
from patience_core._model.references import in_condition, references, source_limits


def check_sense(model: Model) -> None:
    """Raise `VariantError` with the first reason that a model cannot be played as it reads."""
    _check_names(model)
    _check_piles(model)
    _check_draws(model)
    for effect in model.effects():
        _check_effect(model, effect)
    _check_after_move(model)
    _check_goal(model)


def _check_names(model: Model) -> None:
    for reference in source_limits(model):
        model.numbers(reference.names, reference.here)
    for reference in references(model):
        if model.stock in model.numbers(reference.names, reference.here) and reference.cards:
            raise VariantError("a rule looks at the stock's cards, which the player cannot see.")


def _check_piles(model: Model) -> None:
    homes = model.piles[model.homes]
    is_chosen = any(
        look.otherwise.mask
        for pile in homes
        if pile.sets_base
        for i in pile.intakes
        for look in i.looks[:1]
    )
    for here, pile in enumerate(model.piles):
        if any(intake.landing is not Landing.STAYS for intake in pile.intakes):
            if pile.is_home:
                raise VariantError("a card on a foundation cannot be replaced.")
            if not homes or homes[0].ordered or homes[0].height < len(model.deck.cards):
                raise VariantError(
                    "a replaced card goes to f1, so that must take any number in any order. "
                    "Give foundations=Discard()."
                )
        if pile.turns_up is not None and not pile.may_hide:
            raise VariantError(f"there is a rule for turning up {pile.name}, which hides no card.")
        if any(reference.cards for reference in in_condition(model, pile.turns_up, here)):
            raise VariantError("a card can wait to turn up only on how many cards piles hold.")
        if pile.stops_at_base and is_chosen:
            raise VariantError("a run cannot stop at a base rank that is still to be chosen.")
        if pile.overflow is not None:
            (target,) = model.numbers((pile.overflow,))[:1]
            if model.piles[target].role is not Role.COLUMN or pile.overflow not in model.index:
                raise VariantError(
                    f"a card that fits nowhere must go on a column, not {pile.overflow}."
                )


def _check_draws(model: Model) -> None:
    if model.stock is None and (model.draw_when is not None or model.draws_when_stuck):
        raise VariantError("there is a rule for when to draw, but no stock to draw from.")
    waits_for_waste = model.redeals and model.draw_when == is_empty(WASTE)
    for draw in model.draws:
        if waits_for_waste and draw.effects == (Gather(WASTE),):
            raise VariantError(
                "a draw needs an empty waste, so the waste could never be turned over. "
                "Allow no redeals, or change `draw_when`."
            )
        shuffles = any(isinstance(effect, Shuffle) for effect in draw.effects)
        if shuffles and (not draw.redeal or model.redeals in (0, UNLIMITED)):
            raise VariantError(
                "only a redeal may shuffle, and the redeals must be counted, since the count "
                "tells one shuffle from the next. Allow from 1 to 99."
            )


def _check_effect(model: Model, effect: Effect) -> None:
    kind = type(effect).__name__
    named = [model.piles[number] for number in model.numbers(named_by(effect))]
    if isinstance(effect, Deal):
        targets, sources = model.numbers(effect.piles), model.numbers(effect.source)
        # A stock that is dealt onto itself stays as it is, which is odd but has a meaning.
        if effect != Deal(effect.piles) and {*targets} & {*sources, model.stock}:
            raise VariantError("a Deal cannot go onto its own source, or onto the stock.")
        if effect.face_down and not all(model.piles[n].may_hide for n in targets):
            raise VariantError("a Deal puts face-down cards on a pile that cannot hold any.")
        named = [model.piles[number] for number in sources]
    if isinstance(effect, Gather) and STOCK in effect.piles:
        raise VariantError("Gather puts cards under the stock, so it cannot collect the stock.")
    if any(pile.is_home for pile in named):
        raise VariantError(f"{kind} would take cards from a foundation.")
    if isinstance(effect, Rotate | CloseUp):
        if any(pile.role is Role.STOCK for pile in named):
            raise VariantError(f"{kind} is for piles on the table, not for the stock.")
        if len({pile.name for pile in named}) < len(named):
            raise VariantError(f"{kind} names a pile twice.")
    if isinstance(effect, CloseUp) and len({(p.role, p.height, p.may_hide) for p in named}) > 1:
        raise VariantError("CloseUp would slide cards between piles of unlike kinds.")


def _check_after_move(model: Model) -> None:
    """Those effects are repeated until nothing changes, so that must come about."""
    feeds: dict[str, set[str]] = {name: set() for name in model.names}
    for effect in model.after_move:
        if isinstance(effect, CloseUp):
            for target, source in itertools.pairwise(model.numbers(effect.piles)):
                feeds[model.names[target]].add(model.names[source])
        elif not isinstance(effect, Deal):
            raise VariantError(f"{type(effect).__name__} cannot follow every move. Use a Draw.")
        elif effect.where is None:
            raise VariantError(
                "a Deal after every move needs a `where`, such as is_empty(), to make it stop."
            )
        else:
            for target in model.numbers(effect.piles):
                feeds[model.names[target]] |= {model.names[n] for n in model.numbers(effect.source)}
    try:
        graphlib.TopologicalSorter(feeds).prepare()
    except graphlib.CycleError as cycle:
        piles = listed(cycle.args[1][1:])
        raise VariantError(f"after a move, cards could go round {piles} for ever.") from None


def _check_goal(model: Model) -> None:
    goal, cards = model.goal, len(model.deck.cards)
    for test in goal.conditions if isinstance(goal, AllOf) else (goal,):
        if isinstance(test, Holds) and test.least:
            if not model.numbers(test.piles):
                raise VariantError(
                    "the game is won on the foundations, but it has none. Give a `win`."
                )
            room = sum(model.piles[number].height for number in model.numbers(test.piles))
            if room < test.least <= cards and _only_moves_fill(model, test):
                raise VariantError(
                    f"the win needs {test.least} cards on the foundations, and they have room for "
                    f"{room}. Add foundations, or give a `win`."
                )
            if test.least > cards:
                raise VariantError(f"the win needs {test.least} cards, and the deck has {cards}.")


def _only_moves_fill(model: Model, test: Holds) -> bool:
    """Whether a test is of foundations that nothing could take past their heights."""
    effects = (effect for effect in model.effects() if isinstance(effect, Deal))
    dealt_to = {number for effect in effects for number in model.numbers(effect.piles)}
    piles = model.numbers(test.piles)
    return not model.opaque and all(model.piles[n].is_home and n not in dealt_to for n in piles)
