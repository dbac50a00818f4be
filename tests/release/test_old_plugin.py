import inspect

import pytest
from release import behaviour, plugin
from release.pins import pinned

import patience_core as pc

OLD = pinned("plugin")


@pytest.fixture(scope="module")
def registry():
    return behaviour.plugged_in()


def test_the_plugin_loads_whole(registry):
    report = registry.plugins[-1]
    assert not report.problems
    assert set(report.variants) == set(OLD["games"])
    assert set(report.modifiers) == {"with-dock", "old-rows"}
    assert behaviour.layouts(registry.get_variant("old-variant"), "day") == OLD["day"]


def test_the_plugin_subclasses_every_rule_class_of_the_release():
    kinds = [getattr(pc, name) for name in pinned("names")["patience_core"]]
    rules = [kind for kind in kinds if inspect.isclass(kind) and hasattr(kind, "describe")]
    for kind in (*rules, pc.Variant, pc.Fit, pc.CardSet, pc.Numbering, pc.Modifier, pc.Player):
        assert plugin.__name__ in [child.__module__ for child in kind.__subclasses__()], kind


@pytest.mark.parametrize("name", OLD["games"])
def test_a_plugins_game_keeps_its_words_moves_and_verdicts(registry, name):
    variant, old = registry.get_variant(name), OLD["games"][name]
    assert variant.rules() == old["rules"]
    assert behaviour.played(variant, range(8), 20, views=False) == old["play"]
    assert [pc.solve(variant.deal(deal)).verdict for deal in range(8)] == old["verdicts"]


@pytest.mark.parametrize("name", OLD["players"])
def test_a_plugins_player_plays_the_same_games(registry, name):
    assert behaviour.player_games(registry, name) == OLD["players"][name]


def test_a_plugins_refusals_and_faults_reach_the_player(registry):
    pockets = registry.get_variant("old-pile-kind")
    position = pockets.parse_position("t1: AH 2H 3H 4H\nt2: AS 2S 3S 4S")
    assert position.why_not("t2-p1") == "a pocket takes two red cards."
    with pytest.raises(pc.PositionError, match="p1 has a black card"):
        pockets.parse_position("t1: AH 2H 3H 4H\nt2: AS 2S 3S\np1: 4S")


def test_a_rule_that_declares_a_version_has_its_verdicts_stored(registry, tmp_path):
    for name in ("old-stock-policy", "old-redeal", "old-pile-kind", "old-win-condition"):
        options = {"deals": "1-3", "store": tmp_path / "store.db", "jobs": 1}
        assert pc.survey(registry.get_variant(name), **options).stored == 0
        assert pc.survey(behaviour.plugged_in().get_variant(name), **options).stored == 3
