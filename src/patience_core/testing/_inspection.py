"""One run of some invariants over games, and its tally."""

from __future__ import annotations

import collections
import contextlib
import itertools
import math
import time
from collections.abc import Mapping, Sequence
from random import Random
from typing import Final

import attrs

from patience_core._errors import DealError, IllegalMoveError
from patience_core._kernel.values import Variant
from patience_core._plugins.loading import FAILURES
from patience_core.testing._exploring import MOST_DEALS, WinFinder, clock, tour, tour_of_wins
from patience_core.testing._invariant import (
    Invariant,
    Scope,
    UndecidedError,
    applies,
    fault_at,
    interval_of,
    raised,
    scope_of,
)
from patience_core.testing._invariants import FOUNDING, NEVER_RAISE, PURE, SOLVER, SOME_MOVE
from patience_core.testing._playthrough import Playthrough, cut_to, trail_of
from patience_core.testing._purity import PastAnswers
from patience_core.testing._stale_words import stale_words
from patience_core.testing._story import Failure, failure_of

_DEALS_PER_GAME: Final = 300


@attrs.frozen
class Report:
    """What a check that passed has covered.

    Attributes:
        variant: The variant that was checked.
        games: How many games were played.
        positions: How many different positions they reached.
        wins: How many of those were won.
        counts: How often each invariant was tried, by name. One that needs a win may have 0.
        seconds: How long it took.
        warnings: A sentence for each rule whose words in English may be false.
    """

    variant: Variant
    games: int
    positions: int
    wins: int
    counts: Mapping[str, int]
    seconds: float
    warnings: tuple[str, ...] = ()


class Inspection:
    """Tries invariants along games. With `sampling`, a costly one is tried only now and then."""

    def __init__(
        self,
        variant: Variant,
        invariants: Sequence[Invariant],
        *,
        sampling: bool,
        seconds: float = math.inf,
    ) -> None:
        self.variant, self.invariants, self.sampling = variant, invariants, sampling
        self.began = time.monotonic()
        self.deadline = clock() + seconds
        self.counts = collections.Counter[str]()
        self.occasions = collections.Counter[Invariant]()
        self.seen: set[object] = set()
        self.reached: set[object] = set()
        self.won: set[object] = set()
        self.games = 0

    def search(self, games: int, seconds: float, seed: int) -> Failure | None:
        """Inspect a tour of games, until it is long enough or time is up."""
        # Claims about moves are empty in a game that has none.
        start = Playthrough(self.variant, 1)
        if failure := self._blame(SOME_MOVE, start, fault_at(SOME_MOVE, start)):
            return failure
        past = PastAnswers()
        past.note(start)
        only_wins = all(scope_of(invariant) is Scope.WIN for invariant in self.invariants)
        first = 1 + seed % 2**32 * MOST_DEALS
        share, deals = (1.0, MOST_DEALS) if only_wins else (0.4, _DEALS_PER_GAME * games)
        finder = WinFinder(self.variant, seconds * share, range(first, first + deals))
        plays = tour_of_wins(finder) if only_wins else tour(self.variant, Random(seed), finder)
        for play in itertools.islice(plays, games):
            if failure := self.first_failure(play):
                return failure
            past.note(cut_to(play, len(play.moves) // 2))
            if self._is_late():
                break
        if PURE in self.invariants and (changed := past.contradiction()):
            return failure_of(PURE, *changed)
        if finder.fault is not None and (only_wins or SOLVER in self.invariants):
            return failure_of(SOLVER, finder.fault[1], finder.fault[0])
        return None

    def first_failure(self, play: Playthrough) -> Failure | None:
        """Walk a game from its deal, trying at each position the invariants that are due."""
        self.games += 1
        # Every move is played before any invariant asks, as when the game was first found.
        with contextlib.suppress(*FAILURES):
            trail_of(play)
        for length in range(len(play.moves) + 1):
            last = length == len(play.moves)
            if length and not last and self._is_late():
                continue
            if failure := self._failure_at(cut_to(play, length), last):
                return failure
        return None

    def report(self) -> Report:
        """Sum up."""
        counts = {invariant.name: self.counts[invariant.name] for invariant in self.invariants}
        seconds = time.monotonic() - self.began
        tally = self.games, len(self.reached), len(self.won)
        return Report(self.variant, *tally, counts, seconds, stale_words(self.variant))

    def _is_late(self) -> bool:
        return clock() > self.deadline

    def _failure_at(self, play: Playthrough, last: bool) -> Failure | None:
        try:
            trail = trail_of(play)
        except FAILURES as error:
            return self._unplayable(play, error)
        step = (*(state for _, state in trail[-2:]), play.moves[-1:])
        if self.sampling and step in self.seen and not last:
            return None
        self.seen.add(step)
        self.reached.add(trail[-1][1])
        for invariant in self.invariants:
            if applies(invariant, play, last=last) and self._is_due(invariant, play, last):
                try:
                    cause = fault_at(invariant, play, thorough=last and not self.sampling)
                except UndecidedError:
                    continue
                if failure := self._blame(invariant, play, cause):
                    return failure
                self.counts[invariant.name] += 1
        # A game ends early where the rules raise, whichever invariants were asked for.
        if last and (failure := self._blame(NEVER_RAISE, play, fault_at(NEVER_RAISE, play))):
            return failure
        if last and play.position.is_won:
            self.won.add(play.deal)
        return None

    def _unplayable(self, play: Playthrough, error: BaseException) -> Failure | None:
        """Blame the rules for a game that stops short, unless its deal or a move is at fault."""
        if isinstance(error, DealError):
            raise error
        before = cut_to(play, max(0, len(play.moves) - 1))
        if play.moves and isinstance(error, IllegalMoveError):
            if cause := fault_at(PURE, before, thorough=True):
                return failure_of(PURE, cause, before)
            raise IllegalMoveError(f"move {len(play.moves)}, {error}")
        return failure_of(NEVER_RAISE, raised(error), before)

    def _is_due(self, invariant: Invariant, play: Playthrough, last: bool) -> bool:
        if not self.sampling or (last and scope_of(invariant) is not Scope.GAME):
            return True
        self.occasions[invariant] += 1
        if len(self.invariants) == 1 or not (play.moves or scope_of(invariant) is Scope.GAME):
            return True
        return (self.occasions[invariant] - 1) % interval_of(invariant) == 0

    def _blame(self, invariant: Invariant, play: Playthrough, cause: str | None) -> Failure | None:
        """Rules that raise, mutate or change their minds break other invariants in passing."""
        if cause is None:
            return None
        for deeper in FOUNDING:
            if deeper is invariant:
                break
            wanted = deeper is NEVER_RAISE or deeper in self.invariants
            if wanted and (root := fault_at(deeper, play, thorough=True)):
                return failure_of(deeper, root, play)
        return failure_of(invariant, cause, play)
