import json
import os

import attrs
import pytest

from patience_core import Game, Registry, SaveError, get_variant
from patience_core._game import record

# Files like this are in users' hands. Every later release must read it.
VERSION_1 = {
    "format": "patience-kernel game",
    "version": 1,
    "variant": "six-by-six+any-suit",
    "deal": None,
    "start": [
        "t1: KS QS",
        "t2: KH",
        "f1: AC 2C 3C 4C 5C 6C 7C 8C 9C TC JC QC KC",
        "f2: AD 2D 3D 4D 5D 6D 7D 8D 9D TD JD QD KD",
        "f3: AH 2H 3H 4H 5H 6H 7H 8H 9H TH JH",
        "f4: AS 2S 3S 4S 5S 6S 7S 8S 9S TS JS",
        "stock: QH",
    ],
    "moves": ["t1-t2", "draw"],
    "undone": ["t1-f", "t2-f", "t1-f", "t2-f"],
}


@pytest.fixture
def file(tmp_path):
    return tmp_path / "game.json"


def load(file, **changes):
    file.write_text(json.dumps({**VERSION_1, **changes}))
    return Game.load(file)


def test_a_version_1_file_loads_with_its_undone_moves(file):
    game = load(file)
    assert [" ".join(map(str, column)) for column in game.position.columns[:2]] == [
        "KS QH",
        "KH QS",
    ]
    assert [game.redo().is_won for _ in range(4)] == [False, False, False, True]


def test_what_is_written_is_version_1(file):
    load(file).save(file)
    written = json.loads(file.read_text())
    written["start"] = [line for line in written["start"] if not line.endswith(":")]
    assert written == VERSION_1


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_that_an_editor_has_saved_again_loads(file, encoding):
    file.write_text(json.dumps(VERSION_1, indent=1), encoding=encoding, newline="\r\n")
    assert len(Game.load(file).history) == 2


@pytest.mark.parametrize("deal", [7, "ms:617", 2**64 - 1])
def test_the_deal_number_survives_even_a_reader_of_doubles(file, deal):
    Game("freecell", deal).save(file)
    fields = json.loads(file.read_text(), parse_int=lambda text: int(float(text)))
    file.write_text(json.dumps(fields))
    assert Game.load(file).deal == deal


def test_a_game_goes_to_text_and_back():
    game = Game.loads("\ufeff" + json.dumps(VERSION_1))
    again = Game.loads(game.dumps())
    assert (again.position, again.history, again.can_redo) == (game.position, game.history, True)


@pytest.mark.parametrize(
    ("text", "cause"), [(b"{}", "not bytes"), (" " * 5_000_000, "longer than")], ids=["b", "long"]
)
def test_what_is_not_a_saved_games_text_is_refused(text, cause):
    with pytest.raises(SaveError, match=f"row 7: .*{cause}"):
        Game.loads(text, source="row 7")


def test_a_missing_variant_is_named_and_can_be_supplied(file):
    mine = attrs.evolve(get_variant("golf"), name="mine")
    Game(mine, 3).save(file)
    with pytest.raises(SaveError, match=r"game.json: its variant is missing.*no variant 'mine'"):
        Game.load(file)
    registry = Registry()
    registry.register(mine)
    assert Game.load(file, registry=registry).start == Game.load(file, variant=mine).start


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"variant": "six-by-six"}, "move 1 is no longer legal in six-by-six. t1-t2: QS cannot go"),
        ({"undone": ["draw"]}, "move 3 is no longer legal"),
        ({"variant": "six-by-six+gone"}, "no modifier 'gone'"),
        ({"variant": 6}, '"variant" must be'),
        ({"version": 2}, "version 2, and this release reads version 1"),
        ({"version": True}, "version True"),
        ({"format": "other"}, "not a saved game"),
        ({"moves": "draw"}, '"moves" must be a list of strings'),
        ({"moves": ["sideways"]}, "'sideways' is not a move"),
        ({"start": VERSION_1["start"][1:]}, "QS and KS are missing"),
        ({"deal": -1}, "not a deal number"),
        ({"moves": ["draw"] * 100_000}, "the limit is 100,000"),
    ],
)
def test_a_save_that_cannot_be_replayed_says_why(file, changes, cause):
    with pytest.raises(SaveError, match=cause):
        load(file, **changes)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (None, "cannot read the file"),
        (" \n", "the file is empty"),
        ('{\n"format"', "line 2 is not JSON"),
        ("[]", "not a saved game"),
        ("[" * 100_000, "nested too deeply"),
        (" " * (4 * 2**20 + 1), "larger than the limit"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_file_that_is_no_save_says_why(file, text, cause):
    if text is not None:
        file.write_text(text)
    with pytest.raises(SaveError, match=cause):
        Game.load(file)


@pytest.mark.parametrize("fault", [OSError(28, "No space left on device"), KeyboardInterrupt()])
def test_a_save_that_fails_leaves_the_old_file_and_no_other(file, monkeypatch, fault):
    def fail(descriptor):
        raise fault

    Game("golf", 2).save(file)
    old = file.read_text()
    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(SaveError if isinstance(fault, OSError) else KeyboardInterrupt):
        Game("golf", 1).save(file)
    assert [(path, path.read_text()) for path in file.parent.iterdir()] == [(file, old)]


def test_a_game_too_long_to_load_is_not_saved(file, monkeypatch):
    game = load(file)
    monkeypatch.setattr(record, "MAX_MOVES", 5)
    with pytest.raises(SaveError, match="has 6 moves"):
        game.save(file)
    assert json.loads(file.read_text()) == VERSION_1


def test_saving_into_a_missing_folder_says_so(file):
    with pytest.raises(SaveError, match="cannot write the file"):
        Game("golf", 1).save(file / "deeper.json")
