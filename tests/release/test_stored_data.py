import contextlib
import json
import sqlite3

import pytest
from release import behaviour
from release.pins import PINNED, pinned

from patience_core import Game, outcomes, survey

SAVES = pinned("saves")


@pytest.fixture(scope="module")
def registry():
    return behaviour.plugged_in()


@pytest.fixture
def store(tmp_path):
    with contextlib.closing(sqlite3.connect(tmp_path / "store.db")) as db:
        db.executescript((PINNED / "store.sql").read_text())
    return tmp_path / "store.db"


@pytest.mark.parametrize("name", SAVES)
def test_a_saved_game_opens_whole_and_can_be_saved_again(name, registry, tmp_path):
    path = PINNED / "saves" / f"{name}.json"
    game, record = Game.load(path, registry=registry), json.loads(path.read_text())
    assert (game.variant.name, str(game.deal)) == (record["variant"], str(record["deal"]))
    assert [str(move) for move in game.history] == record["moves"]
    assert game.start == game.variant.deal(game.deal)
    assert str(game.position) == SAVES[name]["position"]
    assert game.variant.parse_position(SAVES[name]["position"]) == game.position
    game.save(tmp_path / "again.json")
    assert (
        str(Game.load(tmp_path / "again.json", registry=registry).redo()) == SAVES[name]["redone"]
    )


@pytest.mark.parametrize("old", pinned("store"), ids=lambda old: old["options"]["variant"])
def test_a_store_gives_back_what_it_decided(store, old):
    found = list(outcomes(**old["options"], store=store, jobs=1))
    assert [outcome.deal for outcome in found] == [deal for deal, _, _ in old["rows"]]
    for outcome, (_, verdict, states) in zip(found, old["rows"], strict=True):
        # A later release may try an unknown again, and a better player plays for itself.
        if outcome.stored or (verdict != "unknown" and outcome.player in (None, "random")):
            assert (outcome.verdict, outcome.states, outcome.stored) == (verdict, states, True)


def test_an_old_store_takes_new_results(store):
    options = {"deals": "1365-1370", "store": store, "jobs": 1}
    assert [survey("six-by-six", **options).stored for _ in range(2)] == [5, 6]
