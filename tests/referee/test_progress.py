"""How far a position is from a goal that is a layout or a count."""

import random

import pytest
from laying_out import wandered
from miniatures import game, lay

from patience_core import ACE, DOWN, Deck, Verdict, each, get_variant, holds, only, solve
from patience_core._referee.progress import shortfall_for


def shortfall(position):
    return shortfall_for(position.variant.model)(position)


def test_the_usual_goals_have_no_measure_of_their_own():
    assert not any(shortfall_for(get_variant(name).model) for name in ("klondike", "golf"))


def test_a_count_lacks_the_cards_that_are_still_to_come():
    assert shortfall(get_variant("accordion").deal(1)) == 51


def test_a_layout_lacks_the_cards_that_must_leave_and_arrive():
    variant = game(win=each("t", holds(cards=1, first=only(ACE))))
    # Nothing for t1, KD to leave t2, and 2C to give way to an ace.
    assert shortfall(lay(variant, t1="AC", t2="AD KD", t3="2C")) == 0 + 1 + 2


def test_a_face_down_card_counts_as_out_of_place_whatever_it_is():
    variant = game(deck=Deck(3, "C"), win=holds("t1", cards=3, link=DOWN))
    assert shortfall(lay(variant, t1="<3C> 2C AC")) == shortfall(lay(variant, t1="<AC> 2C 3C")) > 0
    assert shortfall(lay(variant, t1="3C 2C AC")) == 0


@pytest.mark.parametrize("name", ["montana", "pileon", "aces-up", "accordion"])
def test_only_a_win_lacks_nothing(name):
    for position in wandered(get_variant(name).deal(1), 30, random.Random(1)):
        assert (shortfall(position) == 0) == position.is_won


def test_the_reference_solver_finds_its_way_to_a_layout():
    solution = solve(get_variant("pileon").deal(4), engine="reference", max_states=1000)
    assert solution.verdict is Verdict.WINNABLE
