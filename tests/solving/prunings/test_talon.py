"""Each condition for keeping a stock and its waste as a talon, with a puzzle that needs it."""

import pytest
from conditions_dropped import Puzzle, assert_keeps_to_the_rules, assert_needed, without

from patience_core import (
    DOWN,
    NEVER,
    NO_CARD,
    ONE_CARD,
    SAME_RANK,
    SAME_SUIT,
    Deal,
    Draw,
    Gather,
    Pairs,
    Redeal,
    Tableau,
    TakesFrom,
    ToWaste,
    Verdict,
    holds,
    only,
)
from patience_core._solving.engine.tables import TALON

SUITED = DOWN & SAME_SUIT

WRONGLY_LOST = {
    "the stock's card does not play": Puzzle(
        "t2: 3C | stock: 2C 4C AC",
        Tableau(2, DOWN, ONE_CARD, NO_CARD),
        stock=ToWaste(2, top_plays=True),
    ),
    "nothing is gathered, shuffled or slid there": Puzzle(
        "stock: 5C 2C 3C AC 6C | waste: 4C",
        Tableau(1, NEVER, ONE_CARD, NO_CARD),
        stock=Redeal(Gather("waste", reverse=True), 1, after=ToWaste()),
    ),
    "the waste is dealt only from the stock": Puzzle(
        "t1: 2C 4C AC 3C | t3: 5C",
        Tableau(3, DOWN, ONE_CARD, only(5)),
        stock=[Draw(Deal("waste")), Draw(Deal("waste", source="t1"))],
    ),
    "turned cards keep their order": Puzzle(
        "t1: 2C | stock: AC 3C", Tableau(1, SUITED), stock=Draw(Deal("waste", 2, reverse=True))
    ),
}
PLAIN_WASTE = "the waste takes a card only to pair, and with no limit"
UNSEEN_WASTE = "no rule looks at the waste's cards"


def test_every_condition_is_accounted_for():
    assert set(TALON) == {*WRONGLY_LOST, PLAIN_WASTE, UNSEEN_WASTE}


@pytest.mark.parametrize("words", WRONGLY_LOST)
def test_a_win_is_lost_without_the_condition(words):
    assert_needed(WRONGLY_LOST[words], without(TALON, words))


def test_a_limit_on_pairing_holds_at_the_waste_too():
    puzzle = Puzzle(
        "t1: AC | t2: 2C | t3: 2D | stock: AD",
        Tableau(3, NEVER, ONE_CARD, NO_CARD),
        foundations=Pairs(SAME_RANK, also=TakesFrom("t2")),
        stock=ToWaste(),
    )
    assert_keeps_to_the_rules(puzzle, without(TALON, PLAIN_WASTE))


def test_a_waste_that_a_rule_looks_into_is_a_pile_like_any_other():
    puzzle = Puzzle(
        "t1: 3C | stock: 2C AC",
        Tableau(1, NEVER, ONE_CARD, NO_CARD),
        stock=ToWaste(),
        win=holds("waste", cards=2, first=only(2), last=only(1)),
    )
    assert puzzle.verdict("reference") is puzzle.verdict() is Verdict.WINNABLE
    assert not puzzle.tables().has_talon
    with without(TALON, UNSEEN_WASTE):
        # There is no verdict to compare: a search would read memory that is no pile's.
        assert puzzle.tables().has_talon
