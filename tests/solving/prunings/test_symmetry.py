"""Each way of telling piles apart, with a puzzle that is lost without it."""

import pytest
from conditions_dropped import Puzzle, TwoHoles, assert_needed, without

from patience_core import (
    ANY_CARD,
    DOWN,
    LEFT,
    NEVER,
    NO_CARD,
    ONE_CARD,
    UP,
    Deal,
    DealOnto,
    Discard,
    Foundations,
    Height,
    Piles,
    Replaces,
    Reserve,
    Tableau,
    TakesFrom,
    ToWaste,
    TurnAndPlace,
    Verdict,
    each,
    holds,
    is_empty,
    only,
    solve,
    some,
)
from patience_core._solving.engine.prunings import symmetry

PUZZLES = {
    "MARKS": {
        "their records differ": Puzzle(
            "t1: 3C | t2: 2C 4C 5C | p1: AC", Tableau(2, NEVER), extra_piles=[Piles(1, UP)]
        ),
        "a condition names only one": Puzzle(
            "t1: AC | t2: 2C 3C", Tableau(3, NEVER), win=is_empty("t1") & is_empty("f")
        ),
        "a pile takes cards from only one": Puzzle(
            "t1: 5C | t2: 4C 3C 2C | f1: AC",
            Tableau(2, NEVER),
            foundations=Foundations(also=TakesFrom("t2")),
        ),
        "only one is refilled": Puzzle(
            "t1: 3C | f1: AC | stock: 6C 4C 2C 5C",
            Tableau(2, NEVER),
            stock=ToWaste(2),
            after_move=Deal("t2", source="waste", where=is_empty()),
        ),
    },
    "LONERS": {
        "a rule goes by its place": Puzzle(
            "t2: 2C 3C | f1: AC", Tableau(3, NEVER, also=TakesFrom(LEFT))
        ),
        "a rule reads it in order with others": Puzzle(
            "t2: 2C 3C 4C | t3: AC",
            Tableau(3, DOWN),
            foundations=[],
            win=holds("t", cards=4, link=UP),
        ),
        "it refills others": Puzzle(
            "r1: AC 2C",
            Tableau(1, NEVER, ONE_CARD, NO_CARD, refill="p1", also=Height(least=1)),
            reserve=Reserve(),
            extra_piles=[Piles(2, NEVER)],
            win=is_empty("t") & holds("p", cards=1),
        ),
        "it is refilled in turn with unlike piles": Puzzle(
            "t3: 6C | f1: AC | r1: 4C 5C 3C 2C",
            Tableau(3, NEVER),
            foundations=Foundations(also=TakesFrom("t2")),
            reserve=Reserve(),
            after_move=Deal("t", source="r1", where=is_empty() & holds("f", least=2)),
        ),
        "another effect changes it after a move": Puzzle(
            "t1: 2C 4C | t3: 3C | f1: AC",
            Tableau(3, DOWN),
            after_move=Deal("t1", source="t2", where=holds(cards=1)),
        ),
        "it is a foundation that is dealt to": Puzzle(
            "t1: 3C | t2: 4C | stock: 2C AC",
            Tableau(2, NEVER, ONE_CARD, NO_CARD),
            foundations=[Discard(ANY_CARD), Discard(ANY_CARD)],
            stock=DealOnto("f2"),
            draw_when=is_empty("t"),
            win=each("f", holds(cards=2)),
        ),
        "it is a foundation that moves do not name": Puzzle(
            "t1: 5C 3C 2C 4C | t3: AC",
            Tableau(3, NEVER, ONE_CARD, NO_CARD),
            foundations=TwoHoles(UP | DOWN),
        ),
        "discards land on it": Puzzle(
            "t1: 2C 3C | t2: 4C AC",
            Tableau(2, DOWN, also=Replaces()),
            foundations=[Discard(only(1)), Discard(only(1))],
            win=each("f", holds(least=1)),
        ),
    },
    "PINS": {
        "a draw deals to it": Puzzle(
            "t2: 3C | stock: 2C 4C AC", Tableau(2, NEVER), stock=DealOnto("t1")
        ),
        "a card that fits nowhere goes on it": Puzzle(
            "t2: AC 6C | stock: 2C 4C 5C 3C",
            Tableau(2, DOWN, ONE_CARD, only(6)),
            stock=TurnAndPlace(),
        ),
        "it is refilled in turn with a pinned pile": Puzzle(
            "t1: 5C | r1: 3C 4C AC | stock: 2C",
            Tableau(3, NEVER, ONE_CARD, only(5)),
            reserve=Reserve(),
            stock=DealOnto("t2"),
            after_move=Deal("t", source="r1", where=is_empty() & holds("f", least=1)),
            win=some("t", holds(cards=2, first=only(3))),
        ),
    },
    "HEAPS": {
        "no card leaves it": Puzzle(
            "t1: 3H AH 3D 2H | t2: 4C 4D 4H 2D | f1: AC 2C 3C | f2: AD",
            Tableau(2, DOWN, ONE_CARD, NO_CARD),
            foundations=[Foundations(take_back=True), Discard()],
        ),
        "no rule looks into it": Puzzle(
            "t1: 2C | t2: 4C AC | t3: 3C",
            Tableau(3, DOWN, ONE_CARD, NO_CARD),
            foundations=Discard(ANY_CARD),
            win=holds("f", cards=4, first=only(1)),
        ),
    },
}
CONDITIONS = [(table, words) for table in PUZZLES for words in getattr(symmetry, table)]


@pytest.mark.parametrize(("table", "words"), CONDITIONS)
def test_a_win_is_lost_without_the_condition(table, words):
    assert_needed(PUZZLES[table][words], without(getattr(symmetry, table), words))


def test_no_puzzle_has_lost_its_condition():
    assert sorted(CONDITIONS) == sorted((t, words) for t in PUZZLES for words in PUZZLES[t])


def test_columns_that_nothing_tells_apart_are_searched_as_one():
    puzzle = Puzzle("t1: AC 2C 3C 4C 5C", Tableau(4, NEVER))
    merged, whole = (solve(puzzle.position(), engine=e) for e in ("compiled", "reference"))
    assert merged.verdict is whole.verdict is Verdict.UNWINNABLE
    # The top cards are dug off one by one, and may lie in the three spaces in any order.
    assert merged.states == 4 < whole.states
