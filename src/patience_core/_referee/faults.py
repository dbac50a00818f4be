"""What is impossible about a position that did not come from play."""

from __future__ import annotations

import collections
import itertools
from collections.abc import Iterable, Iterator, Mapping, Sequence

from patience_core._cards import CARDS, Card, Deck
from patience_core._errors import counted, listed
from patience_core._model.effects import CloseUp, Deal
from patience_core._model.fits import SAME_RANK
from patience_core._model.model import Model
from patience_core._model.names import BASE
from patience_core._model.piles import Pile
from patience_core._model.state import State
from patience_core._referee.conditions import looked_up


def faults(state: State, order: Iterable[str] = ()) -> Iterator[tuple[str | None, str]]:
    """List what is impossible about a position, each fault with its pile if it has one.

    A repeated card is blamed on the pile that comes later in `order`.
    """
    model: Model = state.variant.model
    yield from card_faults(model.deck, {name: state[name] for name in (*order, *model.names)})
    for number, pile in enumerate(model.piles):
        cards, hidden = state.contents[number], state.hidden[number].bit_length()
        if hidden and not pile.may_hide:
            yield pile.name, f"{pile.name} cannot hold a face-down card."
        elif hidden == len(cards) > 0 and not state.variant.referee.stays_down(state, number):
            cause = f"{cards[-1]} is the open card of {pile.name}, so it cannot be face down."
            yield pile.name, cause
        own = pile.faults
        for cause in own(state, pile.name) if own else pile_faults(model, state, pile):
            yield pile.name, cause


def pile_faults(model: Model, state: State, pile: Pile) -> Iterator[str]:
    """Say what is impossible about one pile, by its record."""
    number = model.index[pile.name]
    cards = state.contents[number]
    if pile.ordered:
        yield from _order_faults(model, state, pile)
    if pile.overflow and len(cards) > 1 and _deals_to(model, number) in ([], [Deal(pile.name)]):
        yield "the waste holds only the one card that is waiting to be placed."
    if len(cards) > pile.height and not _may_overfill(model, number):
        most = "one" if pile.height == 1 else pile.height
        yield f"{pile.name} has {counted(len(cards), 'card')}, but a {pile.role} holds {most}."


def _deals_to(model: Model, number: int) -> list[Deal]:
    deals = (effect for effect in model.effects() if isinstance(effect, Deal))
    return [deal for deal in deals if number in model.numbers(deal.piles)]


def _may_overfill(model: Model, number: int) -> bool:
    """Whether cards come to a pile by rule, and so perhaps past its height."""
    slides = [model.numbers(e.piles) for e in model.effects() if isinstance(e, CloseUp)]
    piles = set[int]().union(*slides)
    overflows = {pile.overflow for pile in model.piles}
    return any(
        _deals_to(model, pile) or model.names[pile] in overflows
        for pile in (piles if number in piles else [number])
    )


def _order_faults(model: Model, state: State, pile: Pile) -> Iterator[str]:
    number, wrong = model.index[pile.name], f"{pile.name} is out of order"
    cards, starts = state.contents[number], 0
    for intake in pile.intakes:
        mask = intake.start.mask
        for look in (look for look in intake.looks if mask and look.piles == (BASE,)):
            if not look.otherwise.mask and not any(state.contents[n] for n in model.base_piles):
                yield "the deal starts one foundation, but all are empty."
                return
            # Any other look may have been passed when the foundations showed something else.
            if look.card == "first" and look.fit.table == SAME_RANK.table:
                mask &= looked_up(model, state, look, number)
        starts |= mask
    if not cards:
        return
    if link := next((i.set_link for i in pile.intakes if i.set_link is not None), None):
        is_set = len(cards) == pile.height and all(map(link, cards[1:], cards))
        if not is_set or not starts >> cards[0].index & 1:
            kept = f" {pile.name} is for {pile.suit.name.lower()}." if pile.suit else ""
            yield f"{wrong}. {pile.words.building}.{kept}"
        return
    if not starts >> cards[0].index & 1:
        first = listed([c for c in CARDS if starts >> c.index & 1] or ["nothing"], "or")
        yield f"{wrong}: it starts with {first}, not {cards[0]}."
    for onto, card in itertools.pairwise(cards):
        if not pile.build(card, onto):
            yield f"{wrong}: {card} cannot go on {onto}. {pile.words.building}."


def card_faults(
    deck: Deck, piles: Mapping[str, Sequence[Card]]
) -> Iterator[tuple[str | None, str]]:
    """List the cards that are doubled, foreign to the deck or missing."""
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
            elif len(places[card]) >= expected[card]:
                yield name, f"{card} is already in {listed(places[card])}{ending}"
            places[card].append(name)
    if absent:
        yield None, f"{missing}: there are {found.total()} cards, not {len(deck)}."
