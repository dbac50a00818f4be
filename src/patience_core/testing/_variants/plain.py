"""Random games before any twist: a deck, piles, foundations, a usual stock and a deal."""

from __future__ import annotations

from typing import ClassVar, Final, Literal

import attrs

from patience_core._cards import KING, Deck
from patience_core._kernel.lowering import lowered
from patience_core._kernel.rulebook import Rulebook
from patience_core._kernel.values import Variant
from patience_core._model.cardsets import ANY_CARD, NO_CARD
from patience_core._model.fits import SAME_SUIT, Fit
from patience_core._model.model import UNLIMITED
from patience_core._model.names import BASE, COLUMN, STOCK, WASTE
from patience_core._model.piles import Pile
from patience_core._rules.clauses import Follows
from patience_core._rules.deals import Spread
from patience_core._rules.piles import Cells, PileKind, Reserve
from patience_core._rules.stock import DealOnto, DrawWhen, StockPolicy, ToWaste, TurnAndPlace
from patience_core._rules.tableau import ANY_GROUP, ONE_CARD, Lift, Piles, Tableau, runs
from patience_core._rules.wins import ALL_HOME, COLUMNS_CLEARED, as_win
from patience_core.testing._variants import conditions, deals, predicates
from patience_core.testing._variants.dice import Dice
from patience_core.testing._variants.foundations import foundations

_SUITS: Final = ("HS", "CS", "S", "CHS", "CDHS")
_OVERLAPS: Final = {3: ((1,), (0, 2)), 4: ((1, 3), (0, 2)), 5: ((1, 3), (0, 2, 4))}
REDEALS: Final[tuple[int | Literal["unlimited"], ...]] = (1, 2, UNLIMITED)


@attrs.frozen
class Packets(PileKind):
    """A packet's open card plays, and nothing may be put there."""

    prefix: ClassVar[str] = "k"
    version = 1
    piles: int


def plain_game(dice: Dice, max_cards: int, max_columns: int) -> Variant:
    """Compose a game of the usual parts."""
    deck = _deck(dice, max_cards)
    columns = dice.often(min(3, max_columns), *range(1, max_columns + 1))
    home, reserve = foundations(dice, deck), dice.often(None, None, Reserve(1), Reserve(2))
    homes = home.lower(deck)
    stock = _stock(dice, columns, homes, reserve)
    parts = {
        "deck": deck,
        "tableau": _tableau(dice, deck, columns, homes, stock, reserve),
        "foundations": home,
        "cells": dice.often(None, Cells(1), Cells(2)),
        "reserve": reserve,
        "extra_piles": (_extra_piles(dice, deck),) if dice.one_in(6) else (),
        "stock": stock,
        "draw_when": dice.often(*DrawWhen) if stock else DrawWhen.ANY_TIME,
    }
    model = lowered(Rulebook("generated", deal_policy=Spread(), **parts))  # type: ignore[arg-type]
    win = dice.often(ALL_HOME, ALL_HOME, COLUMNS_CLEARED)
    if sum(pile.height for pile in homes) < len(deck) or not any(pile.takes for pile in homes):
        win = as_win(conditions.goal(dice, model)) if home.pair is None else win
    deal = deals.layout(dice, model)
    return Variant("generated", deal_policy=deal, win=win, **parts)  # type: ignore[arg-type]


def _deck(dice: Dice, max_cards: int) -> Deck:
    shapes = [
        (ranks, suits, copies)
        for copies in (1, 2)
        for suits in _SUITS
        for ranks in range(2, KING + 1)
        if max(4, max_cards // 2) <= ranks * len(suits) * copies <= max_cards
    ]
    ranks, suits, copies = dice.pick(*shapes)
    if ranks < KING and dice.one_in(8):
        return Deck(ranks + 1, suits, copies, without=dice.between(1, ranks))
    return Deck(ranks, suits, copies)


def _stock(
    dice: Dice, columns: int, homes: tuple[Pile, ...], reserve: Reserve | None
) -> StockPolicy | None:
    kind = dice.often(None, "waste", "waste", "waste", "onto", "onto", "every", "place", "place")
    names = [f"{COLUMN}{number}" for number in range(1, columns + 1)]
    if kind == "waste":
        return ToWaste(dice.often(1, 2, 3), dice.often(0, *REDEALS))
    if kind == "place":
        return TurnAndPlace(dice.pick(*names))
    if kind == "onto":
        names = [pile.name for pile in homes if not pile.ordered] * 2 + names
        names += ["r1"] * bool(reserve)
        return DealOnto(*(dice.pick(*names) for _ in range(dice.between(1, 2))))
    return DealOnto() if kind else None


def _lift(dice: Dice, deck: Deck, build: Fit) -> Lift:
    lift = dice.often(runs(build), ONE_CARD, ANY_GROUP, runs(build & SAME_SUIT), None)
    return lift or runs(predicates.building(dice, deck))


def _tableau(
    dice: Dice,
    deck: Deck,
    columns: int,
    homes: tuple[Pile, ...],
    stock: StockPolicy | None,
    reserve: Reserve | None,
) -> Tableau:
    build = predicates.building(dice, deck)
    sources = ["r1"] if reserve else []
    if stock:
        sources += [WASTE, STOCK] if stock.has_waste else [STOCK]
    looks = (look for pile in homes for intake in pile.intakes for look in intake.looks)
    is_chosen = any(look.otherwise.mask for look in looks)
    tableau = Tableau(
        columns,
        build,
        _lift(dice, deck, build),
        predicates.card_set(dice, deck, ANY_CARD),
        refill=dice.some(sources, 3) if sources and dice.one_in(5) else (),
        overlap=_OVERLAPS.get(columns, ()) if dice.one_in(6) else (),
        stops_at_base=not is_chosen and dice.one_in(6),
    )
    if not any(pile.sets_base for pile in homes) or not dice.one_in(3):
        return tableau
    below, otherwise = predicates.step(deck, -1, wraps=True), dice.pick(NO_CARD, ANY_CARD)
    by_the_base = Follows(below, BASE, card="first", otherwise=otherwise, only="spaces")
    return attrs.evolve(tableau, empty=ANY_CARD, also=(by_the_base,))


def _extra_piles(dice: Dice, deck: Deck) -> PileKind:
    piles, build = dice.often(1, 2, 3), predicates.building(dice, deck)
    if dice.one_in(4):
        return Packets(min(piles, 2))
    return Piles(
        piles,
        build,
        _lift(dice, deck, build),
        predicates.card_set(dice, deck, ANY_CARD),
        refill=("t1",) if dice.one_in(6) else (),
        overlap=_OVERLAPS.get(piles, ()) if dice.one_in(2) else (),
    )
