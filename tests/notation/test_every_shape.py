"""A position written in any shape, with any mess, is read as itself or else refused."""

import functools
import random

import attrs
import pytest
from hypothesis import settings
from laying_out import wandered
from writing_out import WRITERS, File, messed, spelling

import patience_variants
from patience_core import PositionError
from patience_core._kernel.importing import imported
from patience_core._kernel.reachable import why_unreachable
from patience_core._model.shuffling import shuffled

GAMES = [getattr(patience_variants, name) for name in patience_variants.__all__]
DEALS = 40 if settings().max_examples > 500 else 2


@functools.cache
def positions(variant):
    rng = random.Random(variant.name)
    games = (list(wandered(variant.deal(rng.getrandbits(32)), 50, rng)) for _ in range(DEALS))
    return [position for game in games for position in (game[0], rng.choice(game), game[-1])]


@pytest.mark.parametrize("write", WRITERS, ids=lambda write: write.__name__)
def test_a_file_gives_its_position_or_says_that_it_is_ambiguous(write):
    rng, read, written = random.Random(write.__name__), 0, 0
    for position in (position for variant in GAMES for position in positions(variant)):
        if (file := write(position, rng)) is None:
            continue
        text, variant = messed(file, rng), position.variant
        written += 1
        try:
            found, note = imported(variant, text)
            read += 1
            if file.flag and "for that, give --as-seen" in note:
                found = variant.parse_position(text, **{file.flag: True})
        except PositionError as refusal:
            if file.may_hide_gaps and "does not show where each card lies" in str(refusal):
                continue
            if file.plain or "can be read in two ways" not in str(refusal):
                pytest.fail(f"{variant.name}: {refusal}\n{text}")
            if not file.flag:
                continue
            found = variant.parse_position(text, **{file.flag: True})
        assert found == position, f"{variant.name}\n{text}"
    assert read > 0.7 * written > 0


@pytest.mark.parametrize("variant", GAMES, ids=lambda variant: variant.name)
def test_a_deck_is_dealt_by_the_games_own_rules(variant):
    rng = random.Random(variant.name)
    for number in range(2 * DEALS):
        start, cards = variant.deal(number), shuffled(number, variant.deck.cards)
        start = attrs.evolve(start, seed=0)  # A deck does not give it.
        spell, between = spelling(rng, start), rng.choice([" ", ",", ", ", "\t", "\n"])
        # Accordion's whole deck can also lie on the table, in one line.
        label = "Deck: " if variant.name == "accordion" else rng.choice(["", "Deck: "])
        lines = spell(label + between.join(map(str, cards))).splitlines()
        digits = "".join(f"{card.rank:02}{'CDHS'.index(card.suit) + 1}" for card in cards)
        for file in (File(lines), File([label + digits])):
            assert variant.parse_position(messed(file, rng)) == start, file.lines


@pytest.mark.parametrize("variant", GAMES, ids=lambda variant: variant.name)
def test_play_never_gives_a_position_that_is_called_impossible(variant):
    for position in positions(variant):
        assert why_unreachable(position, variant.shape) is None
