"""The games of columns, which are won on the foundations or in a hole."""

import functools
import operator
from typing import Any, Final

from patience_core._cards import ACE, Card, Suit
from patience_core._errors import VariantError
from patience_core._model.cardsets import only
from patience_core._model.fits import DOWN, SAME_SUIT, UP, Fit, rank_step
from patience_core._model.model import UNLIMITED
from patience_core._rules.deal_fixes import Pull, StartHome
from patience_core._rules.deals import Columns, DealPolicy, Onto, Rows
from patience_core._rules.foundations import DEALT, FoundationRule, Foundations, Hole, WholeSuits
from patience_core._rules.piles import Cells, Reserve
from patience_core._rules.stock import DealOnto, StockPolicy, ToWaste
from patience_core._solvitaire.cards import deck_of, rank_of
from patience_core._solvitaire.settings import WHOLE_SUITS, Settings, require_defaults
from patience_core._solvitaire.tableau import has_waste, tableau_of

BASE: Final = "foundations.base card"
INITIAL: Final = "foundations.initial cards"
_SUITS: Final = {"c": Suit.CLUBS, "d": Suit.DIAMONDS, "h": Suit.HEARTS, "s": Suit.SPADES}


def columns(settings: Settings) -> dict[str, Any]:
    """Give the fields of the variant."""
    if not settings["tableau piles.count"]:
        raise VariantError("'tableau piles.count' must be at least 1 with foundations or a hole.")
    cells, filled = settings["cells.count"], settings["cells.pre-filled"]
    if filled > cells:
        raise VariantError(f"'cells.pre-filled' is {filled}, but 'cells.count' is only {cells}.")
    foundations, steps = _hole(settings) if settings["hole.present"] else _foundations(settings)
    heights = _heights(settings)
    face_up = 1 if settings["tableau piles.face up cards"] == "top" else None
    is_even = len(set(heights)) == 1
    steps.append(
        Rows(heights[0], face_up=face_up) if is_even else Columns(heights, face_up=face_up)
    )
    if filled:
        steps.append(Onto(*(f"c{number + 1}" for number in range(filled))))
    reserve = None
    if size := settings["reserve.size"]:
        is_stacked = settings["reserve.stacked"]
        reserve = Reserve(1 if is_stacked else size)
        steps.append(Onto("r1", cards=size) if is_stacked else Onto("r"))
    return {
        "tableau": tableau_of(settings, max(heights)),
        "foundations": foundations,
        "cells": Cells(cells) if cells else None,
        "reserve": reserve,
        "stock": _stock(settings),
        "deal_policy": functools.reduce(operator.add, steps),
    }


def _hole(settings: Settings) -> tuple[FoundationRule, list[DealPolicy]]:
    build, top = UP | DOWN, settings["max rank"]
    if settings["hole.build loops"]:
        either_way = rank_step(1, wrap=top) | rank_step(-1, wrap=top)
        build = Fit.of(either_way, "up or down (wrapping round)")
    if (first := settings["hole.base card"]) == "random":
        return Hole(build), [Onto("f1")]
    card = Card(rank_of(settings, "hole.base card"), _SUITS[first[-1]])
    return Hole(build), [Pull("f1", cards=only(card))]


def _foundations(settings: Settings) -> tuple[FoundationRule, list[DealPolicy]]:
    initial, take_back = settings[INITIAL], settings["foundations.removable"]
    if settings[WHOLE_SUITS]:
        require_defaults(settings, "with whole suits", INITIAL, BASE, "foundations.removable")
        return WholeSuits(), []
    round_the_corner = rank_step(1, wrap=settings["max rank"]) & SAME_SUIT
    if settings[BASE] == "random":
        if initial == "none":
            raise VariantError(
                f"{BASE!r} is 'random', but no card would show it. Make {INITIAL!r} 'one' or 'all'."
            )
        dealt = Foundations(DEALT, round_the_corner, take_back=take_back)
        return dealt, [Onto("f") if initial == "one" else Pull()]
    base = rank_of(settings, BASE)
    starts: dict[str, list[DealPolicy]] = {
        "none": [],
        "one": [Pull("f", cards=only(Card(base, Suit.CLUBS)))],
        "all": [StartHome(only(base))],
    }
    build = UP & SAME_SUIT if base == ACE else round_the_corner
    return Foundations(base, build, take_back=take_back), starts[initial]


def _heights(settings: Settings) -> list[int]:
    """Share out the cards that no other pile is dealt."""
    deck, count = deck_of(settings), settings["tableau piles.count"]
    home = {"none": 0, "one": 1, "all": 4 * deck.copies}[settings[INITIAL]] + settings[
        "hole.present"
    ]
    taken = home + settings["cells.pre-filled"] + settings["stock.size"] + settings["reserve.size"]
    if taken > len(deck):
        raise VariantError(
            "'stock.size', 'reserve.size', 'cells.pre-filled' and the foundations take "
            f"{taken} cards, but the deck has only {len(deck)}."
        )
    # A diagonal's rows are dealt from the right, each one shorter. Full rows follow from the left.
    diagonal = range(count if settings["tableau piles.diagonal deal"] else 0)
    turns = [column for row in diagonal for column in reversed(range(row, count))]
    turns += [turn % count for turn in range(len(deck))]
    dealt = turns[: len(deck) - taken]
    return [dealt.count(column) for column in range(count)]


def _stock(settings: Settings) -> StockPolicy | None:
    if has_waste(settings):
        return ToWaste(settings["stock.deal count"], UNLIMITED if settings["stock.redeal"] else 0)
    if not settings["stock.size"]:
        return None
    require_defaults(settings, "without a waste", "stock.deal count", "stock.redeal")
    if settings["stock.deal type"] == "tableau piles":
        return DealOnto()
    if not settings["hole.present"]:
        raise VariantError("'stock.deal type' is 'hole', but 'hole.present' is false.")
    return DealOnto("f1")
