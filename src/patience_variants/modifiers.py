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
    CardSet,
    Cells,
    ClosesWhen,
    Condition,
    Deck,
    DrawWhen,
    Fit,
    Follows,
    Foundation,
    Foundations,
    Lift,
    Piles,
    Redeal,
    ReplaceAces,
    Replaces,
    ToWaste,
    TurnAndPlace,
    Variant,
    VariantError,
    only,
    rank_step,
)


def _has(rule: object, clause: type) -> bool:
    return any(isinstance(each, clause) for each in getattr(rule, "also", ()))


def _need_columns(variant: Variant) -> None:
    if variant.tableau.across:
        raise VariantError("its cards lie in a grid, not in columns.")
    if _has(variant.tableau, Replaces):
        raise VariantError("its cards lie in a line and replace each other, not in columns.")


def _with_tableau(variant: Variant, **changes: Any) -> Variant:
    _need_columns(variant)
    return attrs.evolve(variant, tableau=attrs.evolve(variant.tableau, **changes))


def _relinked(lift: Lift, link: Fit, *, pinned: bool = False) -> Lift:
    """Make a plain lift for other runs, with the same limits on them."""
    limits: dict[str, Any] = {field.name: getattr(lift, field.name) for field in attrs.fields(Lift)}
    limits.update(link=link, pinned=pinned)
    return Lift(**limits)


def _with_runs(variant: Variant, lift: Lift, **changes: Any) -> Variant:
    """Change what moves as a unit. Other piles that move what the columns do, follow."""
    _need_columns(variant)
    if _has(variant.tableau, ClosesWhen):
        raise VariantError("its columns are gathered into finished sets, not built down.")
    extra_piles = [
        attrs.evolve(kind, lift=lift)
        if isinstance(kind, Piles) and kind.lift == variant.tableau.lift
        else kind
        for kind in variant.extra_piles
    ]
    tableau = attrs.evolve(variant.tableau, lift=lift, **changes)
    return attrs.evolve(variant, tableau=tableau, extra_piles=extra_piles)


def _with_spaces(variant: Variant, empty: CardSet) -> Variant:
    """Change which cards fill a space, in place of any clause that chose them by another card."""
    also = [
        attrs.evolve(clause, only="building") if isinstance(clause, Follows) else clause
        for clause in variant.tableau.also
        if not isinstance(clause, Follows)
        or (clause.only != "spaces" and any(variant.tableau.build.table))
    ]
    return _with_tableau(variant, empty=empty, **({"also": also} if variant.tableau.also else {}))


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
        lift = _relinked(lift, down)
    return _with_runs(variant, lift, build=down)


def suited_runs(variant: Variant) -> Variant:
    """Only descending runs of one suit move as a unit. Building is unchanged."""
    link = _descending(variant) & SAME_SUIT
    return _with_runs(variant, _relinked(variant.tableau.lift, link, pinned=True))


def place_when_blocked(variant: Variant) -> Variant:
    """A drawn card is placed at once where it fits, and on column one only if it fits nowhere."""
    if variant.stock is None:
        raise VariantError("it has no stock.")
    if variant.stock.redeals:
        raise VariantError("it needs a stock with no redeals.")
    if variant.stock.top_plays:
        raise VariantError("its stock's next card plays without being drawn.")
    _need_columns(variant)
    return attrs.evolve(variant, stock=TurnAndPlace(otherwise="t1"))


def ace_replacement(variant: Variant) -> Variant:
    """An ace dealt to a column goes to its foundation, and the next card takes its place."""
    stock = variant.stock
    if stock is None or (isinstance(stock, Redeal) and not variant.deal(0)["stock"]):
        raise VariantError("its deal leaves no stock to replace aces from.")
    if isinstance(variant.deal_policy, ReplaceAces):
        return variant
    return attrs.evolve(variant, deal_policy=ReplaceAces(variant.deal_policy))


def draw_when_stuck(variant: Variant) -> Variant:
    """A draw is legal only when no productive move is left."""
    if variant.stock is None:
        raise VariantError("it has no stock.")
    if isinstance(variant.draw_when, Condition):
        raise VariantError(f"it already draws only when {variant.draw_when.describe()}.")
    return attrs.evolve(variant, draw_when=DrawWhen.STUCK)


def kings_only(variant: Variant) -> Variant:
    """An empty column takes only a king, or a group that starts with one."""
    if variant.deck.ranks < KING:
        raise VariantError("its deck has no kings.")
    return _with_spaces(variant, only(KING))


def open_spaces(variant: Variant) -> Variant:
    """An empty column takes anything."""
    return _with_spaces(variant, ANY_CARD)


def _with_waste(variant: Variant, **changes: Any) -> Variant:
    if not isinstance(variant.stock, ToWaste):
        raise VariantError("it has no stock that turns onto a waste.")
    return attrs.evolve(variant, stock=attrs.evolve(variant.stock, **changes))


def draw(variant: Variant, cards: int) -> Variant:
    """A draw turns N cards onto the waste."""
    stock = variant.stock
    if isinstance(stock, Redeal) and isinstance(stock.after, ToWaste):
        after = attrs.evolve(stock.after, cards=cards)
        return attrs.evolve(variant, stock=attrs.evolve(stock, after=after))
    return _with_waste(variant, cards=cards)


def redeals(variant: Variant, times: int) -> Variant:
    """There are N redeals: the waste may be turned over, or the cards dealt again, N times."""
    stock = variant.stock
    if isinstance(stock, Redeal):
        redealing = attrs.evolve(stock, redeals=times) if times else stock.after
        return attrs.evolve(variant, stock=redealing)
    if isinstance(stock, ToWaste) and stock.shuffles and not times:
        return _with_waste(variant, redeals=0, shuffles=False)
    return _with_waste(variant, redeals=times)


def cells(variant: Variant, count: int) -> Variant:
    """There are N cells, each for any one card."""
    _need_columns(variant)
    also = variant.cells.also if variant.cells else ()
    return attrs.evolve(variant, cells=Cells(count, also=also) if count else None)


def columns(variant: Variant, count: int) -> Variant:
    """There are N columns, dealt in the same way."""
    return _with_tableau(variant, piles=count)


def _with_foundations(variant: Variant, rules: list[Any]) -> Variant:
    is_alone = variant.foundations.parts == (variant.foundations,)
    return attrs.evolve(variant, foundations=rules[0] if is_alone else rules)


def take_back(variant: Variant) -> Variant:
    """A foundation's top card may come back into play."""
    rules: tuple[Any, ...] = variant.foundations.parts
    if not rules:
        raise VariantError("it has no foundations.")
    if not all(isinstance(rule, Foundations | Foundation) for rule in rules):
        raise VariantError("its foundations are not built up by suit, a card at a time.")
    if any(_has(rule, Follows) for rule in rules):
        raise VariantError("what a foundation takes depends on cards that would then leave.")
    return _with_foundations(variant, [attrs.evolve(rule, take_back=True) for rule in rules])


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
    wrapped = variant
    if build := _wrapped(tableau.build, deck):
        link = _wrapped(tableau.lift.link, deck)
        lift = attrs.evolve(tableau.lift, link=link) if link else tableau.lift
        wrapped = _with_runs(variant, lift, build=build)
    # A foundation that is kept for one suit is full before it could turn the corner.
    for field in ("build", "pair") if home.suits(deck) == (None,) else ():
        single: Any = home.parts[0]
        rule = getattr(single, field, None)
        if isinstance(rule, Fit) and (fit := _wrapped(rule, deck)):
            wrapped = _with_foundations(wrapped, [attrs.evolve(single, **{field: fit})])
    if wrapped is variant:
        raise VariantError(
            "neither its columns nor a single foundation build by regular steps of rank."
        )
    return wrapped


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
