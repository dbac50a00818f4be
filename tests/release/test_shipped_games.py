import pytest
from release import behaviour
from release.pins import pinned

import patience_variants
from patience_core import get_variant, solve

GAMES = pinned("games")
pytestmark = pytest.mark.parametrize("name", GAMES)


def test_a_game_keeps_its_fingerprint_layouts_and_words(name):
    variant, old = get_variant(name), GAMES[name]
    assert getattr(patience_variants, name.upper().replace("-", "_")) == variant
    assert variant.fingerprint == old["fingerprint"]
    assert {s: behaviour.layouts(variant, s) for s in old["layouts"]} == old["layouts"]
    assert variant.rules() == old["rules"]


def test_a_game_keeps_its_moves_in_order_and_what_they_do(name):
    variant, old = get_variant(name), GAMES[name]
    assert behaviour.move_counts(variant.deal(1), 3) == old["move counts"]
    assert behaviour.played(variant, (1, 2), 120) == old["play"]
    assert behaviour.actions(variant) == old["actions"]


def test_a_modified_game_keeps_its_fingerprint_words_and_moves(name):
    old = GAMES[name]["modified"]
    assert {m: behaviour.modified(get_variant(f"{name}+{m}")) for m in old} == old


def test_an_easy_deal_keeps_its_verdict(name):
    old = {deal: verdict for verdict, deals in GAMES[name]["verdicts"].items() for deal in deals}
    assert {deal: solve(get_variant(name).deal(deal)).verdict for deal in old} == old
