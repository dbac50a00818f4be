"""The invariants about cards, moves and wins. Each says what is wrong, or returns `None`."""

from __future__ import annotations

import collections
import itertools
import random
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Final

from patience_core._errors import IllegalMoveError, PositionError, listed, quoted
from patience_core._game.game import Game
from patience_core._kernel.values import Position
from patience_core._model.names import FOUNDATION
from patience_core._notation.moves import Move, move_of
from patience_core._referee.faults import pile_faults
from patience_core._referee.piles import NotASentence
from patience_core._solving.result import Verdict
from patience_core.testing._exploring import every_move, is_false_win, solved
from patience_core.testing._face_down import is_plugins_redeal
from patience_core.testing._playthrough import Playthrough, last_step

_MOST_MOVES: Final = 3000
_SOLVER_STATES: Final = 20_000
_SOLVER_SECONDS: Final = 0.1


def cards_are_conserved(play: Playthrough) -> str | None:
    """No card is lost or doubled."""
    found = collections.Counter(itertools.chain(*play.position.piles.values()))
    deck = collections.Counter(play.variant.deck.cards)
    faults = [
        f"{listed(sorted(map(str, cards.elements())))} {verb}"
        for cards, verb in ((deck - found, "went missing"), (found - deck, "came from nowhere"))
        if cards
    ]
    return f"{', and '.join(faults)}." if faults else None


def only_listed_moves_play(play: Playthrough) -> str | None:
    """`play` accepts exactly the listed moves, and gives a reason for refusing any other."""
    position = play.position
    legal = position.legal_moves()
    if len(set(legal)) != len(legal):
        return "a move is listed twice."
    others = every_move(position)
    if len(others) > _MOST_MOVES:
        others = random.Random(str(position)).sample(others, _MOST_MOVES)
    for move in (*legal, *others):
        reason, in_full = position.why_not(move), listed_as(position, legal, move)
        if reason is not None and (isinstance(reason, NotASentence) or not reason.strip()):
            given = reason if reason.strip() else quoted(reason)
            return f"the reason against {move} is {given}. Give a sentence, or None."
        if reason and in_full:
            return f"{move} is listed, but refused: {reason}"
        if not reason and not in_full:
            return f"{move} is allowed, but not listed."
        if _plays(position, move) != (reason is None):
            return f"play and why_not disagree about {move}."
        if in_full and in_full != move and position.play(move) != position.play(in_full):
            return f"{move} is short for {in_full}, but has another result."
    return None


def listed_as(position: Position, legal: Sequence[Move], move: Move) -> Move | None:
    """Find a move among the legal ones. A bare `f` is short for the first foundation listed."""
    model = position.variant.model
    if model.names_foundations and move.target == FOUNDATION:
        named = (move_of(move.source, home, move.count) for home in model.names[model.homes])
        return next((in_full for in_full in named if in_full in legal), None)
    return move if move in legal else None


def foundations_stay_in_order(play: Playthrough) -> str | None:
    """Foundations are in order, and a card leaves one only by a move that takes it back."""
    model, position = play.variant.model, play.position
    homes = model.piles[model.homes]
    for home in homes:
        own = home.faults
        for fault in own(position, home.name) if own else pile_faults(model, position, home):
            return fault
    if not play.moves or is_plugins_redeal(*last_step(play)):
        return None
    before, move, _ = last_step(play)
    for name in model.names[model.homes]:
        kept = before[name][: -move.count] if name == move.source else before[name]
        if position[name][: len(kept)] != kept:
            return f"{move} disturbed the cards that were on {name}."
    return None


def text_round_trips(play: Playthrough) -> str | None:
    """A position, and each of its moves, reads back from its text unchanged."""
    position = play.position
    try:
        again = play.variant.parse_position(str(position))
    except PositionError as error:
        return f"the position's own text is refused: {error}"
    if again != position:
        return "the position's text reads back as another position."
    strays = (move for move in position.legal_moves() if Move.parse(str(move)) != move)
    return next((f"{move} reads back as another move." for move in strays), None)


def saves_round_trip(play: Playthrough) -> str | None:
    """A saved game loads with the same deal, moves and position."""
    game = Game(play.variant, play.deal)
    for move in play.moves:
        game.play(move)
    loaded = reloaded(game)
    same = (loaded.deal, loaded.history, loaded.position) == (play.deal, play.moves, play.position)
    return None if same else "the game that was loaded is not the one that was saved."


def reloaded(game: Game) -> Game:
    """Save a game to a file, and load it."""
    with tempfile.TemporaryDirectory() as folder:
        game.save(Path(folder, "game.json"))
        return Game.load(Path(folder, "game.json"), variant=game.variant)


def a_win_is_final(play: Playthrough) -> str | None:
    """A won position lists no move, and accepts none."""
    position = play.position
    if moves := position.legal_moves():
        return f"the game is won, but {moves[0]} is listed."
    accepted = (move for move in every_move(position) if _plays(position, move))
    return next((f"the game is won, but {move} can be played." for move in accepted), None)


def solver_wins_replay(play: Playthrough) -> str | None:
    """The solver's wins replay, and it never calls a position lost that was won from."""
    positions, won = play.positions, play.position.is_won
    for number in sorted({0, len(play.moves) // 2}):
        position = positions[number]
        solution = solved(position, _SOLVER_STATES, _SOLVER_SECONDS)
        place = f"after move {number}" if number else "at the deal"
        if won and solution.verdict is Verdict.UNWINNABLE:
            return f"these moves win, but the solver says unwinnable {place}."
        if is_false_win(position, solution):
            return f"the solver's moves from the position {place} do not win."
    return None


def _plays(position: Position, move: Move) -> bool:
    try:
        position.play(move)
    except IllegalMoveError:
        return False
    return True
