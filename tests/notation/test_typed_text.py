"""A position as people type it is the same position, or gets an error that names the line."""

import re

import pytest
from laying_out import cards

from patience_core import PositionError, get_variant
from patience_core._notation import MAX_POSITION_BYTES

SIX = get_variant("six-by-six")
START = SIX.deal(7)
CLEAN = str(START)
COLUMNS = [list(map(str, column)) for column in START.columns]
STOCK = cards(START, "stock")
ROWS = "\n".join(map(" ".join, COLUMNS))
SEEN = "\n".join(map(" ".join, zip(*COLUMNS, strict=True)))


def respelt(text, spell):
    return re.sub(r"\b([A2-9TJQK])([CDHS])\b", lambda card: spell(card[1], card[2]), text)


def symbol(suit):
    return "♣♦♥♠"["CDHS".index(suit)]


HABITS = {
    "lower case": str.lower,
    "upper case": str.upper,
    "commas": lambda text: text.replace(" ", ", ").replace(":,", ":"),
    "tabs": lambda text: text.replace(" ", "\t"),
    "no-break spaces": lambda text: text.replace(" ", "\xa0"),
    "spreadsheet": lambda text: text.replace(":", "").replace(" ", ";").replace("\n", ";;\n"),
    "quoted": lambda text: re.sub(r"(\w+):?", r'"\1"', text).replace(" ", ","),
    "tens": lambda text: respelt(text, lambda rank, suit: rank.replace("T", "10") + suit),
    "symbols": lambda text: respelt(text, lambda rank, suit: rank + symbol(suit)),
    "emoji": lambda text: respelt(text, lambda rank, suit: f"{rank} {symbol(suit)}\ufe0f"),
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "BOM": lambda text: f"\ufeff{text}",
    "blank lines": lambda text: "\n\n" + text.replace("\n", " \n\n  "),
    "comments": lambda text: "# t1: AS\n" + text.replace("\n", " # KS\n"),
    "title": lambda text: f"Six by Six, as dealt on Monday\n=====\n{text}",
    "titles with colons": lambda text: f"Game: Six by Six\nDeal 7:\n{text}",
    "title like a label": lambda text: f"Stock exchange puzzle no. 7\n{text}",
    "title like a setting": lambda text: f"Deals: 1\nFormat: typed\n{text}",
    "square brackets": lambda text: respelt(text, lambda rank, suit: f"[{rank}{suit}]"),
    "suit first": lambda text: respelt(text, lambda rank, suit: suit + rank.replace("T", "10")),
    "short title": lambda text: f"As dealt\n{text}",
    "terminal colours": lambda text: respelt(text, lambda r, s: f"\x1b[1;31m{r}{s}\x1b[0m"),
    "fenced": lambda text: f"```\n{text}\n```",
    "version": lambda text: f"format: 1\n{text}",
}


@pytest.mark.parametrize("habit", HABITS)
@pytest.mark.parametrize(
    ("text", "as_seen"),
    [
        (CLEAN, False),
        (f"{ROWS}\nstock: {STOCK}", False),
        (f"{ROWS}\n{STOCK}", False),
        (f"{SEEN}\nstock: {STOCK}", True),
        (f"{SEEN}\n{STOCK}", True),
    ],
    ids=["named", "rows", "rows and a bare stock", "as seen", "as seen with a bare stock"],
)
def test_a_typing_habit_changes_nothing(habit, text, as_seen):
    assert SIX.parse_position(HABITS[habit](text), as_seen=as_seen) == START


@pytest.mark.parametrize("label", ["Column {}", "col{}", "Pile {}", "{}", "T{}"])
def test_a_column_may_be_labelled_in_words(label):
    text = re.sub(r"t(\d):", lambda match: label.format(match[1]) + ":", CLEAN)
    assert SIX.parse_position(text) == START


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-16-le", "utf-32"])
def test_a_file_may_be_in_any_unicode_encoding(encoding, tmp_path):
    path = tmp_path / "deal.txt"
    path.write_bytes(HABITS["symbols"](CLEAN).encode(encoding))
    assert SIX.read_position(path) == START


def test_a_stray_zero_byte_is_blamed_on_its_line(tmp_path):
    path = tmp_path / "deal.txt"
    path.write_text(CLEAN.replace("7C", "7\0C"))
    with pytest.raises(PositionError, match="line 5: "):
        SIX.read_position(path)


@pytest.mark.parametrize("name", ["klondike", "freecell", "somerset"])
@pytest.mark.parametrize(("gap", "between"), [("-", " "), ("", ","), ("", "\t"), (None, " ")])
def test_a_ragged_table_is_read_as_seen(name, gap, between):
    start = get_variant(name).deal(1)
    lines = [line.split() for line in str(start).splitlines()]
    columns = [words[1:] for words in lines[: len(start.columns)]]
    rows = [
        [column[depth] if depth < len(column) else gap or "" for column in columns]
        for depth in range(max(map(len, columns)))
    ]
    text = "\n".join(between.join(w.ljust(4 if gap is None else 0) for w in row) for row in rows)
    stock = f"\nstock: {cards(start, 'stock')}" if start.variant.stock else ""
    assert start.variant.parse_position(text + stock, as_seen=True) == start


@pytest.mark.parametrize(
    ("rows", "error"),
    [
        ("4D - KD\n7S 2D 6H", "line 2: 2D is below a gap in t2"),
        ("4D KS KD 7S 2D 6H 9C\n5S", "line 1: the row is wider"),
        ("4D KS KD 7S 2D 6H\n    <5S>", "line 2: the spacing does not show"),
    ],
)
def test_a_table_that_cannot_be_as_seen_is_refused(rows, error):
    with pytest.raises(PositionError, match=error):
        SIX.parse_position(rows, as_seen=True)


@pytest.mark.parametrize(
    ("text", "error"),
    [
        (CLEAN.replace("4D", "4X"), "line 1: '4X' is not a card"),
        (f"{ROWS.replace('4D', '4X')}\n{STOCK}", "line 1: '4X' is not a card"),
        (f"{ROWS.replace('4D KS', 'four kay')}\n{STOCK}", "line 1: 'four' is not a card"),
        (CLEAN.replace("7C", "7S"), "line 5: 7S is already in t1, and 7C is missing"),
        (CLEAN.replace("t2:", "t1:"), "line 2: t1 is given twice"),
        (CLEAN.replace("t2:", "t7:"), "line 2: six-by-six has no pile 't7'"),
        (CLEAN.replace("t1:", "tl:"), "line 1: six-by-six has no pile 'tl'"),
        (CLEAN.replace("t2:", ""), "line 2: .* has no pile's name"),
        (CLEAN.replace("KS", "<KS>"), "line 1: KS is face down on a face-up card"),
        (CLEAN.replace("4D", "<4D"), "line 1: '<4D' is not a card"),
        (CLEAN.replace("4D", "<??>"), r"line 1: \?\? hides a card"),
        (f"{CLEAN}\nNote: hard", "line 12: 'note' is not a pile"),
        (f"redeal: 1\n{CLEAN}", "line 1: .*Did you mean 'redeals'"),
        (f"{CLEAN}\nredeals: two", "line 12: redeals must be a whole number"),
        (f"{CLEAN}\nredeals: 2", "allows 0 redeals"),
        (f"format: 2\n{CLEAN}", "line 1: the format is version 2"),
        (ROWS, "are missing: there are 36 cards, not 52"),
        (f"{ROWS}\n{STOCK}\nAS 2S", "line 7: AS is already in stock"),
        (f"{ROWS}\nAS\n2S 3S\nstock: {STOCK}", "has 6 columns, but the text has 8 rows"),
        (
            ROWS.replace("\n", " ", 1) + f"\nstock: {STOCK}",
            "has 6 columns, but the text has 5 rows",
        ),
    ],
    ids=range(20),
)
def test_a_fault_is_named_with_its_file_and_line(text, error):
    with pytest.raises(PositionError, match=f"^deal.txt.*{error}"):
        SIX.parse_position(text, source="deal.txt")


@pytest.mark.parametrize(
    "text",
    [
        " " * (MAX_POSITION_BYTES + 1),
        "\n" * 50_001,
        ":\n" * 1001,
        '{"tableau piles": ' + "[" * 100_000,
    ],
    ids=["size", "lines", "piles", "nesting"],
)
def test_text_past_a_limit_is_refused(text):
    with pytest.raises(PositionError, match="limit"):
        SIX.parse_position(text)


def test_a_file_that_is_too_large_or_absent_is_refused(tmp_path):
    path = tmp_path / "deal.txt"
    with pytest.raises(PositionError, match="cannot read"):
        SIX.read_position(path)
    path.write_text(CLEAN.ljust(MAX_POSITION_BYTES + 1))
    with pytest.raises(PositionError, match="limit"):
        SIX.read_position(path)
