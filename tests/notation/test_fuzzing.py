"""Any input gives a value or one of our errors."""

import collections
import contextlib
import json

from hypothesis import given, settings
from hypothesis import strategies as st
from writing_out import WRITERS, named

from patience_core import Card, Move, PatienceError, get_variant
from patience_core._files import decode
from patience_core._game.record import read_record

NAMES = ["six-by-six", "freecell", "canberra", "canfield", "golf", "spider", "thirty", "pyramid"]
VARIANTS = st.sampled_from(NAMES).map(get_variant)
FRAGMENTS = [
    *"\n\n\n\t ,;:|#<>-{}[]\"'\\\x00\ufeff²٣",
    *[
        "t1",
        "t99",
        "f",
        "f1",
        "f9",
        "c1",
        "r1",
        "w",
        "stock",
        "Talon:",
        "redeals:",
        "format:",
        "Foundations:",
        "Freecells:",
        "reserve:",
    ],
    *[
        "AS",
        "10d",
        "1H",
        "13c",
        "<KD>",
        "??",
        "H-5",
        "S-0",
        "D-K",
        "0",
        "7",
        "ms:",
        "pysol:",
        "x4",
        "draw",
        "-t2",
    ],
]
NOISE = st.lists(st.sampled_from(FRAGMENTS) | st.text(max_size=2), max_size=12).map("".join)
VALUES = st.recursive(
    st.none() | st.integers() | st.floats() | st.sampled_from(["AS", "10d", "", "x", "kd"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=2), inner),
    max_leaves=6,
)
KEYS = ["tableau piles", "sequences", "accordion", "cells", "foundations", "hole", "reserve"]
KEYS += ["stock", "waste"]
many = settings(max_examples=8 * settings().max_examples)


def check_reading(variant, text, as_seen=False):
    """Whatever is accepted has the whole deck, and can be written, read back and played."""
    try:
        position = variant.parse_position(text, as_seen=as_seen)
    except PatienceError:
        return
    found = collections.Counter(card for pile in position.piles.values() for card in pile)
    assert found == collections.Counter(variant.deck.cards)
    assert variant.parse_position(str(position)) == position
    for move in position.legal_moves():
        position.play(move)


@many
@given(VARIANTS, NOISE | st.text() | st.binary().map(decode), st.booleans())
def test_any_text_is_a_position_or_an_error(variant, text, as_seen):
    check_reading(variant, text, as_seen)


@many
@given(VARIANTS, st.sampled_from(["text", "fc-solve", "solvitaire"]), st.data())
def test_a_damaged_file_is_a_position_or_an_error(variant, format, data):
    text = str(variant.deal(1))
    with contextlib.suppress(PatienceError):
        text = variant.deal(1).export(format)
    start = data.draw(st.integers(0, len(text)))
    end = start + data.draw(st.integers(0, 6))
    check_reading(variant, text[:start] + data.draw(NOISE) + text[end:], data.draw(st.booleans()))


@many
@given(VARIANTS, st.sampled_from(WRITERS), st.randoms(use_true_random=False), st.data())
def test_a_damaged_file_of_any_shape_is_a_position_or_an_error(variant, write, rng, data):
    file = write(variant.deal(1), rng) or named(variant.deal(1), rng)
    text = "\n".join(file.lines)
    start = data.draw(st.integers(0, len(text)))
    end = start + data.draw(st.integers(0, 6))
    check_reading(variant, text[:start] + data.draw(NOISE) + text[end:], data.draw(st.booleans()))


@many
@given(VARIANTS, st.dictionaries(st.sampled_from(KEYS), VALUES, max_size=2))
def test_any_json_is_a_position_or_an_error(variant, changes):
    check_reading(variant, json.dumps(json.loads(variant.deal(1).export("solvitaire")) | changes))


@many
@given(NOISE | st.text())
def test_any_text_is_a_card_move_deal_and_saved_game_or_an_error(text):
    for read in (Card.parse, Move.parse):
        with contextlib.suppress(PatienceError):
            value = read(text)
            assert read(str(value)) == value
    for read in (get_variant("freecell").deal, get_variant, read_record):
        with contextlib.suppress(PatienceError):
            read(text)


@many
@given(st.dictionaries(st.sampled_from(["version", "variant", "deal", "start", "moves"]), VALUES))
def test_a_saved_game_with_any_values_is_a_record_or_an_error(changes):
    fields = {"format": "patience-kernel game", "version": 1, "variant": "golf", "start": []}
    with contextlib.suppress(PatienceError):
        assert read_record(json.dumps(fields | {"moves": []} | changes)).variant
