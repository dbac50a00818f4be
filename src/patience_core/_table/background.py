"""Work that is done away from the screen's thread."""

from __future__ import annotations

import contextlib
import functools
import threading
from collections.abc import Callable
from typing import TypeVar

from patience_core._plugins.loading import FAILURES

_T = TypeVar("_T")


class Background:
    """Runs one job at a time, and answers only the one that was asked for last.

    Its threads are daemons. Textual's own workers are not, and would hold up quitting until the
    solver had finished compiling.

    Args:
        deliver: Has a function called on the screen's thread.
        fail: Is given what a job raises.
    """

    def __init__(
        self, deliver: Callable[[Callable[[], None]], object], fail: Callable[[BaseException], None]
    ) -> None:
        self._deliver, self._fail = deliver, fail
        self._thread: threading.Thread | None = None
        self._awaited: threading.Event | None = None

    @property
    def waiting(self) -> bool:
        """Whether an answer is still wanted."""
        return self._awaited is not None

    @property
    def running(self) -> bool:
        """Whether a job is at work, even one that was called off."""
        return self._thread is not None and self._thread.is_alive()

    def ask(self, job: Callable[[threading.Event], _T], then: Callable[[_T], None]) -> None:
        """Call `then` with what `job` returns. The job's event is set if it is called off."""
        self.cancel()
        before, cancelled = self._thread, threading.Event()

        def answer(outcome: Callable[[], None]) -> None:
            if not cancelled.is_set():
                self._awaited = None
                outcome()

        def work() -> None:
            if before is not None:
                before.join()
            if cancelled.is_set():
                return
            try:
                outcome = functools.partial(then, job(cancelled))
            except FAILURES as error:
                outcome = functools.partial(self._fail, error)
            with contextlib.suppress(RuntimeError):  # The app has closed.
                self._deliver(functools.partial(answer, outcome))

        self._awaited, self._thread = cancelled, threading.Thread(target=work, daemon=True)
        self._thread.start()

    def cancel(self) -> None:
        """Drop the answer that is awaited, if any."""
        if self._awaited is not None:
            self._awaited.set()
            self._awaited = None
