"""The games whose cards lie singly in lines: Solvitaire's `sequences` and `accordion`."""

import functools
import operator
from typing import Any, Final

from patience_core._cards import ACE
from patience_core._errors import VariantError
from patience_core._model.cardsets import NO_CARD, only
from patience_core._model.conditions import Condition, each, holds, is_empty, some
from patience_core._model.effects import CloseUp
from patience_core._model.fits import (
    ALTERNATE_COLOUR,
    ALWAYS,
    DOWN,
    NEVER,
    SAME_RANK,
    SAME_SUIT,
    UP,
)
from patience_core._model.names import ALL_LEFT, HERE, LEFT, near
from patience_core._rules.clauses import Clause, Either, Follows, Replaces, TakesFrom, TakesWhen
from patience_core._rules.deal_fixes import SendHome
from patience_core._rules.deals import DealPolicy, Onto, Rows
from patience_core._rules.foundations import Discard
from patience_core._rules.tableau import Tableau
from patience_core._solvitaire.cards import SUIT_ORDER, by_policy, deck_of
from patience_core._solvitaire.settings import Settings, require_defaults

_ALIKE: Final = {
    "any-suit": ALWAYS,
    "red-black": ALTERNATE_COLOUR,
    "same-suit": SAME_SUIT,
    "same-rank": SAME_RANK,
}


def sequences(settings: Settings) -> dict[str, Any]:
    """Give the fields of a variant like Gaps."""
    _check_nothing_else(settings, "sequences")
    deck, policy = deck_of(settings), settings["sequences.build policy"]
    if settings["sequences.count"] != (rows := 4 * deck.copies):
        raise VariantError(f"'sequences.count' must be {rows}: a row for each suit of each deck.")
    if deck.ranks == ACE:
        raise VariantError("'max rank' must be at least 2 for 'sequences', whose aces are gaps.")
    ways: list[list[Clause]] = []
    if "l" in settings["sequences.direction"]:
        ways += _after_the_left(settings)
    if "r" in settings["sequences.direction"]:
        ways += [[Follows(by_policy(DOWN, policy), near(1), edge=only(deck.ranks))]]
    in_order = holds(ALL_LEFT, HERE, first=only(2), link=by_policy(UP, policy))
    in_place = each(ALL_LEFT, ~is_empty()) & in_order
    also = ways[0] if len(ways) == 1 else [Either(ways, text=_gap_words(settings))]
    return {
        "tableau": Tableau(len(deck), NEVER, across=deck.ranks, also=also),
        "foundations": Discard(),
        "deal_policy": Rows(1) + SendHome(only(ACE)),
        "win": each("t", is_empty() | in_place).saying(
            f"each row runs {by_policy(UP, policy).phrase} from a two, with its gap at the end"
        ),
    }


def _gap_words(settings: Settings) -> str:
    policy, direction = settings["sequences.build policy"], settings["sequences.direction"]
    two = "any two"
    if settings["sequences.fixed suit"]:
        two = "the two of its suit: clubs, hearts, spades and diamonds, from the top row down"
    text = (
        f"A gap takes a card that goes {by_policy(UP, policy).phrase} on the one to its left. "
        f"At the start of a row, it takes {two}."
    )
    if "r" in direction:
        text += (
            f" It also takes a card that goes {by_policy(DOWN, policy).phrase} on the one to its "
            "right, or at the end of a row, any card of the highest rank."
        )
    return text


def _after_the_left(settings: Settings) -> list[list[Clause]]:
    link = by_policy(UP, settings["sequences.build policy"])
    if not settings["sequences.fixed suit"]:
        return [[Follows(link, LEFT, edge=only(2))]]
    require_defaults(settings, "with a fixed suit, which only four rows have", "two decks")
    return [
        [Follows(link, LEFT, edge=only(f"2{suit}")), TakesWhen(_is_in_row(row))]
        for row, suit in enumerate(SUIT_ORDER)
    ]


def _is_in_row(row: int) -> Condition:
    """Test that a pile has just so many rows above it."""
    is_there = is_empty() | ~is_empty()
    above = some(near(0, -row), is_there) & ~some(near(0, -row - 1), is_there)
    return above.saying(f"it is in row {row + 1}")


def accordion(settings: Settings) -> dict[str, Any]:
    """Give the fields of a variant like Accordion. Cards that are not dealt start as discards."""
    _check_nothing_else(settings, "accordion")
    size, cards = settings["accordion.size"], len(deck_of(settings))
    if size > cards:
        raise VariantError(f"'accordion.size' is {size}, but the deck has only {cards} cards.")
    for key in ("accordion.moves", "accordion.build policies"):
        if not settings[key]:
            raise VariantError(f"{key!r} is empty, so no card could move. List at least one.")
    steps = [int(move[1:]) * (1 if move[0] == "l" else -1) for move in settings["accordion.moves"]]
    sources = [near(step) for step in steps if abs(step) < size]
    if not sources:
        raise VariantError(f"each of 'accordion.moves' is too long for a line of {size}.")
    fits = (_ALIKE[policy] for policy in settings["accordion.build policies"])
    alike, also = functools.reduce(operator.or_, fits), [TakesFrom(*sources), Replaces()]
    deal: DealPolicy = Rows(1)
    return {
        "tableau": Tableau(size, alike, empty=NO_CARD, also=also, fan="none"),
        "foundations": Discard(),
        "deal_policy": deal + Onto("f1", cards=cards - size) if cards > size else deal,
        "after_move": CloseUp("t"),
        "win": holds("f", cards=cards - 1).saying("only one card is left"),
    }


def _check_nothing_else(settings: Settings, section: str) -> None:
    for key in (
        "tableau piles.count",
        "cells.count",
        "cells.pre-filled",
        "stock.size",
        "reserve.size",
    ):
        if settings[key]:
            raise VariantError(f"{key!r} must be 0 with {section!r}, not {settings[key]}.")
