import csv
import itertools
import json

import attrs
import pytest
from survey_support import EASIER, HERE, TINY, is_winnable

from patience_core import (
    DealError,
    PatienceError,
    SaveError,
    SurveyError,
    compare,
    outcomes,
    paired_difference,
    play_out,
    survey,
)
from patience_core._surveys import dispatch, tally, work

DEALS = range(1, 121)


def failing_at(deal, error=ZeroDivisionError):
    """A variant whose own win condition raises on one deal."""
    cursed = TINY.deal(deal).piles

    def all_home(position):
        if position.piles == cursed:
            raise error("no luck")
        return sum(map(len, position.foundations)) == 8

    return attrs.evolve(TINY, win=all_home)


def test_a_survey_counts_the_deals_that_can_be_won():
    wins = sum(is_winnable(TINY.deal(deal)) for deal in DEALS)
    report = survey(TINY, DEALS, **HERE)
    assert 0 < wins < 120
    assert (report.deals, report.winnable, report.unwinnable) == (120, wins, 120 - wins)
    assert report.low < report.rate == wins / 120 < report.high


def test_a_deal_given_twice_counts_once():
    assert survey(TINY, [1, 2, "2", 1], **HERE).deals == 2


def test_a_spent_budget_is_unknown_and_never_a_loss():
    found = list(outcomes(TINY, DEALS, max_states=5, **HERE))
    assert {outcome.limit for outcome in found if outcome.won is None} == {"states"}
    assert not any(is_winnable(TINY.deal(o.deal)) for o in found if o.won is False)


@pytest.mark.parametrize("patterns", [1, 4096])
def test_a_comparison_pairs_every_two_variants_deal_by_deal(monkeypatch, patterns):
    monkeypatch.setattr(tally, "_MAX_PATTERNS", patterns)
    gains = sum(is_winnable(EASIER.deal(n)) and not is_winnable(TINY.deal(n)) for n in DEALS)
    found = compare([TINY, EASIER, attrs.evolve(TINY, name="same")], iter(DEALS), **HERE)
    assert gains > 0
    assert [(d.variant, d.baseline, d.gained, d.lost) for d in found.differences] == [
        ("easier", "tiny", gains, 0),
        ("same", "tiny", 0, 0),
        ("same", "easier", 0, gains),
    ]
    streams = outcomes(EASIER, DEALS, **HERE), outcomes(TINY, DEALS, **HERE)
    assert found.differences[0] == paired_difference(*streams)


def test_a_player_survey_counts_the_games_that_the_player_wins():
    wins = sum(play_out(TINY.deal(deal), "random").position.is_won for deal in DEALS)
    report = survey(TINY, DEALS, player="random", **HERE)
    assert (report.player, report.won, report.lost) == ("random", wins, 120 - wins)
    assert report.unwinnable == 0


def test_an_endless_supply_of_deals_is_read_only_a_little_ahead():
    supply = itertools.count(1)
    stream = outcomes(TINY, supply, **HERE)
    assert [next(stream).deal for _ in range(3)] == [1, 2, 3]
    assert next(supply) < 1000


def test_batches_handed_back_unfinished_still_come_out_in_order(monkeypatch):
    monkeypatch.setattr(work, "TIME_SLICE", 0)
    monkeypatch.setattr(dispatch, "MAX_AHEAD", 10)
    found = outcomes(TINY, range(600), engine="reference", max_states=2, jobs=3)
    assert [outcome.deal for outcome in found] == list(range(600))


@pytest.mark.parametrize(
    ("jobs", "error"), [(1, ZeroDivisionError), (2, KeyError), (1, SystemExit)]
)
def test_a_rule_that_raises_is_named_and_the_deals_before_it_are_kept(jobs, error):
    with pytest.raises(SurveyError, match=f"tiny, deal 50: all_home raised {error.__name__}") as e:
        survey(failing_at(50, error), DEALS, engine="reference", jobs=jobs)
    assert e.value.reports == (survey(TINY, range(1, 50), **HERE),)


def test_a_precision_chooses_the_same_deals_for_any_number_of_jobs():
    one, two = (survey(TINY, precision=0.05, engine="reference", jobs=jobs) for jobs in (1, 2))
    assert one == two
    assert 0.09 < one.high - one.low <= 0.1


def test_a_precision_that_unknowns_put_out_of_reach_is_given_up_with_the_reason():
    with pytest.warns(UserWarning, match="deals are unknown. It needs a larger budget"):
        assert survey(TINY, precision=0.001, max_states=3, **HERE).deals < 200


def test_a_precision_stops_at_the_end_of_the_deals_that_were_given():
    with pytest.warns(UserWarning, match="ran out after 30"):
        assert survey(TINY, range(30), precision=0.01, **HERE).deals == 30


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"deals": []}, "no deals"),
        ({"deals": range(5, 1)}, "no deals"),
        ({"deals": "ms:1-5"}, "cannot match"),
        ({"jobs": 0}, "jobs must be"),
        ({"max_states": -1}, "max_states must be"),
        ({"precision": 0}, "precision must be"),
        ({"precision": float("nan")}, "precision must be"),
        ({"engine": "referee"}, "Did you mean 'reference'"),
        ({"player": "randm"}, "Did you mean 'random'"),
        ({"executor": 4}, "not a concurrent.futures.Executor"),
    ],
)
def test_bad_arguments_are_refused_with_the_cause(options, cause):
    with pytest.raises(PatienceError, match=cause):
        survey(TINY, **HERE | options)


@pytest.mark.parametrize("variants", ["six-by-six", ["six-by-six"], []])
def test_a_comparison_needs_two_variants(variants):
    with pytest.raises(PatienceError, match="at least two"):
        compare(variants)


def test_an_export_has_a_row_for_each_deal_of_each_variant(tmp_path):
    compare([TINY, EASIER], "1-2", export=tmp_path / "rows.jsonl", **HERE)
    rows = map(json.loads, (tmp_path / "rows.jsonl").read_text().splitlines())
    assert [(row["variant"], row["deal"], row["verdict"] == "winnable") for row in rows] == [
        (game.name, deal, is_winnable(game.deal(deal)))
        for deal in (1, 2)
        for game in (TINY, EASIER)
    ]
    assert [path.name for path in tmp_path.iterdir()] == ["rows.jsonl"]


def test_a_name_in_a_csv_is_never_a_formula(tmp_path):
    survey(attrs.evolve(TINY, name='@SUM(1,"2")'), "7", export=tmp_path / "rows.csv", **HERE)
    [row] = csv.DictReader((tmp_path / "rows.csv").read_text().splitlines())
    assert (row["variant"], row["deal"]) == ('\'@SUM(1,"2")', "7")


def test_a_survey_that_stops_keeps_both_the_old_export_and_its_own_rows(tmp_path):
    export = tmp_path / "rows.csv"
    survey(TINY, "9", export=export, **HERE)
    old = export.read_text()
    with pytest.raises(DealError):
        survey(TINY, [], export=export, **HERE)
    with pytest.raises(SurveyError):
        survey(failing_at(4), DEALS, export=export, **HERE)
    assert export.read_text() == old
    assert len((tmp_path / "rows.csv.partial").read_text().splitlines()) == 1 + 3


def test_an_export_may_not_replace_the_store(tmp_path):
    with pytest.raises(SaveError, match="replace the store"):
        survey(TINY, "1", export=tmp_path / "a.csv", store=tmp_path / "a.csv", **HERE)
