"""Foundations that take whole runs, and piles that take no run at all."""

import pytest
from miniatures import game, lay, moves

from patience_core import (
    ALTERNATE_COLOUR,
    DOWN,
    Deck,
    Tableau,
    TakesSingly,
    VariantError,
    WholeRuns,
    rank_step,
    runs,
    solve,
)

ALTERNATING = WholeRuns(DOWN & ALTERNATE_COLOUR)
SINGLY_TO_SPACES = Tableau(3, DOWN, runs(DOWN), also=TakesSingly(only="spaces"))


def test_only_a_whole_run_that_is_rightly_built_goes_home():
    variant = game(Tableau(3, DOWN), foundations=ALTERNATING, deck=Deck(3, "CHS"))
    assert moves(lay(variant, t1="3C 2H AS", t2="3H 2C AC", t3="3S 2S AH")) == "t1-fx3"


def test_a_run_may_wrap_round_and_so_start_anywhere():
    variant = game(foundations=WholeRuns(rank_step(-1, wrap=3)), deck=Deck(3, "C"))
    assert lay(variant, t1="AC 3C 2C").play("t1-fx3").is_won


def test_the_length_of_a_run_and_the_number_of_foundations_may_be_given():
    variant = game(foundations=WholeRuns(DOWN, cards=2, piles=2), deck=Deck(4, "C"))
    position = lay(variant, t1="4C 3C 2C AC")
    assert position.why_not("t1-fx4")
    assert position.play("t1-fx2").play("t1-fx2").is_won


def test_one_card_is_no_run():
    with pytest.raises(VariantError, match=r"WholeRuns\.cards"):
        WholeRuns(DOWN, cards=1)


def test_a_space_that_takes_cards_singly_refuses_a_run_that_may_still_be_built():
    position = lay(game(SINGLY_TO_SPACES), t1="KC 9H 8S", t2="TC")
    assert {"t1-t2x2", "t1-t3"} <= set(moves(position).split())
    assert "one" in position.why_not("t1-t3x2")


def test_the_rules_do_not_offer_such_a_space_to_a_group():
    assert "any card or group" not in game(SINGLY_TO_SPACES).rules()["Spaces"]


@pytest.mark.parametrize(
    "rules",
    [
        {"foundations": ALTERNATING, "deck": Deck(4, "CH")},
        {"foundations": WholeRuns(rank_step(-1, wrap=4)), "deck": Deck(4, "CH")},
        {"tableau": SINGLY_TO_SPACES, "deck": Deck(6, "CH")},
    ],
)
def test_both_solvers_agree(rules):
    variant = game(**rules)
    for deal in map(variant.deal, range(60)):
        assert solve(deal, engine="compiled").verdict == solve(deal, engine="reference").verdict
