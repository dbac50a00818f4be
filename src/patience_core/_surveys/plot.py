"""A picture of rates and their intervals."""

import importlib.util
import io
import os
import re
import textwrap
from collections.abc import Sequence
from pathlib import Path
from typing import Final

from patience_core._errors import PatienceError, SaveError, listed, needs_extra
from patience_core._files import Kind, check_writable, write_file
from patience_core._surveys.results import Report
from patience_core._surveys.wording import fallbacks, label, percent, title

SUFFIXES: Final = (".png", ".svg", ".pdf")
_WON, _UNKNOWN, _INK = "#4c9a6a", "#d5d5d5", "#222222"
# How Matplotlib signs each format. A photograph, a drawing or a paper is not signed so.
_SIGNED: Final = re.compile(
    rb"\x89PNG.{0,200}Software\0Matplotlib|<\?xml.{0,1500}<dc:title>Matplotlib v"
    rb"|%PDF-1\.[0-9]\n%\xac\xdc \xab\xba",
    re.DOTALL,
)
PLOT: Final = Kind("a plot", lambda start: _SIGNED.match(start) is not None)
_NOTE_WIDTH: Final = 130


def check_plot(path: str | os.PathLike[str]) -> None:
    """Raise `PatienceError` if no plot could be drawn in a file of this name."""
    if Path(path).suffix.lower() not in SUFFIXES:
        raise SaveError(f"{os.fspath(path)}: the name of a plot ends in {listed(SUFFIXES, 'or')}.")
    if importlib.util.find_spec("matplotlib") is None:
        raise PatienceError(needs_extra("a plot", "Matplotlib", "plot"))
    check_writable(path, PLOT)


def plot(reports: Sequence[Report], path: str | os.PathLike[str]) -> None:
    """Draw a bar for each rate, with the unknowns after it and the interval across it."""
    check_plot(path)
    from matplotlib.figure import Figure
    from matplotlib.ticker import PercentFormatter

    notes = [line for n in fallbacks(reports) for line in textwrap.wrap(_legible(n), _NOTE_WIDTH)]
    figure = Figure(
        figsize=(9, 1.5 + 0.4 * len(reports) + 0.15 * len(notes)), dpi=150, layout="constrained"
    )
    axes = figure.add_subplot()
    rows, rates = range(len(reports)), [report.rate for report in reports]
    axes.barh(rows, rates, 0.6, color=_WON, label="won" if reports[0].player else "winnable")
    if any(report.unknown for report in reports):
        unknown = [report.unknown / report.deals for report in reports]
        axes.barh(rows, unknown, 0.6, left=rates, color=_UNKNOWN, label="unknown")
    reach = [[r.rate - r.low for r in reports], [r.high - r.rate for r in reports]]
    axes.errorbar(rates, rows, xerr=reach, fmt="none", color=_INK, capsize=3, label="95% interval")
    axes.set_yticks(rows, [_legible(label(report)) for report in reports], parse_math=False)
    axes.set_ylim(len(reports) - 0.5, -0.5)
    axes.set_xlim(0, min(1.0, 1.1 * max(report.high for report in reports)))
    axes.xaxis.set_major_formatter(PercentFormatter(1))
    figures = axes.secondary_yaxis("right")
    figures.set_yticks(rows, [percent(report.rate, report.deals) for report in reports])
    for side in (axes, figures):
        side.tick_params(axis="y", length=0)
        side.spines[["top", "right"]].set_visible(False)
    axes.grid(axis="x", color="#eeeeee")
    axes.set_axisbelow(True)

    axes.set_title(_legible(title(reports[0])), loc="left", parse_math=False)
    legend = figure.legend(loc="outside lower center", ncols=3, frameon=False)
    if notes:
        legend.set_title("\n".join(notes))
        legend.get_title().set_fontsize(8)
        legend.get_title().set_parse_math(False)
    picture = io.BytesIO()
    figure.savefig(picture, format=Path(path).suffix.lower().removeprefix("."))
    write_file(path, picture.getvalue(), PLOT)


def _legible(text: str) -> str:
    """Spell out the characters that no font has, and that XML forbids."""
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)
