"""A game can be found among hundreds, and none is made just to be listed."""

import pytest
from survey_support import run, run_json

from patience_core import Deferred, Registry, get_variant
from patience_core._cli import listing
from patience_core._plugins.registry import described
from patience_core._plugins.titles import search


def names(*options):
    return [entry["name"] for entry in run_json("list", *options)]


def never():
    raise AssertionError("it was made")


def test_a_search_has_every_word_and_puts_the_game_of_that_name_first():
    registry = Registry()
    registry.register(Deferred("a-spare", never, summary="Like old maid, with a spare pile."))
    registry.register(Deferred("big-old-maid", never))
    registry.register(Deferred("maid", never, summary="Nothing else."))
    registry.register(Deferred("vieille", never, aliases=["Old Maid"], family="Élan"))
    found = search("OLD  maid!", described(registry))
    assert [game.name for game in found] == ["vieille", "big-old-maid", "a-spare"]
    assert [game.name for game in search("elan", described(registry))] == ["vieille"]


def test_filters_combine():
    assert names("--find", "Belle Lucie")[0] == "la-belle-lucie"
    found = names("--family", "SPIDER", "--decks", 2, "--find", "spider")
    assert {"spider", "spider-1-suit"} <= set(found)
    assert {(get_variant(n).family, len(get_variant(n).deck) > 52) for n in found} == {
        ("Spider", True)
    }


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--family", "Spidre"], "Did you mean 'Spider'?"),
        (["players", "--decks", 1], "not players"),
    ],
)
def test_a_filter_that_cannot_apply_is_refused(options, cause):
    result = run("list", *options)
    assert (result.exit_code, cause in result.stderr) == (2, True)


def test_no_match_is_said():
    result = run("list", "--find", "zzzz")
    assert (result.stdout, "no game matches" in result.stderr) == ("", True)


@pytest.mark.parametrize(("count", "has_summaries"), [(6, True), (200, False)])
def test_a_terminal_gets_families_and_summaries_only_of_a_few(count, has_summaries, capsys):
    games = [Deferred(f"g{n}", never, family="AB"[n % 2], summary="Told.") for n in range(count)]
    listing._show_by_family(games)
    shown = capsys.readouterr().out
    assert (
        shown.index("A")
        < shown.index("g4")
        < shown.index("B")
        < shown.index("g3 " if has_summaries else "g3,")
    )
    assert ("Told." in shown) == has_summaries
