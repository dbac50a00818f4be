"""The invariant that nothing gives away a card that the player has not seen."""

from __future__ import annotations

import collections
import random
from typing import Final

import attrs

from patience_core._game.game import Game
from patience_core._kernel.seeing import cards_at, filled
from patience_core._kernel.values import Position
from patience_core._model.effects import Deal, Shuffle
from patience_core._model.names import STOCK, WASTE
from patience_core._model.state import mask_for
from patience_core._notation.moves import DRAW, Move
from patience_core.testing._exploring import every_move
from patience_core.testing._face_down import effects_of_draw, reach_of
from patience_core.testing._playthrough import Playthrough, last_step
from patience_core.testing._purity import has_own_rules

_GUESSES: Final = 3
_REASONS: Final = 60


def no_peeking(play: Playthrough) -> str | None:
    """No view or refusal gives away an unseen card or a shuffle to come. Those never decide which
    moves are legal, nor face-down cards what a move does.
    """
    position = play.position
    rng = random.Random(str(position.view()))
    if fault := _leaking_view(play) or _leaking_seed(position, rng) or _peeking_rule(position, rng):
        return fault
    return _peeking_move(*last_step(play), rng) if play.moves else None


def _leaking_view(play: Playthrough) -> str | None:
    """Hold a game's view against what was shown, whenever a card may have been hidden."""
    model, position = play.variant.model, play.position
    moves_hide = any(isinstance(effect, Deal) and effect.face_down for effect in model.after_move)
    if play.moves and not play.moves[-1].is_draw and not moves_hide:
        return None
    unseen = list(position.hidden)
    if model.stock is not None and not _stock_was_shown(play):
        unseen[model.stock] = mask_for(len(position[STOCK])) & ~int(model[STOCK].gives)
    if not any(unseen):
        return None
    game = Game(play.variant, position=play.positions[0])
    for move in play.moves:
        game.play(move)
    view = game.view()
    for pile, mask in zip(model.names, unseen, strict=True):
        for depth, card in enumerate(view[pile]):
            if card and mask >> depth & 1:
                return f"the player's view has {card} in {pile}, where it was never shown to be."
    return None


def _stock_was_shown(play: Playthrough) -> bool:
    """Follow the cards themselves, so as to owe nothing to the view's idea of the stock policy."""
    model, positions = play.variant.model, play.positions
    shown = not positions[0][STOCK]
    for before, move, after in zip(positions, play.moves, positions[1:], strict=False):
        known, stock = before[STOCK] if shown else (), after[STOCK]
        if model.callbacks.draw is not None:
            turned = () if model.waste is None else before[WASTE]
            shown = not stock or stock in (known[-len(stock) :], known + turned)
        elif any(isinstance(effect, Shuffle) for effect in effects_of_draw(before, move)):
            shown = not stock
        elif shown and move.is_draw:  # A rule's own order is known, if the cards were face up.
            face_up = [~mask for mask in before.hidden]
            shown = collections.Counter(stock) <= collections.Counter(cards_at(before, face_up))
        else:
            shown = shown or not stock
    return shown


def _leaking_seed(position: Position, rng: random.Random) -> str | None:
    """Look at the same cards, with other shuffles to come."""
    if not position.variant.model.shuffles:
        return None
    view, other = position.view(), attrs.evolve(position, seed=rng.getrandbits(64))
    if other.view() != view or str(other.view()) != str(view):
        return "the player's view gives away the seed of the shuffles to come."
    return _difference(position, [other], rng, "the seed of the shuffles to come")


def _peeking_rule(position: Position, rng: random.Random) -> str | None:
    """Ask the rules the same things, having shuffled the unseen cards."""
    view = position.view()
    if len(view.unseen) < 2:
        return None
    guesses = [attrs.evolve(view.sample(rng), seed=position.seed) for _ in range(_GUESSES)]
    return _difference(position, guesses, rng, "the order of the unseen cards")


def _difference(
    position: Position, guesses: list[Position], rng: random.Random, secret: str
) -> str | None:
    """Find an answer that the rules change for a position that differs only in a secret."""
    legal = position.legal_moves()
    moves = every_move(position) if has_own_rules(position.variant) else []
    asked = (DRAW, *rng.sample(moves, min(len(moves), _REASONS)))
    reasons = {move: position.why_not(move) for move in asked}
    for other in guesses:
        if other.is_won != position.is_won:
            return f"whether the game is won depends on {secret}."
        if changed := sorted(map(str, set(legal) ^ set(other.legal_moves()))):
            return f"whether {changed[0]} is legal depends on {secret}."
        for move, reason in reasons.items():
            if other.why_not(move) != reason:
                return f"the reason against {move} depends on {secret}."
    return None


def _peeking_move(before: Position, move: Move, after: Position, rng: random.Random) -> str | None:
    """Play a move again, having shuffled the cards that it left face down where they were."""
    if not any(before.hidden):
        return None
    reach = reach_of(before, move, after)
    masks = [
        0 if pile in reach.mixed or pile in reach.slid else mask & after.hidden[pile]
        for pile, mask in enumerate(before.hidden)
    ]
    cards = cards_at(before, masks)
    for _ in range(_GUESSES if cards else 0):
        rng.shuffle(cards)
        other = filled(before, masks, cards, before.seed)
        if other.why_not(move) is not None or other.play(move).view() != after.view():
            return f"what {move} does depends on cards that stay face down."
    return None
