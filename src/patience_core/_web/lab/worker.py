"""What runs in the lab's process: a slice of time on one experiment, whenever the server asks."""

from __future__ import annotations

import contextlib
import functools
import pickle
import time
import warnings
from pathlib import Path
from typing import Any, Final, NamedTuple

from patience_core._kernel.values import Variant
from patience_core._plugins.hooks import Player
from patience_core._solving.support import why_not_expressible
from patience_core._surveys.workers import give_way
from patience_core._web.lab.measures import Measure
from patience_core._web.lab.warming import Warming

SLICE_SECONDS: Final = 0.2
_MAX_OPEN: Final = 8


class Order(NamedTuple):
    """An experiment, as it is sent to the worker.

    Attributes:
        name: The variant's name.
        parcel: The variants and the player, pickled, so that they are the server's very rules.
        deals: Where to stop.
        store: The file that keeps results.
    """

    name: str
    parcel: bytes
    deals: int
    store: Path


class Experiment:
    """The winnable rate and the fair player's, which share the time equally."""

    def __init__(self, order: Order) -> None:
        variants: list[Variant]
        player: Player
        variants, player = pickle.loads(order.parcel)
        with contextlib.suppress(OSError):  # The store will say what is wrong.
            order.store.parent.mkdir(parents=True, exist_ok=True)
        self._winnable = Measure(variants, None, order.deals, order.store)
        self._fair = Measure(variants, player, order.deals, order.store)
        needs_engine = any(why_not_expressible(variant) is None for variant in variants)
        self._warming = _warming() if needs_engine else None

    def advance(self, seconds: float) -> dict[str, Any]:
        """Work for about so long, and report."""
        deadline = time.perf_counter() + seconds
        while (left := deadline - time.perf_counter()) > 0:
            awaited = self._warming if self._warming and not self._warming.is_done else None
            ready = [self._fair] if awaited else [self._fair, self._winnable]
            if unfinished := [measure for measure in ready if not measure.is_over]:
                min(unfinished, key=lambda measure: measure.seconds).step()
            elif awaited:
                awaited.wait(left)
            else:
                break
        winnable, fair = self._winnable.as_dict(), self._fair.as_dict()
        state = "running"
        if self._winnable.is_over and self._fair.is_over:
            state = "failed" if winnable["error"] or fair["error"] else "finished"
        elif self._warming and not self._warming.is_done:
            state = "compiling" if self._warming.is_compiling else "starting"
        return {"state": state, "winnable": winnable, "fair": fair}

    def close(self) -> None:
        """Let go of the store."""
        self._winnable.close()
        self._fair.close()


_open: Final[dict[str, Experiment]] = {}


def advance(order: Order) -> dict[str, Any]:
    """Take an experiment up where it was left, for one slice of time."""
    give_way()
    # What a survey warns of is in the measures' notes. The terminal is the server's.
    warnings.simplefilter("ignore")
    experiment = _open.pop(order.name, None) or Experiment(order)
    progress = experiment.advance(SLICE_SECONDS)
    if progress["state"] not in ("finished", "failed"):
        _open[order.name] = experiment
    if len(_open) > _MAX_OPEN:
        _open.pop(next(iter(_open))).close()
    return progress


@functools.cache
def _warming() -> Warming:
    return Warming()
