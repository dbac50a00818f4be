"""A number means the same cards for ever: ours, and those that other programs deal."""

import hashlib
from pathlib import Path

import pytest
from laying_out import cards, played
from shipped import SHIPPED

import patience_variants
from patience_core import DealError, get_variant, solve

GAMES = [getattr(patience_variants, export) for export in patience_variants.__all__]


def table(name):
    lines = Path(__file__).with_name(name).read_text(encoding="utf-8").splitlines()
    return {game: values for game, *values in map(str.split, lines[1:])}


PROMISES = table("promises.txt")
PYSOLFC = table("pysolfc_layouts.txt")


def digest(text):
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def comparable(position):
    """The piles that have cards, then all the foundations' cards: programs order those apart."""
    lines = [line for line in str(position).splitlines() if not line.endswith(":")]
    home = sorted(str(card) for pile in position.foundations for card in pile)
    piles = [line for line in lines if not line.startswith(("f", "redeals"))]
    return "\n".join([*piles, " ".join(home)])


@pytest.mark.parametrize("name", sorted({*PROMISES, *SHIPPED}))
def test_a_shipped_game_keeps_its_fingerprint_and_its_deals(name):
    variant = get_variant(name)
    layouts = "\n".join(str(variant.deal(number)) for number in (0, 1, 2**64 - 1))
    assert [variant.fingerprint, digest(layouts)] == PROMISES.get(name)


@pytest.mark.parametrize("name", PYSOLFC)
def test_a_pysol_number_gives_pysolfcs_layout(name):
    deals = (get_variant(name).deal(f"pysol:{n}") for n in (1, 31999, 32000, 10**20 - 1))
    assert [digest(comparable(start)) for start in deals] == PYSOLFC[name]


def test_only_the_games_checked_against_pysolfc_take_its_numbers():
    numbered = {v.name for v in GAMES if any(n.scheme == "pysol" for n in v.numberings)}
    assert numbered == {*PYSOLFC, *(v.name for v in GAMES if v.pysol_title)}


def test_the_card_that_pysolfc_turns_to_the_waste_is_first_in_the_stock():
    start = get_variant("klondike-draw-1").deal("pysol:12345")
    assert (cards(start, "t3"), cards(start, "waste")) == ("6C 2S TH", "")
    assert cards(start.play("draw"), "waste") == "3C"


@pytest.mark.parametrize(
    ("number", "first_column"),
    [  # From PySolFC 3.6.1.
        (1, "JD KD 2S 4C 3S 6D 6S"),
        (617, "7D TD TH KD 4C 4S JD"),
        (11982, "AH 3D KD JC 6C JD KC"),
        (32000, "QD 3S 8C JH 3D 6H TC"),
        (1_000_000, "2D 9C KD JD 3H TC TS"),
        (2**31 - 1, "9S JH 7S 5S 5D 5C 7D"),
        (2**31, "QH 3H 7D 4D TS QD 6D"),
        (2**32 - 1, "JS QH TC 7S KC 3H QS"),
        (2**32, "TS 3S KC 4H 9H 3H 4D"),
        (2**33 - 1, "TC 8S 8C 6C 5H 5C 9C"),
    ],
)
def test_an_ms_number_gives_microsofts_layout(number, first_column):
    assert cards(get_variant("freecell").deal(f"ms:{number}"), "t1") == first_column


@pytest.mark.parametrize("deal", ["ms:0", f"ms:{2**33}", "pysol:0", f"pysol:{10**20}"])
def test_a_number_outside_a_programs_range_is_refused(deal):
    with pytest.raises(DealError, match="run from 1 to"):
        get_variant("freecell").deal(deal)


@pytest.mark.parametrize(
    ("name", "deal"),
    [
        ("klondike", "ms:1"),
        ("six-by-six", "pysol:1"),
        ("thirty", "pysol:1"),
        ("freecell+columns=7", "ms:1"),
        ("australian+ace-replacement", "pysol:1"),
        ("eight-off+cells=5", "pysol:1"),
    ],
)
def test_a_layout_that_cannot_be_matched_is_refused(name, deal):
    with pytest.raises(DealError, match="cannot match"):
        get_variant(name).deal(deal)


def test_a_modifier_that_leaves_the_deal_alone_keeps_the_numbers():
    plain, harder = (get_variant(name).deal("ms:617") for name in ("freecell", "freecell+cells=2"))
    assert harder.columns == plain.columns


def test_microsofts_deal_11982_is_unwinnable():
    assert solve(get_variant("freecell").deal("ms:11982")).verdict == "unwinnable"


def test_microsofts_deal_617_is_winnable():
    start = get_variant("freecell").deal("ms:617")
    assert played(start, " ".join(map(str, solve(start).moves))).is_won
