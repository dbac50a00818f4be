"""Reaching positions: by wandering, by greed, and along the solver's winning lines.

Rules under test may raise. A walk then stops where they did, for the invariants to find out why.
"""

from __future__ import annotations

import functools
import itertools
import random
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Final, TypeAlias

from patience_core._kernel.values import Position, Variant
from patience_core._model.names import FOUNDATION
from patience_core._model.state import face_up
from patience_core._notation.moves import DRAW, Move, move_of
from patience_core._plugins.loading import FAILURES
from patience_core._solving.result import Solution, Verdict
from patience_core._solving.solver import solve, warm_up
from patience_core._solving.support import why_not_expressible
from patience_core.testing._invariant import raised
from patience_core.testing._playthrough import Playthrough, cut_to, extended, trail_of

Style: TypeAlias = Callable[[Position, Sequence[Move], random.Random], Move]

_FIRST_STATES: Final = 2_000
_MOST_STATES: Final = 256_000
MOST_DEALS: Final = 10_000_000
_PATIENCE: Final = 20
_loading: Final[list[float]] = []


def _at_random(position: Position, moves: Sequence[Move], rng: random.Random) -> Move:
    return rng.choice(moves)


def _drawing(position: Position, moves: Sequence[Move], rng: random.Random) -> Move:
    return DRAW if DRAW in moves and rng.random() < 0.7 else rng.choice(moves)


def _greedily(position: Position, moves: Sequence[Move], rng: random.Random) -> Move:
    def worth(move: Move) -> float:
        if move.is_draw:
            return 1.0
        left = len(position[move.source]) - move.count
        uncovers, referee = left == position.face_down(move.source), position.variant.referee
        home, builds = referee.sends_home(position, move), referee.is_productive(position, move)
        return 4 * home + builds * (2 + uncovers) + 1.5 * rng.random()

    return max(moves, key=worth)


STYLES: Final[tuple[Style, ...]] = (_at_random, _greedily, _drawing)


def wander(play: Playthrough, style: Style, length: int, rng: random.Random) -> Playthrough:
    """Add up to `length` legal moves. Fewer are added once the game only goes round in circles."""
    visited: set[Position] = set()
    try:
        for step in range(length):
            moves = play.position.legal_moves()
            if not moves or step > 2 * len(visited) + _PATIENCE:
                break
            visited.add(play.position)
            longer = extended(play, style(play.position, moves, rng))
            trail_of(longer)
            play = longer
    except FAILURES:
        pass
    return play


def clock() -> float:
    """Tell the time, less that spent on loading the solver: its first compilation is long."""
    return time.monotonic() - sum(_loading)


def solved(position: Position, states: int, seconds: float) -> Solution:
    """Solve, with the clock stopped while the solver loads."""
    if not _loading and why_not_expressible(position.variant) is None:
        began = time.monotonic()
        warm_up()
        _loading.append(time.monotonic() - began)
    return solve(position, max_states=states, timeout=seconds)


def wins_with(position: Position, moves: Iterable[Move]) -> bool:
    """Whether the moves are legal until the game is won."""
    for move in moves:
        if position.why_not(move) is not None:
            break
        position = position.play(move)
    return position.is_won


def is_false_win(position: Position, solution: Solution) -> bool:
    """Whether a search claimed a win that does not replay, even if `solve` then withdrew it."""
    claimed = solution.verdict is Verdict.WINNABLE
    return solution.limit == "replay" or (claimed and not wins_with(position, solution.moves))


class WinFinder:
    """Solves deal after deal, for so many seconds in all.

    Attributes:
        wins: The wins so far, each of at least one move.
        fault: A deal on which the solver went wrong, and how. That ends the search.
    """

    def __init__(self, variant: Variant, seconds: float, deals: range = range(1, MOST_DEALS)):
        self.wins: list[Playthrough] = []
        self.fault: tuple[Playthrough, str] | None = None
        self._variant, self._left, self._deals = variant, seconds, iter(deals)
        self._states = _FIRST_STATES

    def find(self, count: int) -> tuple[Playthrough, ...]:
        """Go on until there are `count` wins, or time is up."""
        deadline, undecided = clock() + self._left, 0
        while len(self.wins) < count and self._left > 0 and not self.fault:
            if (deal := next(self._deals, None)) is None:
                break
            undecided += self._try(Playthrough(self._variant, deal)) is Verdict.UNKNOWN
            # Easy wins are the cheapest, so the budget grows only while none comes.
            if undecided == 8:
                self._states, undecided = min(2 * self._states, _MOST_STATES), 0
            self._left = deadline - clock()
        return tuple(self.wins)

    def _try(self, start: Playthrough) -> Verdict | None:
        try:
            solution = solved(start.position, self._states, self._left)
            play = extended(start, *solution.moves)
            if is_false_win(start.position, solution):
                self.fault = start, "the solver's moves do not win."
            elif play.moves:
                self.wins.append(play)
        except FAILURES as error:
            self.fault = start, raised(error)
            return None
        return solution.verdict


# A strategy must draw from the same wins each time that Hypothesis runs it.


@functools.lru_cache(maxsize=256)
def known_wins(variant: Variant) -> tuple[Playthrough, ...]:
    """Find a few wins, and look hard for one."""
    return WinFinder(variant, 2).find(8) or WinFinder(variant, 30).find(1)


@functools.lru_cache(maxsize=4096)
def quick_wins(variant: Variant) -> tuple[Playthrough, ...]:
    """Find a win among the first few deals."""
    return WinFinder(variant, 5, range(1, 5)).find(1)


def strayed(win: Playthrough, back: int, astray: int, rng: random.Random) -> Playthrough:
    """Go back along a winning line, and then leave it for a few moves."""
    return wander(cut_to(win, max(0, len(win.moves) - back)), _at_random, astray, rng)


def tour(variant: Variant, rng: random.Random, finder: WinFinder) -> Iterator[Playthrough]:
    """Yield games of every sort. Those that need no solver come first, and find most faults."""
    longest, shown = 3 * len(variant.deck), 0
    for number in itertools.count(1):
        deal = rng.randrange(2**64) if number % 10 == 0 else rng.randrange(1, 10_000)
        style = STYLES[(number - 1) % len(STYLES)]
        yield wander(Playthrough(variant, deal), style, longest, rng)
        wins = finder.find(number // len(STYLES)) if number >= len(STYLES) else ()
        if len(wins) > shown:
            yield wins[shown]
            shown += 1
        elif wins:
            win = rng.choice(wins)
            yield strayed(win, rng.randrange(len(win.moves)), 12, rng)


def tour_of_wins(finder: WinFinder) -> Iterator[Playthrough]:
    """Yield each win as it is found."""
    for count in itertools.count(1):
        if len(wins := finder.find(count)) < count:
            return
        yield wins[-1]


def every_move(position: Position) -> list[Move]:
    """List each move that can be written for these piles, up to one card more than a pile has."""
    model = position.variant.model
    homes = model.names[model.homes]
    # Where a move may not name a foundation, one is enough to show that.
    unnamed = () if model.names_foundations else homes[1:]
    targets = (FOUNDATION, *(name for name in model.names if name not in unnamed))
    moves = [DRAW]
    for number, pile in enumerate(model.piles):
        most = 2 if number == model.stock or pile.is_home else len(face_up(position, number)) + 1
        moves += [move_of(pile.name, to, count) for to in targets for count in range(1, most + 1)]
    return moves
