"""Rows with no names are read in the one way that fits the game, or else refused."""

import json
import re

import attrs
import pytest
from laying_out import cards, laid, played
from writing_out import across, other_lines, words

from patience_core import ALTERNATE_COLOUR, DOWN, PileKind, PositionError, get_variant
from patience_core._kernel.importing import imported
from patience_core._model.shuffling import shuffled

SIX = get_variant("six-by-six")
START = SIX.deal(7)
STOCK = cards(START, "stock")


def as_columns(position):
    return "\n".join(cards(position, name) or ":" for name in position.variant.columns)


def as_seen(position, between=" "):
    return "\n".join(between.join(row) for row in across(position, position.variant.columns))


def wrapped(pile, width):
    texts = list(map(str, pile))
    return "\n".join(" ".join(texts[n : n + width]) for n in range(0, len(texts), width))


@pytest.mark.parametrize("label", ["stock: ", ""])
@pytest.mark.parametrize("title", ["", "Card 1,Card 2,Card 3,Card 4,Card 5,Card 6", "a b c x y z"])
def test_a_square_of_cards_is_the_columns_with_a_note_of_the_other_reading(title, label):
    position, note = imported(SIX, f"{title}\n{as_columns(START)}\n{label}{STOCK}")
    assert position == START
    assert re.search("read with a row for each column.*also.*table is seen.*--as-seen", note)
    assert SIX.parse_position(f"{title}\n{as_seen(START)}\n{label}{STOCK}", as_seen=True) == START


def test_a_square_with_a_wrapped_stock_has_no_default():
    text = f"{as_columns(START)}\n{wrapped(START['stock'], 8)}"
    with pytest.raises(PositionError, match=r"two ways.*--as-columns.*--as-seen"):
        SIX.parse_position(text)
    assert SIX.parse_position(text, as_columns=True) == START


def test_flags_and_headers_may_not_contradict_each_other():
    text = f"t1 t2 t3 t4 t5 t6\n{as_seen(START)}\n{STOCK}"
    assert SIX.parse_position(text) == START
    with pytest.raises(PositionError, match="line 1: this heads the table as seen"):
        SIX.parse_position(text, as_columns=True)
    with pytest.raises(PositionError, match="not both"):
        SIX.parse_position(text, as_seen=True, as_columns=True)


@pytest.mark.parametrize("header", ["t1 t2 t2 t4 t5 t6", "t1 t2 t3 t4 t5 t6 t7"])
def test_a_header_that_does_not_fit_the_game_is_refused(header):
    with pytest.raises(PositionError, match="line 1: the header does not fit the 6 columns"):
        SIX.parse_position(f"{header}\n{as_seen(START)}\n{STOCK}")


@pytest.mark.parametrize("name", ["klondike", "freecell", "scorpion"])
def test_bare_numbers_count_a_piles_cards_if_the_table_cannot_be_as_seen(name):
    start = get_variant(name).deal(1)
    header = ",".join(str(n) for n, _ in enumerate(start.columns, 1))
    rows = [",".join(words(start, pile)) for pile in start.variant.columns]
    text = "\n".join([header, *rows, *other_lines(start)])
    assert start.variant.parse_position(text) == start
    assert start.variant.parse_position(text, as_columns=True) == start


def test_a_plugins_pile_keeps_a_name_that_others_use_for_a_column():
    @attrs.frozen
    class Stacks(PileKind):
        prefix = "stack"
        piles: int = 1

    start = attrs.evolve(SIX, extra_piles=[Stacks()]).deal(1).transfer("t1", "stack1")
    assert start.variant.parse_position(str(start)) == start


def test_a_header_may_name_the_stock_too():
    rows = across(START, ["stock", *SIX.columns])
    text = "\n".join(map(",".join, [["Stock", *"ABCDEF"], *rows]))
    assert SIX.parse_position(text) == START


@pytest.mark.parametrize(("corner", "label"), [("", "{}"), ("Row", "{}"), ("", "Row {}")])
def test_a_spreadsheet_may_number_its_rows(corner, label):
    start = get_variant("klondike").deal(1)
    rows = [[label.format(n), *r] for n, r in enumerate(across(start, start.variant.columns), 1)]
    text = "\n".join(map(",".join, [[corner, *"1234567"], *rows]))
    assert start.variant.parse_position(f"{text}\n{cards(start, 'stock')}") == start


def test_a_field_may_hold_a_whole_column():
    start = get_variant("freecell").deal(1)
    columns = as_columns(start).splitlines()
    quoted = ",".join(f'"{column.replace(" ", ", ")}"' for column in columns)
    for text in (" | ".join(columns), quoted, f"A,B,C,D,E,F,G,H\n{quoted}"):
        assert start.variant.parse_position(text) == start


def test_cards_may_be_run_together():
    start = get_variant("freecell").deal(1)
    for text in (as_columns(start).replace(" ", ""), "".join(as_seen(start).split())):
        assert start.variant.parse_position(text.replace("T", "10")) == start


@pytest.mark.parametrize("labels", ["01234567", "ABCDEFGH"])
def test_columns_may_be_lettered_or_numbered_from_0(labels):
    start = get_variant("freecell").deal(1)
    rows = zip(labels, as_columns(start).splitlines(), strict=True)
    text = "\n".join(f"{label}: {row}" for label, row in rows)
    assert start.variant.parse_position(text) == start


@pytest.mark.parametrize("label", ["", "\n", "stock: ", "Stock:\n"])
def test_a_stock_may_be_wrapped(label):
    start = get_variant("klondike").deal(1)
    text = f"{as_seen(start, ',')}\n{label}{wrapped(start['stock'], 6)}"
    assert start.variant.parse_position(text) == start


@pytest.mark.parametrize(("name", "seen"), [("eights", False), ("scorpion", True)])
def test_the_stocks_line_may_come_among_the_rows(name, seen):
    start = get_variant(name).deal(1)
    rows = (as_seen if seen else as_columns)(start).splitlines()
    for at in range(len(rows)):
        text = "\n".join([*rows[:at], *other_lines(start), *rows[at:]])
        assert start.variant.parse_position(text, as_seen=seen) == start


@pytest.mark.parametrize("name", ["golf", "eight-off", "flower-garden", "thirty"])
def test_rows_after_the_columns_go_where_the_deal_puts_them(name):
    start = get_variant(name).deal(1)
    rest = " ".join(cards(start, pile) for pile in list(start.piles)[len(start.columns) :])
    assert start.variant.parse_position(f"{as_columns(start)}\n{rest}", as_columns=True) == start


@pytest.mark.parametrize(
    "rest", ["{f1} {stock}", "{f1}\n{stock}", "{stock}\n{f1}", "{stock}\nWaste: {f1}"]
)
def test_peaks_are_read_as_drawn_with_the_rest_under_them(rest):
    start = get_variant("tri-peaks").deal(1)
    piles = iter(line.split()[1] for line in str(start).splitlines())
    rows = [" ".join(next(piles) for _ in row) for row in start.variant.tableau.overlap]
    rest = rest.format(f1=cards(start, "f1"), stock=cards(start, "stock"))
    assert start.variant.parse_position("\n".join([*rows, "", rest])) == start


@pytest.mark.parametrize(("name", "width"), [("freecell", 13), ("klondike", 7), ("pyramid", 13)])
def test_a_deck_may_be_wrapped_or_a_list(name, width):
    variant = get_variant(name)
    deck = list(map(str, shuffled(3, variant.deck.cards)))
    for text in (wrapped(deck, width), json.dumps(deck), str(deck)):
        assert variant.parse_position(text) == variant.deal(3)


def test_a_staircase_that_lost_its_indents_is_put_back_if_it_is_as_seen():
    start = get_variant("spiderette").deal(1)
    text = re.sub("(?m)^ +|[<>]", "", as_seen(start)) + "\n" + cards(start, "stock")
    assert start.variant.parse_position(text, as_seen=True).piles == start.piles
    with pytest.raises(PositionError, match="no deal of spiderette leads"):
        start.variant.parse_position(text)


@pytest.mark.parametrize(
    ("name", "table", "error"),
    [
        ("klondike", "AS\n" + ":\n" * 6, "the stock has 51 cards, and the deal leaves 24"),
        ("pyramid", ":\n" * 28, "the stock has 52 cards, and the deal leaves 24"),
    ],
)
def test_a_guessed_stock_is_no_larger_than_the_deal_leaves(name, table, error):
    variant = get_variant(name)
    stock = " ".join(card for card in map(str, variant.deck.cards) if card not in table)
    with pytest.raises(PositionError, match=error):
        variant.parse_position(table + stock)
    assert len(variant.parse_position(f"{table}stock: {stock}")["stock"]) > 24


def test_rows_that_no_play_gives_need_a_flag_or_names():
    puzzle = laid("freecell", "t1", **{f"t{n}": f"{n}H" for n in range(2, 9)})
    with pytest.raises(PositionError, match="t1 is dealt 7 cards, and no move puts KS on QS"):
        puzzle.variant.parse_position(as_columns(puzzle))
    assert puzzle.variant.parse_position(as_columns(puzzle), as_columns=True) == puzzle
    assert puzzle.variant.parse_position(puzzle.export("fc-solve")) == puzzle


def test_a_card_is_not_gone_from_under_another():
    start = get_variant("pyramid").deal(1)
    rows = wrapped(["-", *(column[0] for column in start.columns[1:])], 28)
    text = f"{rows}\nf1: {cards(start, 't1')}\nstock: {cards(start, 'stock')}"
    with pytest.raises(PositionError, match="t1 has gone while t2 still lies on it"):
        start.variant.parse_position(text)


def test_blank_lines_that_could_be_either_empty_column_are_refused():
    text = "Foundations: H-K C-K D-K S-6\n\n" + "\n".join(f"{rank}S" for rank in "789TJQK") + "\n\n"
    with pytest.raises(PositionError, match=r"blank line for t8.*blank line for t1.*write ':'"):
        get_variant("freecell").parse_position(text)


def test_square_brackets_on_only_some_cards_might_mean_face_down():
    start = get_variant("klondike").deal(1)
    with pytest.raises(PositionError, match="line 2: only some cards are in square brackets"):
        start.variant.parse_position(str(start).replace("<", "[").replace(">", "]"))


@pytest.mark.parametrize("suits", ["SH", "SD", "CD", "HC"])
def test_a_short_deck_may_be_in_any_suits_that_play_alike(suits):
    start = played(get_variant("spider-2-suits").deal(1), "draw")
    text = re.sub(r"(?<=\w)[CH]\b", lambda suit: suits[suit[0] == "H"], str(start))
    position = start.variant.parse_position(text)
    assert (position == start) is (suits != "HC")


def test_suits_are_not_renamed_if_a_rule_would_notice():
    spider = get_variant("spider-2-suits")
    tableau = attrs.evolve(spider.tableau, build=DOWN & ALTERNATE_COLOUR)
    variant = attrs.evolve(spider, tableau=tableau)
    with pytest.raises(PositionError, match="not in this game's deck"):
        variant.parse_position(str(variant.deal(1)).replace("H", "S"))


def test_whole_suits_at_home_follow_their_new_names():
    run = " ".join(f"{rank}C" for rank in "KQJT98765432A")
    position = laid("spider-2-suits", "t1", f1=run)
    text = str(position).replace("C", "S").replace("f1:", "fx").replace("f2:", "f1:")
    assert position.variant.parse_position(text.replace("fx", "f2:")) == position


def test_a_short_last_row_is_the_tables_with_as_seen_and_is_refused_under_a_header():
    start = get_variant("scorpion").deal(1)
    text = f"{as_seen(start)}\n{cards(start, 'stock')}"
    position, note = imported(start.variant, text, as_seen=True)
    assert position == start.play("draw")
    assert re.search("also be read.*as the stock.*start line 8 with", note)
    with pytest.raises(PositionError, match=r"two ways.*such as 'stock:'.*start line 9 with"):
        start.variant.parse_position(f"t1 t2 t3 t4 t5 t6 t7\n{text}")
    assert start.variant.parse_position(f"{text}\nstock:", as_seen=True) == start.play("draw")


def test_a_note_says_how_a_guess_went_and_a_text_with_names_has_none():
    start = get_variant("freecell").deal(1)
    note = imported(start.variant, as_columns(start)).note
    assert note == "the position: read with a row for each column."
    assert "table is seen" in imported(start.variant, as_seen(start)).note
    assert imported(start.variant, str(start)).note is None


def test_cards_in_brackets_line_up_under_short_labels():
    header = "".join(label.ljust(6) for label in "ABCDEFGH")
    text = f"Founds: H-K C-K D-K S-J\n{header}\n{'':6}[QS]{'':8}[KS]"
    position = get_variant("freecell").parse_position(text)
    assert (cards(position, "t2"), cards(position, "t4")) == ("QS", "KS")
