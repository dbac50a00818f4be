"""Counting outcomes as they go by, in memory that does not grow."""

from __future__ import annotations

import itertools
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Final, TypeAlias

from patience_core._errors import PatienceError, quoted
from patience_core._surveys.intervals import paired_low
from patience_core._surveys.results import Comparison, Difference, Outcome, Report

Pairs: TypeAlias = Counter[tuple[bool | None, bool | None]]

_MAX_PATTERNS: Final = 4096
_MISSING: Final = object()


class Tally:
    """Running totals for some variants on the same deals."""

    def __init__(self, variants: Sequence[str], player: str | None) -> None:
        self.deals = 0
        self._variants, self._player = variants, player
        self._kinds: list[Counter[tuple[bool | None, str | None, str | None, bool]]] = [
            Counter() for _ in variants
        ]
        self._least_memory: dict[int, int] = {}
        # Counting whole rows first spares a step for every pair of variants on every deal.
        self._patterns: Counter[tuple[bool | None, ...]] = Counter()
        couples = itertools.combinations(range(len(variants)), 2)
        self._pairs: dict[tuple[int, int], Pairs] = {couple: Counter() for couple in couples}

    def add(self, row: Sequence[Outcome]) -> None:
        """Count one deal, given its outcome in each variant."""
        self.deals += 1
        for number, (kinds, outcome) in enumerate(zip(self._kinds, row, strict=True)):
            kinds[outcome.won, outcome.engine, outcome.fallback, outcome.stored] += 1
            if (memory := outcome.reduced_memory_mb) is not None:
                self._least_memory[number] = min(memory, self._least_memory.get(number, memory))
        if self._pairs:
            self._patterns[tuple(outcome.won for outcome in row)] += 1
            if len(self._patterns) > _MAX_PATTERNS:
                self._pair_up()

    def reports(self) -> tuple[Report, ...]:
        """Report on each variant so far."""
        return tuple(map(self._report, range(len(self._variants))))

    def comparison(self) -> Comparison:
        """Report on each variant and each pair so far."""
        self._pair_up()
        reports, differences = self.reports(), []
        for (earlier, later), pairs in self._pairs.items():
            fallback = reports[later].fallback or reports[earlier].fallback
            # A verdict is the same from any engine. A game is not the same from any player.
            fell_back = {kind[2] is not None for n in (earlier, later) for kind in self._kinds[n]}
            comparable = self._player is None or len(fell_back) == 1
            names = self._variants[later], self._variants[earlier]
            differences.append(_difference(pairs, *names, fallback, comparable))
        return Comparison(variants=reports, differences=tuple(differences))

    def _report(self, number: int) -> Report:
        results: Counter[bool | None] = Counter()
        engines, reason, reused = set(), None, 0
        for (won, engine, fallback, stored), count in self._kinds[number].items():
            results[won] += count
            engines.add(engine)
            reason = reason or fallback
            reused += count * stored
        return Report(
            variant=self._variants[number],
            player=self._player,
            won=results[True],
            lost=results[False],
            unknown=results[None],
            engines=tuple(sorted(filter(None, engines))),
            fallback=reason,
            stored=reused,
            reduced_memory_mb=self._least_memory.get(number),
        )

    def _pair_up(self) -> None:
        for pattern, count in self._patterns.items():
            for (earlier, later), pairs in self._pairs.items():
                pairs[pattern[later], pattern[earlier]] += count
        self._patterns.clear()


def paired_difference(
    results: Iterable[Outcome | bool | None], baseline: Iterable[Outcome | bool | None]
) -> Difference:
    """Find by how much `results` beat `baseline` on the same deals, with a 95% interval.

    Each holds an `Outcome` for every deal, or else `True`, `False` or `None` for won, lost or
    unknown. Raises `PatienceError` unless they have the same deals in the same order.

    >>> found = paired_difference([True, True, False, True], [True, False, False, False])
    >>> found.difference, found.low < 0 < found.high
    (0.5, True)
    """
    pairs: Pairs = Counter()
    fallback, comparable = None, True
    for ours, theirs in itertools.zip_longest(results, baseline, fillvalue=_MISSING):
        if ours is _MISSING or theirs is _MISSING:
            raise PatienceError("the two sides have different numbers of deals.")
        sides = [side for side in (ours, theirs) if isinstance(side, Outcome)]
        fallback = fallback or next((side.fallback for side in sides if side.fallback), None)
        if len(sides) == 2:
            first, second = sides
            if first.deal != second.deal:
                raise PatienceError(f"deal {first.deal} cannot be paired with deal {second.deal}.")
            if first.player is not None and first.player == second.player:
                comparable &= (first.fallback is None) == (second.fallback is None)
        pairs[_won(ours), _won(theirs)] += 1
    if not pairs:
        raise PatienceError("there are no deals to compare.")
    return _difference(pairs, _name(ours), _name(theirs), fallback, comparable)


def _won(result: object) -> bool | None:
    if isinstance(result, Outcome):
        return result.won
    if result not in (True, False, None):
        raise PatienceError(f"{quoted(result)} is not an Outcome, True, False or None.")
    return None if result is None else bool(result)


def _name(result: object) -> str | None:
    return result.variant if isinstance(result, Outcome) else None


def _difference(
    pairs: Pairs, variant: str | None, baseline: str | None, fallback: str | None, comparable: bool
) -> Difference:
    deals = pairs.total()
    gained, lost = pairs[True, False], pairs[False, True]
    may_gain = pairs[None, False] + pairs[True, None] + pairs[None, None]
    may_lose = pairs[False, None] + pairs[None, True] + pairs[None, None]
    return Difference(
        variant=variant,
        baseline=baseline,
        deals=deals,
        gained=gained,
        lost=lost,
        unknown=may_gain + may_lose - pairs[None, None],
        difference=(gained + pairs[True, None] - lost - pairs[None, True]) / deals,
        low=paired_low(gained, lost + may_lose, deals) if comparable else -1.0,
        high=-paired_low(lost, gained + may_gain, deals) if comparable else 1.0,
        fallback=fallback,
        comparable=comparable,
    )
