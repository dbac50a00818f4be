"""The one line that runs the kit under pytest."""

from __future__ import annotations

import warnings
from collections.abc import Callable, Iterable

from patience_core._errors import PatienceError
from patience_core._kernel.values import Variant
from patience_core._plugins.default import as_variant
from patience_core.testing._checking import GAMES, SECONDS, check_games, untried_warning
from patience_core.testing._invariant import Invariant
from patience_core.testing._invariants import INVARIANTS, InvariantLike, as_invariant, without
from patience_core.testing._story import CheckError


def suite(
    *variants: Variant | str,
    also: InvariantLike | Iterable[InvariantLike] = (),
    skip: Iterable[str] = (),
    games: int = GAMES,
    seconds: float = SECONDS,
    seed: int = 0,
) -> Callable[..., None]:
    """Make pytest tests: write `test_rules = suite("mine")` in a test file.

    Each variant gets a test of the general invariants, less those named in `skip`, and a test
    for each invariant in `also`. The other options are those of `check`, for each test.
    """
    import pytest

    if not variants:
        raise PatienceError("suite needs at least one variant to test.")
    if isinstance(also, str | Invariant) or callable(also):
        also = [also]
    general = without(INVARIANTS.values(), skip)
    cases = [("general", general)] if general else []
    cases += [(own.name, [own]) for own in map(as_invariant, also)]

    @pytest.mark.parametrize("invariants", [pytest.param(group, id=name) for name, group in cases])
    @pytest.mark.parametrize("variant", variants, ids=lambda item: getattr(item, "name", item))
    def test(variant: Variant | str, invariants: list[Invariant]) -> None:
        __tracebackhide__ = True
        try:
            report = check_games(as_variant(variant), invariants, games, seconds, seed)
        except CheckError as error:
            raise pytest.fail.Exception(str(error), pytrace=False) from None
        for warning in report.warnings:
            warnings.warn(warning, stacklevel=1)
        if untried := [name for name, count in report.counts.items() if not count]:
            message = untried_warning(report.variant, untried)
            if len(untried) == len(report.counts):
                pytest.skip(message)
            warnings.warn(message, stacklevel=1)

    return test
