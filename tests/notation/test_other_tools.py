"""fc-solve's boards and Solvitaire's deals."""

import json
import random

import pytest
from laying_out import cards, laid, played, wandered

import patience_variants
from patience_core import PositionError, get_variant

FREECELL = get_variant("freecell")

# Microsoft's deal 1, as Freecell Solver 5.0.0 prints it.
MS_1 = """\
Foundations: H-0 C-0 D-0 S-0
Freecells:
: JD KD 2S 4C 3S 6D 6S
: 2D KC KS 5C TD 8S 9C
: 9H 9S 9D TS 4S 8D 2H
: JC 5S QD QH TH QS 6H
: 5D AD JS 4H 8H 6C
: 7H QC AS AC 2C 3D
: 7C KH AH 4D JH 8C
: 5H 3H 3C 7S 7D TC
"""
BARE = "".join(line[2:] for line in MS_1.splitlines(keepends=True)[2:])
ENDING = "Founds: H-K C-10 D-Q S-T\nFC: QS - KD\nKC QC JC\n:\nKS JS\n" + ":\n" * 5


@pytest.mark.parametrize("board", [MS_1, BARE, BARE.replace("T", "10"), BARE.replace("A", "1")])
def test_a_board_reads_with_or_without_colons(board):
    assert FREECELL.parse_position(board) == FREECELL.deal("ms:1")


def test_a_fresh_deal_is_written_as_fc_solves_generator_writes_it():
    assert FREECELL.deal("ms:1").export("fc-solve") == BARE


def test_a_board_gives_foundations_by_their_tops_and_cells_in_order():
    position = FREECELL.parse_position(ENDING)
    assert [len(pile) for pile in position.foundations] == [10, 12, 13, 10]
    assert [cards(position, p) for p in ("c1", "c2", "c3", "t3")] == ["QS", "", "KD", "KS JS"]


@pytest.mark.parametrize(
    ("old", "new", "error"),
    [
        ("H-K", "H-X", "line 1: 'XH' is not a card"),
        ("H-K", "H-K H-2", "line 1: no foundation is left for 2H"),
        ("D-Q", "D-K", "line 2: KD is already in f2"),
        ("QS - KD", "QS - - - KD", "line 2: freecell has no pile 'c5'"),
        ("\n:\nKS", "\nKS", "7 rows"),
    ],
)
def test_a_faulty_board_is_refused(old, new, error):
    with pytest.raises(PositionError, match=error):
        FREECELL.parse_position(ENDING.replace(old, new))


def test_a_solvitaire_deal_marks_face_down_cards_with_a_small_suit():
    position = laid("klondike", "stock", t2="<TD> 5S")
    deal = json.loads(position.export("solvitaire"))
    assert deal["tableau piles"][1] == ["10d", "5S"]
    assert deal["stock"][-1] == str(position["stock"][0])
    assert position.variant.parse_position(json.dumps(deal)) == position


def test_a_small_suit_means_nothing_in_a_game_with_no_face_down_cards():
    start = FREECELL.deal(1)
    assert FREECELL.parse_position(start.export("solvitaire").lower()) == start


def test_a_deal_is_read_in_the_nested_form_that_solvitaire_prints():
    start = get_variant("eight-off").deal(1)
    deal = {
        "tableau piles": [list(map(str, column)) for column in start.columns],
        "cells": [[cards(start, f"c{n}")] for n in range(1, 5)] + [""] * 4,
        "foundations": [""] * 4,
    }
    assert start.variant.parse_position(f"Eight Off\n```json\n{json.dumps(deal)}\n```\n") == start


@pytest.mark.parametrize("name", ["beleaguered-castle", "black-hole"])
def test_cards_that_always_start_at_home_may_be_left_out(name):
    start = get_variant(name).deal(1)
    columns = [list(map(str, column)) for column in start.columns]
    for text in (json.dumps({"tableau piles": columns}), "\n".join(map(" ".join, columns))):
        assert start.variant.parse_position(text) == start


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ('{\n"tableau piles": [,]}', "line 2: this is not valid JSON"),
        ('{"stock": []}', "tableau piles"),
        ("[[]]", "tableau piles"),
        ('{"tableau piles": [[]]}', "has 8 columns, but the deal has 1"),
        ('{"tableau piles": 8}', "must be a list"),
        ('{"stok": [], "tableau piles": []}', "Did you mean 'stock'"),
        ('{"stock": [7], "tableau piles": []}', "must be a string"),
        ('{"stock": ["##"], "tableau piles": []}', "hides a card"),
        ('{"stock": [], "stock": []}', "given twice"),
        ('{"format": "patience-kernel game", "moves": []}', "saved game"),
    ],
)
def test_a_faulty_deal_is_refused(text, error):
    with pytest.raises(PositionError, match=error):
        FREECELL.parse_position(text)


@pytest.mark.parametrize(
    ("format", "name", "draws", "lack"),
    [
        ("fc-solve", "klondike", 1, "a waste"),
        ("fc-solve", "canfield", 0, "a reserve"),
        ("fc-solve", "golf", 1, "the cards under"),
        ("solvitaire", "eight-off", 0, "a card in a cell"),
        ("solvitaire", "canberra", 25, "the redeals"),
    ],
)
def test_a_format_that_cannot_hold_a_position_says_what_it_lacks(format, name, draws, lack):
    with pytest.raises(PositionError, match=f"no way to give {lack}"):
        played(get_variant(name).deal(1), "draw " * draws).export(format)


def test_an_unknown_format_gets_a_suggestion():
    with pytest.raises(PositionError, match="Did you mean 'fc-solve'"):
        FREECELL.deal(1).export("fcsolve")


def test_a_notebook_is_shown_the_svg():
    assert FREECELL.deal(1)._repr_svg_().startswith("<svg")


def without_reserve_places(position):
    """Solvitaire lists the cards of a reserve, and not which of its places are empty."""
    piles = position.piles
    reserves = [piles.pop(name) for name in list(piles) if name.startswith("r")]
    hidden = [position.face_down(name) for name in piles]
    return piles, hidden, [pile for pile in reserves if pile], position.redeals


@pytest.mark.parametrize("export", patience_variants.__all__)
def test_whatever_is_written_reads_back(export):
    variant = getattr(patience_variants, export)
    positions = list(wandered(variant.deal(2), 40, random.Random(1)))[::4]
    for position in positions:
        assert variant.parse_position(position.export("text")) == position
        for format in ("fc-solve", "solvitaire"):
            try:
                text = position.export(format)
            except PositionError:
                continue
            back = variant.parse_position(text)
            assert without_reserve_places(back) == without_reserve_places(position)


@pytest.mark.parametrize("format", ["fc-solve", "solvitaire"])
def test_a_whole_suit_at_home_reads_back(format):
    position = laid("simple-simon", "t1", f3=" ".join(f"{rank}H" for rank in "KQJT98765432A"))
    assert position.variant.parse_position(position.export(format)) == position


# A board from Microsoft's deal 24, laid out as Freecell Solver 5.0.0 prints one without -p.
PICTURE = """\
 6S      2H  4S         H-0 C-0 D-A S-A
--- --- --- ---


 --  --  --  --  --  --  --  --
 4C  5H  QC  5D  2D  7H  AH  7S
 2C  QH  9S  2S  KD  JS      6C
 9C  3C  6H  JC 10H  KH      7D
 8C  AC  9H  5C 10C 10S      4D
 QS  3H  3S  JH 10D  KC      8S
 JD  4H  KS  6D  8D  7C      9D
     QD  3D  5S              8H
"""


def test_a_printed_picture_keeps_its_empty_cells_and_short_columns():
    position = FREECELL.parse_position(f"-=-=-=-=-=-\n\n{PICTURE}\n{'=' * 20}\n\n{PICTURE}")
    assert [cards(position, f"c{n}") for n in range(1, 5)] == ["6S", "", "2H", "4S"]
    assert [cards(position, pile) for pile in ("t7", "f2")] == ["AH", "AD"]
    assert cards(position, "t5") == "2D KD TH TC TD 8D"


def test_a_solvers_output_is_read_as_its_first_board():
    output = f"-=-=-=-=-=-\n\n{MS_1}\n{'=' * 20}\n\nMove a card from stack 5\n\n{ENDING}"
    assert FREECELL.parse_position(output) == FREECELL.deal("ms:1")


def test_a_printed_hole_shows_only_its_top_card():
    position = list(wandered(get_variant("black-hole").deal(2), 9, random.Random(1)))[-1]
    assert len(position["f1"]) > 2
    rows = "".join(f": {cards(position, name)}\n" for name in position.variant.columns)
    text = f"Solved!\n\n[START BOARD]\nFoundations: {position['f1'][-1]}\n{rows}[END BOARD]"
    found = position.variant.parse_position(text)
    assert (found.columns, found["f1"][-1]) == (position.columns, position["f1"][-1])
    with pytest.raises(PositionError, match="missing"):
        position.variant.parse_position(text.replace(f"ns: {position['f1'][-1]}", "ns: AS"))


def test_a_base_rank_that_was_dealt_is_found_from_the_cards_that_are_not_shown():
    games = (wandered(get_variant("canfield").deal(n), 30, random.Random(1)) for n in range(9))
    for position in (list(game)[-1] for game in games):
        tops = " ".join(f"{pile[-1].suit}-{pile[-1].rank}" for pile in position.foundations if pile)
        others = [line for line in str(position).splitlines() if not line.startswith("f")]
        assert position.variant.parse_position("\n".join([f"Founds: {tops}", *others])) == position
