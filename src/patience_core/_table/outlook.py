"""What a player could work out without peeking: a sure finish, or a dead end."""

from __future__ import annotations

import collections
import threading
from typing import Final

import attrs

from patience_core._kernel.seeing import stock_known_since
from patience_core._kernel.values import Position, View, stand_in, unseen_masks
from patience_core._model.names import STOCK
from patience_core._notation.moves import Move

_MOST_POSITIONS: Final = 1000


@attrs.frozen
class Outlook:
    """The moves that finish the game, if there are any, and whether it is at a dead end."""

    finish: tuple[Move, ...] = ()
    dead_end: bool = False


def outlook(view: View, cancelled: threading.Event) -> Outlook:
    """Look ahead from a view."""
    finish = finishing_moves(view)
    return Outlook(finish, not finish and is_dead_end(view, cancelled))


def finishing_moves(view: View) -> tuple[Move, ...]:
    """List moves that win by only sending cards home and drawing, once every card is known."""
    # The last unseen card is known too, by elimination.
    if len(view.unseen) > 1:
        return ()
    position = stand_in(view)
    moves: list[Move] = []
    visited: set[Position] = set()
    while not position.is_won:
        visited.add(position)
        move = _homeward(position)
        if move is None or len(moves) >= _MOST_POSITIONS:
            return ()
        before, position = position, position.play(move)
        if position in visited or _hides_cards(before, position):
            return ()
        moves.append(move)
    return tuple(moves)


def is_dead_end(view: View, cancelled: threading.Event) -> bool:
    """Whether it is proven that no sequence of moves shows a card, sends one home, or wins.

    Such moves only go round among known positions. In any doubt, the answer is no.
    """
    start = stand_in(view)
    if start.is_won:
        return False
    found, queue = {start}, collections.deque([start])
    while queue:
        if len(found) > _MOST_POSITIONS or cancelled.is_set():
            return False
        position = queue.popleft()
        for child in map(position.play, position.legal_moves()):
            if child.is_won or _home(child) > _home(start) or _shows_a_card(view, child):
                return False
            if _hides_cards(position, child):
                return False
            if child not in found:
                found.add(child)
                queue.append(child)
    return True


def _homeward(position: Position) -> Move | None:
    """Choose the lowest card that can go home, or else the draw."""
    legal = position.legal_moves()
    home = [m for m in legal if not m.is_draw and _home(position.play(m)) > _home(position)]
    if home:
        return min(home, key=lambda move: position[move.source][-1].rank)
    return next((move for move in legal if move.is_draw), None)


def _home(position: Position) -> int:
    return sum(map(len, position.foundations))


def _hides_cards(before: Position, after: Position) -> bool:
    """Whether a move refills the stock in an order that the player will not know."""
    grew = before.variant.stock is not None and len(after[STOCK]) > len(before[STOCK])
    return grew and stock_known_since((before, after)) is None


def _shows_a_card(view: View, later: Position) -> bool:
    """Whether any unseen card has moved or turned up. Until one does, no guess at them matters."""
    start = stand_in(view)
    stock_moved = STOCK in view.variant.pile_names and later[STOCK] != start[STOCK]
    if later.hidden != start.hidden or (stock_moved and None in view[STOCK]):
        return True
    return any(
        now[:unseen] != then[:unseen]
        for now, then, unseen in zip(
            later.contents, start.contents, unseen_masks(view), strict=True
        )
    )
