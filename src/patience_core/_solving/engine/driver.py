"""Running a variant's passes in turn, within a budget.

The prover is one search, paused and resumed. Between its turns the scouts try afresh, with more
effort each round. Turns are measured in moves tried, never in time, so a result depends on the
clock only where there is a timeout.
"""

import itertools
import threading
import time
from typing import Final

from patience_core._cards import ACE
from patience_core._kernel.position import Position
from patience_core._rules.foundations import Foundations
from patience_core._solving.engine import layout as L
from patience_core._solving.engine.passes import Pass, Plan, plan_for
from patience_core._solving.engine.prunings import Prunings
from patience_core._solving.engine.workspace import Board, Searcher
from patience_core._solving.result import Budget, Solution, Verdict

DEFAULT_STATES: Final = 2_000_000
_GROWTH: Final = 1.6
_SLICE: Final = 1 << 17  # Moves tried between looks at the clock and at signals: about 10 ms.
_OUT_OF_TIME: Final = -1
_LIMITS: Final = {_OUT_OF_TIME: "time", L.OUT_OF_STATES: "states", L.OUT_OF_MEMORY: "memory"}
_KEPT_STATES: Final = 2_000_000  # After a larger search, the memory goes back to the system.


class _Desk(threading.local):
    """What a thread keeps from one search to the next."""

    board: Board | None = None
    variant: object = None
    searchers: tuple[int, Searcher, Searcher] | None = None
    reduced_mb: int | None = None

    def board_for(self, position: Position) -> Board:
        rule = position.variant.foundations
        base = (rule.base_rank(position) if isinstance(rule, Foundations) else None) or ACE
        board = self.board
        if board is None or position.variant is not self.variant or base != board.plan.tables.base:
            board = self.board = Board(plan_for(position.variant, base))
            self.variant = position.variant
        board.set(position)
        return board

    def searchers_for(self, memory_mb: int) -> tuple[Searcher, Searcher]:
        """Share the memory between a prover and a scout, making do with less if need be."""
        size = wanted = min(memory_mb, 1 << 20) << 20
        if self.reduced_mb is not None:
            self.searchers = None  # There may be enough by now.
        while self.searchers is None or self.searchers[0] != memory_mb:
            self.searchers = None
            try:
                self.searchers = memory_mb, Searcher(size * 3 // 4), Searcher(size // 4)
                self.reduced_mb = None if size == wanted else size >> 20
            except MemoryError:
                if not size:
                    raise
                size //= 2
        return self.searchers[1:]


desk: Final = _Desk()


class _Attempt:
    """The spending of one budget."""

    def __init__(self, budget: Budget) -> None:
        self.deadline = budget.deadline(time.monotonic())
        self.max_states = int(min(budget.states(DEFAULT_STATES), 1 << 62))
        self.states = 0

    def begin(self, searcher: Searcher, board: Board, how: Pass) -> int:
        if self.states >= self.max_states:
            return L.OUT_OF_STATES
        self.states += 1
        return searcher.start(board, how)

    def run(self, searcher: Searcher, effort: int) -> int:
        status = L.PAUSED
        while status == L.PAUSED and effort > 0:
            if time.monotonic() > self.deadline:
                return _OUT_OF_TIME
            others = self.states - searcher.states
            status = searcher.advance(min(effort, _SLICE), self.max_states - others)
            self.states, effort = others + searcher.states, effort - _SLICE
        return status


def search(position: Position, budget: Budget, plan: Plan | None = None) -> Solution:
    """Decide a position. The moves of a win have yet to be replayed through the kernel."""
    board = desk.board_for(position)
    attempt = _Attempt(budget)
    status, searcher = _take_turns(attempt, board, plan or board.plan, budget.memory_mb)
    moves = searcher.line_to() if status == L.WON else None
    if attempt.states > _KEPT_STATES:
        desk.searchers = None
    if moves is not None:
        return Solution(Verdict.WINNABLE, moves, attempt.states, engine="compiled")
    if status == L.EXHAUSTED:
        return Solution(Verdict.UNWINNABLE, (), attempt.states, engine="compiled")
    limit = _LIMITS.get(status, "memory")
    return Solution(
        Verdict.UNKNOWN,
        (),
        attempt.states,
        engine="compiled",
        limit=limit,
        reduced_memory_mb=desk.reduced_mb,
    )


def _take_turns(
    attempt: _Attempt, board: Board, plan: Plan, memory_mb: int
) -> tuple[int, Searcher]:
    """Return how the search ended, and the searcher that ended it."""
    prover, scout = desk.searchers_for(memory_mb)
    lenient = plan.lenient
    proving = attempt.begin(prover, board, lenient or plan.prover)
    fruitless: list[Prunings] = []
    effort = plan.first_effort
    for scouts in itertools.cycle(plan.rounds):
        if proving == L.PAUSED:
            proving = attempt.run(prover, effort * max(1, len(scouts) - 1))
        if proving == L.WON and lenient:
            lenient, proving = None, attempt.begin(prover, board, plan.prover)
        if proving not in (L.PAUSED, L.OUT_OF_MEMORY):
            break
        hopeful = False
        for how in scouts:
            if any(how.prunings.includes(tried) for tried in fruitless):
                continue
            status = attempt.begin(scout, board, how)
            if status == L.PAUSED:
                status = attempt.run(scout, effort)
            if status == L.OUT_OF_MEMORY or (status == L.EXHAUSTED and not how.sound):
                fruitless.append(how.prunings)
            elif status != L.PAUSED:
                return status, scout
            hopeful = True
        if proving == L.OUT_OF_MEMORY and not hopeful:
            break
        effort = int(effort * _GROWTH)
    return proving, prover
