"""Worker processes for the solver, so that play never waits for it.

A search cannot be called off from inside, so its process is killed. A process that is loading the
engine never is, or a player who moved on during the first compile would have it begin again.
"""

from __future__ import annotations

import asyncio
import functools
import pickle
import warnings
from collections.abc import Callable
from concurrent.futures import BrokenExecutor
from typing import Any, Final, TypeVar

import cloudpickle

from patience_core._errors import PatienceError, PluginWarning
from patience_core._kernel.values import Variant
from patience_core._plugins.loading import FAILURES, explain
from patience_core._solving.solver import warm_up
from patience_core._solving.support import why_not_expressible
from patience_core._surveys.workers import Workers, give_way
from patience_core._web.refusals import Refusal

WORKERS: Final = 2
MOST_ASKED: Final = 6
MOST_SECONDS: Final = 90
_SECONDS_TO_LOAD: Final = 900
# A job that is nearly done is worth waiting for, since a new process must load the engine again.
_GRACE_SECONDS: Final = 1
_T = TypeVar("_T")


class Solvers:
    """Runs jobs in processes that are started when they are first needed. Use it from one loop."""

    def __init__(self, most_seconds: float = MOST_SECONDS) -> None:
        self._most_seconds = most_seconds
        self._room = asyncio.Semaphore(WORKERS)
        self._all: set[Workers] = set()
        self._idle: list[Workers] = []
        self._tasks: set[asyncio.Task[Any]] = set()
        self._asked = 0
        self._closed = False

    async def ask(self, job: Callable[..., _T], variant: Variant, *arguments: object) -> _T:
        """Give `job(variant, *arguments)`. Cancelling this stops the work."""
        if self._asked >= MOST_ASKED:
            raise Refusal(
                429, f"the solver has {MOST_ASKED} questions in hand, which is the limit."
            )
        self._asked += 1
        unwanted = asyncio.Event()
        try:
            parcel = await asyncio.to_thread(_packed, variant)
            await self._room.acquire()
            task = asyncio.create_task(self._work(unwanted, parcel, job, arguments))
            self._tasks.add(task)
            task.add_done_callback(self._worked)
            result: _T = await asyncio.shield(task)
            return result
        finally:
            unwanted.set()
            self._asked -= 1

    async def once(self, job: Callable[[], _T]) -> _T:
        """Give `job()`, from a process that does nothing else and needs no engine."""
        worker = await self._start()
        try:
            result: _T = await self._call(worker, _SECONDS_TO_LOAD, job)
            return result
        finally:
            await self._end(worker)

    async def close(self) -> None:
        """Kill every process. Whoever still waits is refused."""
        self._closed = True
        await asyncio.gather(*map(self._end, list(self._all)))

    def _worked(self, task: asyncio.Task[Any]) -> None:
        self._tasks.discard(task)
        self._room.release()
        if not task.cancelled():
            task.exception()  # Or asyncio would log the failure of work that nobody awaits.

    async def _work(
        self,
        unwanted: asyncio.Event,
        parcel: bytes,
        job: Callable[..., Any],
        arguments: tuple[object, ...],
    ) -> Any:
        worker = await self._loaded_worker(parcel)
        if unwanted.is_set():
            self._idle.append(worker)
            return None
        call = asyncio.ensure_future(
            self._call(worker, self._most_seconds, _with_variant, job, parcel, *arguments)
        )
        grace = asyncio.create_task(_some_time_after(unwanted))
        try:
            await asyncio.wait((call, grace), return_when=asyncio.FIRST_COMPLETED)
            return call.result() if call.done() else await self._end(worker)
        finally:
            grace.cancel()
            call.add_done_callback(lambda done: done.cancelled() or done.exception())
            if worker in self._all:
                self._idle.append(worker)

    async def _loaded_worker(self, parcel: bytes) -> Workers:
        while True:
            is_new = not self._idle
            worker = await self._start() if is_new else self._idle.pop()
            try:
                await self._call(worker, _SECONDS_TO_LOAD, _with_variant, _load_engine, parcel)
            except (Refusal, PatienceError):
                await self._end(worker)
                if is_new:  # One that was idle may have been killed meanwhile.
                    raise
            else:
                return worker

    async def _call(self, worker: Workers, seconds: float, *call: Any) -> Any:
        """Make a call in a worker, which is ended if it is then of no more use."""
        self._check_open()
        try:
            async with asyncio.timeout(seconds):
                return await asyncio.wrap_future(worker.submit(_guarded, *call))
        except TimeoutError:
            trouble = f"the solver was stopped with no answer, at its limit of {seconds:g} seconds."
        except BrokenExecutor as cause:
            trouble = f"the solver stopped: {cause}. Ask again."
        await self._end(worker)
        self._check_open()
        raise Refusal(503, trouble)

    async def _start(self) -> Workers:
        self._check_open()
        worker = await asyncio.to_thread(Workers, 1)
        self._all.add(worker)
        return worker

    async def _end(self, worker: Workers) -> None:
        if worker in self._all:
            self._all.remove(worker)
            await asyncio.to_thread(worker.shutdown)

    def _check_open(self) -> None:
        if self._closed:
            raise Refusal(503, "the server is stopping.")


async def _some_time_after(event: asyncio.Event) -> None:
    await event.wait()
    await asyncio.sleep(_GRACE_SECONDS)


def _packed(variant: Variant) -> bytes:
    """Pickle the rules themselves, since a plugin's file may have changed since it was loaded."""
    try:
        parcel: bytes = cloudpickle.dumps(variant)
    except FAILURES as cause:
        raise Refusal(
            422, f"the rules of {variant.name} cannot be sent to the solver: {explain(cause)}"
        ) from cause
    return parcel


# What follows runs in a worker.


def _guarded(job: Callable[..., _T], *arguments: object) -> _T:
    """Call a job. A plugin's own error might not cross the pipe, so it is put into words."""
    give_way()
    warnings.simplefilter("ignore", PluginWarning)  # The server has given these already.
    try:
        return job(*arguments)
    except PatienceError as error:
        raise PatienceError(str(error)) from None
    except FAILURES as error:
        raise Refusal(500, f"that failed: {explain(error)}") from None


def _with_variant(job: Callable[..., _T], parcel: bytes, *arguments: object) -> _T:
    return job(_unpacked(parcel), *arguments)


@functools.lru_cache(maxsize=8)
def _unpacked(parcel: bytes) -> Variant:
    variant: Variant = pickle.loads(parcel)
    return variant


def _load_engine(variant: Variant) -> None:
    if why_not_expressible(variant) is None:
        warm_up()
