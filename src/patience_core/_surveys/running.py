"""From a survey's arguments to its stream of outcomes."""

from __future__ import annotations

import contextlib
import functools
import numbers
import os
import warnings
from collections.abc import Generator, Iterable, Sequence
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from typing import Final

import attrs
import cloudpickle

from patience_core._errors import PatienceError, quoted
from patience_core._kernel.values import Variant
from patience_core._plugins.default import as_variant, default_registry
from patience_core._plugins.hooks import Chooser, Player
from patience_core._plugins.loading import explain
from patience_core._solving import solver
from patience_core._solving.result import DEFAULT_MEMORY_MB, Budget
from patience_core._surveys.cluster import Cluster, as_cluster
from patience_core._surveys.deals import Deal, Deals, as_deals
from patience_core._surveys.dispatch import Dispatcher
from patience_core._surveys.results import Outcome, SurveyError
from patience_core._surveys.store import Store, why_not_stored
from patience_core._surveys.work import Answer, Work, run_batch, run_parcel, software
from patience_core._surveys.workers import InProcess, Workers, can_start_workers, cores

MAX_JOBS: Final = 1024
MAX_JOBS_ON_EXECUTOR: Final = 1_000_000


@attrs.frozen
class Plan:
    """A survey's arguments, checked."""

    work: Work
    deals: Deals
    jobs: int | None
    executor: Executor | None
    store: str | os.PathLike[str] | None

    def outcomes(self) -> Generator[Outcome, None, None]:
        """Run the survey. Closing the generator stops its workers."""
        with contextlib.ExitStack() as stack:
            store = None
            if self.store is not None:
                store = stack.enter_context(contextlib.closing(Store(self.store, self.work)))
                reasons = (why_not_stored(v, self.work.player) for v in self.work.variants)
                for reason in dict.fromkeys(filter(None, reasons)):
                    warnings.warn(reason, stacklevel=2)
            crew = stack.enter_context(contextlib.closing(_LazyCrew(self)))
            yield from Dispatcher(self.work, self.deals, crew, store).outcomes()


def plan(
    variants: Iterable[Variant | str],
    deals: Iterable[Deal] | str,
    keep_moves: bool = False,
    /,
    *,
    player: Chooser | str | None = None,
    max_states: int | None = None,
    timeout: float | None = None,
    memory_mb: int = DEFAULT_MEMORY_MB,
    engine: solver.Engine = "auto",
    jobs: int | None = None,
    executor: Executor | None = None,
    store: str | os.PathLike[str] | None = None,
) -> Plan:
    """Check all that can be checked before any work is done, or raise `PatienceError`."""
    games, chosen = tuple(map(as_variant, variants)), as_deals(deals)
    solver.check_engine(engine)
    most = MAX_JOBS if executor is None else MAX_JOBS_ON_EXECUTOR
    if jobs is not None and not (isinstance(jobs, numbers.Integral) and 0 < jobs <= most):
        raise PatienceError(f"jobs must be a whole number from 1 to {most}, not {quoted(jobs)}.")
    if executor is not None and not hasattr(executor, "submit"):
        raise PatienceError(f"{quoted(executor)} is not a concurrent.futures.Executor.")
    for game in games:
        for deal in chosen.ends:
            game.deal(deal)
    budget = Budget(max_states, timeout, memory_mb)
    work = Work(games, _named(player), budget, engine, keep_moves)
    return Plan(work, chosen, None if jobs is None else int(jobs), executor, store)


def _named(player: Chooser | str | None) -> Player | None:
    if player is None or isinstance(player, Player):
        return player
    if isinstance(player, str):
        return default_registry().get_player(player)
    if not callable(player):
        raise PatienceError(f"{quoted(player)} is not a player, or the name of one.")
    if getattr(player, "__name__", "").isidentifier():
        return Player.of(player)
    # Two objects of one class may play differently, so the wrapper hides any version.
    return Player(type(player).__name__.lower(), lambda view, moves: player(view, moves))


class _LazyCrew:
    """Whoever does the work. No process starts until there is work that a store did not have."""

    def __init__(self, plan: Plan) -> None:
        self._work, self._executor = plan.work, plan.executor
        self._own: Executor | None = None
        self._cold = plan.work.engine != "reference"
        self._call = functools.partial(run_batch, plan.work)
        self._jobs_given = plan.jobs is not None
        self._jobs = plan.jobs or getattr(plan.executor, "_max_workers", None) or cores()
        if plan.executor is None:
            most = (plan.deals.most or MAX_JOBS) * len(plan.work.variants)
            self._jobs = min(self._jobs, most) if can_start_workers() else 1
        alone = plan.executor is None and self._jobs == 1
        if not alone and type(plan.executor) is not ThreadPoolExecutor:
            self._pack(insist=plan.executor is not None or plan.jobs is not None)
        if self._executor is None and self._jobs == 1:
            self._executor = InProcess()
        elif not isinstance(plan.executor, Cluster) and (cluster := as_cluster(plan.executor)):
            self._executor = self._own = cluster

    @property
    def width(self) -> int:
        """How many batches to keep under way: for each worker, one in hand and one to follow."""
        if isinstance(self._executor, Cluster) and not self._jobs_given:
            return 2 * max(1, self._executor.threads)
        return 1 if isinstance(self._executor, InProcess) else 2 * self._jobs

    def submit(self, batch: Sequence[tuple[int, Deal]]) -> Future[Answer]:
        """Start a batch. An executor that has broken gives a future that has failed."""
        if self._cold and not isinstance(self._executor, InProcess):
            solver.warm_up()  # Or each worker would compile the engine for itself.
            self._cold = False
        if self._executor is None:
            self._executor = self._own = Workers(self._jobs)
        try:
            return self._executor.submit(self._call.func, *self._call.args, batch)
        except (RuntimeError, SurveyError) as error:
            failed: Future[Answer] = Future()
            failed.set_exception(error)
            return failed

    def check(self) -> None:
        """Raise `SurveyError` if the batches under way will never finish."""
        if isinstance(self._executor, Cluster):
            self._executor.check()

    def close(self) -> None:
        """Stop our own workers. A caller's executor stays open."""
        if self._own is not None:
            self._own.shutdown()

    def _pack(self, insist: bool) -> None:
        try:
            self._call = functools.partial(run_parcel, software(), cloudpickle.dumps(self._work))
        except Exception as cause:
            problem = f"the rules or the player cannot be sent to a worker ({explain(cause)})"
            if insist:
                raise SurveyError(f"{problem}. With one job and no executor, none is.") from cause
            warnings.warn(f"{problem}, so only one core is used.", stacklevel=2)
            self._jobs = 1
