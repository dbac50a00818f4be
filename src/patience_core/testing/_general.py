"""The invariants about cards, moves and wins. Each says what is wrong, or returns `None`."""

from __future__ import annotations

import collections
import itertools
import random
import tempfile
from pathlib import Path
from typing import Final

from patience_core._errors import IllegalMoveError, PositionError, listed, quoted
from patience_core._game.game import Game
from patience_core._kernel.values import Position
from patience_core._model.names import STOCK
from patience_core._notation.moves import Move
from patience_core._solving.result import Verdict
from patience_core.testing._exploring import every_move, is_false_win, solved
from patience_core.testing._playthrough import Playthrough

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
        reason = position.why_not(move)
        if reason is not None and not (isinstance(reason, str) and reason.strip()):
            return f"the reason against {move} is {quoted(reason)}. Give a sentence, or None."
        if (reason is None) != (move in legal):
            if reason:
                return f"{move} is listed, but refused: {reason}"
            return f"{move} is allowed, but not listed."
        if _plays(position, move) != (reason is None):
            return f"play and why_not disagree about {move}."
    return None


def foundations_stay_in_order(play: Playthrough) -> str | None:
    """Foundations are in order, and a card leaves one only by a move that takes it back."""
    variant, position = play.variant, play.position
    homes = variant.pile_names[variant.model.homes]
    for home in homes:
        for fault in variant.foundations.faults(position, home):
            return fault
    if play.moves:
        before, move, _ = play._last_step
        for home in () if is_redeal(before, move, position) else homes:
            if home != move.source and position[home][: len(before[home])] != before[home]:
                return f"{move} disturbed the cards that were on {home}."
    return None


def face_down_cards_stay(play: Playthrough) -> str | None:
    """A face-down card stays put until it is uncovered, refills a column or is redealt."""
    before, move, after = play._last_step
    for pile in () if is_redeal(before, move, after) else play.variant.pile_names:
        hidden, now = before[pile][: before.face_down(pile)], after[pile]
        if pile in play.variant.tableau.refill:
            hidden = hidden[: len(now)]
        if now[: len(hidden)] != hidden:
            return f"{move} moved a face-down card of {pile}."
        if after.face_down(pile) < min(len(hidden), len(now) - 1):
            return f"{move} turned up a card of {pile} that is still covered."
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


def is_redeal(before: Position, move: Move, after: Position) -> bool:
    """Whether a draw gathered cards up, rather than giving some out."""
    if not move.is_draw:
        return False
    refilled = not before[STOCK] or len(after[STOCK]) > len(before[STOCK])
    return refilled or after.redeals != before.redeals
