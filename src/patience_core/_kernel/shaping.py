"""Summing a variant up as a `Shape`. The readers and writers ask the rules nothing else."""

from __future__ import annotations

import contextlib
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from patience_core._cards import CARDS
from patience_core._errors import VariantError
from patience_core._kernel.assembly import dealt
from patience_core._notation.shape import Dealt, Homes, Shape, Table
from patience_core._rules.deals import DealPolicy
from patience_core._rules.fits import SAME_SUIT, UP, rank_step
from patience_core._rules.foundations import DEALT, Foundations, Hole, Pairs, WholeRanks, WholeSuits
from patience_core._rules.numbering import shuffled
from patience_core._rules.piles import STOCK, Cells, Reserve
from patience_core._rules.stock import DealOnto, ToWaste, TurnAndPlace
from patience_core._rules.tableau import Tableau

if TYPE_CHECKING:
    from patience_core._kernel.position import Position
    from patience_core._kernel.variant import Variant

# Exact types: a subclass may let cards go where these would not.
_KNOWN_RULES = (
    *(Tableau, Cells, Reserve, DealOnto, ToWaste, TurnAndPlace, type(None)),
    *(Foundations, Hole, Pairs, WholeRanks, WholeSuits),
)


def shape_of(variant: Variant) -> Shape:
    """Gather the facts."""
    starts = _starts(variant, variant.deal_policy)
    deals = [_fixed(starts)]
    for policy in filter(None, (numbering.policy for numbering in variant.numberings)):
        with contextlib.suppress(VariantError):
            deals.append(_fixed(_starts(variant, policy)))
    tableau, home = variant.tableau, variant.foundations
    rules = (tableau, home, variant.stock, variant.cells, variant.reserve, *variant.extra_piles)
    known = all(type(rule) in _KNOWN_RULES for rule in rules)
    suits = home.suits(variant.deck)
    cells, reserves = (
        tuple(name for name, kind in variant._kinds.items() if kind is rule)
        for rule in (variant.cells, variant.reserve)
    )
    drawn_onto = _drawn_onto(variant)
    follows = (tableau.build | tableau.lift.link).table
    fixed_homes = all(start.foundations == starts[0].foundations for start in starts)
    return Shape(
        name=variant.name,
        deck=variant.deck.cards,
        piles=variant.pile_names,
        columns=variant.columns,
        cells=cells,
        reserves=reserves,
        foundations=dict(zip(variant.pile_names[variant._foundation_slice], suits, strict=True)),
        overlap=tableau.overlap,
        covers=tableau.covers if known and not tableau.empty.mask and not tableau.refill else {},
        homes=_homes(variant),
        base=home.base if isinstance(home, Foundations) and home.base != DEALT else None,
        start_home=sum(starts[0].foundations, ()) if fixed_homes else (),
        redeals=starts[0].redeals,
        hides_cards=any(start.face_down(name) for start in starts for name in variant.columns),
        deals=tuple(deals),
        most_cards={
            name: max(deal[name].cards for deal in deals)
            for name in (reserves if known else ())
            if name not in drawn_onto and all(name in deal for deal in deals)
        },
        most_to_draw=_most_to_draw(variant, deals) if known else None,
        follows=follows if known else None,
        drawn_onto=drawn_onto,
        card_tests=_card_tests(variant) if known else None,
    )


def _starts(variant: Variant, policy: DealPolicy) -> list[Position]:
    """Deal orders that differ enough to show what depends on the cards."""
    by_rank = sorted(variant.deck.cards, key=lambda card: card.rank)
    orders = (by_rank, by_rank[::-1], *(shuffled(n, variant.deck) for n in range(2)))
    return [dealt(variant, policy, cards) for cards in orders]


def _fixed(starts: Sequence[Position]) -> dict[str, Dealt]:
    sizes = {
        name: {Dealt(len(start[name]), start.face_down(name)) for start in starts}
        for name in starts[0].variant.pile_names
    }
    return {name: found.pop() for name, found in sizes.items() if len(found) == 1}


def _most_to_draw(variant: Variant, deals: Sequence[Mapping[str, Dealt]]) -> int:
    laid = (sum(size.cards for name, size in deal.items() if name != STOCK) for deal in deals)
    sizes = (deal[STOCK].cards if STOCK in deal else None for deal in deals)
    return max(
        len(variant.deck) - out if size is None else size
        for size, out in zip(sizes, laid, strict=True)
    )


def _drawn_onto(variant: Variant) -> tuple[str, ...]:
    if isinstance(variant.stock, DealOnto):
        return variant.stock.piles or variant.columns
    return (variant.stock.otherwise,) if isinstance(variant.stock, TurnAndPlace) else ()


def _homes(variant: Variant) -> Homes:
    home = variant.foundations
    if isinstance(home, Foundations):
        rounds = rank_step(1, wrap=variant.deck.ranks)
        ups = [(step & SAME_SUIT).table for step in (UP, rounds)]
        return Homes.UP_BY_SUIT if home.build.table in ups else Homes.BY_SUIT
    if isinstance(home, WholeSuits):
        return Homes.WHOLE_SUITS
    return Homes.ONE_PILE if isinstance(home, Hole) else Homes.OTHER


def _card_tests(variant: Variant) -> tuple[Table, ...]:
    tableau, home = variant.tableau, variant.foundations
    fits, sets = [tableau.build, tableau.lift.link], [tableau.empty]
    if isinstance(home, Foundations | Hole):
        fits.append(home.build)
    if isinstance(home, Pairs):
        fits.append(home.pair)
        sets.append(home.alone)
    return (*(fit.table for fit in fits), *((cards.mask,) * len(CARDS) for cards in sets))
