"""Sharing deals among workers, and giving their outcomes back in order."""

from __future__ import annotations

import itertools
import math
import queue
from collections import deque
from collections.abc import Generator, Iterable, Sequence
from concurrent.futures import BrokenExecutor, Future
from typing import Final, NamedTuple, Protocol

from patience_core._plugins.loading import explain
from patience_core._surveys.deals import Deal
from patience_core._surveys.results import Outcome, SurveyError
from patience_core._surveys.store import Store
from patience_core._surveys.work import Answer, Fault, Finding, Work

BATCH_SECONDS: Final = 0.1
MAX_BATCH: Final = 2000
# How many outcomes may wait behind a slow deal. This is what bounds a survey's memory.
MAX_AHEAD: Final = 50_000
_AHEAD_FOR_EACH_BATCH: Final = 100  # It is raised to this, to keep a large cluster busy.
_DEALS_READ_AT_ONCE: Final = 250


class Crew(Protocol):
    """Whoever does the work."""

    @property
    def width(self) -> int:
        """How many batches to keep under way. It changes as a cluster does."""

    def submit(self, batch: Sequence[tuple[int, Deal]]) -> Future[Answer]:
        """Start a batch."""

    def check(self) -> None:
        """Raise `SurveyError` if the batches under way will never finish."""


class _Item(NamedTuple):
    place: int
    variant: int
    deal: Deal
    key: str | None


class Dispatcher:
    """Keeps a crew busy with batches, each sized to take about `BATCH_SECONDS`.

    Each deal of each variant has a place in the output. It waits, runs, and is then ready until
    every earlier place has been given out. A fault takes its place like an outcome, so what comes
    before it does not depend on the number of workers.
    """

    def __init__(self, work: Work, deals: Iterable[Deal], crew: Crew, store: Store | None) -> None:
        self._names = [variant.name for variant in work.variants]
        self._player = None if work.player is None else work.player.name
        self._deals, self._crew, self._store = iter(deals), crew, store
        self._waiting: deque[_Item] = deque()
        self._running: dict[Future[Answer], list[_Item]] = {}
        self._finished: queue.SimpleQueue[Future[Answer]] = queue.SimpleQueue()
        self._ready: dict[int, Outcome | Fault] = {}
        self._read = self._given = 0
        self._more = True
        self._first_fault = math.inf
        self._batch = 1
        self._recent_deals = self._recent_seconds = 0.0

    def outcomes(self) -> Generator[Outcome, None, None]:
        """Yield deal by deal, and variant by variant within a deal, or raise `SurveyError`."""
        try:
            while self._more or self._given < self._read:
                self._send()
                self._collect()
                while (result := self._ready.pop(self._given, None)) is not None:
                    if isinstance(result, Fault):
                        raise _error(result)
                    self._given += 1
                    yield result
        finally:
            for future in self._running:
                future.cancel()

    def _send(self) -> None:
        width = self._crew.width
        ahead = max(MAX_AHEAD, _AHEAD_FOR_EACH_BATCH * width)
        batch = min(self._batch, ahead // (2 * width))
        while len(self._running) < width:
            while self._more and len(self._waiting) < batch and self._read - self._given < ahead:
                self._read_deals()
            if not self._waiting:
                return
            size = min(batch, len(self._waiting))
            if not self._more:
                size = min(size, math.ceil(len(self._waiting) / width))
            self._start([self._waiting.popleft() for _ in range(size)])

    def _read_deals(self) -> None:
        deals = list(itertools.islice(self._deals, _DEALS_READ_AT_ONCE))
        self._more = len(deals) == _DEALS_READ_AT_ONCE
        numbers = range(len(self._names))
        unknown = [(None, None)] * len(deals)
        known = [self._store.look_up(n, deals) if self._store else unknown for n in numbers]
        for row, deal in enumerate(deals):
            for number in numbers:
                key, finding = known[number][row]
                item = _Item(self._read, number, deal, key)
                if finding is None:
                    self._waiting.append(item)
                else:
                    self._accept(item, finding, stored=True)
                self._read += 1

    def _start(self, items: list[_Item]) -> None:
        future = self._crew.submit([(item.variant, item.deal) for item in items])
        self._running[future] = items
        future.add_done_callback(self._finished.put)

    def _collect(self) -> None:
        """Take in every finished batch, waiting a moment if there is nothing to give out."""
        done: list[Future[Answer]] = []
        if self._running and self._given not in self._ready:
            try:
                # Without a timeout, Windows would not deliver Ctrl-C.
                done.append(self._finished.get(timeout=0.2))
            except queue.Empty:
                self._crew.check()
        while not self._finished.empty():
            done.append(self._finished.get())
        found = [row for future in done for row in self._take(future)]
        if self._store:
            self._store.save((item.variant, item.key, finding) for item, finding in found)

    def _take(self, future: Future[Answer]) -> list[tuple[_Item, Finding]]:
        items = self._running.pop(future)
        try:
            answer = future.result()
        except Exception as error:
            answer = Answer((), fault=self._lost(items, error))
        found = list(zip(items, answer.findings, strict=False))
        for item, finding in found:
            self._accept(item, finding, stored=False)
        left = items[len(found) :]
        if answer.fault is None:
            self._waiting.extendleft(reversed(left))
            self._resize(len(found), answer.seconds)
        else:
            self._ready[left[0].place] = answer.fault
            self._first_fault, self._more = min(self._first_fault, left[0].place), False
            # Handed-back deals are not in order, so the rest of the batch may come before it.
            self._waiting.extend(left[1:])
        if self._first_fault < math.inf:
            self._waiting = deque(i for i in self._waiting if i.place < self._first_fault)
        return found

    def _accept(self, item: _Item, finding: Finding, stored: bool) -> None:
        name = self._names[item.variant]
        self._ready[item.place] = Outcome(
            name, item.deal, self._player, **finding._asdict(), stored=stored
        )

    def _resize(self, deals: int, seconds: float) -> None:
        self._recent_deals = 0.8 * self._recent_deals + deals
        self._recent_seconds = 0.8 * self._recent_seconds + seconds
        fitting = BATCH_SECONDS * self._recent_deals / max(self._recent_seconds, 1e-9)
        self._batch = max(1, min(int(fitting), 4 * self._batch, MAX_BATCH))

    def _lost(self, items: Sequence[_Item], error: Exception) -> Fault:
        if isinstance(error, SurveyError):
            return Fault(str(error))
        first = items[0]
        advice = " If memory ran out, use fewer jobs or less memory for each."
        return Fault(
            f"a worker failed at or soon after {self._names[first.variant]}, deal {first.deal} "
            f"({explain(error)}).{advice * isinstance(error, BrokenExecutor)}"
        )


def _error(fault: Fault) -> SurveyError:
    error = SurveyError(fault.message)
    if fault.details:
        error.add_note(fault.details)
    return error
