"""Search for good move orderings for a kind of game, to paste into `engine/orderings.py`.

python -m benchmarks.tune_passes klondike thirty-six --seconds 30

It climbs from random changes to the weights, and judges by the positions stored before a win.
Each further pass is tuned on the deals that those before it did not win. The deals start at
1,000,000, apart from those that the published figures use.
"""

import argparse
import random
import time

from patience_core import Position, get_variant
from patience_core._solving.engine import driver, orderings, records
from patience_core._solving.engine.orderings import Ordering
from patience_core._solving.engine.passes import pass_for
from patience_core._solving.result import DEFAULT_MEMORY_MB

FIRST_DEAL = 1_000_000
MISS = 2  # A deal that is not won costs this many times the limit.


def attempt(position: Position, ordering: Ordering, limit: int) -> tuple[int, int]:
    """Run one pass, and return how it ended and how many positions it stored."""
    board = driver.reused.start_at(position)
    searcher, _ = driver.reused.searchers_for(DEFAULT_MEMORY_MB)
    status = searcher.start(board, pass_for(board.schedule.tables, ordering))
    while status == records.PAUSED:
        status = searcher.advance(1 << 20, limit)
    return status, searcher.states


def cost(
    positions: list[Position], ordering: Ordering, limit: int, best: list[float]
) -> list[float]:
    """List the running total of costs, giving up once it is clearly worse than `best`."""
    totals = [0.0]
    for position in positions:
        status, states = attempt(position, ordering, limit)
        totals.append(totals[-1] + (states / limit if status == records.WON else MISS) ** 0.5)
        if best and totals[-1] > best[len(totals) - 1] * 1.1 + 2.5:
            return [float("inf")]
    return totals


def changed(ordering: Ordering, names: list[str], rng: random.Random, guess: bool) -> Ordering:
    """Make a small random change."""
    weights, guesses, levels_by = dict(ordering.weights), ordering.guesses, ordering.levels_by
    for name in rng.sample(names, min(len(names), rng.choice([1, 2, 3]))):
        weights[name] = min(16, max(0, weights.get(name, 0) + rng.choice([-3, -2, -1, 1, 2, 3])))
    if rng.random() < 0.15:
        levels_by = rng.choice([records.ONE_LEVEL, records.BY_STOCK, records.BY_CARDS_OUT])
    if guess and rng.random() < 0.25:
        guesses = rng.choice(orderings.GUESSES)
    weights = {name: weight for name, weight in weights.items() if weight}
    return ordering._replace(guesses=guesses, levels_by=levels_by, weights=weights)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("variants", nargs="+")
    parser.add_argument("--seconds", type=float, default=20, help="CPU time for each pass")
    parser.add_argument("--passes", type=int, default=3)
    parser.add_argument("--deals", type=int, default=60, help="deals to tune each pass on")
    parser.add_argument("--limit", type=int, default=5000, help="positions for each deal")
    parser.add_argument("--weights", default=",".join(records.WEIGHTS), help="those to vary")
    options = parser.parse_args()
    variants, rng = [get_variant(name) for name in options.variants], random.Random(1)
    starts = orderings.for_rules(driver.reused.start_at(variants[0].deal(0)).schedule.tables)
    found: list[Ordering] = []

    def is_open(position: Position) -> bool:
        if attempt(position, starts[0], options.limit)[0] == records.EXHAUSTED:
            return False
        return all(attempt(position, o, options.limit)[0] != records.WON for o in found)

    for number in range(options.passes):
        end = time.process_time() + options.seconds
        positions: list[Position] = []
        for deal in range(FIRST_DEAL, 2 * FIRST_DEAL):
            positions += filter(is_open, (variant.deal(deal) for variant in variants))
            if len(positions) >= options.deals or time.process_time() > end - options.seconds / 2:
                break
        best = starts[min(number + 1, len(starts) - 1)]
        totals = first = cost(positions, best, options.limit, [])
        while time.process_time() < end:
            trial = changed(best, options.weights.split(","), rng, guess=True)
            if (costs := cost(positions, trial, options.limit, totals))[-1] < totals[-1]:
                best, totals = trial, costs
        found.append(best)
        tried = (deal - FIRST_DEAL + 1) * len(variants)
        print(
            f"{best},  # {len(positions)} of {tried} open: {first[-1]:.1f} to {totals[-1]:.1f}",
            flush=True,
        )


if __name__ == "__main__":
    main()
