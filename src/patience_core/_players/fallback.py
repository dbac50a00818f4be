"""How a player, or the table's solver, says that another is working in its place.

It is said as it happens, so it is heard through any player that calls this one, and on any worker.
"""

import contextlib
import contextvars
import warnings
from collections.abc import Iterator
from typing import Final

_reasons: Final[contextvars.ContextVar[list[str] | None]] = contextvars.ContextVar(
    "reasons", default=None
)


def fall_back(reason: str) -> None:
    """Tell whoever is `watching`. With nobody to put it in a result, it is a warning."""
    reasons = _reasons.get()
    if reasons is None:
        warnings.warn(f"{reason}.", stacklevel=2)
    elif reason not in reasons:
        reasons.append(reason)


@contextlib.contextmanager
def watching() -> Iterator[list[str]]:
    """Give a list that gathers the reason for each fallback."""
    reasons: list[str] = []
    token = _reasons.set(reasons)
    try:
        yield reasons
    finally:
        _reasons.reset(token)
