"""Files that people brought. `NAME.expected.txt` is the same position in our own text."""

import logging
from pathlib import Path

import pytest
from laying_out import cards

from patience_core import PositionError, get_variant, solve

SAMPLES = Path(__file__).parent / "samples"
FREECELL, KLONDIKE, PYRAMID = map(get_variant, ("freecell", "klondike", "pyramid"))


@pytest.mark.parametrize("as_seen", [False, True])
@pytest.mark.parametrize(
    ("game", "file"),
    [
        ("freecell", "freecell-pipe-table.md"),
        ("freecell", "deck-in-dealing-order.txt"),
        ("pyramid", "drawn-shape.txt"),
        ("klondike", "digit-deck.txt"),
        ("klondike", "numbered-piles-top-first.txt"),
        ("klondike", "plus-marked-table.txt"),
        ("klondike", "printed-table.txt"),
        ("klondike", "json-foundation-key.json"),
        ("spider-1-suit", "spider-in-spades.txt"),
    ],
)
def test_a_file_is_the_position_beside_it(game, file, as_seen):
    path = SAMPLES / file
    position = get_variant(game).read_position(path, as_seen=as_seen)
    assert str(position) == path.with_suffix(".expected.txt").read_text().strip()


def test_a_blank_line_is_an_empty_column_if_one_is_lacking():
    position = FREECELL.read_position(SAMPLES / "blank-line-column.board")
    assert position == FREECELL.read_position(SAMPLES / "blank-line-column.expected.txt")


@pytest.mark.parametrize(
    ("file", "as_seen"),
    [
        ("freecell-reordered-header.csv", True),
        ("freecell-reordered-header.csv", False),
        ("column-label-first-cell.csv", False),
        ("suit-first-rows.txt", False),
    ],
)
def test_labels_and_suits_first_give_one_deal(file, as_seen):
    position = FREECELL.read_position(SAMPLES / file, as_seen=as_seen)
    assert cards(position, "t1") == "7D 9S 7H TS AS 9D 3H"
    assert cards(position, "t4") == "8H KD AD 8S KS AC 7S"
    assert cards(position, "t8") == "6D 5H TH 7C QD TC"


@pytest.mark.parametrize(
    "header",
    [
        *(",".join(f"{word}{n}" for n in range(1, 7)) for word in ("Column ", "Col ", "Pile ", "")),
        *("A,B,C,D,E,F", "0,1,2,3,4,5", "I,II,III,IV,V,VI", "1st,2nd,3rd,4th,5th,6th"),
        *("One,Two,Three,Four,Five,Six", "Col A,Col B,Col C,Col D,Col E,Col F"),
        *("Ann,Bob,Cy,Di,Ed,Flo", "Column #1,Column #2,Column #3,Column #4,Column #5,Column #6"),
    ],
)
def test_a_header_with_a_label_for_each_column_says_that_the_table_is_as_seen(header):
    _, *rows = (SAMPLES / "six-column-headers.csv").read_text().splitlines()
    position = get_variant("six-by-six").parse_position("\n".join([header, *rows]))
    assert cards(position, "t1") == "8S 8D 2D 9D 2H 2C"


def test_the_table_under_a_header_gets_its_own_verdict():
    position = get_variant("six-by-six").read_position(SAMPLES / "six-column-headers.csv")
    assert solve(position, engine="reference").verdict == "winnable"


def test_a_deck_is_never_taken_for_a_stock_beside_an_empty_table():
    position = PYRAMID.read_position(SAMPLES / "flat-deck-false-win.txt", as_seen=True)
    assert (cards(position, "t1"), len(position["stock"])) == ("KC", 24)
    assert solve(position).verdict == "unwinnable"


def test_the_library_logs_a_guess_and_prints_nothing(caplog, capsys):
    with caplog.at_level(logging.INFO, "patience_core"):
        FREECELL.read_position(SAMPLES / "deck-in-dealing-order.txt")
        FREECELL.read_position(SAMPLES / "deck-in-dealing-order.expected.txt")
    (message,) = caplog.messages
    assert "deck-in-dealing-order.txt: read as a deck in dealing order" in message
    assert capsys.readouterr() == ("", "")


@pytest.mark.parametrize(
    ("file", "old", "new", "error"),
    [
        ("digit-deck.txt", "054", "", "takes 156 digits, and this has 153"),
        ("digit-deck.txt", "054", "055", "055 is not a card"),
        ("digit-deck.txt", "054", "021", "2C is already in the deck, and 5S is missing"),
        ("printed-table.txt", "\tJD", "\t##", "line 4: ## hides a card"),
        ("printed-table.txt", "Stock | Waste", "Pyramid", "has no 'pyramid'"),
        ("plus-marked-table.txt", "   +TC", "    +TC", "line 2: TC does not line up"),
        ("plus-marked-table.txt", " 3S TH 2H", "+3S+TH+2H", "the waste's top card is missing"),
        ("numbered-piles-top-first.txt", "4H -QS", "4H -KD", "line 3: KD is already in t1"),
        ("json-foundation-key.json", "[]]}", "[]]}\nwaste: AS", "line 2: this follows the end"),
    ],
)
def test_a_damaged_file_is_refused_with_the_cause(file, old, new, error):
    with pytest.raises(PositionError, match=error):
        KLONDIKE.parse_position((SAMPLES / file).read_text().replace(old, new, 1))


def test_a_file_of_several_decks_is_refused():
    deck = (SAMPLES / "digit-deck.txt").read_text().strip()
    with pytest.raises(PositionError, match="line 3: another deck starts here"):
        KLONDIKE.parse_position(f"#Draw count 1\n{deck}\n{deck}")
