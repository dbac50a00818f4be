"""`patience replay` on lists of moves, standard FreeCell notation and Freecell Solver's output."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest
from laying_out import laid
from survey_support import run, run_json

from patience_core import Game, Move, get_variant

HERE = Path(__file__).parent
STANDARD = (HERE / "foreign-solution.txt").read_text().split()
OURS = json.loads((HERE / "foreign-solution.expected.json").read_text())["moves"]
PRINTED = (HERE / "fc-solve-solution.txt").read_text()
DEAL = "--variant", "freecell", "--deal", "ms:20817"


def replayed(text, *options):
    return run_json("replay", "-", *(options or DEAL), stdin=text)


def refusal(text, *options):
    done = run("replay", "-", *(options or DEAL), stdin=text)
    assert (done.exit_code, done.stdout) == (2, "")
    return done.stderr


@pytest.fixture
def at(tmp_path):
    def options(name, rest, **piles):
        (tmp_path / "start").write_text(str(laid(name, rest, **piles)))
        return "--variant", name, "--position", tmp_path / "start"

    return options


def test_standard_notation_gives_our_moves_under_the_keys_of_a_saved_game():
    found = run_json("replay", HERE / "foreign-solution.txt", *DEAL)
    assert (found["moves"], found["won"], found["deal"]) == (OURS, True, "ms:20817")
    assert found == run_json("replay", HERE / "foreign-solution.expected.json")


def numbered(pattern):
    return lambda words: "\n".join(pattern.format(n, w) for n, w in enumerate(words, 1))


@pytest.mark.parametrize("words", [STANDARD, OURS], ids=["standard", "ours"])
@pytest.mark.parametrize(
    "saved",
    [
        lambda words: "\ufeff" + "\r\n\r\n".join(words).upper(),
        lambda words: "\r".join(words).encode("utf-16"),
        lambda words: "FreeCell game 24, by A. Player\n=====\n" + ", ".join(words) + ".",
        lambda words: "#20817 A. Player\nSolution: " + ";".join(words) + "  # the end",
        lambda words: "```\n" + "\t".join(w.replace("-", " -> ") for w in words) + "\n```",
        lambda words: "No.,Move\n" + numbered('{},"{}"')(words),
        lambda words: "| # | Move |\n|---|---|\n" + numbered("| {} | {} |")(words),
        numbered("{}. {}"),
        numbered("Move {}: {}"),
        json.dumps,
        lambda words: json.dumps({"verdict": "winnable", "moves": words}, indent=1),
    ],
)
def test_a_file_as_people_save_it_reads_as_a_clean_one(words, saved):
    assert replayed(saved(words))["moves"] == OURS


def test_what_solve_prints_replays():
    printed = run("solve", "six-by-six", 1368, "--engine", "reference").stdout
    assert replayed(printed, "--variant", "six-by-six", "--deal", 1368)["won"]


def test_a_saved_move_of_several_cards_is_shown_as_its_steps():
    assert run_json("replay", HERE / "supermove.json")["moves"] == ["t6-c1", "t6-t8", "c1-t8"]


@pytest.mark.parametrize("word", ["68", "68v2", "6-8", "t6-t8x2", "T6 - T8 x 2"])
def test_a_move_onto_a_card_carries_as_many_as_fit(word):
    found = replayed(word, "--variant", "freecell", "--deal", 8200)
    assert found["moves"] == ["t6-c1", "t6-t8", "c1-t8"]


def test_later_moves_settle_how_many_cards_went_to_an_empty_column(at):
    start = at("freecell", "t8", t1="AC 9H 8S 7H", t3="TS")
    assert replayed("12 1h", *start)["piles"]["t2"] == ["9H", "8S", "7H"]
    assert replayed("12 13v2", *start)["piles"]["t2"] == ["7H"]
    assert "move 1 (12), line 1: it may be t1-t2 or t1-t2x3" in refusal("12", *start)


@pytest.mark.parametrize("count", ["a", "10"])
def test_a_count_may_be_hexadecimal_or_decimal(at, count):
    start = at("freecell", "t8", t1="KS QH JS TH 9S 8H 7S 6H 5S 4H 3S")
    assert replayed(f"12v{count}", *start)["piles"]["t1"] == ["KS"]


def test_the_tenth_column_and_the_eighth_cell_have_names(at):
    start = at("seahaven-towers+cells=8+open-spaces", "t5", t1="9H", t10="8H", t2="7H")
    found = replayed("101 1k k1 21 10v3", *start)
    assert found["moves"][:3] == ["t10-t1", "t1-c8", "c8-t1"]
    assert found["piles"]["t10"] == ["9H", "8H", "7H"]


def test_freecell_solver_counts_columns_from_zero_for_a_whole_suit(at):
    suits = {f"t{n}": " ".join(r + s for r in "KQJT98765432A") for n, s in ((1, "H"), (2, "S"))}
    start = at("simple-simon", "t5", **suits)
    assert replayed("-=-=-=-=-=-=-=-=-=-=-=-\n1h", *start)["moves"] == ["t2-fx13"]
    assert replayed("2h 1h", *start)["moves"] == ["t2-fx13", "t1-fx13"]


def microsoft(card, home):
    others = "CS" if card.is_red else "DH"
    return card.rank <= 2 or all(home[suit] >= card.rank - 1 for suit in others)


def without_automatic_moves(goes):
    """Play the sample as a program that sends cards home would, and note only the other moves."""
    game, plain, words = Game("freecell", "ms:20817"), Game("freecell", "ms:20817"), []

    def sweep():
        for move in game.position.legal_moves():
            home = dict(zip("CDHS", map(len, game.position.foundations), strict=True))
            if move.target == "f" and goes(game.position[move.source][-1], home):
                game.play(move)
                return sweep()
        return None

    for word, move in zip(STANDARD, map(Move.parse, OURS), strict=True):
        card = plain.position[move.source][-1]
        plain.play(move)
        if game.position[move.source][-1:] == (card,):
            game.play(move)
            words.append(word)
            sweep()
    assert game.position.is_won
    return words


@pytest.mark.parametrize(
    "goes",
    [
        microsoft,
        lambda card, home: microsoft(card, home) and (card.rank != 2 or min(home.values())),
    ],
)
def test_automatic_moves_home_that_were_left_out_are_put_in(goes):
    words = without_automatic_moves(goes)
    assert len(words) < 100
    done = run("replay", "-", *DEAL, stdin=" ".join(words))
    assert ": won after" in done.stdout
    assert "moves home were left out" in done.stderr


def test_a_card_may_have_gone_home_before_the_first_move(at):
    start = at("freecell", "t8", t1="9H AC", t2="TS")
    assert replayed("12", *start)["moves"] == ["t1-f", "t1-t2"]


def test_a_solution_that_stops_short_is_not_finished_for_it():
    for words in (STANDARD, OURS):
        found = replayed(" ".join(words[:-1]))
        assert (found["moves"], found["won"]) == (OURS[:-1], False)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("8a 82\n\n8b 8a", "move 4 (8a), line 3: t8-c1: c1 already holds 6C"),
        ("t8-c1\r\r\nt1-t2", "move 2 (t1-t2), line 2: 2S cannot go on QH"),
        ("8a\nbanana", "move 2, line 2: 'banana' is not a move"),
        ("8z 82 8b", "move 1, line 1: '8z' is not a move"),
        ("drw\n8a", "move 1, line 1: 'drw' is not a move"),
        ("waste-t1\n8a", "move 1 (waste-t1), line 1: w-t1: "),
        ("oops 8a\n82", "move 1, line 1: 'oops' is not a move"),
        ("8a 89", "move 2 (89), line 1: freecell has no such pile. The columns are 1 to 8"),
        ("8e", "the cells are a, b, c, d"),
        ("82v0", "at least one card"),
        ('{"moves": [\n"t8-c1",\n"t8-c1"]}', "move 2 (t8-c1), line 3"),
        ('{"moves": 3}', 'a list of "moves"'),
        (" ".join([*STANDARD, "1h"]), "move 129 (1h), line 1: t1-f: the game is already won"),
        ("", "it has no moves"),
        ("Only a title", "it has no moves"),
        ("I could not solve this game.\nTotal number of states checked is 9.", "no solution"),
        (PRINTED * 2, "a second solution"),
        (PRINTED, "the board on line 3 is not the given start"),
        ("8a a8 " * 5001, "limit of 10,000"),
        ("\n" * 250_001, "limit of 250,000"),
        ("x" * 200_001, "limit of 200,000"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_file_is_refused_with_the_place_and_the_reason(text, message):
    assert message in refusal(text)


def test_a_file_that_is_too_vague_or_too_long_to_follow_is_refused(at):
    start = at("freecell", "t8", t1="QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H AS")
    assert "too many ways" in refusal("12 23 34 41 " * 100, *start)
    assert "the limit is 100,000" in refusal("12vc 21vc " * 1900, *start)


def test_the_options_that_are_missing_or_clash_are_named():
    assert "give --variant" in refusal("8a", "--deal", 1)
    assert "Give --deal N or --position FILE" in refusal("8a", "--variant", "freecell")
    assert "not both" in refusal("8a", "--variant", "freecell", "--position", "-")
    assert "another start" in refusal((HERE / "supermove.json").read_text(), "--deal", 1)


def test_freecell_solvers_output_brings_its_own_board():
    found = replayed(PRINTED, "--variant", "freecell")
    assert (found["won"], found["moves"][:2], len(found["moves"])) == (True, ["t5-f", "t4-f"], 14)
    boards = "\n".join(f"    {x}".rstrip() for x in PRINTED.splitlines() if "Move" not in x)
    assert replayed(boards, "--variant", "freecell") == found


def test_a_board_that_the_moves_do_not_reach_is_refused():
    options = "--variant", "freecell"
    wrong = PRINTED.replace("from stack 3 to the foundations", "from stack 3 to freecell 3", 1)
    assert "move 2 (move a card from stack 3 to freecell 3), line 33" in refusal(wrong, *options)
    assert "does not lead to the board on line 35" in refusal(wrong, *options)
    blocks = "\n".join(x for x in PRINTED.splitlines() if "Move" not in x).split("=" * 20)
    assert "no single move" in refusal(("=" * 20).join([blocks[0], *blocks[2:]]), *options)


PICTURED = """\
    10S                 H-K C-K D-K S-9
--- --- --- ---

 --  --  --  --  --  --  --  --
         KS              QS
                         JS

====================

                        H-K C-K D-K S-10
--- --- --- ---

 --  --  --  --  --  --  --  --
         KS              QS
                         JS
"""


def test_in_a_pictured_board_a_cards_place_along_the_line_says_its_pile():
    found = replayed(PICTURED, "--variant", "freecell")
    assert (found["moves"], found["piles"]["t7"]) == (["c2-f"], ["QS", "JS"])
    assert "out of line" in refusal(PICTURED.replace("  JS", "JS"), "--variant", "freecell")


def solver_output(name, game, mode):
    board = get_variant(name).deal(3 if name == "simple-simon" else 1).export("fc-solve")
    command = ["fc-solve", *game.split(), *mode.split()]
    return subprocess.run(command, input=board, capture_output=True, text=True, check=True).stdout


@pytest.mark.skipif(not shutil.which("fc-solve"), reason="needs Freecell Solver's fc-solve")
@pytest.mark.parametrize("mode", ["", "-p -c", "-m", "-m -sn", "-m -snx", "-sam -snx -t -s -i"])
@pytest.mark.parametrize(
    ("name", "game"),
    [("freecell", "-l lg"), ("eight-off", "-g eight_off"), ("simple-simon", "-g simple_simon")],
)
def test_every_display_mode_of_the_real_solver_replays_to_a_win(name, game, mode):
    deal = ("--deal", 3 if name == "simple-simon" else 1) if "-m" in mode.split() else ()
    assert replayed(solver_output(name, game, mode), "--variant", name, *deal)["won"]


CALCULATION = {"t1": "6H 4H", "f1": "AC 2C 3C", "f2": "2D", "f3": "3D 6D", "f4": "4D"}


def test_a_bare_f_is_the_first_foundation_that_takes_the_card(at):
    options = at("calculation", "stock", **CALCULATION)
    assert replayed("t1-f", *options)["moves"] == ["t1-f1"]
    assert replayed("t1-f2 t1-f", *options)["moves"] == ["t1-f2", "t1-f2"]


def test_h_is_whichever_foundation_lets_the_later_moves_be_played(at):
    options = at("calculation", "stock", **CALCULATION)
    assert replayed("1h 1h", *options)["moves"] == ["t1-f2", "t1-f2"]
    assert "it may be t1-f1 or t1-f2" in refusal("1h", *options)
