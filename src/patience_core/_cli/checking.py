"""`patience check`: the test kit, from the shell."""

from __future__ import annotations

import contextlib
import re
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from patience_core._cli.options import AsJson, console, load_variant, plain, say, say_json, warn
from patience_core._errors import PatienceError, counted, quoted
from patience_core._kernel.values import Variant
from patience_core._plugins.loading import FAILURES, explain, import_file
from patience_core._solving.support import obstacles

if TYPE_CHECKING:
    from patience_core.testing import Failure, Invariant, Report


def check(
    variant: Annotated[
        str,
        typer.Argument(
            metavar="VARIANT", help="A game with any +modifiers, or a Variant as FILE.py:NAME."
        ),
    ],
    invariant: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME", help="Check only this, or a function as FILE.py:NAME. Repeatable."
        ),
    ] = None,
    skip: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Leave an invariant out. Repeatable.")
    ] = None,
    moves_within: Annotated[
        str | None,
        typer.Option(metavar="VARIANT", help="Check only that each legal move is legal there."),
    ] = None,
    wins_within: Annotated[
        str | None,
        typer.Option(metavar="VARIANT", help="Check only that each win is winnable there."),
    ] = None,
    deal: Annotated[
        str | None, typer.Option(metavar="N", help="Check one game: this deal, and --moves.")
    ] = None,
    moves: Annotated[str, typer.Option(metavar="'MOVE ..'", help="The moves of that game.")] = "",
    games: Annotated[int, typer.Option(metavar="N", help="Stop after so many games.")] = 100,
    seconds: Annotated[float, typer.Option(metavar="S", help="Stop after about so long.")] = 5.0,
    seed: Annotated[int, typer.Option(metavar="N", help="Choose other games.")] = 0,
    as_json: AsJson = False,
) -> None:
    """Property-test a variant's rules. A failure is told as a short story, and exits with 1."""
    if moves and deal is None:
        raise PatienceError("--moves needs --deal, to say where they start.")
    with _kit():
        from patience_core.testing import CheckError, Playthrough
        from patience_core.testing._checking import check_game, check_games

        try:
            rules = _variant(variant)
            wanted = _invariants(invariant or [], skip or [], moves_within, wins_within)
            if deal is None:
                with _waiting(rules):
                    report = check_games(rules, wanted, games, seconds, seed)
            else:
                report = check_game(Playthrough(rules, deal, moves), wanted)
        except CheckError as error:
            _show_failure(error.failure, as_json)
            raise typer.Exit(1) from None
    _show_report(report, as_json)


@contextlib.contextmanager
def _kit() -> Iterator[None]:
    """Import the kit, and keep Hypothesis from leaving its files in the user's folder."""
    try:
        import patience_core.testing  # noqa: F401
    except ModuleNotFoundError as error:
        raise PatienceError(str(error)) from None
    from hypothesis.configuration import set_hypothesis_home_dir

    with tempfile.TemporaryDirectory() as folder:
        set_hypothesis_home_dir(folder)
        try:
            yield
        finally:
            set_hypothesis_home_dir(None)


def _waiting(variant: Variant) -> contextlib.AbstractContextManager[object]:
    if not sys.stderr.isatty():
        return contextlib.nullcontext()
    text = f"Checking {variant.name}."
    return console(stderr=True).status(plain(text))


def _from_file(reference: str) -> Any:
    """Fetch what `FILE.py:NAME` stands for, or return `None` if that is not the form."""
    from patience_core.testing import CheckError

    match = re.fullmatch(r"(.+\.py):(\w+)", reference, re.DOTALL)
    if match is None:
        return None
    file, name = match.groups()
    if not Path(file).is_file():
        raise PatienceError(f"{file}: there is no such file.")
    try:
        value = getattr(import_file(file), name, None)
    except CheckError:
        raise
    except FAILURES as error:
        raise PatienceError(f"{file} could not be loaded: {explain(error)}") from error
    if value is None:
        raise PatienceError(f"{file} defines no {name}.")
    return value


def _variant(reference: str) -> Variant:
    value = _from_file(reference)
    if value is not None and not isinstance(value, Variant):
        raise PatienceError(f"{reference} is {quoted(value)}, not a Variant.")
    return value or load_variant(reference)


def _invariants(
    names: list[str], skip: list[str], moves_within: str | None, wins_within: str | None
) -> list[Invariant]:
    from patience_core import testing
    from patience_core.testing._checking import as_invariants
    from patience_core.testing._invariants import without

    asked = [_from_file(name) or name for name in names]
    if moves_within is not None:
        asked.append(testing.moves_within(_variant(moves_within)))
    if wins_within is not None:
        asked.append(testing.wins_within(_variant(wins_within)))
    if wanted := without(as_invariants(asked), skip):
        return wanted
    raise PatienceError("--skip leaves nothing to check.")


def _show_failure(failure: Failure, as_json: bool) -> None:
    from patience_core.testing._stale_words import stale_words

    name, warnings = failure.play.variant.name, stale_words(failure.play.variant)
    for warning in warnings:
        warn(warning)
    if not as_json:
        say(failure)
        return
    story = {
        "invariant": failure.invariant.name,
        "cause": failure.cause,
        "deal": failure.play.deal,
        "moves": [str(move) for move in failure.play.moves],
        "position": failure.layout,
        "command": failure.command,
    }
    found = {"failure": story, "warnings": warnings, **_compiling(failure.play.variant)}
    say_json({"variant": name, "passed": False, **found})


def _compiling(variant: Variant) -> dict[str, object]:
    found = [{"cause": cause, "advice": advice} for cause, advice in obstacles(variant)]
    return {"compiled": not found, "obstacles": found}


def _show_compiling(variant: Variant) -> None:
    found = obstacles(variant)
    if not found:
        say(f"{variant.name} is compiled.")
        return
    say(f"{variant.name} is not compiled, so it is solved in plain Python, which is far slower:")
    for cause, advice in found:
        say(f"  {cause[0].upper()}{cause[1:]}.\n    {advice}")


def _show_report(report: Report, as_json: bool) -> None:
    name = report.variant.name
    for warning in report.warnings:
        warn(warning)
    if as_json:
        tally = {key: getattr(report, key) for key in ("games", "positions", "wins", "seconds")}
        found = {"invariants": dict(report.counts), "warnings": report.warnings}
        say_json({"variant": name, "passed": True, **tally, **found, **_compiling(report.variant)})
        return
    width = max(map(len, report.counts))
    for invariant, count in report.counts.items():
        outcome = f"held, {counted(count, 'time')}" if count else "not tested"
        say(f"{invariant:<{width}}  {outcome}")
    _show_compiling(report.variant)
    say(
        f"{name}: no failure in {counted(report.games, 'game')}, with "
        f"{counted(report.positions, 'position')} and {counted(report.wins, 'win')} "
        f"({report.seconds:.1f} s)."
    )
