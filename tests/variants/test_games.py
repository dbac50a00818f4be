"""What sets each shipped game apart, from its rule book."""

import ast
import itertools
import statistics
import subprocess
import sys
from pathlib import Path

import pytest
from laying_out import cards, laid, moves, played
from shipped import EXPORTED

import patience_variants
from patience_core import ACE, IllegalMoveError, get_variant

SUIT = "K{0} Q{0} J{0} T{0} 9{0} 8{0} 7{0} 6{0} 5{0} 4{0} 3{0} 2{0} A{0}"

# name: the columns' heights, their face-down cards in all, and the size of the stock
SHAPES = {
    "australian": ([4] * 7, 0, 24),
    "bakers-game": ([7] * 4 + [6] * 4, 0, 0),
    "beehive": ([1] * 6, 0, 33),
    "beleaguered-castle": ([6] * 8, 0, 0),
    "black-hole": ([3] * 17, 0, 0),
    "canfield": ([1] * 4, 0, 34),
    "carpet": ([1] * 20, 0, 32),
    "east-haven": ([3] * 7, 14, 31),
    "eight-off": ([6] * 8, 0, 0),
    "fan": ([3] * 16 + [2] * 2, 0, 0),
    "flower-garden": ([6] * 6, 0, 0),
    "forty-thieves": ([4] * 10, 0, 64),
    "freecell": ([7] * 4 + [6] * 4, 0, 0),
    "golf": ([5] * 7, 0, 16),
    "klondike": ([1, 2, 3, 4, 5, 6, 7], 21, 24),
    "pyramid": ([1] * 28, 0, 24),
    "scorpion": ([7] * 7, 12, 3),
    "seahaven-towers": ([5] * 10, 0, 0),
    "simple-simon": ([1, 2, 3, 4, 5, 6, 7, 8, 8, 8], 0, 0),
    "somerset": ([1, 2, 3, 4, 5, 6, 7, 8, 8, 8], 0, 0),
    "spider": ([6] * 4 + [5] * 6, 44, 50),
    "spiderette": ([1, 2, 3, 4, 5, 6, 7], 21, 24),
    "thirty": ([6] * 5, 0, 0),
    "thirty-six": ([6] * 6, 0, 16),
    "tri-peaks": ([1] * 28, 18, 23),
    "yukon": ([1, 6, 7, 8, 9, 10, 11], 21, 0),
    "accordion": ([1] * 3 + [0] * 49, 0, 49),
    "aces-up": ([1] * 4, 0, 48),
    "bakers-dozen": ([4] * 13, 0, 0),
    "bisley": ([4] * 12, 0, 0),
    "braid": ([1] * 4, 0, 71),
    "calculation": ([0] * 4, 0, 48),
    "crescent": ([6] * 16, 0, 0),
    "cruel": ([4] * 12, 0, 0),
    "la-belle-lucie": ([3] * 17 + [1], 0, 0),
    "miss-milligan": ([1] * 8, 0, 96),
    "monte-carlo": ([1] * 25, 0, 27),
    "osmosis": ([4] * 4, 12, 35),
    "penguin": ([7] * 7, 0, 0),
    "pileon": ([4] * 13 + [0] * 2, 0, 0),
    "pyramid-pysol": ([1] * 28, 0, 24),
    "shamrocks": ([3] * 17 + [1], 0, 0),
    "stonewall": ([6] * 6, 18, 0),
    "storehouse": ([1] * 4, 0, 31),
    "sultan": ([1] * 6, 0, 89),
    "terrace": ([1] * 4 + [0] * 5, 0, 89),
    "thirty-pysol": ([5] * 6, 0, 0),
}


@pytest.mark.parametrize("name", SHAPES)
def test_a_deal_has_its_games_shape(name):
    start = get_variant(name).deal(3)
    hidden = sum(start.view()[column].count(None) for column in start.variant.columns)
    stock = len(start.piles.get("stock", ()))
    assert ([len(column) for column in start.columns], hidden, stock) == SHAPES[name]


BY_SUIT, BY_COLOUR, ANY = {"TH"}, {"TS"}, {"TH", "TD", "TS"}
ONE, SUITED, BUILT, GROUP = 1, 2, 3, 4

# name: which of TH, TD and TS take 9H, what moves together, and whether only kings fill spaces
BUILDING = {
    "australian": (BY_SUIT, GROUP, True),
    "bakers-game": (BY_SUIT, ONE, False),
    "beleaguered-castle": (ANY, ONE, False),
    "canberra": (BY_SUIT, GROUP, True),
    "east-haven": (BY_COLOUR, BUILT, False),
    "eight-off": (BY_SUIT, ONE, True),
    "eights": (ANY, SUITED, False),
    "fan": (BY_SUIT, ONE, True),
    "flower-garden": (ANY, ONE, False),
    "forty-thieves": (BY_SUIT, ONE, False),
    "freecell": (BY_COLOUR, ONE, False),
    "klondike": (BY_COLOUR, BUILT, True),
    "klondike-draw-1": (BY_COLOUR, BUILT, True),
    "raw-prawn": (BY_SUIT, GROUP, False),
    "russian": (BY_SUIT, GROUP, True),
    "scorpion": (BY_SUIT, GROUP, True),
    "seahaven-towers": (BY_SUIT, ONE, True),
    "simple-simon": (ANY, SUITED, False),
    "six-by-six": (BY_SUIT, SUITED, False),
    "six-by-six-blog": (ANY, BUILT, False),
    "six-by-six-pysol": (ANY, SUITED, False),
    "somerset": (BY_COLOUR, ONE, False),
    "spider": (ANY, SUITED, False),
    "spiderette": (ANY, SUITED, False),
    "tasmanian": (BY_SUIT, GROUP, True),
    "thirty-six": (ANY, BUILT, False),
    "trigon": (BY_SUIT, SUITED, True),
    "yukon": (BY_COLOUR, GROUP, True),
}


@pytest.mark.parametrize("name", BUILDING)
def test_a_game_builds_moves_and_fills_spaces_as_its_rules_say(name):
    parents, lift, kings_only = BUILDING[name]
    tens = {"t2": "TH", "t3": "TD", "t4": "TS"}
    legal = moves(laid(name, "t6", t1="9H", **tens))
    assert {ten for pile, ten in tens.items() if f"t1-{pile}" in legal} == parents
    assert ("t1-t5" not in legal) == kings_only

    legal = moves(laid(name, "t6", t1="KH QH", t2="KS QD", t3="KD 2C"))
    lifted = [f"{pile}-t5x2" in legal for pile in ("t1", "t2", "t3")]
    built = [parents != BY_COLOUR, True, False]
    expected = {ONE: [False] * 3, SUITED: [True, False, False], BUILT: built, GROUP: [True] * 3}
    assert lifted == expected[lift]


@pytest.mark.parametrize(
    ("name", "turned", "passes"),
    [
        ("australian", 1, 1),
        ("canberra", 1, 2),
        ("carpet", 1, 1),
        ("forty-thieves", 1, 1),
        ("pyramid", 1, 3),
        ("beehive", 3, None),
        ("canfield", 3, None),
        ("klondike", 3, None),
        ("klondike-draw-1", 1, None),
        ("tasmanian", 3, None),
        ("trigon", 1, None),
    ],
)
def test_a_stock_turns_so_many_cards_for_so_many_passes(name, turned, passes):
    position = start = get_variant(name).deal(1)
    assert start.play("draw")["waste"] == start["stock"][:turned]
    made = 0
    while made < 5 and position.why_not("draw") is None:
        position = position.play("draw")
        made += not position["stock"]
    assert made == (passes or 5)


def test_eights_sends_its_dealt_aces_home_unreplaced():
    for deal in range(5):
        start = get_variant("eights").deal(deal)
        assert len(start["stock"]) == 104 - 64
        assert all(card.rank != ACE for column in start.columns for card in column)


def test_thirty_runs_from_ace_to_eight_with_two_reserve_cards():
    start = get_variant("thirty").deal(1)
    assert {card.rank for card in start.variant.deck.cards} == set(range(1, 9))
    position = laid("thirty", "t5", t1="8H", r1="7S", r2="AD")
    assert {"r1-t1", "r2-f"} <= moves(position)
    assert "t1-r2" not in moves(position.play("r2-f"))


@pytest.mark.parametrize(
    ("name", "cells", "full"),
    [("freecell", 4, 0), ("bakers-game", 4, 0), ("eight-off", 8, 4), ("seahaven-towers", 4, 2)],
)
def test_a_game_with_cells_deals_so_many_full(name, cells, full):
    piles = get_variant(name).deal(1).piles
    sizes = [len(pile) for label, pile in piles.items() if label.startswith("c")]
    assert sizes == [1] * full + [0] * (cells - full)


def test_beleaguered_castle_starts_with_its_aces_at_home():
    start = get_variant("beleaguered-castle").deal(1)
    assert [cards(start, f"f{n}") for n in range(1, 5)] == ["AC", "AD", "AH", "AS"]


def test_every_card_of_flower_gardens_bouquet_plays():
    bouquet = {"r1": "AC", "r9": "AD", "r16": "AH"}
    assert {"r1-f", "r9-f", "r16-f"} <= moves(laid("flower-garden", "t1", **bouquet))


@pytest.mark.parametrize("name", ["spider", "spiderette", "simple-simon", "scorpion"])
def test_only_a_whole_suit_goes_home_in_a_spider_game(name):
    position = laid(name, "t6", t1=f"5D {SUIT.format('H')}", t2="AS")
    assert {move for move in moves(position) if "-f" in move} == {"t1-fx13"}
    assert cards(position.play("t1-fx13"), "t1") == "5D"


@pytest.mark.parametrize(
    ("name", "suits", "draws"),
    [("spider", 4, True), ("spider-2-suits", 2, False), ("spider-1-suit", 1, False)],
)
def test_only_four_suit_spider_draws_with_an_empty_column(name, suits, draws):
    position = laid(name, "stock", t1="5C")
    assert (len(position.variant.deck), len(position.variant.deck.suits)) == (104, suits)
    assert ("draw" in moves(position)) == draws


@pytest.mark.parametrize(("name", "draws", "last"), [("east-haven", 5, 3), ("scorpion", 1, 3)])
def test_a_short_last_draw_goes_to_the_first_columns(name, draws, last):
    before = played(get_variant(name).deal(1), "draw " * (draws - 1))
    after = before.play("draw")
    grown = [len(new) - len(old) for new, old in zip(after.columns, before.columns, strict=True)]
    assert (grown, after["stock"]) == ([1] * last + [0] * (7 - last), ())


def test_golf_plays_a_queen_on_a_king_but_does_not_wrap():
    position = laid("golf", "stock", f1="KS", t1="QH", t2="AH")
    assert moves(position) == {"t1-f", "draw"}


def test_golf_is_won_with_cards_still_in_the_stock():
    assert laid("golf", "stock", f1="KS", t1="QH").play("t1-f").is_won


def test_black_hole_starts_from_the_ace_of_spades_and_wraps():
    assert cards(get_variant("black-hole").deal(1), "f1") == "AS"
    position = laid("black-hole", "t3", f1="AS", t1="KH", t2="2D", t3="9C")
    assert moves(position) == {"t1-f", "t2-f"}


def test_a_tri_peaks_card_turns_up_once_both_cards_on_it_have_gone():
    position = laid("tri-peaks", "stock", f1="KS", t10="<3C>", t19="AH", t20="2D")
    position = position.play("t19-f")
    assert position.face_down("t10") == 1
    assert "t10-f" in moves(position.play("t20-f"))


def test_pyramid_takes_open_pairs_of_thirteen_and_kings_alone():
    position = laid("pyramid", "stock", t16="4C", t22="9H", t27="KS", t28="4D", waste="9S")
    pairs = {"t22-t28", "t28-t22", "w-t28", "t28-w"}
    assert moves(position) == {*pairs, "t27-f", "draw"}
    assert played(position, "t22-t28 t27-f w-t16").is_won


def test_a_carpet_space_takes_the_waste_card_when_the_player_chooses():
    position = laid("carpet", "stock", t1="AH", t2="9C", waste="8D").play("t1-f")
    assert position["t1"] == ()
    assert "w-t1" in moves(position)
    assert "w-t2" not in moves(position)


def test_canfield_builds_round_the_corner_from_its_dealt_rank():
    position = laid("canfield", "stock", f1="QC KC", t1="AC", t2="KH", t3="QD", t4="JS")
    assert {"t1-f", "t3-f", "t2-t1"} <= moves(position)
    with pytest.raises(IllegalMoveError, match="Nothing builds on"):
        position.play("t4-t3")


@pytest.mark.parametrize("name", ["canfield", "beehive"])
def test_a_reserve_of_thirteen_shows_its_top_card_and_fills_spaces(name):
    start = get_variant(name).deal(1)
    assert (len(start["r1"]), start.face_down("r1")) == (13, 12)
    home = {"f1": "5C"} if name == "canfield" else {}
    position = laid(name, "stock", t1="9H", r1="<2S> 3S", **home)
    assert (cards(position, "t2"), cards(position, "t3"), position["r1"]) == ("3S", "2S", ())


def test_beehive_gathers_ranks_and_sends_them_home_in_fours():
    position = laid("beehive", "stock", t1="7C 7D 7H", t2="7S", t3="8S")
    assert "t2-t3" not in moves(position)
    assert not any("-f" in move for move in moves(position))
    assert "t2-fx4" in moves(position.play("t1-t2x3"))


def test_la_belle_lucie_is_dealt_again_in_threes_from_the_first_fan():
    position = laid("la-belle-lucie", "t9", f1="AC 2C 3C 4C 5C 6C 7C 8C").play("draw")
    assert [len(fan) for fan in position.columns] == [3] * 14 + [2, 0, 0, 0]


def row(suit, count):
    return [f"{rank}{suit}" for rank in "23456789TJQK"[:count]] + [""] * (13 - count)


def montana(*rows):
    piles = {f"t{n}": card for n, card in enumerate(itertools.chain(*rows), 1)}
    return laid("montana", "f1", **piles)


def test_a_montana_redeal_leaves_each_rows_run_and_a_gap_after_it():
    clubs, diamonds, hearts, spades = (row(suit, 12) for suit in "CDHS")
    clubs[3], clubs[12] = clubs[12], clubs[3]  # The run is broken by a gap, after the four.
    diamonds[0], spades[5] = spades[5], diamonds[0]
    after = montana(clubs, diamonds, hearts, spades).play("draw")
    assert [n for n, pile in enumerate(after.columns) if not pile] == [3, 13, 26 + 12, 39 + 5]
    assert [cards(after, f"t{n}") for n in (1, 2, 3, 38, 44)] == ["2C", "3C", "4C", "KH", "6S"]


def test_montana_is_won_only_with_each_gap_at_the_end_of_its_row():
    clubs, *others = (row(suit, 12) for suit in "CDHS")
    position = montana([*clubs[:11], "", "KC"], *others)
    assert position.play("t13-t12").is_won


def test_aces_up_is_won_only_once_each_ace_has_a_column():
    position = laid("aces-up", "f1", t1="AC AD", t2="AH", t3="AS 2S", t4="")
    assert "t3-f" not in moves(position)
    assert played(position, "t3-t4 t4-f t1-t4").is_won
    assert not played(position, "t3-t4 t4-f").is_won


def test_games_that_differ_from_pysolfcs_do_not_claim_its_title():
    untitled = {name for name in EXPORTED if get_variant(name).pysol_title is None}
    differing = {"canfield", "pyramid", "spider", "spiderette", "thirty"}
    dealt_otherwise = {"carpet", "fan", "thirty-six"}
    assert untitled == {*differing, *dealt_otherwise, "six-by-six", "six-by-six-blog"}


@pytest.mark.parametrize("export", patience_variants.__all__)
def test_a_game_is_exported_under_its_name_and_says_where_it_is_from(export):
    variant = getattr(patience_variants, export)
    assert get_variant(export.lower().replace("_", "-")) is variant
    assert variant.summary
    assert variant.source
    assert variant.family
    assert variant.title != variant.name
    assert get_variant(variant.title) is variant


def test_the_median_declaration_is_twelve_lines_or_fewer():
    lengths = [
        node.end_lineno - node.decorator_list[0].lineno + 1
        for path in Path(patience_variants.__file__).parent.rglob("[!_]*.py")
        for node in ast.parse(path.read_text(encoding="utf-8")).body
        if any(ast.unparse(d).startswith("game(") for d in getattr(node, "decorator_list", ()))
    ]
    assert len(lengths) > 400
    assert statistics.median(lengths) <= 12


def test_a_game_is_made_only_when_it_is_asked_for():
    script = """
import gc, patience_core as pc
pc.get_variant("trigon")
print(*sorted({it.name for it in gc.get_objects() if type(it) is pc.Variant}))
"""
    made = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert {"trigon"} <= set(made) <= {"trigon", "klondike", "klondike-draw-1", "new"}


def test_the_first_releases_modules_still_give_their_games():
    from patience_variants.castles import FAN
    from patience_variants.klondike import TRIGON

    assert (get_variant("fan"), get_variant("trigon")) == (FAN, TRIGON)
    assert not hasattr(patience_variants, "NO_SUCH_GAME")


def test_a_clause_on_extra_piles_is_told_once():
    assert get_variant("limpopo").rules()["Piles p"].count("never a group") == 1
