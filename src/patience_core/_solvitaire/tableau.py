"""The section `tableau piles`: building, groups and spaces."""

from typing import Final

import attrs

from patience_core._cards import ACE, KING
from patience_core._errors import VariantError
from patience_core._model.cardsets import ANY_CARD, NO_CARD, only
from patience_core._model.conditions import each, holds, is_empty
from patience_core._model.fits import DOWN, NEVER, rank_step
from patience_core._rules.clauses import Clause, Either, TakesFrom, TakesSingly, TakesWhen, Unless
from patience_core._rules.tableau import ONE_CARD, Lift, Tableau, runs
from patience_core._solvitaire.cards import by_policy, rank_of
from patience_core._solvitaire.settings import WHOLE_SUITS, Settings, require_defaults

_BUILD: Final = "tableau piles.build policy"
_GROUPS: Final = "tableau piles.move built group"
_LINK: Final = "tableau piles.move built group policy"
_SPACES: Final = "tableau piles.spaces policy"
_BASE: Final = "foundations.base card"


def tableau_of(settings: Settings, tallest: int) -> Tableau:
    """Make the columns, of which the `tallest` is dealt so many cards."""
    count, policy = settings["tableau piles.count"], settings[_BUILD]
    if policy == "no-build":
        require_defaults(settings, f"where {_BUILD!r} is 'no-build'", _GROUPS)
        return attrs.evolve(_with_spaces(Tableau(count, NEVER), settings), empty=NO_CARD, also=())
    wraps = settings[_BASE] == "random" or rank_of(settings, _BASE) != ACE
    down = rank_step(-1, wrap=settings["max rank"]) if wraps else DOWN
    tableau = Tableau(count, by_policy(down, policy), stops_at_base=wraps)
    if settings[_GROUPS] != "no":
        link = policy if settings[_LINK] == "same-as-build" else settings[_LINK]
        if link == "no-build":
            raise VariantError(f"{_LINK!r} is 'no-build', so {_GROUPS!r} must be 'no'.")
        tableau = attrs.evolve(tableau, lift=runs(by_policy(down, link)))
        tableau = attrs.evolve(tableau, lift=_limited(tableau, settings))
    tableau = _with_spaces(tableau, settings)
    stays_in_order = tallest <= 1 and not _deals_onto_columns(settings) and _links_as_built(tableau)
    return (
        tableau if not tableau.lift.whole or stays_in_order else _only_in_order(tableau, settings)
    )


def has_waste(settings: Settings) -> bool:
    """Whether there is a stock that is dealt to a waste."""
    return bool(settings["stock.size"] and settings["stock.deal type"] == "waste")


def _deals_onto_columns(settings: Settings) -> bool:
    return bool(settings["stock.size"] and settings["stock.deal type"] == "tableau piles")


def _links_as_built(tableau: Tableau) -> bool:
    return tableau.lift.link.table == tableau.build.table


def _limited(tableau: Tableau, settings: Settings) -> Lift:
    groups = settings[_GROUPS]
    if groups in ("whole-pile", "maximal-group"):
        # A run that is never split could not give its open card to a cell, as Solvitaire's does.
        require_defaults(settings, f"where {_GROUPS!r} is {groups!r}", "cells.count")
        return runs(tableau.lift.link, whole=groups == "whole-pile", unsplit=True)
    goes_home_singly = settings["foundations.present"] and not settings[WHOLE_SUITS]
    is_shortcut = (
        goes_home_singly and _links_as_built(tableau) and not _deals_onto_columns(settings)
    )
    if groups != "yes" and not is_shortcut:
        raise VariantError(
            f"{_GROUPS!r} can be {groups!r} only where that is a shortcut for 'yes': with "
            "foundations that take single cards, groups that are built as the columns are, and "
            "no stock that is dealt onto the columns. Make it 'yes'."
        )
    return tableau.lift


def _only_in_order(tableau: Tableau, settings: Settings) -> Tableau:
    """Keep an open card from going to another column unless its whole column is a run."""
    reason = f"where {_GROUPS!r} is 'whole-pile' and a column can be out of order"
    if tableau.also or tableau.stops_at_base:
        require_defaults(settings, reason, _BASE, _SPACES)
    columns = [f"t{number + 1}" for number in range(tableau.piles)]
    ways: list[list[Clause]] = [
        [TakesFrom(name), TakesWhen(holds(name, link=tableau.lift.link))] for name in columns
    ]
    others = {
        "r": settings["reserve.size"],
        "waste": has_waste(settings),
        "f": settings["foundations.present"] and settings["foundations.removable"],
    }
    if sources := [name for name, is_there in others.items() if is_there]:
        ways.append([TakesFrom(*sources)])
    text = "From another column, it takes only the whole of one that is a run."
    return attrs.evolve(tableau, also=Either(ways, text=text)) if len(ways) > 1 else tableau


def _with_spaces(tableau: Tableau, settings: Settings) -> Tableau:
    policy = settings[_SPACES]
    if not policy.startswith("auto"):
        kings = only(KING) if settings["max rank"] == KING else NO_CARD
        return attrs.evolve(tableau, empty={"any": ANY_CARD, "kings": kings}.get(policy, NO_CARD))
    if "waste" in policy and not has_waste(settings):
        raise VariantError(f"{_SPACES!r} is {policy!r}, which needs a stock dealt to a waste.")
    if policy == "auto-waste-then-stock":
        if settings[_GROUPS] not in ("no", "yes"):
            raise VariantError(f"{_SPACES!r} is {policy!r}, so {_GROUPS!r} must be 'no' or 'yes'.")
        singly = [TakesSingly(only="spaces")] * (tableau.lift != ONE_CARD)
        return attrs.evolve(tableau, refill=("waste", "stock"), also=singly)
    size = settings["reserve.size"]
    if not size or (size > 1 and not settings["reserve.stacked"]):
        raise VariantError(f"{_SPACES!r} is {policy!r}, which needs a stacked reserve.")
    no_space = each("t", ~is_empty()).saying("no column is empty")
    waste_only = [Unless(no_space, TakesFrom("waste"))] * (
        "waste" in policy and tableau.build != NEVER
    )
    return attrs.evolve(tableau, refill="r1", also=waste_only)
