"""Other programs' deal numbers, as people type them."""

import pytest
from survey_support import run, run_json

from patience_core import DealError, Game, get_variant

QUICK = "--engine", "reference", "--max-states", 1


@pytest.mark.parametrize("typed", ["ms24", "MS24", " ms024 "])
def test_the_colon_may_be_left_out(typed):
    assert Game("freecell", typed).deal == "ms:24"
    assert get_variant("freecell").deal(typed) == get_variant("freecell").deal("ms:24")
    assert run_json("deal", "freecell", typed)["deal"] == "ms:24"


def test_it_may_be_left_out_in_a_list():
    done = run("solve", "freecell", "--deals", "ms1-2,MS2-ms3,pysol9,4", "--jobs", 1, *QUICK)
    deals = [line.partition(": ")[0] for line in done.stdout.splitlines()]
    assert deals == ["ms:1", "ms:2", "ms:3", "pysol:9", "4"]


@pytest.mark.parametrize("typed", ["ms", "ms24x", "m5s24", "24ms", "mx24", "ms-24"])
def test_nothing_else_becomes_a_deal(typed):
    with pytest.raises(DealError):
        get_variant("freecell").deal(typed)


@pytest.mark.parametrize(
    ("name", "deal", "noted"),
    [
        ("freecell", 11982, True),
        ("bakers-game+cells=3", 11982, True),
        ("freecell", "ms:11982", False),
        ("freecell", 0, False),
        ("freecell+columns=7", 11982, False),
        ("golf", 11982, False),
    ],
)
def test_solving_a_plain_number_mentions_microsofts_where_the_game_has_it(name, deal, noted):
    stderr = run("solve", name, deal, *QUICK).stderr
    assert f"ms:{deal}" in stderr if noted else stderr == ""
