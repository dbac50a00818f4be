"""Summing a variant up as a `Shape`. The readers and writers ask the rules nothing else."""

from __future__ import annotations

import contextlib
import itertools
from collections.abc import Mapping, Sequence
from typing import Final

from patience_core._cards import CARDS, Card
from patience_core._errors import VariantError
from patience_core._kernel.assembly import dealt, sample_orders
from patience_core._kernel.rulebook import Rulebook
from patience_core._model.effects import Deal
from patience_core._model.features import (
    CELLS,
    LIMITS,
    PLAIN_COLUMNS,
    PLAIN_FOUNDATIONS,
    RESERVES,
    TAKE_BACKS,
    USUAL_STOCKS,
    features,
    of_roles,
)
from patience_core._model.fits import DOWN, SAME_SUIT, UP, rank_step
from patience_core._model.model import Model
from patience_core._model.names import STOCK
from patience_core._model.piles import Role
from patience_core._model.references import references
from patience_core._model.state import State, has_face_pattern
from patience_core._notation.shape import Dealt, Homes, Shape, Table
from patience_core._rules.deals import DealPolicy

# With any other feature, cards may go where the limits that are worked out here would not let them.
_UNDERSTOOD: Final = frozenset(
    PLAIN_COLUMNS
    | PLAIN_FOUNDATIONS
    | TAKE_BACKS
    | CELLS
    | RESERVES
    | USUAL_STOCKS
    | LIMITS
    | of_roles("column cell reserve waste", "intakes intakes.build intakes.landing")
    | {"column.stops_at_base", "foundation.intakes.set_link", "names_foundations"}
    | {"after_move.refill", "goal.all_home", "goal.columns_cleared", "goal.other"}
)


def shape_of(variant: Rulebook) -> Shape:
    """Gather the facts."""
    starts = _starts(variant, variant.deal_policy)
    deals = [_fixed(starts)]
    for policy in filter(None, (numbering.policy for numbering in variant.numberings)):
        with contextlib.suppress(VariantError):
            deals.append(_fixed(_starts(variant, policy)))
    model = variant.model
    known = not model.opaque and features(model) <= _UNDERSTOOD
    columns = [model.piles[number] for number in model.groups[model.piles[0].group]]
    cells, reserves = (
        tuple(model.names[n] for n in model.with_role(role)) for role in (Role.CELL, Role.RESERVE)
    )
    drawn_onto = _drawn_onto(model)
    follows = (columns[0].build | columns[0].link).table
    covers = {pile.name: pile.covered_by for pile in columns if pile.covered_by}
    places = itertools.groupby((pile.place for pile in columns if pile.place), lambda p: p.row)
    rows = tuple(tuple(place.left for place in row) for _, row in places)
    is_grid = len(rows) > 1 and all(len(cards) <= 1 for s in starts for cards in s.columns)
    deals_face_down = any(isinstance(e, Deal) and e.face_down for e in model.effects())
    start_homes = _start_homes(model, starts)
    return Shape(
        name=variant.name,
        deck=variant.deck.cards,
        piles=model.names,
        columns=tuple(pile.name for pile in columns),
        cells=cells,
        reserves=reserves,
        foundations={pile.name: pile.suit for pile in model.piles[model.homes]},
        overlap=rows if columns[0].shingled else (),
        grid=rows if is_grid and not columns[0].shingled else (),
        fans=columns[0].fan == "right",
        covers=covers if known and not columns[0].start and not model.after_move else {},
        homes=_homes(model),
        names_foundations=model.names_foundations,
        base=model.base,
        start_homes=start_homes,
        stay_home=frozenset(
            card for name, cards in start_homes.items() if not model[name].gives for card in cards
        )
        if not model.opaque
        else frozenset(),
        deck_may_lack=_set_apart(variant, sum(start_homes.values(), ())),
        redeals=starts[0].redeals,
        hides_cards=any(any(start.hidden[: len(columns)]) for start in starts),
        has_face_pattern=deals_face_down or any(map(has_face_pattern, starts)),
        deals=tuple(deals),
        most_cards={
            name: max(deal[name].cards for deal in deals)
            for name in (reserves if known else ())
            if name not in drawn_onto and all(name in deal for deal in deals)
        },
        most_to_draw=_most_to_draw(variant, deals) if known else None,
        follows=follows if known else None,
        drawn_onto=drawn_onto,
        card_tests=_card_tests(model) if known else None,
    )


def _starts(variant: Rulebook, policy: DealPolicy) -> list[State]:
    return [dealt(variant, policy, cards) for cards in sample_orders(variant.deck)]


def _start_homes(model: Model, starts: Sequence[State]) -> dict[str, tuple[Card, ...]]:
    """Find the cards that every deal sends home. A heap may get them in any order."""
    first, *others = (
        {
            pile.name: start[pile.name] if pile.ordered else tuple(sorted(start[pile.name]))
            for pile in model.piles[model.homes]
            if start[pile.name]
        }
        for start in starts
    )
    return first if all(other == first for other in others) else {}


def _set_apart(variant: Rulebook, cards: tuple[Card, ...]) -> tuple[Card, ...]:
    """Give some cards back if the others are dealt alike whether these come first or last."""
    rest = [card for card in sample_orders(variant.deck)[-1] if card not in cards]
    if not cards or len(rest) + len(cards) != len(variant.deck):
        return ()  # With twins of those cards left in, it matters which were taken out.
    first, last = (
        dealt(variant, variant.deal_policy, o) for o in ([*cards, *rest], [*rest, *cards])
    )
    return cards if first == last else ()


def _fixed(starts: Sequence[State]) -> dict[str, Dealt]:
    sizes = {
        name: {Dealt(len(start[name]), start.hidden[number].bit_length()) for start in starts}
        for number, name in enumerate(starts[0].variant.pile_names)
    }
    return {name: found.pop() for name, found in sizes.items() if len(found) == 1}


def _most_to_draw(variant: Rulebook, deals: Sequence[Mapping[str, Dealt]]) -> int:
    laid = (sum(size.cards for name, size in deal.items() if name != STOCK) for deal in deals)
    sizes = (deal[STOCK].cards if STOCK in deal else None for deal in deals)
    return max(
        len(variant.deck) - out if size is None else size
        for size, out in zip(sizes, laid, strict=True)
    )


def _drawn_onto(model: Model) -> tuple[str, ...]:
    deals = (e for draw in model.draws for e in draw.effects if isinstance(e, Deal))
    piles = [model.piles[number] for deal in deals for number in model.numbers(deal.piles)]
    return tuple(p.overflow or p.name for p in piles if p.overflow or p.role is not Role.WASTE)


def _homes(model: Model) -> Homes:
    homes = model.piles[model.homes]
    if len(homes) == 1 and not homes[0].ordered:
        is_hole = len(set(homes[0].build.table)) > 1
        return Homes.ONE_PILE if is_hole else Homes.OTHER
    if not homes or model.names_foundations or any(pile.suit is None for pile in homes):
        return Homes.OTHER
    if link := homes[0].intakes[0].set_link:
        return Homes.WHOLE_SUITS if link.table == (DOWN & SAME_SUIT).table else Homes.OTHER
    deck = model.deck
    steps = (UP, rank_step(1, wrap=deck.ranks), rank_step(1, without=deck.without))
    ups = [(step & SAME_SUIT).table for step in steps]
    return Homes.UP_BY_SUIT if homes[0].build.table in ups else Homes.BY_SUIT


def _card_tests(model: Model) -> tuple[Table, ...] | None:
    """List the tests of cards, unless conditions or looks make more of them."""
    if any(r.cards and not model.piles[r.here or 0].sets_base for r in references(model)):
        return None
    # A foundation that is kept for a suit is renamed with it.
    starts = {pile.start for pile in model.piles if pile.suit is None}
    fits = [intake.build for pile in model.piles for intake in pile.intakes]
    tables = {fit.table for fit in (*fits, *(pile.link for pile in model.piles))}
    return (*tables, *((mask,) * len(CARDS) for mask in starts))
