"""Running on a Dask cluster.

Dask's own `ClientExecutor` will not do. It takes a result for an error if the worker dies just
after the result was fetched, and it never finishes a future whose fetching failed. `Client.gather`
waits for lost work to be redone, so that is used here.
"""

from __future__ import annotations

import asyncio
import contextlib
import logging
import pickle
import sys
import uuid
import warnings
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import CancelledError, Executor, Future
from typing import Any, Final

from patience_core._errors import PatienceError, needs_extra, quoted
from patience_core._plugins.loading import explain
from patience_core._surveys.results import SurveyError

WAIT_SECONDS: Final = 10
# How long a survey bears with a scheduler that does not answer, or that has no workers.
GRACE_SECONDS: Final = 30
_BEAT_SECONDS: Final = 0.25
_QUIET_SECONDS: Final = 2
_CLOSING_SECONDS: Final = 2


class Cluster(Executor):
    """A Dask client as an executor, with a watch on its scheduler. The client is left open.

    Args:
        client: A `distributed.Client`.
        options: Keywords for its `submit`.
        waits: Whether to wait without end for a worker, as a cluster that scales from none needs.

    Attributes:
        threads: How many threads the workers had when the scheduler last answered.
    """

    def __init__(self, client: Any, options: Mapping[str, Any], *, waits: bool) -> None:
        self._client, self._options, self._waits = client, {**options, "pure": False}, waits
        if client.status != "running" or client.scheduler is None:
            raise SurveyError("the Dask client is not connected to a scheduler.")
        self._name = f"the Dask scheduler at {client.scheduler.address}"
        self._loop = client.loop.asyncio_loop
        self.threads = 0
        # Counted in beats, not read from a clock, so that a pause of this process blames nobody.
        self._silent_seconds = self._idle_seconds = 0.0
        self._gone = self._told = False
        self._watch = asyncio.run_coroutine_threadsafe(self._keep_watch(), self._loop)

    def submit(self, fn: Callable[..., Any], /, *args: Any) -> Future[Any]:  # type: ignore[override]
        call, key = pickle.dumps(_Call(fn, args)), f"patience-{uuid.uuid4().hex}"
        try:
            task = self._client.submit(pickle.loads, call, key=key, **self._options)
        except Exception as cause:
            if self._client.status == "running":
                raise
            raise self._lost() from cause
        return asyncio.run_coroutine_threadsafe(self._fetch(task), self._loop)

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        self._watch.cancel()

    def check(self) -> None:
        """Raise `SurveyError` if no result can be hoped for, and warn if none is on its way."""
        if self._gone or self._client.status != "running":
            raise self._lost()
        if self._silent_seconds >= GRACE_SECONDS:
            raise SurveyError(f"{self._name} has not answered for {GRACE_SECONDS} seconds.")
        if self._idle_seconds >= GRACE_SECONDS and not self._waits:
            raise SurveyError(f"{self._name} has had no workers for {GRACE_SECONDS} seconds.")
        idle, silent = (s >= _QUIET_SECONDS for s in (self._idle_seconds, self._silent_seconds))
        if (idle or silent) and not self._told:
            trouble = "is not answering" if silent else "has no workers"
            span = "" if self._waits and not silent else f" for up to {GRACE_SECONDS} seconds"
            warnings.warn(f"{self._name} {trouble}. Waiting{span}.", stacklevel=2)
        self._told = idle or silent

    async def _fetch(self, task: Any) -> Any:
        from distributed import KilledWorker

        try:
            return await self._client.gather(task, asynchronous=True)
        except KilledWorker as cause:
            raise RuntimeError(
                f"Dask gave up after losing each worker that had it, the last at "
                f"{cause.last_worker.address}. That worker's log may say why"
            ) from None
        except (Exception, CancelledError) as cause:
            if task.status == "error":
                raise
            reason = getattr(cause, "reason", "scheduler-connection-lost")
            if reason == "scheduler-connection-lost" or self._client.status != "running":
                raise self._lost() from cause
            raise SurveyError(f"{self._name} cancelled the work ({reason}).") from cause

    async def _keep_watch(self) -> None:
        failures = 0
        while failures < 2:  # One may be no more than a stale connection from the pool.
            try:
                self.threads = sum((await self._ask_for_threads()).values())
            except Exception:
                failures += 1
                continue
            failures, self._silent_seconds = 0, 0.0
            self._idle_seconds = 0.0 if self.threads else self._idle_seconds + _BEAT_SECONDS
            await asyncio.sleep(_BEAT_SECONDS)
        self._gone = True

    async def _ask_for_threads(self) -> Any:
        question = asyncio.ensure_future(self._client.nthreads(asynchronous=True))
        try:
            while not (await asyncio.wait([question], timeout=_BEAT_SECONDS))[0]:
                self._silent_seconds += _BEAT_SECONDS
            return question.result()
        finally:
            question.cancel()

    def _lost(self) -> SurveyError:
        return SurveyError(f"the connection to {self._name} was lost.")


class _Call:
    """A call that is made by unpickling it.

    A scheduler unpickles each task. Given only bytes, it needs nothing of ours to be installed.
    """

    def __init__(self, function: Callable[..., Any], arguments: tuple[Any, ...]) -> None:
        self._parts = function, arguments

    def __reduce__(self) -> tuple[Any, ...]:
        return self._parts


def as_cluster(executor: object) -> Cluster | None:
    """Take over the client behind a caller's executor, if that is Dask's."""
    distributed = sys.modules.get("distributed")
    # A `ClientExecutor` has no public way to give its client, or its keywords.
    client = getattr(executor, "_client", executor)
    if distributed is None or not isinstance(client, distributed.Client):
        return None
    return Cluster(client, getattr(executor, "_kwargs", {}), waits=True)


@contextlib.contextmanager
def dask_executor(address: str) -> Iterator[Cluster]:
    """Connect to a scheduler that has a worker, or raise `PatienceError`."""
    try:
        import distributed
    except ImportError as cause:
        raise PatienceError(needs_extra("a scheduler", "Dask", "dask")) from cause
    if not address.strip():
        raise PatienceError("the scheduler's address is empty.")
    connect: Any = distributed.Client
    with contextlib.ExitStack() as stack:
        stack.enter_context(_without_logs())
        try:
            client = connect(address, timeout=WAIT_SECONDS, set_as_default=False)
            stack.callback(_close, client)
            # A client leaves failed tasks of its own unread, which asyncio would print at any time.
            client.loop.asyncio_loop.set_exception_handler(lambda *_: None)
            try:
                client.wait_for_workers(1, timeout=WAIT_SECONDS)
            except TimeoutError:
                raise SurveyError(f"the scheduler at {quoted(address)} has no workers.") from None
        except SurveyError:
            raise
        except (OSError, ValueError, TypeError) as cause:
            raise PatienceError(
                f"cannot reach a Dask scheduler at {quoted(address)}: {explain(cause)}"
            ) from cause
        yield stack.enter_context(Cluster(client, {}, waits=False))


def _close(client: Any) -> None:
    with contextlib.suppress(Exception):  # Its scheduler may be past saying goodbye to.
        client.close(timeout=_CLOSING_SECONDS)


@contextlib.contextmanager
def _without_logs() -> Iterator[None]:
    """Hold back the tracebacks that a client logs for troubles which are reported here."""
    loggers = [logging.getLogger(name) for name in ("distributed", "distributed.client", "tornado")]
    levels = [logger.level for logger in loggers]
    for logger in loggers:
        logger.setLevel(logging.CRITICAL + 1)
    try:
        yield
    finally:
        for logger, level in zip(loggers, levels, strict=True):
            logger.setLevel(level)
