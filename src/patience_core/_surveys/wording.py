"""Rates in words and figures, for tables and plots."""

import math
from collections.abc import Iterable, Iterator

from patience_core._surveys.results import Report


def title(report: Report) -> str:
    """Say what a rate is the rate of."""
    what = "Winnable with every card known" if report.player is None else f"Won by {report.player}"
    return f"{what}, over {report.deals:,} deal{'s' * (report.deals != 1)}"


def label(report: Report) -> str:
    """Name a report's row, with a mark if somebody else played it."""
    return f"{report.variant} (fallback)" if report.player and report.fallback else report.variant


def fallbacks(reports: Iterable[Report]) -> Iterator[str]:
    """Say wherever the solver, the player or the memory was not what was asked for."""
    for report in reports:
        if report.fallback and report.player:
            yield f"The player fell back in {report.variant}: {report.fallback}"
        elif report.fallback:
            yield f"The compiled engine was not used for {report.variant}: {report.fallback}"
        if report.reduced_memory_mb is not None:
            yield f"{report.variant}: {short_of_memory(report.reduced_memory_mb)}"


def short_of_memory(megabytes: int) -> str:
    """Say that a search had less memory than was asked for."""
    return f"The system gave a search only {megabytes:,} MB, which is less than was asked for."


def places(deals: int) -> int:
    """Count the decimals in which one deal shows, so that no rate is rounded to 0 or 100%."""
    return max(1, len(str(deals - 1)) - 2)


def percent(rate: float, deals: int) -> str:
    """Write a rate.

    >>> percent(0.003, 1000), percent(0.99999, 100_000)
    ('0.3%', '99.999%')
    """
    return f"{rate:.{places(deals)}%}"


def span(interval: tuple[float, float], deals: int, sign: str = "") -> str:
    """Write an interval in points, rounded outwards.

    >>> span((0.00102, 0.00878), 1000), span((-0.01, 0.0201), 1000, "+")
    ('0.1 to 0.9', '-1.0 to +2.1')
    """
    digits = places(deals)
    low, high = (round(end * 10 ** (digits + 2), 6) for end in interval)
    ends = math.floor(low), math.ceil(high)
    return " to ".join(f"{end / 10**digits:{sign}.{digits}f}" for end in ends)
