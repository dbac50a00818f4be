"""Making positions: from a shuffled deck, or from a reading that has to be checked first."""

from __future__ import annotations

import collections
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING

from patience_core._cards import Card, Deck
from patience_core._errors import VariantError, counted, listed, quoted
from patience_core._kernel.position import Position
from patience_core._notation.laid import DECK, LaidPile, LineError, Reading
from patience_core._rules.dealer import Dealer
from patience_core._rules.deals import DealPolicy
from patience_core._rules.foundations import FoundationRule
from patience_core._rules.piles import STOCK, WASTE, Cells, Waste
from patience_core._rules.stock import UNLIMITED, TurnAndPlace

if TYPE_CHECKING:
    from patience_core._kernel.variant import Variant


def _redeals(variant: Variant) -> int | None:
    """Count the redeals that a game starts with, if it counts them."""
    if variant.stock is None or variant.stock.redeals == UNLIMITED:
        return None
    return variant.stock.redeals or None


def dealt(variant: Variant, policy: DealPolicy, cards: Iterable[Card]) -> Position:
    """Lay out cards that are already shuffled."""
    dealer = Dealer(variant, cards)
    policy.deal(dealer)
    if variant.stock is not None:
        dealer._piles[STOCK] += dealer.cards
    elif dealer.cards:
        left = counted(len(dealer.cards), "card")
        raise VariantError(f"the deal leaves {left} over, and there is no stock to hold them.")
    piles = tuple(map(tuple, dealer._piles.values()))
    position = Position(variant, piles, tuple(dealer._face_down.values()), _redeals(variant))
    return variant._referee.settle(position)


def assembled(variant: Variant, reading: Reading) -> Position:
    """Check a reading against a variant, or raise `LineError` for its first fault."""
    if any(pile.name == DECK for pile in reading.piles):
        return _from_deck(variant, reading)
    lines: dict[str, int | None] = {}
    piles: list[tuple[Card, ...]] = [()] * len(variant.pile_names)
    hidden = [0] * len(piles)
    for pile in reading.piles:
        if pile.name not in variant._index:
            cause = f"{variant.name} has no pile {quoted(pile.name)}. {variant._describe_piles()}"
            raise LineError(pile.line, cause)
        if pile.name in lines:
            raise LineError(pile.line, f"{pile.name} is given twice.")
        lines[pile.name] = pile.line
        piles[variant._index[pile.name]] = pile.cards
        hidden[variant._index[pile.name]] = 0 if pile.name == STOCK else _face_down(pile)
    if not any(piles):
        cause = "there are no cards. A position has a line a pile, such as 't1: 7D JD 3C'."
        raise LineError(None, cause)
    position = Position(variant, tuple(piles), tuple(hidden), _redeals_left(variant, reading))
    for name, cause in faults(position, lines):
        raise LineError(lines.get(name or ""), cause)
    return variant._referee.settle(position)


def _from_deck(variant: Variant, reading: Reading) -> Position:
    deck, *others = sorted(reading.piles, key=lambda pile: pile.name != DECK)
    if others:
        raise LineError(others[0].line, "a deck holds every card, so it takes no other pile.")
    for _, cause in _card_faults(variant.deck, {DECK: deck.cards}):
        raise LineError(deck.line, cause)
    position = dealt(variant, variant.deal_policy, deck.cards)
    return position.replace(redeals=_redeals_left(variant, reading))


def _face_down(pile: LaidPile) -> int:
    """Count the face-down cards, which must be the most buried."""
    count = next(depth for depth in range(len(pile.cards) + 1) if depth not in pile.face_down)
    if strays := [depth for depth in pile.face_down if depth > count]:
        raise LineError(
            pile.line,
            f"{pile.cards[min(strays)]} is face down on a face-up card. "
            "A pile is written from its buried end.",
        )
    return count


def _redeals_left(variant: Variant, reading: Reading) -> int | None:
    most, given = _redeals(variant), reading.redeals
    if given is None:
        return most
    if variant.stock is not None and variant.stock.redeals == UNLIMITED:
        cause = f"{variant.name} has unlimited redeals, so leave out the 'redeals' line."
    elif not 0 <= given <= (most or 0):
        cause = f"{variant.name} allows {counted(most or 0, 'redeal')}, not {given}."
    else:
        return None if most is None else given
    raise LineError(None, cause)


def faults(position: Position, order: Iterable[str] = ()) -> Iterator[tuple[str | None, str]]:
    """List what is impossible about a position, each fault with its pile if it has one.

    A repeated card is blamed on the pile that comes later in `order`.
    """
    variant = position.variant
    yield from _card_faults(
        variant.deck, {name: position[name] for name in (*order, *variant.pile_names)}
    )
    for name, kind in variant._kinds.items():
        cards, hidden = position[name], position.face_down(name)
        if hidden and isinstance(kind, FoundationRule | Cells | Waste):
            yield name, f"{name} cannot hold a face-down card."
        elif hidden and hidden == len(cards) and not variant.tableau.refuse_covered(position, name):
            yield name, f"{cards[-1]} is the open card of {name}, so it cannot be face down."
        for cause in kind.faults(position, name):
            yield name, cause
    if isinstance(variant.stock, TurnAndPlace) and len(position[WASTE]) > 1:
        yield WASTE, "the waste holds only the one card that is waiting to be placed."


def _card_faults(
    deck: Deck, piles: Mapping[str, Sequence[Card]]
) -> Iterator[tuple[str | None, str]]:
    expected = collections.Counter(deck.cards)
    found = collections.Counter(card for pile in piles.values() for card in pile)
    if found == expected:
        return
    absent = sorted((expected - found).elements())
    names = listed(absent) if len(absent) <= 8 else f"{', '.join(map(str, absent[:8]))} and others"
    missing = f"{names} {'is' if len(absent) == 1 else 'are'} missing"
    ending = f", and {missing}." if absent else "."
    places: dict[Card, list[str]] = collections.defaultdict(list)
    for name, cards in piles.items():
        for card in cards:
            if card not in expected:
                yield name, f"{card} is not in this game's deck{ending}"
            elif len(places[card]) >= deck.copies:
                yield name, f"{card} is already in {listed(places[card])}{ending}"
            places[card].append(name)
    if absent:
        yield None, f"{missing}: there are {found.total()} cards, not {len(deck)}."
