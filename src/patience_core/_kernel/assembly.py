"""Making positions: from a shuffled deck, or from a reading that has to be checked first."""

from __future__ import annotations

from collections.abc import Iterable

import attrs

from patience_core._cards import Card, Deck
from patience_core._errors import VariantError, counted, quoted
from patience_core._kernel.rulebook import Rulebook
from patience_core._model.model import UNLIMITED
from patience_core._model.piles import Pile, Role
from patience_core._model.shuffling import shuffled
from patience_core._model.state import State
from patience_core._notation.laid import DECK, LaidPile, LineError, Reading
from patience_core._referee.faults import card_faults, faults
from patience_core._rules.dealer import Dealer, dealt_so_far
from patience_core._rules.deals import DealPolicy


def dealt(variant: Rulebook, policy: DealPolicy, cards: Iterable[Card], seed: int = 0) -> State:
    """Lay out cards that are already shuffled."""
    dealer, model = Dealer(variant, cards), variant.model
    policy.deal(dealer)
    table = dealt_so_far(dealer)
    contents = list(table.contents)
    if model.stock is not None:
        contents[model.stock] += tuple(dealer.cards)
    elif dealer.cards:
        left = counted(len(dealer.cards), "card")
        raise VariantError(f"the deal leaves {left} over, and there is no stock to hold them.")
    make = variant.position_class
    position: State = make(variant, tuple(contents), table.hidden, model.first_redeals, seed)
    return variant.referee.settle(position)


def sample_orders(deck: Deck) -> list[list[Card]]:
    """List orders of a deck that differ enough to show what in a deal depends on the cards."""
    # Aces first is the order that takes most cards from a deal that replaces them.
    by_rank = sorted(deck.cards, key=lambda card: card.rank)
    return [by_rank, by_rank[::-1], *(shuffled(key, deck.cards) for key in range(2))]


def assembled(variant: Rulebook, reading: Reading) -> State:
    """Check a reading against a variant, or raise `LineError` for its first fault."""
    if any(pile.name == DECK for pile in reading.piles):
        return _from_deck(variant, reading)
    model = variant.model
    lines: dict[str, int | None] = {}
    piles: list[tuple[Card, ...]] = [()] * len(model.names)
    hidden = [0] * len(piles)
    for pile in reading.piles:
        if pile.name not in model.index:
            cause = f"{variant.name} has no pile {quoted(pile.name)}. {model.describe_piles()}"
            raise LineError(pile.line, cause)
        if pile.name in lines:
            raise LineError(pile.line, f"{pile.name} is given twice.")
        lines[pile.name] = pile.line
        piles[model.index[pile.name]] = pile.cards
        hidden[model.index[pile.name]] = _face_down(variant, model[pile.name], pile)
    if not any(piles):
        cause = "there are no cards. A position has a line a pile, such as 't1: 7D JD 3C'."
        raise LineError(None, cause)
    redeals, seed = _redeals_left(variant, reading), _seed(variant, reading)
    position: State = variant.position_class(variant, tuple(piles), tuple(hidden), redeals, seed)
    for name, cause in faults(position, lines):
        raise LineError(lines.get(name or ""), cause)
    return variant.referee.settle(position)


def _from_deck(variant: Rulebook, reading: Reading) -> State:
    deck, *others = sorted(reading.piles, key=lambda pile: pile.name != DECK)
    if others:
        raise LineError(others[0].line, "a deck holds every card, so it takes no other pile.")
    for _, cause in card_faults(variant.deck, {DECK: deck.cards}):
        raise LineError(deck.line, cause)
    position = dealt(variant, variant.deal_policy, deck.cards, _seed(variant, reading))
    return attrs.evolve(position, redeals=_redeals_left(variant, reading))


def _face_down(variant: Rulebook, record: Pile, pile: LaidPile) -> int:
    """Mask the face-down cards, which in most games must be the most buried."""
    if record.role is Role.STOCK or record.closes is not None:
        return 0  # Whether these are shown face down follows from the rules.
    count = next(depth for depth in range(len(pile.cards) + 1) if depth not in pile.face_down)
    strays = [depth for depth in pile.face_down if depth > count]
    if strays and not variant.shape.has_face_pattern:
        raise LineError(
            pile.line,
            f"{pile.cards[min(strays)]} is face down on a face-up card. "
            "A pile is written from its buried end.",
        )
    return sum(1 << depth for depth in pile.face_down)


def _seed(variant: Rulebook, reading: Reading) -> int:
    if reading.seed is not None and not variant.model.shuffles:
        raise LineError(None, f"{variant.name} never shuffles, so leave out the 'seed' line.")
    return reading.seed or 0


def _redeals_left(variant: Rulebook, reading: Reading) -> int | None:
    most, given = variant.model.first_redeals, reading.redeals
    if given is None:
        return most
    if variant.model.redeals == UNLIMITED:
        cause = f"{variant.name} has unlimited redeals, so leave out the 'redeals' line."
    elif not 0 <= given <= (most or 0):
        cause = f"{variant.name} allows {counted(most or 0, 'redeal')}, not {given}."
    else:
        return None if most is None else given
    raise LineError(None, cause)
