"""Letting a player play a whole game."""

from typing import Final

from patience_core._errors import IllegalMoveError, quoted
from patience_core._game.game import Game
from patience_core._kernel.seeing import stock_known_since
from patience_core._kernel.values import Position, View
from patience_core._notation.moves import Move, as_move
from patience_core._plugins.default import default_registry
from patience_core._plugins.hooks import Chooser

MAX_MOVES: Final = 1000


def play_out(position: Position, player: Chooser | str, *, max_moves: int = MAX_MOVES) -> Game:
    """Let a player, or the player of that name, play from `position` until the game ends.

    No game goes on for ever. A move that would repeat a position is withdrawn, and the player
    chooses again. The game is lost when no other is left, or after `max_moves`.

    >>> play_out(get_variant("six-by-six").deal(7), "random").position.is_won
    False
    """
    choose = as_player(player)
    game = Game(position.variant, position=position)
    visited: set[Position] = set()
    for played in range(max_moves):
        if stock_known_since(game.positions) == played:
            visited.clear()  # Coming back to a position, now knowing the stock, is no repetition.
        visited.add(position)
        move = choose_afresh(choose, position, game.view(), visited)
        if move is None:
            break
        position = game.play(move)
    return game


def choose_afresh(
    choose: Chooser, position: Position, view: View, visited: set[Position]
) -> Move | None:
    """Ask a player for a move that leads to none of the `visited` positions.

    That tells the player nothing unfair, since a move that shows a new card never repeats.
    """
    moves = position.legal_moves()
    while moves and (choice := choose(view, moves)) is not None:
        if (move := position.variant.referee.in_full(position, as_move(choice))) not in moves:
            raise IllegalMoveError(f"the player chose {quoted(str(move))}, which was not offered.")
        if position.play(move) not in visited:
            return move
        moves = tuple(other for other in moves if other != move)
    return None


def as_player(player: Chooser | str) -> Chooser:
    """Convert an argument, so that a player's name is as good as the player."""
    return default_registry().get_player(player) if isinstance(player, str) else player
