import collections

import pytest
from hypothesis import Phase, find, given, settings
from hypothesis import strategies as st

from benchmarks.concepts import CONCEPTS, concepts_of
from patience_core import Deck, IllegalMoveError, PatienceError, Verdict, get_variant, solve
from patience_core.testing import (
    cards,
    illegal_moves,
    legal_moves,
    playthroughs,
    positions,
    variants,
)


@given(cards(Deck(ranks=2, suits="H")))
def test_cards_come_from_the_deck(card):
    assert str(card) in {"AH", "2H"}


@pytest.mark.parametrize("stage", ["any", "late", "nearly-won", "won"])
@given(data=st.data())
def test_a_position_is_reached_by_its_deal_and_moves_even_in_the_strict_game(stage, data):
    play = data.draw(playthroughs("six-by-six", stage=stage))
    position = get_variant("six-by-six").deal(play.deal)
    for move in play.moves:
        position = position.play(str(move))
    assert position == play.position
    home = sum(map(len, position.foundations))
    if stage == "late":
        assert len(play.moves) >= 34  # A win takes 16 draws, and 52 moves home.
    elif stage == "nearly-won":
        assert 42 <= home < 52
    elif stage == "won":
        assert home == 52


@given(positions(variants(max_cards=6), stage="won"))
def test_generated_variants_give_won_positions_too(position):
    assert position.is_won


@given(positions("klondike"), st.data())
def test_legal_moves_play_and_illegal_ones_do_not(position, data):
    with pytest.raises(IllegalMoveError):
        position.play(data.draw(illegal_moves(position)))
    assert position.play(data.draw(legal_moves(position))) != position


def test_a_game_with_no_win_says_so(broken, monkeypatch):
    monkeypatch.setattr("patience_core.testing._strategies.known_wins", lambda variant: ())
    with pytest.raises(PatienceError, match="no deal of stuck that is won"):
        given(positions(broken.STUCK, stage="won"))(lambda position: None)()


def test_a_misspelt_stage_gets_the_nearest():
    with pytest.raises(PatienceError, match="Did you mean 'nearly-won'"):
        positions("golf", stage="nearly won")


def test_generated_variants_use_the_whole_vocabulary():
    phrases = [
        *("2 of each", "overlapping", "filled at once", "cell holds", "reserve's", "face-down"),
        *("wrapping", "random table", "come back into play", "rank dealt", "whole suit"),
        *("of one rank", "Two open cards", "The foundation builds", "whether or not it fits"),
        *("without limit", "fits nowhere", "no productive move", "no column is empty"),
        *(
            "every column is empty",
            "takes its place",
            "not replaced",
            "Nothing builds on",
            "in order or not",
        ),
    ]

    def nothing_is_left(variant):
        assert len(variant.deck) <= 12
        text = " ".join(variant.rules().values())
        phrases[:] = [phrase for phrase in phrases if phrase not in text]
        return not phrases

    find(variants(), nothing_is_left, settings=settings(max_examples=3000, phases=[Phase.generate]))


def test_generated_variants_use_each_concept_and_many_can_be_played_and_won():
    used, starts = collections.Counter(), []

    @settings(max_examples=400, derandomize=True, database=None, phases=[Phase.generate])
    @given(variants())
    def draw(variant):
        used.update(concepts_of(variant))
        starts.append(variant.deal(len(starts)))

    draw()
    assert len(CONCEPTS) == 26
    assert set(used) == set(CONCEPTS)
    playable = [start for start in starts[-100:] if start.legal_moves()]
    wins = sum(solve(start, max_states=2000).verdict is Verdict.WINNABLE for start in playable)
    assert len(playable) > 75
    assert 25 < wins < len(playable)
