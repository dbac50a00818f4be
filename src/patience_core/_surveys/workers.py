"""Worker processes on this machine.

The standard pool will not do as the default. It cannot stop a worker in the middle of a search,
its workers outlive a parent that is killed, and where it does not fork it runs the caller's
script again in every worker.
"""

from __future__ import annotations

import contextlib
import functools
import multiprocessing
import os
import queue
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future, ThreadPoolExecutor
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import Any, Final

import loky  # type: ignore[import-untyped]

_WATCH_SECONDS: Final = 0.2
_NICENESS: Final = 10


def cores() -> int:
    """Count the cores that this process may use, within any container's quota."""
    return int(loky.cpu_count())


def can_start_workers() -> bool:
    """Whether this process may have children, which another pool's worker may not."""
    return not multiprocessing.current_process().daemon


@functools.cache
def give_way() -> None:
    """Lower this process's priority, once, so that a player's moves come before its work."""
    if sys.platform != "win32":
        os.nice(_NICENESS)


class InProcess(Executor):
    """Does each call as it is submitted."""

    def submit(self, fn: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Future[Any]:
        future: Future[Any] = Future()
        future.set_result(fn(*args, **kwargs))
        return future


class Workers(Executor):
    """Processes that each answer calls over a pipe. Shutting down kills them at once."""

    def __init__(self, count: int) -> None:
        self._all: list[tuple[BaseProcess, Connection]] = []
        self._idle: queue.SimpleQueue[tuple[BaseProcess, Connection]] = queue.SimpleQueue()
        self._callers = ThreadPoolExecutor(count, "patience-survey")
        context = _context()
        try:
            for _ in range(count):
                self._start(context)
        except BaseException:
            self.shutdown()
            raise

    def submit(self, fn: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Future[Any]:
        return self._callers.submit(self._call, (fn, args, kwargs))

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        for process, _ in self._all:
            if process.is_alive() and process.pid is not None:
                with contextlib.suppress(OSError):
                    os.kill(process.pid, getattr(signal, "SIGKILL", signal.SIGTERM))
        self._callers.shutdown(cancel_futures=True)
        for process, pipe in self._all:
            process.join()
            pipe.close()

    def _start(self, context: Any) -> None:
        ours, theirs = context.Pipe()
        process = context.Process(target=_serve, args=(theirs, os.getpid()), daemon=True)
        with theirs, _interrupts_held():
            process.start()
            self._all.append((process, ours))
        self._idle.put((process, ours))

    def _call(self, call: object) -> Any:
        process, pipe = worker = self._idle.get()
        try:
            pipe.send(call)
            result, error = pipe.recv()
        except (EOFError, OSError):
            process.join(1)
            raise BrokenExecutor(f"its process died with exit code {process.exitcode}") from None
        finally:
            self._idle.put(worker)
        if error is not None:
            raise error
        return result


def _context() -> Any:
    """Fork where that is safe, as the child then has the engine loaded. Otherwise start afresh."""
    allowed = multiprocessing.get_start_method(allow_none=True) in (None, "fork")
    if sys.platform == "linux" and allowed and threading.active_count() == 1:
        return multiprocessing.get_context("fork")
    return loky.backend.get_context("loky")


@contextlib.contextmanager
def _interrupts_held() -> Iterator[None]:
    """Keep Ctrl-C from a child that has not yet had the time to ignore it."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _serve(pipe: Connection, parent: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with, args=(parent,), daemon=True).start()
    with contextlib.suppress(EOFError, OSError):
        while True:
            function, args, kwargs = pipe.recv()
            reply: tuple[object, Exception | None]
            try:
                reply = function(*args, **kwargs), None
            except Exception as error:
                reply = None, error
            pipe.send(reply)


def _exit_with(parent: int) -> None:
    # On Windows the parent's id never changes, and a worker ends when it finds its pipe closed.
    while sys.platform == "win32" or os.getppid() == parent:
        time.sleep(_WATCH_SECONDS)
    os._exit(1)
