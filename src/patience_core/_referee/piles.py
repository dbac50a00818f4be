"""Judging one pile: what may leave it and what may go on it, with the reason where not."""

from __future__ import annotations

import functools
import itertools
from typing import Final

from patience_core._cards import Card, Deck
from patience_core._errors import counted, listed
from patience_core._model.fits import Fit
from patience_core._model.model import Model
from patience_core._model.piles import Intake, Landing, Pile
from patience_core._model.state import Cards, State, face_up
from patience_core._referee.conditions import hindrance, looked_up, meets

STOP_WORDS: Final = "Nothing builds on a card of the rank that starts the foundations."
_MOST_NEEDS_LISTED: Final = 8
# How far a move gets with an intake: the first test that it fails, in the order of trying.
_FIT, _SIZE, _LOOKS, _SOURCE, _GATE, _ALLOWED = range(6)


class NotASentence(str):
    """What a plugin gave as its reason, if that was not text. It refuses the move all the same."""


def as_reason(answer: object) -> str | None:
    """Make text of whatever a plugin refuses a move with."""
    return answer if answer is None or isinstance(answer, str) else NotASentence(answer)


def base_rank(model: Model, state: State) -> int | None:
    """Find the rank that starts a foundation, if there is one and it is settled yet."""
    if model.callbacks.base_rank is not None:
        return model.callbacks.base_rank(state)
    return dealt_base(model, state) or model.base


def dealt_base(model: Model, state: State) -> int | None:
    """Find the base rank that the deal or the player has set, if they have."""
    started = (cards for pile in model.base_piles if (cards := state.contents[pile]))
    return next((cards[0].rank for cards in started), None)


def stops(model: Model, state: State, pile: Pile, card: Card) -> bool:
    """Whether a card ends a run on this pile."""
    return pile.stops_at_base and card.rank == base_rank(model, state)


def is_closed(model: Model, state: State, pile: Pile) -> bool:
    """Whether a pile is finished, and shown face down."""
    return pile.closes is not None and meets(model, state, pile.closes, model.index[pile.name])


def refuse_covered(model: Model, state: State, pile: Pile) -> str | None:
    """Say which piles still lie on a pile, by its record or by a plugin's own rule."""
    if pile.callbacks.refuse_covered is not None:
        return as_reason(pile.callbacks.refuse_covered(state, pile.name) or None)
    if pile.covered_by and (
        above := [n for n in pile.covered_by if state.contents[model.index[n]]]
    ):
        return f"{pile.name} is still covered by {listed(above)}."
    return None


def _refuse_blocked(model: Model, state: State, pile: Pile) -> str | None:
    if pile.closes is not None and is_closed(model, state, pile):
        return f"{pile.name} is finished, and out of play."
    return refuse_covered(model, state, pile)


def refuse_lift(model: Model, state: State, pile: Pile, count: int, going_home: bool) -> str | None:
    """Say why face-up cards may not leave a pile. A whole set need not be able to move together."""
    own = pile.callbacks.refuse_set if going_home and count > 1 else pile.callbacks.refuse_lift
    if own is not None:
        return as_reason(own(state, pile.name, count) or None)
    return refuse_lift_by_record(model, state, pile, count, going_home)


def refuse_lift_by_record(
    model: Model, state: State, pile: Pile, count: int, going_home: bool = False
) -> str | None:
    """Do as `refuse_lift` does, but ask no plugin."""
    outlet, number = pile.outlet, model.index[pile.name]
    if outlet is None:
        return pile.words.lifting or f"no card leaves {pile.name}."
    if count > 1 and not going_home:
        if outlet.most == 1:
            return pile.words.lifting or f"cards leave {pile.name} one at a time."
        cards, table = state.contents[number], outlet.link.table
        for onto, card in itertools.pairwise(cards[-count:]):
            if not table[onto.index] >> card.index & 1:
                return f"{onto} and {card} do not move together. {pile.words.lifting}"
            if pile.stops_at_base and stops(model, state, pile, onto):
                return f"{onto} and {card} do not move together. {STOP_WORDS}"
        if count > outlet.most or (outlet.whole and count < len(cards)):
            return f"those {count} cards do not move together. {pile.words.lifting}"
    if outlet.unsplit and not going_home and len(shown := face_up(state, number)) > count:
        card, onto = shown[-count], shown[-count - 1]
        if outlet.link(card, onto) and not stops(model, state, pile, onto):
            return f"{card} cannot leave {onto}. {pile.words.lifting}"
    if outlet.keep and len(state.contents[number]) - count < outlet.keep:
        return pile.words.keeping or f"{pile.name} must keep {counted(outlet.keep, 'card')}."
    if outlet.when is not None and not meets(model, state, outlet.when, number):
        cause = hindrance(model, state, outlet.when, number)
        return f"{cause}Cards leave {pile.name} only when {outlet.when.describe()}."
    return _refuse_blocked(model, state, pile)


def intake_for(
    model: Model, state: State, pile: Pile, cards: Cards, source: int | None
) -> Intake | None:
    """Find the first way for some cards to go on a pile. With no `source`, any would do."""
    number = model.index[pile.name]
    hidden = state.hidden[number]
    if hidden and hidden.bit_length() == len(state.contents[number]):
        return None
    for intake in pile.intakes:
        if _progress(model, state, pile, number, intake, cards, source) == _ALLOWED:
            return None if _refuse_blocked(model, state, pile) else intake
    return None


def takes_now(model: Model, state: State, pile: Pile) -> int:
    """Mask at least the cards that might lead a move to a pile, from one source or another."""
    number, mask = model.index[pile.name], 0
    if _refuse_blocked(model, state, pile):
        return 0
    for intake in pile.intakes:
        fitting = _fitting(model, state, number, intake)
        if fitting and meets(model, state, intake.when, number):
            for look in intake.looks:
                fitting &= looked_up(model, state, look, number)
            mask |= fitting
    return mask


def _fitting(model: Model, state: State, number: int, intake: Intake) -> int:
    held = state.contents[number]
    if not held:
        return intake.start.mask
    return intake.build.table[held[0 if number == model.stock else -1].index]


def _progress(
    model: Model,
    state: State,
    pile: Pile,
    number: int,
    intake: Intake,
    cards: Cards,
    source: int | None,
) -> int:
    held, first = state.contents[number], cards[0].index
    if not _fitting(model, state, number, intake) >> first & 1:
        return _FIT
    if intake.landing is Landing.STAYS:
        if pile.stops_at_base and held and stops(model, state, pile, held[-1]):
            return _FIT
        if len(held) + len(cards) > pile.height:
            return _SIZE
    elif intake.landing is Landing.PAIRS and refuse_lift(model, state, pile, 1, False):
        return _FIT
    if len(cards) > intake.most:
        return _SIZE
    if (link := intake.set_link) is not None and not (
        len(cards) == intake.most and all(map(link, cards[1:], cards))
    ):
        return _SIZE
    for look in intake.looks:
        if not looked_up(model, state, look, number) >> first & 1:
            return _LOOKS
    sources = intake.sources
    if sources is not None and source is not None and source not in model.numbers(sources, number):
        return _SOURCE
    return _ALLOWED if intake.when is None or meets(model, state, intake.when, number) else _GATE


def explain_drop(model: Model, state: State, pile: Pile, cards: Cards, source: int | None) -> str:
    """Say why `intake_for` found no way."""
    number, card = model.index[pile.name], cards[0]
    held = state.contents[number]
    if blocked := _refuse_blocked(model, state, pile):
        return blocked
    if held and state.hidden[number].bit_length() == len(held):
        return f"the open card of {pile.name} is face down."
    tried = [(_progress(model, state, pile, number, i, cards, source), i) for i in pile.intakes]
    progress, intake = max(tried, key=lambda pair: pair[0], default=(_FIT, Intake()))
    if progress >= _LOOKS:
        rule = intake.words[progress - _LOOKS]
        if progress == _SOURCE:
            assert source is not None
            return f"{pile.name} does not take {card} from {model.names[source]}. {rule}"
        if progress == _GATE:
            assert intake.when is not None
            if cause := hindrance(model, state, intake.when, number):
                return f"{card} cannot go on {pile.name} now: {cause}{rule}"
        return f"{card} cannot go on {pile.name} now. {rule}"
    top = held[0 if number == model.stock else -1] if held else None
    if top and pile.words.pairing:
        unpaired = f"{card} and {top} are not a pair. {pile.words.pairing}"
        return refuse_lift(model, state, pile, 1, False) or unpaired
    if progress == _SIZE or len(held) >= pile.height:
        return _explain_size(pile, held, cards, intake)
    if all(intake.landing is Landing.PAIRS for intake in pile.intakes) and not pile.words.spaces:
        return f"nothing may be put on {pile.name}."
    if top is None:
        return f"{card} cannot start {pile.name}. {pile.words.spaces}"
    if stops(model, state, pile, top):
        return f"{card} cannot go on {top}. {STOP_WORDS}"
    if pile.is_home and model.names_foundations:
        return f"{card} cannot go on {pile.name}. {_explain_home(model, state, pile)}"
    return f"{card} cannot go on {top}. {_explain_building(model, pile, card)}"


def _explain_home(model: Model, state: State, pile: Pile) -> str:
    mask = takes_now(model, state, pile) if pile.ordered else 0
    wanted = sorted({card for card in model.deck.cards if mask >> card.index & 1})
    if not 0 < len(wanted) <= _MOST_NEEDS_LISTED:
        return f"{pile.words.building}."
    return f"{pile.words.building}; {pile.name} needs {listed(wanted, 'or')}."


def _explain_size(pile: Pile, held: Cards, cards: Cards, intake: Intake) -> str:
    full, room = pile.words.full, pile.height - len(held)
    if room <= 0:
        state = f"already holds {held[-1]}" if pile.height == 1 else "is full"
        return f"{pile.name} {state}. {full}"
    if pile.height == 1:
        return full[:1].lower() + full[1:]
    if len(cards) > room:
        return f"{pile.name} has room for only {counted(room, 'more card')}. {full}"
    if intake.set_link is not None:
        return f"that is not a whole set of {intake.most} cards. {pile.words.building}."
    return f"cards go on {pile.name} one at a time."


def _explain_building(model: Model, pile: Pile, card: Card) -> str:
    fits = [i.build for i in pile.intakes if i.landing is not Landing.PAIRS and any(i.build.table)]
    parents = _parents(model.deck, card, *fits)
    if not fits or len(parents) > _MOST_NEEDS_LISTED:
        return f"{pile.words.building}."
    need = f"needs {listed(parents, 'or')}" if parents else "builds on no card"
    return f"{pile.words.building}; {card} {need}."


@functools.lru_cache(maxsize=1024)
def _parents(deck: Deck, card: Card, *fits: Fit) -> tuple[Card, ...]:
    """List the other cards that `card` builds on. Most refusals ask, so the answers are kept."""
    return tuple(sorted({c for c in deck.cards if any(fit(card, c) for fit in fits)} - {card}))
