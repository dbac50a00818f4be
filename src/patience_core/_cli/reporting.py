"""Surveys and comparisons as tables."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from patience_core._cli.options import console, plain, table
from patience_core._errors import listed
from patience_core._surveys.results import Comparison, Difference, Report
from patience_core._surveys.wording import fallbacks, label, percent, places, span, title

if TYPE_CHECKING:
    from rich.table import Table


def show_survey(report: Report) -> None:
    """Show one variant's rate."""
    _show_rates([report])
    _show_notes([report])


def show_comparison(found: Comparison) -> None:
    """Show each rate, and then each variant against the first."""
    _show_rates(found.variants)
    listing = _figures("Difference", "95% interval", "Finding")
    for pair in found.differences[: len(found.variants) - 1]:
        points = f"{100 * pair.difference:+.{places(pair.deals)}f}"
        interval = span(pair.interval, pair.deals, "+") if pair.comparable else "none"
        listing.add_row(plain(pair.variant), points, interval, plain(*_finding(pair)))
    out = console()
    out.print(plain(f"\nAgainst {found.variants[0].variant}, deal by deal, in points", "bold"))
    out.print(listing)
    _show_notes(found.variants)


def show_unfinished(reports: Sequence[Report]) -> None:
    """Show on standard error how far a survey got."""
    _show_rates(reports, stderr=True)
    for note in fallbacks(reports):
        console(stderr=True).print(plain(note))


def _show_rates(reports: Sequence[Report], *, stderr: bool = False) -> None:
    """Show a row for each variant."""
    solver = reports[0].player is None
    listing = _figures("Rate", "95% interval", "Won", "Lost", *["Unknown"] * solver)
    for report in reports:
        unknown = plain(f"{report.unknown:,}", "yellow" if report.unknown else "")
        listing.add_row(
            plain(label(report)),
            plain(percent(report.rate, report.deals), "bold"),
            span(report.interval, report.deals),
            f"{report.won:,}",
            f"{report.lost:,}",
            *[unknown] * solver,
        )
    out = console(stderr=stderr)
    out.print(plain(title(reports[0]), "bold"))
    out.print(listing)


def _figures(*headings: str) -> Table:
    """Start a table in which only the names may fold, so that no figure is ever broken."""
    listing = table("Variant", *headings)
    listing.padding = (0, 1, 0, 0)
    for column in listing.columns[1:]:
        column.justify, column.no_wrap = "right", True
    return listing


def _finding(pair: Difference) -> tuple[str, str]:
    if not pair.comparable:
        return "unlike players", "yellow"
    if pair.low > 0:
        return "easier", "green"
    return ("harder", "red") if pair.high < 0 else ("not settled", "")


def _show_notes(reports: Sequence[Report]) -> None:
    if notes := list(_notes(reports)):
        console().print(plain("\n".join(["", *notes])))


def _notes(reports: Sequence[Report]) -> Iterable[str]:
    if any(report.unknown for report in reports):
        yield "A rate counts only proven wins. Unknowns count against both ends of an interval."
        yield "A larger --max-states or --timeout decides more of them."
    if engines := sorted({engine for report in reports for engine in report.engines}):
        yield f"Solved by the {listed(engines)} engine{'s' * (len(engines) > 1)}."
    yield from fallbacks(reports)
    if stored := sum(report.stored for report in reports):
        total = sum(report.deals for report in reports)
        yield f"{stored:,} of {total:,} results came from the store."
