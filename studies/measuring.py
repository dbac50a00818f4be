"""The surveys that a study needs, run through a store."""

import math
import sys
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Final

import attrs

from patience_core import Greedy, Outcome, PatienceError, Registry, Report, outcomes

SOLVER: Final = "solver"
FEWEST_DEALS: Final = 2
GAMES: Final = Registry.installed()


@attrs.frozen
class Survey:
    """Deals 1 to `deals` of a game, for a player or else for the solver, with `states` a deal."""

    game: str
    deals: int
    player: Greedy | str | None = attrs.field(default=None, kw_only=True)
    states: int = attrs.field(default=0, kw_only=True)

    @property
    def part(self) -> str:
        """Who does the work: the solver, or a player of some name."""
        return "greedy" if isinstance(self.player, Greedy) else self.player or SOLVER


@attrs.frozen
class Sample:
    """How deals 1, 2 and so on came out: won, lost, or `None` for unknown."""

    survey: Survey
    results: Sequence[bool | None]
    seconds: float

    @property
    def report(self) -> Report:
        """The counts, the rate and its interval."""
        won, lost, unknown = map(self.results.count, (True, False, None))
        return Report(variant=self.survey.game, won=won, lost=lost, unknown=unknown)


@attrs.frozen
class Samples:
    """What a study has measured. Games with the same rules share a sample, whatever their names."""

    by_subject: dict[tuple[str, Greedy | str | None], Sample] = attrs.Factory(dict)

    def get(self, game: str, player: Greedy | str | None = None) -> Sample | None:
        """Find a player's sample, if that player took part."""
        return self.by_subject.get(_subject(game, player))

    def solved(self, game: str) -> Sample:
        """Find the solver's sample."""
        return self.by_subject[_subject(game, None)]


def measure(
    surveys: Iterable[Survey], scales: Mapping[str, float], store: Path, jobs: int | None
) -> Samples:
    """Run the surveys, each at the scale given for its part. A part with none is left out."""
    samples = Samples()
    for survey in sorted(merged(surveys), key=lambda survey: survey.part != SOLVER):
        if scale := scales.get(survey.part):
            deals = max(FEWEST_DEALS, math.ceil(round(survey.deals * scale, 6)))
            scaled = attrs.evolve(survey, deals=deals)
            print(f"{survey.game}, {survey.part}: {deals:,} deals", file=sys.stderr)
            if survey.player is None:
                sample = _solve(scaled, store, jobs)
            else:
                sample = _play(scaled, samples.solved(survey.game), store, jobs)
            samples.by_subject[_subject(survey.game, survey.player)] = sample
    return samples


def merged(surveys: Iterable[Survey]) -> list[Survey]:
    """Join surveys of the same rules and player into one, of the most deals and states.

    A store gives back a verdict whatever budget found it. With two budgets for one game, the
    figures for the smaller would depend on which had been run first.
    """
    found: dict[object, Survey] = {}
    for survey in surveys:
        subject = _subject(survey.game, survey.player)
        old = found.get(subject, survey)
        deals, states = max(old.deals, survey.deals), max(old.states, survey.states)
        found[subject] = attrs.evolve(old, deals=deals, states=states)
    return list(found.values())


def _subject(game: str, player: Greedy | str | None) -> tuple[str, Greedy | str | None]:
    return GAMES.get_variant(game).fingerprint or game, player


def _won(outcome: Outcome) -> bool | None:
    """Read a result. A page would put a stand-in's figures under the wrong name."""
    if outcome.fallback:
        raise PatienceError(f"{outcome.variant} cannot be studied: {outcome.fallback}.")
    return outcome.won


def _solve(survey: Survey, store: Path, jobs: int | None) -> Sample:
    results, seconds = [], 0.0
    game, deals = GAMES.get_variant(survey.game), range(1, survey.deals + 1)
    for outcome in outcomes(game, deals, max_states=survey.states, store=store, jobs=jobs):
        results.append(_won(outcome))
        seconds += outcome.seconds
    return Sample(survey, results, seconds)


def _play(survey: Survey, solved: Sample, store: Path, jobs: int | None) -> Sample:
    """Count a deal that is proven unwinnable as lost, and play the others."""
    verdicts = solved.results
    hopeful = [n + 1 for n in range(survey.deals) if n >= len(verdicts) or verdicts[n] is not False]
    results: list[bool | None] = [False] * survey.deals
    seconds = 0.0
    if hopeful:
        game = GAMES.get_variant(survey.game)
        for outcome in outcomes(game, hopeful, player=survey.player, store=store, jobs=jobs):
            results[int(outcome.deal) - 1] = _won(outcome)
            seconds += outcome.seconds
    return Sample(survey, results, seconds)
