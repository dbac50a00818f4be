"""Whole random variants, composed from the rule vocabulary."""

from __future__ import annotations

import random
from typing import Final, Literal, TypeVar

from hypothesis import strategies as st

from patience_core._cards import ACE, CARDS, KING, Card, Deck, check_number, mask_of
from patience_core._kernel.values import Variant
from patience_core._model import fits
from patience_core._model.cardsets import ANY_CARD, NO_CARD, CardSet, only
from patience_core._model.fits import SAME_SUIT, Fit, rank_step
from patience_core._model.model import UNLIMITED
from patience_core._model.names import FOUNDATION, STOCK, WASTE
from patience_core._rules import deal_fixes, deals
from patience_core._rules.deals import DealPolicy
from patience_core._rules.foundations import (
    DEALT,
    FoundationRule,
    Foundations,
    Hole,
    Pairs,
    WholeRanks,
    WholeSuits,
)
from patience_core._rules.piles import Cells, Reserve
from patience_core._rules.stock import DealOnto, DrawWhen, StockPolicy, ToWaste, TurnAndPlace
from patience_core._rules.tableau import ANY_GROUP, ONE_CARD, Tableau, runs
from patience_core._rules.wins import ALL_HOME, COLUMNS_CLEARED

_SUITS: Final = ("HS", "CS", "S", "CHS", "CDHS")
_OVERLAPS: Final = {3: ((1,), (0, 2)), 4: ((1, 3), (0, 2)), 5: ((1, 3), (0, 2, 4))}
_REDEALS: Final[tuple[int | Literal["unlimited"], ...]] = (0, 0, 1, 2, UNLIMITED)
_SEEDS: Final = st.integers(0, 2**16)
_T = TypeVar("_T")


def variants(*, max_cards: int = 12, max_columns: int = 5) -> st.SearchStrategy[Variant]:
    """Generate whole variants, with decks so small that a solver can exhaust their games.

    They draw on every stock policy, deal policy, kind of foundation and win condition in the
    vocabulary, with cells, reserves, refilling, overlap, face-down cards, two copies of each
    card, wrapping ranks and predicates that follow no pattern. Some deals allow no move.
    """
    check_number("max_cards", max_cards, 4, 8 * KING)
    check_number("max_columns", max_columns, 1, 16)
    return _variants(max_cards, max_columns)


@st.composite
def _variants(draw: st.DrawFn, max_cards: int, max_columns: int) -> Variant:
    deck = draw(_decks(max_cards))
    columns = _often(draw, min(3, max_columns), *range(1, max_columns + 1))
    foundations = _foundations(draw, deck)
    cells = _often(draw, None, Cells(1), Cells(2))
    reserve = _often(draw, None, None, Reserve(1), Reserve(2))
    stock = _stock(draw, columns, foundations, reserve)
    tableau = _tableau(draw, deck, columns, stock, reserve)
    return Variant(
        "generated",
        deck=deck,
        tableau=tableau,
        foundations=foundations,
        cells=cells,
        reserve=reserve,
        stock=stock,
        draw_when=_often(draw, *DrawWhen) if stock else DrawWhen.ANY_TIME,
        deal_policy=_deal(draw, deck, columns, foundations, cells, reserve, stock),
        win=_often(draw, ALL_HOME, ALL_HOME, COLUMNS_CLEARED),
    )


def _often(draw: st.DrawFn, usual: _T, *others: _T) -> _T:
    """Choose one. The first is twice as likely as each other, and is what a failure shrinks to."""
    return draw(st.sampled_from((usual, usual, *others)))


def _decks(max_cards: int) -> st.SearchStrategy[Deck]:
    shapes = [
        Deck(ranks, suits, copies)
        for copies in (1, 2)
        for suits in _SUITS
        for ranks in range(2, KING + 1)
        if max(4, max_cards // 2) <= ranks * len(suits) * copies <= max_cards
    ]
    return st.sampled_from(shapes)


def _any_fit(draw: st.DrawFn) -> Fit:
    seed = draw(_SEEDS)
    rng = random.Random(seed)
    share = rng.choice((0.15, 0.3, 0.6))
    table = tuple(mask_of(card for card in CARDS if rng.random() < share) for _ in CARDS)
    return Fit(table, f"as random table {seed} allows")


def _card_set(draw: st.DrawFn, deck: Deck, usual: CardSet) -> CardSet:
    chosen = _often(draw, usual, only(deck.ranks), only(deck.ranks), NO_CARD, None)
    if chosen is None:
        return only(*draw(st.lists(st.sampled_from(deck.cards), min_size=1, unique=True)))
    return chosen


def _by_suits(draw: st.DrawFn, ranks: Fit) -> Fit:
    suits = _often(
        draw, None, SAME_SUIT, SAME_SUIT, fits.ALTERNATE_COLOUR, fits.SAME_COLOUR, ~SAME_SUIT
    )
    return ranks if suits is None else ranks & suits


def _building(draw: st.DrawFn, deck: Deck) -> Fit:
    kind = _often(draw, "down", "down", "down", "wrap", "odd", "any", "never")
    if kind == "any":
        return _any_fit(draw)
    if kind == "never":
        return fits.NEVER
    if kind == "odd":
        return _by_suits(draw, _often(draw, fits.UP | fits.DOWN, fits.UP, fits.SAME_RANK))
    return _by_suits(draw, fits.DOWN if kind == "down" else rank_step(-1, wrap=deck.ranks))


def _foundations(draw: st.DrawFn, deck: Deck) -> FoundationRule:
    kind = _often(draw, "aces", "aces", "aces", "wrap", "odd", "hole", "suits", "ranks", "pairs")
    up = rank_step(1, wrap=deck.ranks)
    if kind == "suits":
        return WholeSuits()
    if kind == "ranks":
        return WholeRanks()
    if kind == "hole":
        around = up | rank_step(-1, wrap=deck.ranks)
        return Hole(_often(draw, fits.UP | fits.DOWN, around, None) or _any_fit(draw))
    if kind == "pairs":
        pair = _often(draw, fits.SAME_RANK, fits.UP | fits.DOWN, None) or _any_fit(draw)
        return Pairs(pair, _card_set(draw, deck, NO_CARD))
    take_back = _often(draw, False, True)
    if kind == "wrap":
        build = up & SAME_SUIT
        if draw(st.booleans()):
            return Foundations(DEALT, build, take_back=take_back)
        return Foundations(draw(st.integers(ACE, deck.ranks)), build, take_back=take_back)
    if kind == "odd":
        build = _any_fit(draw) if draw(st.booleans()) else _by_suits(draw, fits.UP)
        return Foundations(ACE, build, take_back=take_back)
    return Foundations(take_back=take_back)


def _stock(
    draw: st.DrawFn, columns: int, foundations: FoundationRule, reserve: Reserve | None
) -> StockPolicy | None:
    kind = _often(draw, None, "waste", "waste", "onto", "onto", "every", "place", "place")
    names = [f"t{number}" for number in range(1, columns + 1)]
    if kind == "waste":
        return ToWaste(_often(draw, 1, 2, 3), draw(st.sampled_from(_REDEALS)))
    if kind == "place":
        return TurnAndPlace(draw(st.sampled_from(names)))
    if kind == "onto":
        names = ["f1"] * 3 * isinstance(foundations, Hole) + names + ["r1"] * bool(reserve)
        return DealOnto(*draw(st.lists(st.sampled_from(names), min_size=1, max_size=2)))
    return DealOnto() if kind else None


def _tableau(
    draw: st.DrawFn, deck: Deck, columns: int, stock: StockPolicy | None, reserve: Reserve | None
) -> Tableau:
    build = _building(draw, deck)
    lift = _often(draw, runs(build), ONE_CARD, ANY_GROUP, runs(build & SAME_SUIT), None)
    sources = ["r1"] if reserve else []
    if stock:
        sources += [WASTE, STOCK] if stock.has_waste else [STOCK]
    refill: list[str] = []
    if sources and draw(st.integers(0, 3)) == 3:
        refill = draw(st.lists(st.sampled_from(sources), min_size=1, unique=True))
    return Tableau(
        columns,
        build,
        lift or runs(_building(draw, deck)),
        _card_set(draw, deck, ANY_CARD),
        refill=refill,
        overlap=_often(draw, (), (), (), _OVERLAPS.get(columns, ())),
        stops_at_base=draw(st.sampled_from((False,) * 5 + (True,))),
    )


def _deal(
    draw: st.DrawFn,
    deck: Deck,
    columns: int,
    foundations: FoundationRule,
    cells: Cells | None,
    reserve: Reserve | None,
    stock: StockPolicy | None,
) -> DealPolicy:
    aces = len(deck.suits) * deck.copies
    from_aces = isinstance(foundations, Foundations) and foundations.base == ACE
    early = _often(draw, None, None, "start", "sweep", "replace") if from_aces else None
    replacing = early == "replace" and stock is not None
    steps: list[DealPolicy] = []
    left = len(deck) - aces * (early == "start" or replacing)
    if early == "start":
        steps.append(deal_fixes.StartHome(only(ACE)))
    elif isinstance(foundations, Hole) and draw(st.booleans()):
        steps.append(deal_fixes.StartHome(only(Card(ACE, deck.suits[0]))))
        left -= deck.copies
    elif isinstance(foundations, Foundations) and foundations.base == DEALT:
        steps.append(deals.Onto(FOUNDATION))
        left -= 1
    if cells and left > 1 and draw(st.booleans()):
        steps.append(deals.Onto("c1"))
        left -= 1
    for number in range(1, reserve.piles + 1) if reserve else ():
        if cards := min(draw(st.integers(1, 3)), left - 1):
            steps.append(deals.Onto(f"r{number}", cards=cards, face_up=_often(draw, None, 1)))
            left -= cards
    cards = left - draw(st.integers(min(left - 1, 1), left * 2 // 3)) if stock else left
    policy = _columns(draw, columns, cards, exactly=stock is None)
    if replacing:
        policy = deal_fixes.ReplaceAces(policy)
    elif early == "sweep":
        policy = deal_fixes.SweepAces(policy)
    for step in reversed(steps):
        policy = step + policy
    return policy


def _columns(draw: st.DrawFn, columns: int, cards: int, *, exactly: bool) -> DealPolicy:
    """Deal `cards` cards to the columns or, unless `exactly` is set, perhaps fewer."""
    face_up = _often(draw, None, None, 1, 2, 0)
    shapes: list[tuple[DealPolicy, int]] = [
        (deals.Rows(cards // columns, face_up=face_up), cards // columns * columns),
        (deals.Staircase(face_up=face_up), columns * (columns + 1) // 2),
    ]
    fitting = [shape for shape, n in shapes if n == cards or (0 < n < cards and not exactly)]
    spread = deals.Spread(None if exactly else cards, face_up=face_up)
    chosen = draw(st.sampled_from([spread, *fitting, None]))
    if chosen is not None:
        return chosen
    places = draw(st.lists(st.integers(0, columns - 1), min_size=cards, max_size=cards))
    return deals.Columns([places.count(column) for column in range(columns)], face_up=face_up)
