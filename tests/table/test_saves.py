"""A game is kept between sittings, and no save is ever destroyed unread."""

import threading
from concurrent.futures import ThreadPoolExecutor

import attrs
import pytest
from tabletop import TINY, tiny, wander

from patience_core import Game, SaveError, get_variant
from patience_core._table.saves import Saves


def test_a_resumed_game_restarts_with_the_same_cards(tmp_path):
    game = wander("klondike", 9, deal=5)
    assert Saves(tmp_path / "new" / "folder").save(game)
    resumed = Saves(tmp_path / "new" / "folder").resume(game.variant)
    assert resumed.position == game.position
    assert resumed.restart() == get_variant("klondike").deal(5)


def test_a_won_game_is_not_resumed(tmp_path):
    game = tiny("f1: AH 2H 3H 4H; f2: AS 2S 3S; t1: 4S")
    game.play("t1-f")
    assert Saves(tmp_path).save(game)
    assert Saves(tmp_path).resume(TINY) is None


def test_any_name_gets_a_file_of_its_own_inside_the_folder(tmp_path):
    names = ["../up", "/up", "up", "UP", "a\\b", "nul", "♠", "♥", "x" * 999, "x" * 998, "a\0b"]
    for deal, name in enumerate(names):
        assert Saves(tmp_path).save(Game(attrs.evolve(TINY, name=name), deal))
    assert len({path.name.lower() for path in tmp_path.iterdir()}) == len(names)
    resumed = [Saves(tmp_path).resume(attrs.evolve(TINY, name=name)).deal for name in names]
    assert resumed == list(range(len(names)))


@pytest.mark.parametrize("start", [Saves.resume, lambda saves, v: saves.begin(Game(v, 1))])
def test_each_save_that_will_not_load_is_kept_aside(tmp_path, start):
    for rubbish in ("first", "second"):
        saves = Saves(tmp_path)
        saves.path(TINY).write_text(rubbish)
        assert start(saves, TINY) is None
        assert saves.save(Game(TINY, 1))
        (kept,) = [path for path in tmp_path.iterdir() if path.read_text() == rubbish]
        assert kept.name in saves.notices[0]


def test_a_save_that_cannot_be_moved_aside_is_not_overwritten(tmp_path, monkeypatch):
    def refuse(path, target):
        raise PermissionError(13, "Permission denied")

    saves = Saves(tmp_path)
    saves.path(TINY).write_text("rubbish")
    with monkeypatch.context() as patch:
        patch.setattr(type(tmp_path), "replace", refuse)
        saves.resume(TINY)
    assert not saves.save(Game(TINY, 1))
    assert saves.path(TINY).read_text() == "rubbish"


def test_a_new_deal_keeps_the_unfinished_game_that_it_replaces(tmp_path):
    saves, old, new = Saves(tmp_path), wander("golf", 3), Game("golf", 2)
    saves.save(old)
    saves.begin(new)
    saves.save(new)
    (previous,) = tmp_path.glob("*.previous.json")
    assert Game.load(previous).history == old.history


def test_a_chosen_file_that_holds_another_game_is_refused_and_left_alone(tmp_path):
    file = tmp_path / "mine.json"
    Game("bakers-game", 1).save(file)
    with pytest.raises(SaveError, match="a game of 'bakers-game', not of freecell"):
        Saves(tmp_path, {"freecell": file}).resume(get_variant("freecell"))
    assert list(tmp_path.iterdir()) == [file]


def kept_in(folder):
    return {Game.load(file).history for file in folder.iterdir()}


def test_two_tables_that_resume_one_game_each_keep_their_own(tmp_path):
    Saves(tmp_path).save(Game("freecell", 1))
    tables = Saves(tmp_path), Saves(tmp_path)
    games = [saves.resume(get_variant("freecell")) for saves in tables]
    for cell in ("c1", "c2"):
        for column, saves, game in zip(("t1", "t2"), tables, games, strict=True):
            game.play(f"{column}-{cell}")
            assert saves.save(game)
    assert kept_in(tmp_path) == {game.history for game in games}
    assert tables[0].notices == []
    assert f"--save {tables[1].path(games[1].variant)}" in tables[1].notices[0]


def test_a_game_left_standing_outlives_new_deals_at_another_table(tmp_path):
    games = [wander("golf", 2 + deal, deal=deal) for deal in (1, 2, 3)]
    first, second = Saves(tmp_path), Saves(tmp_path)
    for saves, game in zip((first, second, second), games, strict=True):
        saves.begin(game)
        saves.save(game)
    first.leave()
    assert kept_in(tmp_path) == {game.history for game in games}


def test_tables_that_save_at_the_same_instant_lose_nothing(tmp_path):
    games, together = [wander("golf", moves) for moves in range(1, 7)], threading.Barrier(6)

    def save(game):
        together.wait(60)
        return Saves(tmp_path).save(game)

    with ThreadPoolExecutor(6) as pool:
        assert all(pool.map(save, games))
    assert kept_in(tmp_path) == {game.history for game in games}


def test_keeping_the_last_game_destroys_no_other_file_and_keeps_it_private(tmp_path):
    file, notes = tmp_path / "mine.json", tmp_path / "mine.previous.json"
    notes.write_text("my notes")
    (old := wander("golf", 3)).save(file)
    file.chmod(0o600)
    saves = Saves(tmp_path, {"golf": file})
    saves.begin(Game("golf", 2))
    saves.save(Game("golf", 2))
    kept = tmp_path / "mine.previous.2.json"
    assert (notes.read_text(), Game.load(kept).history) == ("my notes", old.history)
    assert {path.stat().st_mode & 0o777 for path in (file, kept)} == {0o600}


def test_an_empty_chosen_file_is_a_place_to_save(tmp_path):
    (file := tmp_path / "mine.json").touch()
    saves = Saves(tmp_path, {"golf": file})
    assert saves.resume(get_variant("golf")) is None
    assert (saves.save(Game("golf", 2)), Game.load(file).deal) == (True, 2)
