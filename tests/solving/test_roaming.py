"""The scouts that roam win long games, and their orderings lose no position."""

import pytest

from patience_core import Verdict, get_variant, solve
from patience_core._solving.engine import driver, orderings
from patience_core._solving.engine.passes import Schedule, make_pass
from patience_core._solving.engine.prunings.choosing import Prunings
from patience_core._solving.result import Budget


@pytest.mark.parametrize("name", ["strategy", "grandee", "abacus", "up-and-down"])
def test_a_deal_that_a_plain_best_first_search_wanders_in_is_won(name):
    solution = solve(get_variant(name).deal(5_000_001), max_states=150_000)
    assert solution.verdict is Verdict.WINNABLE


@pytest.mark.parametrize(
    ("name", "deal"), [("baby-spiderette", 9001), ("black-widow", 9001), ("fire-and-ice", 9009)]
)
def test_a_run_that_moves_is_broken_up_where_a_win_needs_a_stricter_one(name, deal):
    assert solve(get_variant(name).deal(deal), max_states=300_000).verdict is Verdict.WINNABLE


@pytest.mark.parametrize(("name", "deal"), [("six-by-six", 1), ("golf", 5)])
def test_every_ordering_sees_the_same_positions_of_a_lost_deal(name, deal):
    position = get_variant(name).deal(deal)
    tables = driver.reused.start_at(position).schedule.tables
    ends = set()
    for each in (orderings.SHORTEST, *orderings.roamers(orderings.roamers_for(tables))):
        prover = make_pass(Prunings(), sound=True, levels_by=each.levels_by, **each.weights)
        solution = driver.search(position, Budget(), Schedule(tables, prover))
        ends.add((solution.verdict, solution.states))
    assert [verdict for verdict, _ in ends] == [Verdict.UNWINNABLE]
