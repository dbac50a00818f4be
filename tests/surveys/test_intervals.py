import itertools
import math
import random
from pathlib import Path

import numpy as np
import pytest

from patience_core import Outcome, PatienceError, Report, paired_difference
from patience_core._surveys.intervals import paired_low
from patience_core._surveys.precision import is_settled, next_look


def report(won, deals, unknown=0):
    return Report(variant="v", won=won, lost=deals - won - unknown, unknown=unknown)


@pytest.mark.parametrize(("won", "deals"), [(81, 263), (1, 29), (15, 148), (999, 1000)])
def test_each_end_of_an_interval_is_where_the_score_test_rejects(won, deals):
    scores = [
        (won - deals * p) / math.sqrt(deals * p * (1 - p)) for p in report(won, deals).interval
    ]
    assert scores == pytest.approx([1.96, -1.96], abs=1e-4)


def test_an_interval_reaches_the_edge_only_when_every_deal_does():
    assert report(0, 20).interval == (0, pytest.approx(3.8415 / 23.8415, abs=1e-5))
    assert report(20, 20).high == 1 > report(19, 20).high


def test_unknowns_count_against_both_ends():
    assert report(30, 100, unknown=20).interval == (report(30, 100).low, report(50, 100).high)
    assert report(0, 100, unknown=100).interval == (0, 1)


@pytest.mark.parametrize(
    ("deals", "least", "mean"),
    [(7, 87.5, 97.0), (20, 91.7, 95.9), (30, 92.2, 95.7), (100, 93.6, 95.2)],
)
def test_a_paired_interval_covers_as_often_as_the_manual_says(deals, least, mean):
    """The coverage is summed exactly, for every two chances of disagreeing, in steps of 0.5%."""
    gain, loss = np.array([(g, x) for g in range(201) for x in range(201 - g)]).T / 200
    chances = gain, loss, np.clip(1 - gain - loss, 0, 1)
    gains, losses, ties = ([chance**n for n in range(deals + 1)] for chance in chances)
    coverage = np.zeros_like(gain)
    for g in range(deals + 1):
        for x in range(deals + 1 - g):
            ways = float(math.comb(deals, g) * math.comb(deals - g, x))
            low, high = paired_low(g, x, deals), -paired_low(x, g, deals)
            holds = (low <= gain - loss) & (gain - loss <= high)
            coverage += 100 * ways * gains[g] * losses[x] * ties[deals - g - x] * holds
    assert (round(coverage.min(), 1), round(coverage.mean(), 1)) == (least, mean)
    manual = (Path(__file__).parents[2] / "docs/surveys.md").read_text(encoding="utf-8")
    assert f"| {deals} | {least}% | {mean}% |" in manual


def test_pairing_is_far_tighter_than_two_separate_intervals_when_the_sides_agree():
    baseline = [True, False] * 500
    found = paired_difference([True] * 40 + baseline[40:], baseline)
    assert (found.gained, found.lost, found.difference) == (20, 0, 0.02)
    assert 0.01 < found.low < 0.02 < found.high < 0.03


def test_a_paired_interval_is_the_widest_that_the_unknowns_could_give():
    ours = [True, True, True, False, False, False, None, None, None, True, True]
    theirs = [True, False, None, True, False, None, True, False, None, False, False]
    filled = []
    for guesses in map(iter, itertools.product([True, False], repeat=6)):
        sides = [[next(guesses) if x is None else x for x in side] for side in (ours, theirs)]
        filled.append(paired_difference(*sides))
    found = paired_difference(ours, theirs)
    assert found.interval == (min(f.low for f in filled), max(f.high for f in filled))
    assert (found.unknown, found.difference) == (5, (5 - 3) / 11)


@pytest.mark.parametrize(
    ("ours", "theirs", "cause"),
    [
        ([True], [True, False], "different numbers"),
        ([], [], "no deals"),
        (["unwinnable"], [True], "not an Outcome"),
        ([Outcome("a", 1, None, "unknown")], [Outcome("b", 2, None, "unknown")], "deal 1 cannot"),
    ],
)
def test_only_the_same_deals_can_be_paired(ours, theirs, cause):
    with pytest.raises(PatienceError, match=cause):
        paired_difference(ours, theirs)


def stop(rate, precision, draw):
    won = deals = 0
    while not deals or not is_settled(report(won, deals), precision):
        more = next_look(deals) - deals
        won, deals = won + sum(draw.random() < rate for _ in range(more)), deals + more
    return report(won, deals)


@pytest.mark.parametrize("rate", [0.03, 0.1, 0.5, 0.9])
def test_stopping_at_a_precision_leaves_the_interval_honest(rate):
    draw = random.Random(1)
    stops = [stop(rate, 0.05, draw) for _ in range(1000)]
    assert all(found.high - found.low <= 0.1 for found in stops)
    assert sum(found.low <= rate <= found.high for found in stops) > 930


def test_a_rate_near_the_edge_needs_few_deals():
    draw = random.Random(1)
    assert stop(0.003, 0.005, draw).deals < 2000 < 38_000 < stop(0.5, 0.005, draw).deals < 39_000


def test_unknowns_that_exactly_fill_the_width_do_not_keep_a_survey_going_for_ever():
    assert not is_settled(report(4900, 10_000, unknown=200), 0.01)
    assert is_settled(report(24_500, 50_000, unknown=1000), 0.01)
