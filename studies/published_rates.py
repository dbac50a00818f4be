"""Survey the games that Blake and Gent measured, and write published-rates.md."""

from collections.abc import Iterator
from decimal import Decimal
from pathlib import Path
from typing import Final, NamedTuple

from patience_core import Foundations, Report, derive
from patience_core._files import write_file
from studies import running
from studies.effects import rate
from studies.files import PAGE
from studies.measuring import GAMES, Survey
from studies.running import Run, Study
from studies.wording import interval, listed, page, provenance, reach, size, table

DECIDED_AIM: Final = 0.95
# An interval that reaches further than this on each side, in points, is a weak check.
WIDEST: Final = 2.5
# Solvitaire reads its presets' whole-suit rule under another key, and so sends single cards home.
SPIDERS: Final = ("simple-simon", "spider", "spiderette")


class Row(NamedTuple):
    """A game under the paper's rules, its published percentage, and the size of our survey."""

    game: str
    percent: str
    margin: str
    deals: int
    states: int

    @property
    def comparable(self) -> bool:
        """Whether the published rate is for the rules that we survey."""
        return self.game not in SPIDERS

    def agrees(self, report: Report) -> bool:
        """Whether the published interval and ours overlap."""
        middle, margin = Decimal(self.percent) / 100, Decimal(self.margin) / 100
        return report.low <= middle + margin and middle - margin <= report.high


# The rates are from Blake and Gent, arXiv 1906.12314.
ROWS: Final = (
    Row("thirty-six", "94.674", "0.100", 2500, 2_000_000),
    Row("klondike+take-back", "81.945", "0.084", 6000, 2_000_000),
    Row("klondike-draw-1+take-back", "90.480", "0.116", 2500, 2_000_000),
    Row("trigon", "15.996", "0.023", 5500, 2_000_000),
    Row("freecell", "99.998881", "0.000207", 1000, 2_000_000),
    Row("bakers-game", "75.053", "0.028", 7500, 2_000_000),
    Row("eight-off", "99.8805", "0.0022", 1000, 2_000_000),
    Row("seahaven-towers", "89.332", "0.020", 4000, 2_000_000),
    Row("simple-simon", "97.450", "0.034", 1200, 2_000_000),
    Row("spider", "98.487", "1.513", 200, 2_000_000),
    Row("golf", "45.109", "0.032", 2400, 5_000_000),
    Row("black-hole", "86.944", "0.022", 1100, 5_000_000),
    Row("canfield", "71.245", "0.031", 4000, 2_000_000),
    Row("thirty", "67.454", "0.030", 8500, 2_000_000),
    Row("beleaguered-castle", "68.170", "0.099", 2100, 2_000_000),
    Row("somerset+take-back", "53.725", "0.097", 2400, 2_000_000),
    Row("spiderette", "99.620", "0.018", 600, 10_000_000),
    Row("carpet", "87.558", "0.021", 4500, 2_000_000),
    Row("fan+take-back", "48.776", "0.099", 10_000, 2_000_000),
    Row("east-haven+take-back", "82.844", "0.100", 5500, 2_000_000),
)

AS_RUN: Final = tuple(
    row._replace(game=f"{row.game}-card-by-card", deals=2000, states=200_000)
    for row in ROWS
    if row.game in ("simple-simon", "spiderette")
)
for _row in AS_RUN:
    _base = _row.game.removesuffix("-card-by-card")
    GAMES.register(derive(_row.game, _base, foundations=Foundations()))


def write(run: Run, docs: Path) -> None:
    """Write the page."""
    text = page("published_rates", _blocks(run))
    write_file(docs / "published-rates.md", text, PAGE)


def _blocks(run: Run) -> Iterator[str]:
    yield "# Published rates"
    yield (
        "Blake and Gent measured how often many games can be won with every card known (*The "
        "Winnability of Klondike Solitaire and Many Other Patience Games*, arXiv 1906.12314). "
        "Matching their rates checks our rules, deals and solver together. `+take-back` marks the "
        "games in which they let cards return from the foundations."
    )
    yield from _summary(run)
    head = ["Game", ">Deals", ">Unknown", ">Decided", ">Winnable", ">Our interval", ">Published, %"]
    head += ["Agrees", ">States a deal"]
    yield table(head, [_cells(run, row) for row in ROWS])
    yield "## The Spider family"
    yield (
        "In these games only a whole suit goes home, and Solvitaire's presets say so. But its "
        "source, in every tag since 2018, looks for that rule under another name, and so lets "
        "single cards go home, which makes the games easier. We keep to the rule. Here are two of "
        "them with our foundations changed to take single cards, beside the same published rates."
    )
    yield table(head, [_cells(run, row) for row in AS_RUN])
    yield "## How this was measured"
    yield (
        "Each survey is of deals from 1 upwards. *Winnable* counts proven wins. [Our "
        "interval](surveys.md#reading-the-figures) is at 95%, and counts each unknown against "
        "both ends. A game agrees if that interval overlaps the published one."
    )
    yield from provenance("published_rates", run)


def _summary(run: Run) -> Iterator[str]:
    samples = {row: run.samples.solved(row.game) for row in ROWS}
    compared = {row: sample for row, sample in samples.items() if row.comparable}
    misses = [f"`{row.game}`" for row, sample in compared.items() if not row.agrees(sample.report)]
    missed = f" **We miss the published rate for {listed(misses)}.**" if misses else ""
    yield (
        f"**{len(compared) - len(misses)} of the {len(compared)} comparable games agree.**{missed} "
        f"Chance alone gives about {len(compared) / 20:.0f} miss among {len(compared)} intervals "
        f"at 95%. We do not count {listed(f'`{game}`' for game in SPIDERS)}, whose published rates "
        "appear to be for [easier rules](#the-spider-family)."
    )
    wide = [f"`{row.game}`" for row, s in compared.items() if reach(rate(s.results)) > WIDEST]
    if wide:
        yield (
            f"A wide interval agrees easily. Ours reaches more than {WIDEST:g} points on each side "
            f"for {listed(wide)}, so the check there is weak."
        )
    short = [f"`{row.game}`" for row, s in samples.items() if _decided(s.report) < DECIDED_AIM]
    if short:
        yield f"The solver decided under {DECIDED_AIM:.0%} of the deals of {listed(short)}."
    else:
        yield f"The solver decided at least {DECIDED_AIM:.0%} of the deals of every game."


def _decided(report: Report) -> float:
    return (report.won + report.lost) / report.deals


def _cells(run: Run, row: Row) -> list[str]:
    sample = run.samples.solved(row.game)
    report, effect = sample.report, rate(sample.results)
    # Rounded down, so that 100% means every deal.
    decided = 1000 * (report.won + report.lost) // report.deals / 10
    return [
        f"`{row.game}`",
        f"{report.deals:,}",
        f"{report.unknown:,}",
        f"{decided:.1f}%",
        size(effect),
        interval(effect),
        f"{row.percent} ± {row.margin}",
        ("yes" if row.agrees(report) else "**no**") if row.comparable else "other rules",
        f"{row.states:,}",
    ]


SURVEYS: Final = [Survey(row.game, row.deals, states=row.states) for row in (*ROWS, *AS_RUN)]
STUDY: Final = Study("published_rates", __doc__, SURVEYS, write)

if __name__ == "__main__":
    running.main(STUDY)
