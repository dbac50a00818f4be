"""Modifiers for any game: the differences between the readings of Six by Six, and house rules."""

import itertools
from collections.abc import Callable
from typing import Any

import attrs

from patience_core import (
    ACE,
    ALWAYS,
    ANY_CARD,
    DOWN,
    KING,
    NEVER,
    SAME_SUIT,
    Card,
    Cells,
    Deck,
    DrawWhen,
    Fit,
    Foundations,
    Lift,
    ReplaceAces,
    ToWaste,
    TurnAndPlace,
    Variant,
    VariantError,
    only,
    rank_step,
    runs,
)


def _with_tableau(variant: Variant, **changes: Any) -> Variant:
    return attrs.evolve(variant, tableau=attrs.evolve(variant.tableau, **changes))


def _descending(variant: Variant) -> Fit:
    """Down, wrapping round if the game's columns already do."""
    deck, build = variant.deck, variant.tableau.build
    pairs = [(Card(deck.ranks, a), Card(ACE, b)) for a in deck.suits for b in deck.suits]
    wrapping = rank_step(-1, wrap=deck.ranks)
    only_down = all(wrapping(a, b) for a in deck.cards for b in deck.cards if build(a, b))
    return wrapping if only_down and any(build(*pair) for pair in pairs) else DOWN


def any_suit(variant: Variant) -> Variant:
    """Columns build down in any suit. Where runs move, any descending run does."""
    lift, down = variant.tableau.lift, _descending(variant)
    if not lift.pinned and lift.link.table not in (NEVER.table, ALWAYS.table):
        lift = runs(down)
    return _with_tableau(variant, build=down, lift=lift)


def suited_runs(variant: Variant) -> Variant:
    """Only descending runs of one suit move as a unit. Building is unchanged."""
    return _with_tableau(variant, lift=Lift(_descending(variant) & SAME_SUIT, pinned=True))


def place_when_blocked(variant: Variant) -> Variant:
    """A drawn card is placed at once where it fits, and on column one only if it fits nowhere."""
    if variant.stock is None:
        raise VariantError("it has no stock.")
    if variant.stock.redeals:
        raise VariantError("it needs a stock with no redeals.")
    return attrs.evolve(variant, stock=TurnAndPlace(otherwise="t1"))


def ace_replacement(variant: Variant) -> Variant:
    """An ace dealt to a column goes to its foundation, and the next card takes its place."""
    if variant.stock is None:
        raise VariantError("its deal leaves no stock to replace aces from.")
    if isinstance(variant.deal_policy, ReplaceAces):
        return variant
    return attrs.evolve(variant, deal_policy=ReplaceAces(variant.deal_policy))


def draw_when_stuck(variant: Variant) -> Variant:
    """A draw is legal only when no productive move is left."""
    if variant.stock is None:
        raise VariantError("it has no stock.")
    return attrs.evolve(variant, draw_when=DrawWhen.STUCK)


def kings_only(variant: Variant) -> Variant:
    """An empty column takes only a king, or a group that starts with one."""
    if variant.deck.ranks < KING:
        raise VariantError("its deck has no kings.")
    return _with_tableau(variant, empty=only(KING))


def open_spaces(variant: Variant) -> Variant:
    """An empty column takes anything."""
    return _with_tableau(variant, empty=ANY_CARD)


def _with_waste(variant: Variant, **changes: Any) -> Variant:
    if not isinstance(variant.stock, ToWaste):
        raise VariantError("it has no stock that turns onto a waste.")
    return attrs.evolve(variant, stock=attrs.evolve(variant.stock, **changes))


def draw(variant: Variant, cards: int) -> Variant:
    """A draw turns N cards onto the waste."""
    return _with_waste(variant, cards=cards)


def redeals(variant: Variant, times: int) -> Variant:
    """The waste may be turned over N times."""
    return _with_waste(variant, redeals=times)


def cells(variant: Variant, count: int) -> Variant:
    """There are N cells, each for any one card."""
    return attrs.evolve(variant, cells=Cells(count) if count else None)


def columns(variant: Variant, count: int) -> Variant:
    """There are N columns, dealt in the same way."""
    return _with_tableau(variant, piles=count)


def take_back(variant: Variant) -> Variant:
    """A foundation's top card may come back into play."""
    if not isinstance(variant.foundations, Foundations):
        raise VariantError("its foundations are not built up by suit, a card at a time.")
    return attrs.evolve(variant, foundations=attrs.evolve(variant.foundations, take_back=True))


def _wrapped(fit: Fit, deck: Deck) -> Fit | None:
    """Carry a rule's steps of rank on round the corner, or return `None` if it has no such steps.

    A step counts only if the rule takes it from every rank, and the rule must do nothing else.
    """
    top, ranks = deck.ranks, range(ACE, deck.ranks + 1)
    steps = {
        (suit, under, step % top)
        for suit, under in itertools.product(deck.suits, repeat=2)
        for step in range(-(top // 2), top // 2 + 1)
        if all(fit(Card(r + step, suit), Card(r, under)) for r in ranks if r + step in ranks)
    }

    def steps_round(card: Card, onto: Card) -> bool:
        within = max(card.rank, onto.rank) <= top
        return within and (card.suit, onto.suit, (card.rank - onto.rank) % top) in steps

    pairs = itertools.product(set(deck.cards), repeat=2)
    allowed = [(fit(*pair), steps_round(*pair)) for pair in pairs]
    if (True, False) in allowed or all(step == 0 for *_, step in steps):
        return None
    if (False, True) not in allowed:
        return fit
    return Fit((fit | steps_round).table, f"{fit.text} (wrapping round)")


def wrap(variant: Variant) -> Variant:
    """Ranks wrap round, so that kings and aces meet."""
    deck, tableau, home = variant.deck, variant.tableau, variant.foundations
    changes: dict[str, Any] = {}
    if build := _wrapped(tableau.build, deck):
        link = _wrapped(tableau.lift.link, deck)
        lift = attrs.evolve(tableau.lift, link=link) if link else tableau.lift
        changes["tableau"] = attrs.evolve(tableau, build=build, lift=lift)
    # A foundation that is kept for one suit is full before it could turn the corner.
    for field in ("build", "pair") if home.suits(deck) == (None,) else ():
        rule = getattr(home, field, None)
        if isinstance(rule, Fit) and (fit := _wrapped(rule, deck)):
            changes["foundations"] = attrs.evolve(home, **{field: fit})  # type: ignore[misc]
    if not changes:
        raise VariantError(
            "neither its columns nor a single foundation build by regular steps of rank."
        )
    return attrs.evolve(variant, **changes)


ALL: list[Callable[..., Variant]] = [
    any_suit,
    place_when_blocked,
    ace_replacement,
    suited_runs,
    draw_when_stuck,
    kings_only,
    open_spaces,
    draw,
    redeals,
    cells,
    columns,
    take_back,
    wrap,
]
