"""Conditions on piles, here as the goals of games."""

import pytest
from miniatures import game, lay, moves

from patience_core import (
    ALL_LEFT,
    AROUND,
    DOWN,
    HERE,
    KING,
    LEFT,
    SAME_SUIT,
    Tableau,
    each,
    holds,
    is_empty,
    near,
    only,
    some,
)

LAYOUT = {"t1": "9C 8C 7D", "t3": "<KH> 2H", "f1": "AC 2C"}


@pytest.mark.parametrize(
    ("goal", "is_met", "words"),
    [
        (is_empty("t2"), True, "t2 is empty"),
        (is_empty("t"), False, "the columns are empty"),
        (~is_empty("t"), True, "the columns are not all empty"),
        (holds("f", cards=2), True, "the foundations hold 2 cards"),
        (holds("f", least=3), False, "the foundations hold at least 3 cards"),
        (holds("t1", most=2), False, "t1 holds at most 2 cards"),
        (holds("t1", "t3", least=4, most=5), True, "t1 and t3 hold 4 to 5 cards"),
        (holds("t1", link=DOWN), True, "t1 holds only cards built down in any suit"),
        (holds("t1", link=SAME_SUIT), False, "t1 holds only cards built by suit"),
        (holds("t1", first=only(9)), True, "t1 holds only cards starting with a nine"),
        (holds("t1", last=only(9)), False, "t1 holds only cards ending with a nine"),
        (holds("t2", first=only(9)), True, "t2 holds only cards starting with a nine"),
        (is_empty("t1") | is_empty("t2"), True, "t1 is empty or t2 is empty"),
        (is_empty("t1") & is_empty("t2"), False, "t1 is empty and t2 is empty"),
        (each("t", holds(most=3)), True, "for each of the columns, the pile holds at most 3 cards"),
        (each("t", ~is_empty()), False, "for each of the columns, the pile is not empty"),
        (some("t", is_empty()), True, "for one of the columns, the pile is empty"),
        (some("t", holds(cards=1)), False, "for one of the columns, the pile holds 1 card"),
        (is_empty("t2").saying("the middle is clear"), True, "the middle is clear"),
    ],
)
def test_a_game_is_won_when_its_condition_is_met(goal, is_met, words):
    variant = game(win=goal)
    assert lay(variant, **LAYOUT).is_won == is_met
    assert variant.rules()["Winning"] == f"The game is won when {words}."


def test_a_condition_does_not_peek_at_a_face_down_card():
    variant = game(win=holds("t3", first=only(KING)))
    assert not lay(variant, t3="<KH> 2H").is_won
    assert lay(variant, t3="KH 2H").is_won


@pytest.mark.parametrize(
    ("names", "at", "count"),
    [
        (HERE, "t5", 16),
        (LEFT, "t5", 8),
        (LEFT, "t4", 0),
        (ALL_LEFT, "t6", 8 + 16),
        (near(1, -1), "t5", 4),
        (near(0, 1), "t1", 8),
        (AROUND, "t1", 2 + 8 + 16),
    ],
)
def test_neighbours_are_named_by_where_they_lie_in_a_grid(names, at, count):
    variant = game(Tableau(6, DOWN, across=3), win=each(at, holds(names, cards=count)))
    piles = {f"t{n + 1}": "5C " * 2**n for n in range(6)}  # No two sets of piles have one sum.
    assert lay(variant, **piles).is_won


def test_a_game_without_foundations_is_won_by_its_layout():
    variant = game(foundations=[], win=each("t", holds(link=DOWN)))
    position = lay(variant, t1="9C AC", t2="2D", t3="KH")
    assert moves(position) == "t1-t2"
    assert position.why_not("t1-f") == "this game has no foundations."
    assert position.play("t1-t2").is_won
    assert variant.rules()["Foundations"] == "There are none."
