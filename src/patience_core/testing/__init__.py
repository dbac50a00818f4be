"""Property tests for variants: strategies, invariants, relations and a stateful machine.

This needs Hypothesis and pytest, which come with the `testing` extra.
"""

import importlib.util

from patience_core._errors import needs_extra

if importlib.util.find_spec("hypothesis") is None:
    raise ModuleNotFoundError(
        needs_extra("the test kit", "Hypothesis", "testing"),
        name="hypothesis",
    )

from patience_core.testing._checking import check, verify
from patience_core.testing._inspection import Report
from patience_core.testing._invariant import Invariant
from patience_core.testing._invariants import INVARIANTS
from patience_core.testing._machine import machine
from patience_core.testing._playthrough import Playthrough
from patience_core.testing._relations import moves_within, wins_within
from patience_core.testing._story import CheckError, Failure
from patience_core.testing._strategies import (
    cards,
    deals,
    illegal_moves,
    legal_moves,
    playthroughs,
    positions,
)
from patience_core.testing._suite import suite
from patience_core.testing._variants import variants

__all__ = [
    "INVARIANTS",
    "CheckError",
    "Failure",
    "Invariant",
    "Playthrough",
    "Report",
    "cards",
    "check",
    "deals",
    "illegal_moves",
    "legal_moves",
    "machine",
    "moves_within",
    "playthroughs",
    "positions",
    "suite",
    "variants",
    "verify",
    "wins_within",
]
