import random

import pytest
from hypothesis import Phase, find, given, settings
from hypothesis import strategies as st

import patience_core
from benchmarks.concepts import CONCEPTS, concepts_of
from patience_core import (
    DealPolicy,
    Deck,
    IllegalMoveError,
    PatienceError,
    PileKind,
    StockPolicy,
    Verdict,
    WinCondition,
    get_variant,
    solve,
)
from patience_core._model.effects import Effect
from patience_core._rules.base import Rule
from patience_core.testing import (
    cards,
    illegal_moves,
    legal_moves,
    playthroughs,
    positions,
    variants,
)
from patience_core.testing._purity import values_within
from patience_core.testing._variants import random_variant
from patience_core.testing._variants.dice import Dice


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


@pytest.fixture(scope="module")
def generated():
    """Compose variants from seeds. Hypothesis would draw others whenever the source changes."""
    return [random_variant(Dice(random.Random(seed).randrange), 12, 5) for seed in range(500)]


def test_generated_variants_use_each_concept(generated):
    assert len(CONCEPTS) == 26
    assert {name for variant in generated for name in concepts_of(variant)} == set(CONCEPTS)


def test_generated_variants_use_each_public_rule_and_effect(generated):
    public = (getattr(patience_core, name) for name in patience_core.__all__)
    kinds = {kind for kind in public if isinstance(kind, type) and issubclass(kind, Rule | Effect)}
    used = {type(value) for variant in generated for value in values_within(variant)}
    assert kinds - used == {DealPolicy, PileKind, StockPolicy, WinCondition}


def test_most_generated_variants_can_be_played_and_many_won(generated):
    starts = (variant.deal(number) for number, variant in enumerate(generated[:100]))
    playable = [start for start in starts if start.legal_moves()]
    wins = sum(solve(start, max_states=2000).verdict is Verdict.WINNABLE for start in playable)
    assert len(playable) > 80
    assert 30 < wins < len(playable) - 15
