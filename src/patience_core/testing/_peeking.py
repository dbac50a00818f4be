"""The invariant that nothing gives away a card that the player has not seen."""

from __future__ import annotations

import itertools
import random
from typing import Final

from patience_core._cards import Card
from patience_core._game.game import Game
from patience_core._kernel.values import Position
from patience_core._model.names import STOCK, WASTE
from patience_core._notation.moves import DRAW, Move
from patience_core.testing._exploring import every_move
from patience_core.testing._general import is_redeal
from patience_core.testing._playthrough import Playthrough
from patience_core.testing._purity import has_own_rules

_GUESSES: Final = 3
_REASONS: Final = 60


def no_peeking(play: Playthrough) -> str | None:
    """No view or refusal gives an unseen card away. Unseen cards never decide which moves are
    legal, nor face-down ones what a move does.
    """
    rng = random.Random(str(play.position.view()))
    if fault := _leaking_view(play) or _peeking_rule(play.position, rng):
        return fault
    return _peeking_move(*play._last_step, rng) if play.moves else None


def _leaking_view(play: Playthrough) -> str | None:
    """Hold a game's view against what was shown. Only the deal and a draw can hide a card."""
    if play.moves and not play.moves[-1].is_draw:
        return None
    position = play.position
    unseen = {pile: position.face_down(pile) for pile in play.variant.pile_names}
    if play.variant.stock is not None:
        unseen[STOCK] = 0 if _stock_was_shown(play) else len(position[STOCK])
    if not any(unseen.values()):
        return None
    game = Game(play.variant, position=play.positions[0])
    for move in play.moves:
        game.play(move)
    view = game.view()
    for pile, count in unseen.items():
        for card in filter(None, view[pile][:count]):
            return f"the player's view has {card} in {pile}, where it was never shown to be."
    return None


def _stock_was_shown(play: Playthrough) -> bool:
    """Follow the cards themselves, so as to owe nothing to the view's idea of the stock policy."""
    shown = not play.positions[0][STOCK]
    for before, after in itertools.pairwise(play.positions):
        turned = before[WASTE] if WASTE in play.variant.pile_names else ()
        known = before[STOCK] if shown else ()
        stock = after[STOCK]
        shown = not stock or stock in (known[-len(stock) :], known + turned)
    return shown


def _peeking_rule(position: Position, rng: random.Random) -> str | None:
    """Ask the rules the same things, having shuffled the unseen cards."""
    view, legal = position.view(), position.legal_moves()
    if len(view.unseen) < 2:
        return None
    moves = every_move(position) if has_own_rules(position.variant) else []
    asked = (DRAW, *rng.sample(moves, min(len(moves), _REASONS)))
    reasons = {move: position.why_not(move) for move in asked}
    for _ in range(_GUESSES):
        other = view.sample(rng)
        if other.is_won != position.is_won:
            return "whether the game is won depends on the order of the unseen cards."
        if changed := sorted(map(str, set(legal) ^ set(other.legal_moves()))):
            return f"whether {changed[0]} is legal depends on the order of the unseen cards."
        for move, reason in reasons.items():
            if other.why_not(move) != reason:
                return f"the reason against {move} depends on the order of the unseen cards."
    return None


def _peeking_move(before: Position, move: Move, after: Position, rng: random.Random) -> str | None:
    """Play a move again, having shuffled the cards that it left face down."""
    if not any(before.hidden) or is_redeal(before, move, after):
        return None
    depths = {
        pile: depth
        for pile in before.variant.pile_names
        if (depth := min(before.face_down(pile), after.face_down(pile)))
    }
    cards = [card for pile, depth in depths.items() for card in before[pile][:depth]]
    for _ in range(_GUESSES):
        rng.shuffle(cards)
        other = _buried(before, depths, cards)
        if other.why_not(move) is not None or other.play(move).view() != after.view():
            return f"what {move} does depends on cards that stay face down."
    return None


def _buried(position: Position, depths: dict[str, int], cards: list[Card]) -> Position:
    supply = iter(cards)
    return position.replace(
        {p: (*itertools.islice(supply, depth), *position[p][depth:]) for p, depth in depths.items()}
    )
